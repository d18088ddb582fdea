/* Whether a driver that has not answered could read the masks otherwise than the model does from
 * the kernel's list alone. */
#include "inventory/readers.h"

static bool is_vendors_open_gpu(const aqi_device *gpu, aqi_vendor vendor)
{
    return aqi_vendor_of(gpu) == vendor && !gpu->kernel_obstacle;
}

static bool every_gpu_has_kfd_node(const aqi_inventory *inventory, aqi_vendor vendor)
{
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_sighting *each = inventory->devices[i]->sightings;
        while (each && !aqi_is_reachable_kfd_node(each))
            each = each->next;
        if (!each && is_vendors_open_gpu(inventory->devices[i], vendor))
            return false;
    }
    return true;
}

static bool has_only_good_entries(const aqi_variable_row *row, const char *value)
{
    for (aqi_mask_entry entry; aqi_mask_next_entry(row, &value, &entry);)
        if (entry.kind != AQI_ENTRY_INDEX && entry.kind != AQI_ENTRY_UUID)
            return false;
    return true;
}

/* A second UUID would count only if the driver accepts the first. */
static bool is_one_cards_uuid(const aqi_variable_row *row, const char *value)
{
    aqi_mask_entry entry;
    if (!(row->rules & AQI_RULE_TAKES_UUIDS) || !aqi_mask_next_entry(row, &value, &entry))
        return false;
    bool is_of_card = entry.kind == AQI_ENTRY_UUID && !entry.is_instance;
    return is_of_card && !aqi_mask_next_entry(row, &value, &entry);
}

/* The mask that all the vendor's runtimes read, if it picks the same GPUs whichever of them the
 * driver supports; or NULL. */
static const aqi_variable_row *exact_mask(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_variable_row *row = aqi_variable_for(AQI_ROLE_MASK, vendor);
    const aqi_pair *mask =
        row ? aqi_mask_in_force(row, row->rules, &inventory->machine->variables) : NULL;
    if (!mask || !aqi_system_reads_mask(inventory->machine, row))
        return NULL;
    if (!(row->rules & AQI_RULE_COUNTS_UNSUPPORTED_GPUS))
        return is_one_cards_uuid(row, mask->value) ? row : NULL;
    bool is_exact =
        has_only_good_entries(row, mask->value) && every_gpu_has_kfd_node(inventory, vendor);
    return is_exact ? row : NULL;
}

bool aqi_is_hidden_for_certain(const aqi_mask_certainty *certainty, const aqi_device *gpu)
{
    return certainty->exact_mask && gpu->obstacle == AQI_MASKED &&
           aqi_equal(gpu->mask, certainty->exact_mask->name);
}

static bool is_plain_numbers(const char *value)
{
    return *value && !value[strspn(value, AQI_DIGITS ",")];
}

/* Versions of a runtime differ in what they make of anything else, such as a UUID. */
static bool every_version_reads_masks_alike(const aqi_machine *machine, aqi_vendor vendor)
{
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        if (row->vendor != vendor || !row->numbers || !row->since->rule)
            continue;
        const aqi_pair *mask = aqi_mask_in_force(row, row->rules, &machine->variables);
        if (mask && !is_plain_numbers(mask->value))
            return false;
    }
    return true;
}

/* Tiles add numbers, so only a number below the count of cards is sure to mean something. */
static bool has_number_of_a_card(const aqi_machine *machine, aqi_vendor vendor, size_t card_count)
{
    const aqi_variable_row *row = aqi_variable_for(AQI_ROLE_MASK, vendor);
    const char *value = aqi_machine_variable(machine, AQI_ROLE_MASK, vendor);
    aqi_mask_entry first;
    return value && aqi_mask_next_entry(row, &value, &first) && first.kind == AQI_ENTRY_INDEX &&
           first.index < card_count;
}

/* It does not matter which of equal GPUs a number means. */
static bool choose_among_equals(const aqi_inventory *inventory, aqi_vendor vendor,
                                const aqi_mask_certainty *certainty)
{
    const aqi_device *first = NULL;
    size_t open_count = 0;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) != vendor || aqi_is_hidden_for_certain(certainty, gpu))
            continue;
        first = first ? first : gpu;
        open_count += is_vendors_open_gpu(gpu, vendor);
        aqi_hardware own = aqi_hardware_of(gpu), other = aqi_hardware_of(first);
        if (memcmp(&own, &other, sizeof own) != 0)
            return false;
    }
    if (first && aqi_part_has_trait(&first->identity.part, AQI_TRAIT_MULTI_TILE))
        return has_number_of_a_card(inventory->machine, vendor, open_count);
    return true;
}

static bool has_accessible_gpu(const aqi_inventory *inventory, aqi_vendor vendor)
{
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (aqi_vendor_of(inventory->devices[i]) == vendor &&
            inventory->devices[i]->accessible == AQ_YES)
            return true;
    return false;
}

aqi_mask_certainty aqi_certainty_of_masks(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_machine *machine = inventory->machine;
    aqi_mask_certainty certainty = {.products_left_are_known = true};
    if (!aqi_vendor_has_mask(machine, vendor))
        return certainty;
    /* Where a mask seems to leave nothing, the user needs the driver's own word for it. */
    if (has_accessible_gpu(inventory, vendor))
        certainty.exact_mask = exact_mask(inventory, vendor);
    if (certainty.exact_mask && !aqi_vendor_has_second_mask(machine, vendor))
        return certainty;
    certainty.products_left_are_known = choose_among_equals(inventory, vendor, &certainty) &&
                                        every_version_reads_masks_alike(machine, vendor);
    return certainty;
}
