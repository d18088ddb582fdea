/* What `doctor` finds about the sources and their drivers. */
#include "diagnose/examination.h"

#include "catalog/causes.h"

/* For what one source says of a cause that a device or another source may have told already. */
static void add_echo(aqi_examination *e, const char *about, aqi_reason reason)
{
    aqi_add_finding(e, about,
                    &(aqi_finding){.severity = AQI_PROBLEM,
                                   .reason = reason,
                                   .has_same_cause_as_its_like = true});
}

/* How a driver's vendor stands on this machine. */
typedef enum presence { MAY_HAVE_A_GPU, HAS_NO_GPU, HAS_ONLY_BLOCKED_GPUS } presence;

static presence presence_of(const aqi_inventory *inventory, aqi_vendor vendor)
{
    presence found = HAS_NO_GPU;
    if (!vendor || !inventory->gpu_count || !aqi_kernel_shows_every_gpu(inventory))
        return MAY_HAVE_A_GPU;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) != vendor)
            continue;
        if (!gpu->kernel_obstacle && !gpu->mask && !inventory->fatal_masks[vendor])
            return MAY_HAVE_A_GPU;
        found = HAS_ONLY_BLOCKED_GPUS;
    }
    return found;
}

/* A driver's error is no second cause where something else keeps all its GPUs from it, and it harms
 * nothing where it has none. A version mismatch has its own cure all the same. */
static void examine_error(aqi_examination *e, const aqi_report *report)
{
    aqi_reason reason = aqi_reason_for_report(e->inventory, report);
    presence gpus = presence_of(e->inventory, aqi_report_vendor(report));
    if (gpus == HAS_NO_GPU)
        aqi_find(
            e, AQI_NOTE, aqi_report_name(report),
            (aqi_reason){.code = AQI_FINDING_DRIVER_ERROR,
                         .what = aqi_say("it failed, but has no GPU here: %s", report->detail)});
    else if (report->step == AQI_STEP_LOAD)
        aqi_find(e, AQI_PROBLEM, aqi_report_name(report), reason);
    else if (gpus == MAY_HAVE_A_GPU || reason.code == AQI_FINDING_VERSION_MISMATCH)
        add_echo(e, aqi_report_name(report), reason);
}

/* The loader passes over such a driver without a word. */
static void examine_missing_driver(aqi_examination *e, const aqi_report *report)
{
    aqi_vendor vendor = aqi_report_vendor(report);
    if (!vendor || !strstr(report->detail, report->driver))
        return;
    for (size_t i = 0; i < e->inventory->gpu_count; i++) {
        const aqi_device *gpu = e->inventory->devices[i];
        if (aqi_vendor_of(gpu) == vendor && !gpu->kernel_obstacle &&
            !(gpu->shown_by & report->source->bit))
            aqi_find(
                e, AQI_NOTE, aqi_device_label(gpu).text,
                (aqi_reason){AQI_FINDING_NO_DRIVER,
                             aqi_say("an .icd file names the OpenCL driver %s, which is not found",
                                     report->driver),
                             {"install it, or give its full path in that file"}});
    }
}

static void examine_missing_npu(aqi_examination *e)
{
    bool may_have_one = false;
    for (size_t i = 0; i < e->inventory->device_count; i++) {
        const aqi_device *device = e->inventory->devices[i];
        if (device->identity.type == AQI_TYPE_NPU)
            return;
        may_have_one |= aqi_support_of(device->identity.part.arch, AQI_NONE, AQI_NONE)->has_npu;
    }
    if (may_have_one && aqi_has_npu_driver(e->machine) && aqi_kernel_shows_every_gpu(e->inventory))
        aqi_find(
            e, AQI_NOTE, "machine",
            (aqi_reason){.code = AQI_FINDING_NO_DEVICE,
                         .what = {"an NPU driver is installed, but the PCI bus has no NPU; the "
                                  "machine's firmware may have turned it off"}});
}

void aqi_examine_sources(aqi_examination *e)
{
    for (size_t i = 0; i < e->machine->reports.count; i++) {
        const aqi_report *report = &e->machine->reports.items[i];
        if (!aqi_was_asked(e->inventory, report))
            continue;
        if (report->state == AQI_ERROR)
            examine_error(e, report);
        else if (aqi_has_failed(report->state))
            aqi_find(e, AQI_PROBLEM, aqi_report_name(report),
                     aqi_reason_for_report(e->inventory, report));
        else if (report->state == AQI_ABSENT && report->source->kind == AQI_KERNEL)
            aqi_find(e, AQI_NOTE, aqi_report_name(report),
                     aqi_reason_for_report(e->inventory, report));
        else if (report->state == AQI_ABSENT && *report->driver)
            examine_missing_driver(e, report);
    }
    examine_missing_npu(e);
}
