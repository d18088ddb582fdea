#include "targets/certainty.h"

#include "targets/spell.h"

bool arch_wants_vendor(const options *o, aqi_vendor vendor)
{
    subject any = subject_unseen(NULL, NOT_KNOWN, vendor, 1U << AQI_TYPE_GPU);
    bool on_other_system = o->where.kinds & 1U << NODE_SYSTEM;
    return (!o->tool || tool_targets(o->tool, vendor)) &&
           (on_other_system || expression_value(&o->where, &any) != AQ_NO);
}

static bool is_overridden(const aq_inventory *inventory)
{
    return aqi_machine_gfx_override(inventory->machine) ||
           aqi_inventory_variable(inventory, "NEOReadDebugKeys");
}

/* Intel's driver takes an unlisted revision for another product, and its word is the one that
 * counts. */
static bool revision_is_listed(const aqi_device *device)
{
    const aqi_pci_row *pci = device->identity.part.pci;
    for (const aqi_revision *rule = pci->revisions; rule->ip; rule++)
        if (device->facts.revision != AQI_NONE &&
            rule->revision == (device->facts.revision & pci->revision_mask))
            return true;
    return !pci->revisions->ip;
}

static bool name_is_final(const options *o, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    if (identity->evidence != AQI_BY_PCI_ID)
        return identity->evidence != AQI_BY_NOTHING;
    if (o->tool && tool_needs_stepping(o->tool) && !identity->stepping_known)
        return false;
    return revision_is_listed(device) && !aqi_row_of(identity->part.arch)->same_chip;
}

static bool is_certain(const options *o, const aq_inventory *inventory, const aqi_device *device)
{
    const char *mask;
    if (device->obstacle == AQI_OBSOLETE)
        return true;
    if (!name_is_final(o, device))
        return false;
    if (device->usable == AQ_YES)
        return true;
    aqi_masks_show(inventory, device, &mask);
    return o->all || (device->accessible == AQ_YES && !mask &&
                      !aqi_inventory_variable(inventory, "GPU_DEVICE_ORDINAL"));
}

bool arch_is_certain_without(const options *o, const aq_inventory *inventory, aqi_vendor vendor)
{
    if (vendor && !arch_wants_vendor(o, vendor))
        return true;
    /* An empty bus proves nothing. */
    if (!aqi_gpu_count(inventory) || !aqi_kernel_shows_every_gpu(inventory) ||
        is_overridden(inventory) || o->select.count || expression_needs_views(&o->where) ||
        (o->tool && o->tool->obeys_selector &&
         aqi_inventory_variable(inventory, SELECTOR_VARIABLE)))
        return false;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        aqi_vendor own = device->identity.part.vendor;
        if (device->identity.type != AQI_TYPE_GPU || (vendor && own != vendor) ||
            !arch_wants_vendor(o, own))
            continue;
        subject about = subject_of_device(inventory, device, NOT_KNOWN);
        if (!is_certain(o, inventory, device) || expression_value(&o->where, &about) == AQ_UNKNOWN)
            return false;
    }
    return true;
}

const aqi_report *arch_open_fault(const options *o, const aq_inventory *inventory)
{
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        bool lost_devices = aqi_is_fault((aqi_state)report->state)
                                ? report->step != AQI_STEP_MEMORY
                                : report->state == AQI_ERROR && report->step >= AQI_STEP_ENUMERATE;
        bool selected = !o->select.count || (report->source < AQI_BACKEND_COUNT &&
                                             selector_may_take(&o->select, (int)report->source));
        if (lost_devices && selected && inventory->sources[report->source].asked &&
            !arch_is_certain_without(o, inventory, aqi_report_vendor(report)))
            return report;
    }
    return NULL;
}
