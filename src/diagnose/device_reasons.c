/* Why a device is not usable, or has no name. */
#include "diagnose/reasons.h"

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
        return aqi_reason_for_report(outcome->report);
    aqi_reason reason = omitted->obstacle == AQI_NODE_DENIED
                            ? aqi_reason_for_obstacle(inventory, omitted)
                            : aqi_reason_for_omission(inventory, omitted, source);
    reason.what = aqi_say("%s: %s", aqi_device_label(omitted).text, reason.what.text);
    return reason;
}

/* The tables may know the first version of this runtime's toolkit that supports the part. */
static bool is_too_old_for(const aqi_report *report, const aqi_device *device)
{
    const aqi_spelling *support = aqi_spelling_of(device->identity.part.arch, report->source->name);
    uint32_t version = aqi_version_parse(report->version);
    return support && version && version < support->since;
}

/* A GPU whose denied node takes all of its vendor's others with it; or NULL. */
static const aqi_sighting *find_denied_neighbour(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_variable_row *mask = aqi_variable_for(AQI_ROLE_MASK, vendor);
    if (!mask || !(mask->rules & AQI_RULE_FAILS_IF_ONE_IS_DENIED))
        return NULL;
    for (size_t i = 0; i < inventory->sighting_count; i++) {
        const aqi_sighting *each = &inventory->sightings[i];
        if (each->device && aqi_vendor_of(each->device) == vendor &&
            each->facts->access == AQI_ACCESS_DENIED)
            return each;
    }
    return NULL;
}

static aqi_reason reason_for_denied_node(aqi_sentence what)
{
    return (aqi_reason){
        AQI_FINDING_NO_PERMISSION,
        what,
        {"add this user to the group that owns it (render or video), and log in again"}};
}

aqi_reason aqi_reason_for_omission(const aqi_inventory *inventory, const aqi_device *device,
                                   const aqi_source *runtime)
{
    const aqi_report *report = aqi_outcome_of(inventory, runtime->bit)->report;
    if (inventory->fatal_masks[aqi_vendor_of(device)])
        return aqi_reason_for_fatal_mask(inventory, aqi_vendor_of(device));
    if (report->state == AQI_ERROR && aqi_report_vendor(report) == aqi_vendor_of(device)) {
        aqi_reason reason = aqi_reason_for_report(report);
        reason.what = aqi_say("%s: %s", runtime->name, reason.what.text);
        return reason;
    }
    const aqi_sighting *denied = find_denied_neighbour(inventory, aqi_vendor_of(device));
    if (denied)
        return reason_for_denied_node(
            aqi_say("%s shows no GPU at all, for lack of permission to open %s", runtime->name,
                    denied->facts->node));
    const aqi_pair *override = aqi_machine_target_override(inventory->machine);
    if (override && aqi_variable_named(override->key)->vendor == aqi_vendor_of(device))
        return (aqi_reason){AQI_FINDING_OVERRIDE,
                            aqi_say("%s does not offer it under %s='%s'", runtime->name,
                                    override->key, override->value),
                            {"unset it, or name a target that the runtime knows"}};
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER))
        return (aqi_reason){
            AQI_FINDING_NEEDS_LEGACY_DRIVER,
            aqi_say("the installed %s driver does not offer it, and Intel's drivers after "
                    "24.35 have dropped this generation",
                    runtime->name),
            aqi_say("install %s", aqi_vendors[aqi_vendor_of(device)].legacy_package)};
    if (is_too_old_for(report, device))
        return (aqi_reason){AQI_FINDING_DRIVER_TOO_OLD,
                            aqi_say("%s's driver, for %s %s, is too old for this part",
                                    aqi_vendors[runtime->vendor].title, runtime->title,
                                    report->version),
                            {"update the driver"}};
    return (aqi_reason){
        AQI_FINDING_DRIVER_TOO_OLD,
        aqi_say("the installed %s driver does not offer it: it is too old for this part, "
                "or failed to start",
                runtime->name),
        {"update the driver, and see dmesg"}};
}

static aqi_reason reason_for_missing_node(const aqi_inventory *inventory, const aqi_device *device)
{
    const char *path = device->node && *device->node ? device->node : "its device node";
    if (aqi_machine_has_trait(inventory->machine, "container"))
        return (aqi_reason){AQI_FINDING_NOT_IN_CONTAINER,
                            aqi_say("this container was not given %s", path),
                            {"start it with --device or --gpus"}};
    return (aqi_reason){
        AQI_FINDING_NO_DEVICE_NODE,
        aqi_say("%s is missing here, as in a container that was not given it", path),
        {"pass it in with --device or --gpus; on a host, see udev or nvidia-modprobe"}};
}

static const char *package_for(const aqi_device *device, aqi_vendor vendor)
{
    const char *package = aqi_vendors[vendor].package;
    if (device->identity.type == AQI_TYPE_NPU)
        package = aqi_vendors[vendor].npu_package;
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER))
        package = aqi_vendors[vendor].legacy_package;
    return *package ? package : "its vendor's runtime";
}

static aqi_reason reason_for_no_runtime(const aqi_inventory *inventory, const aqi_device *device)
{
    bool is_npu = device->identity.type == AQI_TYPE_NPU;
    aqi_vendor vendor = is_npu ? aqi_vendor_of_pci(device->facts.vendor_id) : aqi_vendor_of(device);
    const aqi_report *report = aqi_outcome_of(inventory, aqi_main_runtime(vendor)->bit)->report;
    if (report && report->state == AQI_ABSENT && report->step == AQI_STEP_LOAD)
        return (aqi_reason){AQI_FINDING_NO_LOADER, aqi_say("no loader for it: %s", report->detail),
                            aqi_say("install the loader and %s", package_for(device, vendor))};
    return (aqi_reason){AQI_FINDING_NO_DRIVER,
                        {"no driver library for it is installed"},
                        aqi_say("install %s", package_for(device, vendor))};
}

static aqi_reason reason_for_kernel_driver(const aqi_device *device)
{
    const char *bound = device->facts.kernel_driver;
    const char *wanted = aqi_vendors[aqi_vendor_of(device)].kernel_drivers;
    aqi_reason reason = {AQI_FINDING_NO_KERNEL_DRIVER,
                         {"no kernel driver is bound to it"},
                         {"load its kernel module"}};
    if (*bound)
        reason.what = aqi_say("it is bound to %s, a kernel driver without compute", bound);
    if (*wanted)
        reason.next =
            aqi_say("load its kernel module (%s); a new part may need a newer kernel", wanted);
    return reason;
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
    case AQI_NO_KERNEL_DRIVER: return reason_for_kernel_driver(device);
    case AQI_DISABLED: return reason_for_windows_problem(device->facts.windows_problem);
    case AQI_NO_NODE_MADE:
        return (aqi_reason){AQI_FINDING_NO_DEVICE_NODE,
                            aqi_say("%s is bound to it but made no device node", kernel_driver),
                            {"see dmesg for why"}};
    case AQI_NODE_MISSING: return reason_for_missing_node(inventory, device);
    case AQI_NODE_BLOCKED:
        return (aqi_reason){
            AQI_FINDING_NOT_IN_CONTAINER,
            {"a device cgroup or the kernel driver keeps it from this job or container"},
            {"request the GPU from the scheduler or the container runtime"}};
    case AQI_NODE_DENIED:
        return reason_for_denied_node(aqi_say("no permission to open %s", device->node));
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
    case AQI_NO_RUNTIME_INSTALLED: return reason_for_no_runtime(inventory, device);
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
