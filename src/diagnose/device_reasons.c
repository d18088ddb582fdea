/* Why a device is not usable, or has no name. */
#include "diagnose/inquiry.h"

aqi_reason aqi_reason_for_fatal_mask(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const char *mask = inventory->fatal_masks[vendor];
    if (!mask)
        return (aqi_reason){0};
    return (aqi_reason){AQI_FINDING_BAD_MASK,
                        aqi_say("%s's driver fails on %s='%s'", aqi_vendors[vendor].title, mask,
                                aqi_pairs_get(&inventory->machine->variables, mask)),
                        {"give each GPU's number once, with commas between"}};
}

aqi_reason aqi_reason_for_outcome(const aqi_inventory *inventory, const aqi_source *source)
{
    const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
    const aqi_device *omitted = outcome->omitted;
    if (!omitted)
        return aqi_reason_for_report(inventory, outcome->report);
    aqi_reason reason = omitted->obstacle == AQI_NODE_DENIED
                            ? aqi_reason_for_obstacle(inventory, omitted)
                            : aqi_reason_for_omission(inventory, omitted, source);
    reason.what = aqi_say("%s: %s", aqi_device_label(omitted).text, reason.what.text);
    return reason;
}

/* A GPU whose denied node takes all of its vendor's others with it; or NULL. */
static const aqi_sighting *find_denied_neighbour(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_variable_row *mask = aqi_variable_for(AQI_ROLE_MASK, vendor);
    if (!mask || !(mask->rules & AQI_RULE_FAILS_IF_ONE_IS_DENIED))
        return NULL;
    return inventory->first_denied[vendor];
}

static aqi_vendor maker_of(const aqi_device *device)
{
    bool is_npu = device->identity.type == AQI_TYPE_NPU;
    return is_npu ? aqi_vendor_of_pci(device->facts.vendor_id) : aqi_vendor_of(device);
}

static aqi_reason reason_for_denied_node(const aqi_inventory *inventory, aqi_sentence what)
{
    return (aqi_reason){AQI_FINDING_NO_PERMISSION, what,
                        aqi_advice(inventory, "denied_node", AQI_NO_VENDOR)};
}

/* Of a runtime's drivers, the vendor's own. */
static const aqi_report *report_for(const aqi_inventory *inventory, const aqi_source *runtime,
                                    aqi_vendor vendor)
{
    const aqi_report *found = aqi_outcome_of(inventory, runtime->bit)->report;
    for (size_t i = 0;
         found && aqi_report_vendor(found) != vendor && i < inventory->machine->reports.count;
         i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (report->source == runtime && aqi_report_vendor(report) == vendor)
            return report;
    }
    return found;
}

static aqi_reason inquire_into_omission(const aqi_inventory *inventory, const aqi_device *device,
                                        const aqi_report *report, aqi_situation situation)
{
    aqi_inquiry inquiry = aqi_inquiry_of(inventory, situation, maker_of(device), device, report);
    return aqi_inquire(
        &inquiry, "",
        (aqi_reason){AQI_FINDING_NOT_OFFERED,
                     aqi_say("the installed %s driver does not offer it", report->source->name),
                     aqi_advice(inventory, "driver_error", inquiry.vendor)});
}

aqi_reason aqi_reason_for_omission(const aqi_inventory *inventory, const aqi_device *device,
                                   const aqi_source *runtime)
{
    aqi_vendor vendor = aqi_vendor_of(device);
    const aqi_report *report = report_for(inventory, runtime, vendor);
    if (inventory->fatal_masks[vendor])
        return aqi_reason_for_fatal_mask(inventory, vendor);
    const aqi_sighting *denied = find_denied_neighbour(inventory, vendor);
    if (denied)
        return reason_for_denied_node(
            inventory, aqi_say("%s shows no GPU at all, for lack of permission to open %s",
                               runtime->name, denied->facts->node));
    if (report->state != AQI_ERROR || aqi_report_vendor(report) != vendor)
        return inquire_into_omission(inventory, device, report, AQI_WHEN_OMITTED);
    aqi_reason reason = aqi_reason_for_report(inventory, report);
    reason.what = aqi_say("%s: %s", runtime->name, reason.what.text);
    return reason;
}

