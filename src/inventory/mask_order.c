/* Where a device stands in the order that its vendor's masks count in. */
#include "inventory/steps.h"

#include "visibility/mask.h"

/* Intel's driver numbers its integrated GPU after the cards. */
static bool comes_last(const aqi_device *device)
{
    return aqi_vendor_of(device) == AQI_INTEL && device->features.has & AQ_FEATURE_INTEGRATED;
}

int aqi_mask_order(const aqi_device *a, const aqi_device *b)
{
    int order = aqi_order(comes_last(a), comes_last(b));
    if (!order)
        order = aqi_order(a->facts.kfd_node, b->facts.kfd_node);
    return order ? order : aqi_order(a->facts.pci, b->facts.pci);
}

static bool takes_several_numbers(const aqi_device *device)
{
    size_t nodes = 0;
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        nodes += each->facts->kfd_node != AQI_NONE;
    return nodes > 1 || aqi_part_has_trait(&device->identity.part, AQI_TRAIT_MULTI_TILE);
}

/* CUDA puts the fastest GPU first unless a variable asks for the order of their addresses. */
static bool counts_by_speed(const aqi_machine *machine, aqi_vendor vendor)
{
    const aqi_variable_row *order = aqi_variable_for(AQI_ROLE_ADDRESS_ORDER, vendor);
    const char *value = aqi_machine_variable(machine, AQI_ROLE_ADDRESS_ORDER, vendor);
    return order && !(value && aqi_equal(value, order->value));
}

static aqi_mask_place place_of(const aqi_inventory *inventory, const aqi_device *device)
{
    aqi_mask_place place = {.uuid = device->uuid_text.text};
    bool are_all_alike = true;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *other = inventory->devices[i];
        bool reaches_driver =
            other == device || other->accessible != AQ_NO || other->obstacle == AQI_MASKED;
        if (aqi_vendor_of(other) != aqi_vendor_of(device) || !reaches_driver)
            continue;
        place.count++;
        place.position += aqi_mask_order(other, device) < 0;
        place.cards_take_several_numbers |= takes_several_numbers(other);
        are_all_alike &= other->facts.device_id == device->facts.device_id;
    }
    bool order_is_known =
        are_all_alike || !counts_by_speed(inventory->machine, aqi_vendor_of(device));
    place.position_is_known =
        place.count == 1 || (order_is_known && !place.cards_take_several_numbers);
    return place;
}

aq_truth aqi_masks_show_device(const aqi_inventory *inventory, aqi_device *device)
{
    const aqi_pairs *variables = &inventory->machine->variables;
    if (!aqi_vendor_has_mask(variables, aqi_vendor_of(device)))
        return AQ_YES;
    return aqi_masks_show(variables, aqi_vendor_of(device), place_of(inventory, device),
                          &device->mask);
}
