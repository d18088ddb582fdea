#include "inventory/inventory.h"

#include <stdlib.h>

bool aqi_is_fault(aqi_state state)
{
    return state == AQI_CRASHED || state == AQI_TIMED_OUT;
}

const char *aqi_inventory_variable(const aq_inventory *inventory, const char *name)
{
    return aqi_machine_variable(inventory->machine, name);
}

bool aqi_inventory_is_complete(const aq_inventory *inventory)
{
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        if (inventory->sources[source].state >= AQI_ERROR)
            return false;
    return true;
}

size_t aqi_gpu_count(const aq_inventory *inventory)
{
    size_t count = 0;
    while (count < inventory->device_count &&
           inventory->devices[count]->identity.type == AQI_TYPE_GPU)
        count++;
    return count;
}

bool aqi_kernel_shows_every_gpu(const aq_inventory *inventory)
{
    aqi_state state = inventory->sources[AQI_KERNEL].state;
    for (size_t i = aqi_gpu_count(inventory); i--;)
        if (!inventory->devices[i]->kernel)
            return false;
    return (state == AQI_OK || state == AQI_NO_DEVICE) &&
           !aqi_list_has(inventory->machine->traits, "wsl") &&
           !aqi_list_has(inventory->machine->traits, "tegra");
}

static void take_reports(aq_inventory *inventory, unsigned sources)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < machine->report_count; i++) {
        const aqi_report *report = &machine->reports[i];
        aqi_source_outcome *outcome = &inventory->sources[report->source];
        /* Of equals the last, since a driver tried alone follows the report of all together. */
        if (sources & 1U << report->source && (!outcome->asked || report->state >= outcome->state))
            *outcome = (aqi_source_outcome){true, (aqi_state)report->state, report, NULL};
    }
}

static void take_sightings(aq_inventory *inventory, bool gfx_overridden)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < machine->sighting_count; i++) {
        const aqi_sighting *sighting = &machine->sightings[i];
        const aqi_report *report = &machine->reports[sighting->report];
        if (inventory->sources[report->source].asked)
            inventory->entries[inventory->entry_count++] = (aqi_entry){
                .facts = &sighting->facts,
                .report = report,
                .source = (aqi_source)report->source,
                .identity = aqi_identify(&sighting->facts, gfx_overridden),
            };
    }
}

static int compare_devices(const void *left, const void *right)
{
    const aqi_device *a = *(aqi_device *const *)left, *b = *(aqi_device *const *)right;
    uint64_t a_address = (uint64_t)a->facts.pci, b_address = (uint64_t)b->facts.pci;
    if (a->identity.type != b->identity.type)
        return a->identity.type < b->identity.type ? -1 : 1;
    if (a_address != b_address) /* no address sorts last */
        return a_address < b_address ? -1 : 1;
    return (a > b) - (a < b);
}

static bool fill(aq_inventory *inventory, unsigned sources)
{
    size_t capacity = inventory->machine->sighting_count + 1;
    inventory->entries = malloc(capacity * sizeof *inventory->entries);
    inventory->storage = malloc(capacity * sizeof *inventory->storage);
    inventory->devices = malloc(capacity * sizeof(aqi_device *));
    inventory->views = malloc(capacity * sizeof(aqi_entry *));
    if (!inventory->entries || !inventory->storage || !inventory->devices || !inventory->views)
        return false;
    bool gfx_overridden = aqi_machine_gfx_override(inventory->machine) != NULL;
    take_reports(inventory, sources);
    take_sightings(inventory, gfx_overridden);
    if (!aqi_merge(inventory) || !aqi_number_views(inventory))
        return false;
    for (size_t i = 0; i < inventory->device_count; i++) {
        inventory->devices[i] = &inventory->storage[i];
        aqi_judge_device(inventory->devices[i], gfx_overridden);
    }
    qsort(inventory->devices, inventory->device_count, sizeof(aqi_device *), compare_devices);
    aqi_judge_access(inventory);
    return true;
}

aq_inventory *aqi_inventory_build(const aqi_machine *machine, unsigned sources)
{
    aq_inventory *inventory = calloc(1, sizeof *inventory);
    if (!inventory)
        return NULL;
    inventory->machine = machine;
    if (fill(inventory, sources))
        return inventory;
    aq_inventory_free(inventory);
    return NULL;
}

void aq_inventory_free(aq_inventory *inventory)
{
    if (!inventory)
        return;
    aqi_machine_free(&inventory->owned);
    free(inventory->entries);
    free(inventory->storage);
    free(inventory->devices);
    free(inventory->views);
    free(inventory);
}