static aqi_reason reason_for_missing_node(const aqi_inventory *inventory, const aqi_device *device)
{
    const char *path = device->node && *device->node ? device->node : "its device node";
    aqi_sentence next = aqi_advice(inventory, "missing_node", aqi_vendor_of(device));
    if (aqi_machine_has_trait(inventory->machine, "container"))
        return (aqi_reason){AQI_FINDING_NOT_IN_CONTAINER,
                            aqi_say("this container was not given %s", path), next};
    return (aqi_reason){
        AQI_FINDING_NO_DEVICE_NODE,
        aqi_say("%s is missing here, as in a container that was not given it", path), next};
}

/* It starts with "install", or else says where the library should come from. */
static aqi_sentence how_to_get_runtime(const aqi_inventory *inventory, const aqi_device *device)
{
    const aqi_vendor_row *vendor = &aqi_vendors[maker_of(device)];
    bool is_on_windows = aqi_place_of(inventory->machine) == AQI_PLACE_WINDOWS;
    if (device->identity.type == AQI_TYPE_NPU && *vendor->npu_package)
        return aqi_say("install %s", vendor->npu_package);
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER) && !is_on_windows)
        return aqi_say("install %s", vendor->legacy_package);
    aqi_sentence next = aqi_advice(inventory, "no_runtime", aqi_vendor_of(device));
    return *next.text ? next : aqi_say("install its vendor's runtime");
}

bool aqi_has_npu_driver(const aqi_machine *machine)
{
    for (size_t i = 0; i < machine->installed.count; i++)
        if (aqi_is_npu_library(machine->installed.items[i].library))
            return true;
    return false;
}

aqi_reason aqi_reason_for_no_runtime(const aqi_inventory *inventory, const aqi_device *device)
{
    const aqi_source *runtime = aqi_main_runtime(maker_of(device));
    const aqi_report *report = aqi_outcome_of(inventory, runtime->bit)->report;
    aqi_sentence next = how_to_get_runtime(inventory, device);
    const char *package = next.text;
    if (report && aqi_is_stub(report))
        return aqi_reason_for_report(inventory, report);
    if (report && device->identity.type == AQI_TYPE_NPU && aqi_has_npu_driver(inventory->machine))
        return inquire_into_omission(inventory, device, report, AQI_WHEN_NPU_OMITTED);
    if (!report || report->state != AQI_ABSENT || report->step != AQI_STEP_LOAD)
        return (aqi_reason){AQI_FINDING_NO_DRIVER,
                            aqi_say("no %s driver library for it is installed", runtime->name),
                            next};
    /* Only Level Zero has a loader apart from its drivers. */
    if (!runtime->drivers_to_retry || !aqi_skip(&package, "install "))
        return (aqi_reason){AQI_FINDING_NO_LOADER, aqi_say("%s", report->detail), next};
    return (aqi_reason){AQI_FINDING_NO_LOADER, aqi_say("no loader for it: %s", report->detail),
                        aqi_say("install the loader and %s", package)};
}

/* A GPU that only OpenCL shows is of no use to CUDA, HIP or Level Zero programs. */
aqi_reason aqi_reason_for_missing_runtime(const aqi_inventory *inventory, const aqi_device *gpu)
{
    if (!gpu->main_view)
        return (aqi_reason){0};
    const aqi_source *own = aqi_main_runtime(aqi_vendor_of(gpu));
    const aqi_outcome *outcome = aqi_outcome_of(inventory, own->bit);
    if (!own->vendor || !outcome->report || outcome->state != AQI_ABSENT ||
        aqi_part_has_trait(&gpu->identity.part, AQI_TRAIT_NO_LEVEL_ZERO))
        return (aqi_reason){0};
    return aqi_reason_for_no_runtime(inventory, gpu);
}

static aqi_reason reason_for_kernel_driver(const aqi_inventory *inventory, const aqi_device *device)
{
    const char *bound = device->facts.kernel_driver;
    aqi_reason seen = {AQI_FINDING_NO_KERNEL_DRIVER,
                       {"no kernel driver is bound to it"},
                       {"load its kernel module"}};
    if (*bound)
        seen.what = aqi_say("it is bound to %s, a kernel driver without compute", bound);
    aqi_inquiry inquiry =
        aqi_inquiry_of(inventory, AQI_WHEN_UNBOUND, maker_of(device), device, NULL);
    return inquiry.vendor ? aqi_inquire(&inquiry, "", seen) : seen;
}

