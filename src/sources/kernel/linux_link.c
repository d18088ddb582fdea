/* A card's PCIe link. */
#include "sources/kernel/linux.h"

#include <stdio.h>

#define PARENT "../"

enum { WIDEST_LINK = 32 };

static int64_t read_in(int folder, const char *function, const char *file)
{
    return aqi_read_number(folder, aqi_say("%s%s", function, file).text);
}

/* The speed is text such as "16.0 GT/s PCIe". */
static int64_t generation_in(int folder, const char *function, const char *file)
{
    static const int64_t whole_gigatransfers[] = {2, 5, 8, 16, 32, 64, 128};
    int64_t speed = read_in(folder, function, file);
    for (size_t i = 0; i < AQI_COUNT(whole_gigatransfers); i++)
        if (speed == whole_gigatransfers[i])
            return (int64_t)i + 1;
    return AQI_NONE;
}

static int64_t width_in(int folder, const char *function, const char *file)
{
    int64_t width = read_in(folder, function, file);
    return width >= 1 && width <= WIDEST_LINK ? width : AQI_NONE;
}

static int64_t lesser_known(int64_t own, int64_t of_slot)
{
    return own != AQI_NONE && of_slot != AQI_NONE && of_slot < own ? of_slot : own;
}

/* Arc and Radeon cards have a switch of their own, and the GPU's files show the link inside it. The
 * switch is two functions of the card's vendor, below a third that is the slot's port. */
static bool is_behind_own_switch(int folder, int64_t vendor)
{
    return read_in(folder, PARENT, "vendor") == vendor &&
           read_in(folder, PARENT PARENT, "vendor") == vendor &&
           read_in(folder, PARENT PARENT PARENT, "vendor") != AQI_NONE;
}

void aqi_link_facts(int folder, aqi_facts *facts)
{
    bool has_switch = is_behind_own_switch(folder, facts->vendor_id);
    const char *card = has_switch ? PARENT PARENT : "";
    const char *slot = has_switch ? PARENT PARENT PARENT : PARENT;
    int64_t generation = generation_in(folder, card, "max_link_speed");
    int64_t width = width_in(folder, card, "max_link_width");
    /* This is the inner link of an Arc whose switch is not shown, as in a virtual machine. */
    if (generation == 1 && width == 1)
        return;
    facts->pcie_max_generation =
        lesser_known(generation, generation_in(folder, slot, "max_link_speed"));
    facts->pcie_max_width = lesser_known(width, width_in(folder, slot, "max_link_width"));
    facts->pcie_generation = generation_in(folder, card, "current_link_speed");
    facts->pcie_width = width_in(folder, card, "current_link_width");
}
