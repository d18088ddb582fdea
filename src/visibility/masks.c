/* What the vendors' visibility variables do to a device that no runtime has shown. */
#include "inventory/inventory.h"

#include <stdlib.h>
#include <string.h>

/* A device's place among those that its vendor's mask counts. */
typedef struct place {
    size_t rank, count;
    bool certain, several_numbers; /* a card may take one number for each tile or partition */
} place;

const char *aqi_mask_variable(aqi_vendor vendor)
{
    static const char *const names[AQI_VENDOR_COUNT] = {
        [AQI_INTEL] = "ZE_AFFINITY_MASK",
        [AQI_NVIDIA] = "CUDA_VISIBLE_DEVICES",
        [AQI_AMD] = "ROCR_VISIBLE_DEVICES",
    };
    return names[vendor];
}

int aqi_mask_order(const aqi_device *a, const aqi_device *b)
{
    int64_t keys[2][3];
    for (int i = 0; i < 2; i++) {
        const aqi_device *device = i ? b : a;
        keys[i][0] = device->identity.part.vendor == AQI_INTEL &&
                     (device->features.has & AQ_FEATURE_INTEGRATED);
        keys[i][1] = device->facts.kfd_node;
        keys[i][2] = device->facts.pci;
    }
    for (int i = 0; i < 3; i++)
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    return 0;
}

static bool takes_several_numbers(const aqi_device *device)
{
    size_t nodes = 0;
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next)
        nodes += entry->facts->kfd_node != AQI_NONE;
    return nodes > 1 || aqi_part_has_trait(&device->identity.part, AQI_TRAIT_MULTI_TILE);
}

static place place_of(const aq_inventory *inventory, const aqi_device *device)
{
    aqi_vendor vendor = device->identity.part.vendor;
    const char *order = aqi_inventory_variable(inventory, "CUDA_DEVICE_ORDER");
    bool fastest_first = vendor == AQI_NVIDIA && !(order && strcmp(order, "PCI_BUS_ID") == 0);
    place found = {.certain = true};
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *other = inventory->devices[i];
        if (other != device && (other->identity.part.vendor != vendor ||
                                (other->accessible == AQ_NO && other->obstacle != AQI_MASKED)))
            continue;
        found.count++;
        found.rank += aqi_mask_order(other, device) < 0;
        found.several_numbers |= takes_several_numbers(other);
        found.certain &= !fastest_first || other->facts.device_id == device->facts.device_id;
    }
    found.certain = found.count == 1 || (found.certain && !found.several_numbers);
    return found;
}

static aq_truth uuid_matches(const aqi_device *device, const char *entry, size_t length)
{
    if (strncmp(entry, "GPU-", 4) != 0 || !device->facts.uuid.known ||
        device->identity.part.vendor != AQI_NVIDIA)
        return AQ_UNKNOWN;
    return length > 4 && strncmp(entry + 4, device->uuid_text.text, length - 4) == 0 ? AQ_YES
                                                                                     : AQ_NO;
}

/* Leaves in `at` the device's place among those that remain, for a mask that applies next. */
static aq_truth list_shows(const aqi_device *device, const char *list, place *at)
{
    bool skips_bad_entries = device->identity.part.vendor == AQI_INTEL;
    bool found = false, doubt = false;
    size_t kept = 0, new_rank = 0;
    for (size_t length; *list; list += length + (list[length] == ',')) {
        char *end;
        list += strspn(list, " ");
        length = strcspn(list, ",");
        unsigned long index = strtoul(list, &end, 10);
        aq_truth match;
        if (strncmp(list, "GPU-", 4) == 0 || strncmp(list, "MIG-", 4) == 0)
            match = uuid_matches(device, list, length);
        else if (end != list && *list != '-' && (index < at->count || at->several_numbers))
            match = !at->certain || (at->several_numbers && index) ? AQ_UNKNOWN
                    : index == at->rank                            ? AQ_YES
                                                                   : AQ_NO;
        else if (skips_bad_entries)
            continue;
        else
            break;
        new_rank = match == AQ_YES && !found ? kept : new_rank;
        found |= match == AQ_YES;
        doubt |= match == AQ_UNKNOWN;
        kept++;
    }
    at->rank = new_rank;
    at->count = kept;
    return found ? AQ_YES : doubt ? AQ_UNKNOWN : AQ_NO;
}

aq_truth aqi_masks_show(const aq_inventory *inventory, const aqi_device *device,
                        const char **variable)
{
    aqi_vendor vendor = device->identity.part.vendor;
    const char *names[] = {aqi_mask_variable(vendor),
                           vendor == AQI_AMD ? "HIP_VISIBLE_DEVICES" : NULL};
    aq_truth shown = AQ_YES;
    place at = {0};
    *variable = NULL;
    for (size_t i = 0; i < AQI_COUNT(names) && names[i] && shown == AQ_YES; i++) {
        const char *list = aqi_inventory_variable(inventory, names[i]);
        /* Empty hides everything from CUDA and ROCr, and nothing from Level Zero and HIP. */
        if (!list || ((vendor == AQI_INTEL || i == 1) && (!*list || strcmp(list, "default") == 0)))
            continue;
        if (!*variable)
            at = place_of(inventory, device);
        *variable = names[i];
        shown = list_shows(device, list, &at);
    }
    return shown;
}