static aqi_reason reason_for_windows_problem(int64_t code)
{
    if (code == AQI_WINDOWS_DISABLED)
        return (aqi_reason){
            AQI_FINDING_DISABLED, {"it is disabled in Windows"}, {"enable it in Device Manager"}};
    return (aqi_reason){AQI_FINDING_DISABLED,
                        aqi_say("Windows has stopped it, with problem code %u", (unsigned)code),
                        {"see its status in Device Manager"}};
}

aqi_reason aqi_reason_for_obstacle(const aqi_inventory *inventory, const aqi_device *device)
{
    const char *kernel_driver = device->facts.kernel_driver;
    switch (device->obstacle) {
    case AQI_NO_OBSTACLE: break;
    case AQI_OBSOLETE:
        return (aqi_reason){.code = AQI_FINDING_OBSOLETE,
                            .what = {"it is too old for any current compute runtime"}};
    case AQI_VFIO:
        return (aqi_reason){
            AQI_FINDING_VFIO,
            aqi_say("it is bound to %s, and so kept for a virtual machine", kernel_driver),
            {"use it in the guest, or rebind it"}};
    case AQI_NO_KERNEL_DRIVER: return reason_for_kernel_driver(inventory, device);
    case AQI_DISABLED: return reason_for_windows_problem(device->facts.windows_problem);
    case AQI_NO_NODE_MADE:
        return (aqi_reason){AQI_FINDING_NO_DEVICE_NODE,
                            aqi_say("%s is bound to it but made no device node", kernel_driver),
                            aqi_advice(inventory, "no_node_made", AQI_NO_VENDOR)};
    case AQI_NODE_MISSING: return reason_for_missing_node(inventory, device);
    case AQI_NODE_BLOCKED:
        return (aqi_reason){
            AQI_FINDING_NOT_IN_CONTAINER,
            {"a device cgroup or the kernel driver keeps it from this job or container"},
            aqi_advice(inventory, "blocked_node", AQI_NO_VENDOR)};
    case AQI_NODE_DENIED:
        return reason_for_denied_node(inventory, aqi_say("no permission to open %s", device->node));
    case AQI_MASKED:
        return (aqi_reason){AQI_FINDING_HIDDEN,
                            aqi_say("hidden by %s='%s'", device->mask,
                                    aqi_pairs_get(&inventory->machine->variables, device->mask)),
                            aqi_say("unset or change %s", device->mask)};
    case AQI_DRIVER_FAULT:
        return (aqi_reason){AQI_FINDING_DRIVER_FAULT,
                            {"a driver that might offer it gave no answer"},
                            {"see that source's status"}};
    case AQI_OMITTED:
        return aqi_reason_for_omission(inventory, device, aqi_most_trusted(device->omitted_by));
    case AQI_BEHIND_MIG:
        return (aqi_reason){
            .code = AQI_FINDING_MIG,
            .what = {"CUDA shows a MIG instance of another GPU, and by design leaves this one out "
                     "unless CUDA_VISIBLE_DEVICES names it or one of its instances"}};
    case AQI_NO_RUNTIME_INSTALLED: return aqi_reason_for_no_runtime(inventory, device);
    case AQI_NOT_ASKED:
        return (aqi_reason){AQI_FINDING_NOT_ASKED,
                            {"not all of its runtimes were asked"},
                            {"leave out --sources, or make the record anew"}};
    }
    return (aqi_reason){0};
}

aqi_reason aqi_reason_for_no_name(const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    if (!identity->reason)
        return (aqi_reason){0};
    aqi_sentence what = aqi_say("%s: %s", aq_status_text(identity->status), identity->reason);
    if (identity->probable)
        what = aqi_say("%s (its PCI id suggests %s, but is not exact)", what.text,
                       aq_arch_name(identity->probable));
    if (identity->status == AQ_UNSUPPORTED)
        return (aqi_reason){.code = AQI_FINDING_UNSUPPORTED, .what = what};
    if (identity->status == AQ_NOT_IN_TABLE)
        return (aqi_reason){
            AQI_FINDING_NOT_IN_TABLE, what, {"update archquery, or add a row to its tables"}};
    if (device->main_view)
        return (aqi_reason){AQI_FINDING_NOT_REPORTED, what, {"update the driver"}};
    return (aqi_reason){
        AQI_FINDING_NOT_REPORTED, what, {"install its driver, or update archquery"}};
}
