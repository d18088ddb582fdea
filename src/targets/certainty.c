/* Whether the targets are known although some drivers are slow, sick or unasked. */
#include "targets/targets.h"

#include "inventory/readers.h"
#include "util/set.h"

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

/* What is known of a machine's GPUs as a whole. */
typedef struct survey {
    aqi_mask_certainty masks[AQI_VENDOR_COUNT];
    aqi_set sure_products; /* some GPU of each gives its target, whatever the drivers may yet say */
} survey;

static bool gives_its_target(const survey *s, const aqi_machine *machine, const aqi_device *gpu)
{
    aqi_vendor vendor = aqi_vendor_of(gpu);
    if (gpu->usable == AQ_YES && !aqi_vendor_has_second_mask(machine, vendor))
        return true;
    return gpu->accessible == AQ_YES && s->masks[vendor].products_left_are_known;
}

/* If memory runs out, a product is left out of the set, and so safely counts as doubtful. */
static void take_survey(const aqi_inventory *inventory, survey *s)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        s->masks[vendor] = aqi_certainty_of_masks(inventory, vendor);
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        aqi_hardware product = aqi_hardware_of(inventory->devices[i]);
        if (gives_its_target(s, inventory->machine, inventory->devices[i]))
            aqi_set_add(&s->sure_products, &product, sizeof product);
    }
}

/* A doubt about a GPU does not matter if an equal one gives the same target. */
static bool device_is_certain(const aqi_build *build, const survey *s, const aqi_device *gpu)
{
    aqi_hardware product = aqi_hardware_of(gpu);
    if (gpu->obstacle == AQI_OBSOLETE)
        return true;
    if (!build->takes_every_gpu && aqi_is_hidden_for_certain(&s->masks[aqi_vendor_of(gpu)], gpu))
        return true;
    if (!name_is_final(build, gpu))
        return false;
    return build->takes_every_gpu ||
           aqi_set_find(&s->sure_products, &product, sizeof product) != AQI_NONE;
}

static bool devices_are_certain(const aqi_build *build, const aqi_inventory *inventory,
                                const survey *s, aqi_vendor vendor)
{
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if ((vendor && aqi_vendor_of(gpu) != vendor) ||
            !aqi_build_wants_vendor(build, aqi_vendor_of(gpu)))
            continue;
        aqi_subject subject = aqi_subject_of_device(inventory, gpu);
        if (!device_is_certain(build, s, gpu) ||
            aqi_expression_value(&build->request->where, &subject) == AQ_UNKNOWN)
            return false;
    }
    return true;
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
    survey s = {0};
    take_survey(inventory, &s);
    bool are_certain = devices_are_certain(build, inventory, &s, vendor);
    aqi_set_free(&s.sure_products);
    return are_certain;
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
