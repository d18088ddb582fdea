/* Whether the targets are known although some drivers are slow, sick or unasked. */
#include "targets/targets.h"

#include "inventory/readers.h"

bool aqi_build_wants_vendor(const aqi_build *build, aqi_vendor vendor)
{
    const aqi_expression *where = &build->request->where;
    if (!aqi_build_can_target(build, vendor))
        return false;
    /* The subject below is on this system, and a record may be from another. */
    if (aqi_expression_mentions(where, AQI_NODE_SYSTEM))
        return true;
    aqi_subject any_gpu = aqi_unseen_subject(NULL, NULL, vendor, AQI_GPUS);
    return aqi_expression_value(where, &any_gpu) != AQ_NO;
}

static bool name_is_final(const aqi_build *build, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    bool needs_stepping = build->tool && aqi_tool_needs_stepping(build->tool);
    if (needs_stepping && identity->evidence == AQI_BY_PCI_ID && !identity->stepping_known)
        return false;
    return aqi_name_is_final(device);
}

static bool are_same_product(const aqi_device *a, const aqi_device *b)
{
    return a->facts.device_id == b->facts.device_id && a->facts.revision == b->facts.revision &&
           a->identity.part.code == b->identity.part.code;
}

/* Which of equal GPUs a mask's number means does not matter. Tiles do: they add numbers. */
static bool any_number_means_its_product(const aqi_inventory *inventory, const aqi_device *gpu)
{
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *other = inventory->devices[i];
        if (aqi_vendor_of(other) == aqi_vendor_of(gpu) && !are_same_product(other, gpu))
            return false;
    }
    return !aqi_part_has_trait(&gpu->identity.part, AQI_TRAIT_MULTI_TILE);
}

/* Versions of a runtime differ in what they make of anything else, such as a UUID. */
static bool every_version_reads_masks_alike(const aqi_machine *machine, aqi_vendor vendor)
{
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        if (row->vendor != vendor || !row->numbers || !row->since->rule)
            continue;
        const aqi_pair *mask = aqi_mask_in_force(row, row->rules, &machine->variables);
        if (mask && (!*mask->value || mask->value[strspn(mask->value, AQI_DIGITS ",")]))
            return false;
    }
    return true;
}

static bool gives_its_target(const aqi_inventory *inventory, const aqi_device *gpu)
{
    aqi_vendor vendor = aqi_vendor_of(gpu);
    if (gpu->usable == AQ_YES && !aqi_vendor_has_second_mask(inventory->machine, vendor))
        return true;
    if (gpu->accessible != AQ_YES)
        return false;
    if (!aqi_vendor_has_mask(inventory->machine, vendor))
        return true;
    return any_number_means_its_product(inventory, gpu) &&
           every_version_reads_masks_alike(inventory->machine, vendor);
}

/* A doubt about a GPU does not matter if an equal one gives the same target. */
static bool device_is_certain(const aqi_build *build, const aqi_inventory *inventory,
                              const aqi_device *device)
{
    if (device->obstacle == AQI_OBSOLETE)
        return true;
    if (!name_is_final(build, device))
        return false;
    if (build->takes_every_gpu || gives_its_target(inventory, device))
        return true;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *twin = inventory->devices[i];
        if (aqi_vendor_of(twin) == aqi_vendor_of(device) && are_same_product(twin, device) &&
            gives_its_target(inventory, twin))
            return true;
    }
    return false;
}

static bool needs_views(const aqi_build *build, const aqi_machine *machine)
{
    if (aqi_build_obeys_selector(build) &&
        aqi_machine_variable(machine, AQI_ROLE_SELECTOR, AQI_NO_VENDOR))
        return true;
    return build->request->select.terms.count || aqi_expression_needs_views(&build->request->where);
}

bool aqi_targets_are_certain(const aqi_build *build, const aqi_inventory *inventory,
                             aqi_vendor vendor)
{
    if (vendor && !aqi_build_wants_vendor(build, vendor))
        return true;
    /* An empty bus proves nothing, since a sandbox may hide it. */
    if (!inventory->gpu_count || !aqi_kernel_shows_every_gpu(inventory))
        return false;
    if (aqi_names_may_be_overridden(inventory->machine) || needs_views(build, inventory->machine))
        return false;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if ((vendor && aqi_vendor_of(gpu) != vendor) ||
            !aqi_build_wants_vendor(build, aqi_vendor_of(gpu)))
            continue;
        aqi_subject subject = aqi_subject_of_device(inventory, gpu);
        if (!device_is_certain(build, inventory, gpu) ||
            aqi_expression_value(&build->request->where, &subject) == AQ_UNKNOWN)
            return false;
    }
    return true;
}

static bool is_selected(const aqi_selector *select, const aqi_source *source)
{
    return !select->terms.count ||
           (source->kind == AQI_RUNTIME && aqi_selector_may_take(select, source->name));
}

const aqi_report *aqi_find_open_fault(const aqi_build *build, const aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        aqi_loss loss = aqi_report_loss(report);
        /* A build needs no working runtime, so one that does not start is no fault here. */
        if (!loss || loss == AQI_LOST_AT_START)
            continue;
        if (aqi_was_asked(inventory, report) &&
            is_selected(&build->request->select, report->source) &&
            !aqi_targets_are_certain(build, inventory, aqi_report_vendor(report)))
            return report;
    }
    return NULL;
}

bool aqi_targets_are_settled(const aqi_build *build, const aqi_inventory *so_far)
{
    bool awaits_kernel = aqi_gave_no_answer(aqi_outcome_of(so_far, AQ_SCAN_KERNEL)->state);
    return !awaits_kernel && !aqi_find_open_fault(build, so_far);
}
