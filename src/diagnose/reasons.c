#include "diagnose/reasons.h"

#include "facts/record.h"
#include "query/scope.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    CUDA_NOT_READY = 802,
    CUDA_DRIVER_MISMATCH = 803,
    CUDA_COMPAT_NOT_SUPPORTED = 804,
    NVML_NO_PERMISSION = 4,
    NVML_VERSION_MISMATCH = 18,
    ZE_NO_PERMISSION = 0x70010000,
    ZE_DEPENDENCY_UNAVAILABLE = 0x70020000
};

aqi_sentence reason_in_full(const reason *r)
{
    return aqi_say("%s%s%s", r->what.text, *r->next.text ? "; " : "", r->next.text);
}

aqi_sentence device_label(const aqi_device *device)
{
    return aqi_say("%s %s", device_id(device).text, device->arch_name.text);
}

/* Linux's numbers, since a record may be read on another system. */
static aqi_sentence manner_of_death(const aqi_report *report)
{
    static const char *const signals[] = {[4] = "SIGILL", [6] = "SIGABRT", [7] = "SIGBUS",
                                          [8] = "SIGFPE", [9] = "SIGKILL", [11] = "SIGSEGV"};
    int64_t number = report->signal;
    if (number > 0 && number < (int64_t)AQI_COUNT(signals) && signals[number])
        return aqi_say("signal %" PRId64 ", %s", number, signals[number]);
    if (number > 0)
        return aqi_say("signal %" PRId64, number);
    if (report->exit_status > 0xffff)
        return aqi_say("exception 0x%" PRIx64, report->exit_status);
    return report->exit_status >= 0 ? aqi_say("it exited with status %" PRId64, report->exit_status)
                                    : aqi_say("%s", report->detail);
}

static reason reason_for_error(const aqi_report *report, const aqi_sentence *who)
{
    aqi_sentence what = aqi_say("%s failed: %s", who->text, report->detail);
    int64_t error = report->error;
    if ((report->source == AQI_CUDA &&
         (error == CUDA_DRIVER_MISMATCH || error == CUDA_COMPAT_NOT_SUPPORTED)) ||
        (report->source == AQI_NVML && error == NVML_VERSION_MISMATCH))
        return (reason){
            "version_mismatch",
            aqi_say("%s, a version mismatch between NVIDIA's kernel module and its libraries",
                    what.text),
            aqi_say("reboot after a driver update, or install matching versions")};
    if ((report->source == AQI_NVML && error == NVML_NO_PERMISSION) ||
        (report->source == AQI_LEVEL_ZERO && error == ZE_NO_PERMISSION))
        return (reason){"no_permission", aqi_say("%s, no permission", what.text),
                        aqi_say("add this user to the group that owns the device nodes")};
    if (report->source == AQI_CUDA && error == CUDA_NOT_READY)
        return (reason){"driver_error", what, aqi_say("start nvidia-fabricmanager")};
    bool dependency = report->step == AQI_STEP_LOAD ||
                      (report->source == AQI_LEVEL_ZERO && error == ZE_DEPENDENCY_UNAVAILABLE);
    return (reason){"driver_error", what,
                    aqi_say(dependency ? "install the libraries that it needs, in matching versions"
                                       : "see dmesg, then update or reinstall the driver")};
}

static reason reason_for_absence(const aqi_report *report)
{
    static const char *const loaders[AQI_SOURCE_COUNT] = {
        "the Level Zero loader (libze1)", "an OpenCL loader (ocl-icd-libopencl1)",
        "NVIDIA's driver", "NVIDIA's driver", "sysfs"};
    aqi_sentence what = aqi_say("%s", *report->detail ? report->detail : "it is not installed");
    if (report->source == AQI_KERNEL)
        return (reason){"no_sysfs", what, aqi_say("mount sysfs")};
    if (report->step == AQI_STEP_LOAD || report->source > AQI_OPENCL)
        return (reason){"no_loader", what,
                        aqi_say("install %s to use it", loaders[report->source])};
    return (reason){"no_driver", what, aqi_say("install the vendor's compute driver to use it")};
}

reason reason_for_report(const aqi_report *report)
{
    aqi_sentence who = aqi_say(*report->driver ? "the driver %s" : "the driver%s", report->driver);
    aqi_sentence when = report->step == AQI_NONE ? aqi_say("%s", "")
                                                 : aqi_say(" during %s", step_names[report->step]);
    switch (report->state) {
    case AQI_CRASHED:
        return (reason){
            "crashed",
            aqi_say("%s crashed%s (%s)", who.text, when.text, manner_of_death(report).text),
            aqi_say("update or remove it, or leave it out with --sources")};
    case AQI_TIMED_OUT:
        return (reason){"timed_out", aqi_say("%s timed out%s", who.text, when.text),
                        aqi_say("see dmesg for a hung GPU, or raise --timeout")};
    case AQI_ERROR: return reason_for_error(report, &who);
    case AQI_ABSENT: return reason_for_absence(report);
    case AQI_NO_DEVICE:
        return (reason){"no_device",
                        aqi_say("%s", *report->detail ? report->detail
                                      : report->source == AQI_KERNEL
                                          ? "the PCI bus has no GPU or accelerator"
                                          : "the driver found no device"),
                        {""}};
    default: return (reason){0};
    }
}

aqi_sentence report_in_full(const aqi_report *report)
{
    reason why = reason_for_report(report);
    return aqi_say("%s: %s", aqi_source_names[report->source], reason_in_full(&why).text);
}

static aqi_source first_backend_in(unsigned backends)
{
    return backends & 1U << AQI_CUDA         ? AQI_CUDA
           : backends & 1U << AQI_LEVEL_ZERO ? AQI_LEVEL_ZERO
                                             : AQI_OPENCL;
}

reason reason_for_source(const aq_inventory *inventory, aqi_source source)
{
    const aqi_source_outcome *outcome = &inventory->sources[source];
    if (!outcome->omitted)
        return reason_for_report(outcome->report);
    reason r = outcome->omitted->obstacle == AQI_NODE_DENIED
                   ? reason_for_obstacle(inventory, outcome->omitted)
                   : reason_for_omission(inventory, outcome->omitted, source);
    r.what = aqi_say("%s: %s", device_label(outcome->omitted).text, r.what.text);
    return r;
}

static uint32_t cuda_version_of(const aqi_report *report)
{
    char *end;
    unsigned long major = strtoul(report->version, &end, 10) % 1000;
    return (uint32_t)(major * 10000 + (*end == '.' ? strtoul(end + 1, NULL, 10) % 100 * 100 : 0));
}

reason reason_for_omission(const aq_inventory *inventory, const aqi_device *device,
                           aqi_source backend)
{
    const aqi_report *report = inventory->sources[backend].report;
    const char *name = aqi_source_names[backend];
    const aqi_spelling *cuda = aqi_spelling_of(device->identity.part.arch, "cuda");
    aqi_vendor serves = aqi_report_vendor(report);
    if (report->state == AQI_ERROR && serves == device->identity.part.vendor) {
        reason r = reason_for_report(report);
        r.what = aqi_say("%s: %s", name, r.what.text);
        return r;
    }
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER))
        return (reason){
            "needs_legacy_driver",
            aqi_say("the installed %s driver does not offer it, and Intel's drivers after "
                    "24.35 have dropped this generation",
                    name),
            aqi_say("install Intel's legacy1 packages")};
    if (backend == AQI_CUDA && cuda && *report->version && cuda_version_of(report) < cuda->since)
        return (reason){
            "driver_too_old",
            aqi_say("NVIDIA's driver, for CUDA %s, is too old for this part", report->version),
            aqi_say("update the driver")};
    return (reason){
        "driver_too_old",
        aqi_say("the installed %s driver does not offer it: it is too old for this part, "
                "or failed to start",
                name),
        aqi_say("update the driver, and see dmesg")};
}

static reason reason_for_missing_node(const aq_inventory *inventory, const aqi_device *device)
{
    const char *path = device->node && *device->node ? device->node : "its device node";
    if (aqi_list_has(inventory->machine->traits, "container"))
        return (reason){"not_in_container", aqi_say("this container was not given %s", path),
                        aqi_say("start it with --device or --gpus")};
    return (reason){
        "no_device_node",
        aqi_say("%s is missing here, as in a container that was not given it", path),
        aqi_say("pass it in with --device or --gpus; on a host, see udev or nvidia-modprobe")};
}

static reason reason_for_no_runtime(const aq_inventory *inventory, const aqi_device *device)
{
    aqi_vendor vendor = device->identity.part.vendor;
    bool npu = device->identity.type == AQI_TYPE_NPU;
    aqi_source backend = npu ? AQI_LEVEL_ZERO : aqi_native_backend(vendor);
    const aqi_report *report = inventory->sources[backend].report;
    const char *driver = npu                    ? "Intel's NPU driver"
                         : vendor == AQI_NVIDIA ? "NVIDIA's driver libraries"
                         : vendor == AQI_AMD    ? "ROCm's OpenCL runtime"
                         : aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER)
                             ? "Intel's legacy1 compute runtime"
                         : vendor == AQI_INTEL
                             ? "Intel's compute runtime (intel-opencl-icd, libze-intel-gpu1)"
                             : "its vendor's runtime";
    if (report && report->state == AQI_ABSENT && report->step == AQI_STEP_LOAD)
        return (reason){"no_loader", aqi_say("no loader for it: %s", report->detail),
                        aqi_say("install the loader and %s", driver)};
    return (reason){"no_driver", aqi_say("no driver library for it is installed"),
                    aqi_say("install %s", driver)};
}

static reason reason_for_kernel_driver(const aqi_device *device)
{
    const char *bound = device->facts.kernel_driver,
               *wanted = aqi_vendors[device->identity.part.vendor].kernel_drivers;
    return (reason){
        "no_kernel_driver",
        *bound ? aqi_say("it is bound to %s, a kernel driver without compute", bound)
               : aqi_say("no kernel driver is bound to it"),
        *wanted ? aqi_say("load its kernel module (%s); a new part may need a newer kernel", wanted)
                : aqi_say("load its kernel module")};
}

reason reason_for_obstacle(const aq_inventory *inventory, const aqi_device *device)
{
    switch (device->obstacle) {
    case AQI_OBSOLETE:
        return (reason){"obsolete", aqi_say("no compute runtime supports a GPU this old"), {""}};
    case AQI_VFIO:
        return (reason){"vfio",
                        aqi_say("it is bound to %s, and so kept for a virtual machine",
                                device->facts.kernel_driver),
                        aqi_say("use it in the guest, or rebind it")};
    case AQI_NO_KERNEL_DRIVER: return reason_for_kernel_driver(device);
    case AQI_NO_NODE_MADE:
        return (reason){
            "no_device_node",
            aqi_say("%s is bound to it but made no device node", device->facts.kernel_driver),
            aqi_say("see dmesg for why")};
    case AQI_NODE_MISSING: return reason_for_missing_node(inventory, device);
    case AQI_NODE_BLOCKED:
        return (reason){
            "not_in_container",
            aqi_say("a device cgroup or the kernel driver keeps it from this job or container"),
            aqi_say("request the GPU from the scheduler or the container runtime")};
    case AQI_NODE_DENIED:
        return (reason){
            "no_permission", aqi_say("no permission to open %s", device->node),
            aqi_say("add this user to the group that owns it (render or video), and log in again")};
    case AQI_MASKED:
        return (reason){"hidden",
                        aqi_say("hidden by %s='%s'", device->mask,
                                aqi_inventory_variable(inventory, device->mask)),
                        aqi_say("unset or change %s", device->mask)};
    case AQI_DRIVER_FAULT:
        return (reason){"driver_fault", aqi_say("a driver that might offer it gave no answer"),
                        aqi_say("see that source's status")};
    case AQI_OMITTED:
        return reason_for_omission(inventory, device, first_backend_in(device->omitted_by));
    case AQI_NO_RUNTIME_INSTALLED: return reason_for_no_runtime(inventory, device);
    case AQI_NOT_ASKED:
        return (reason){"not_asked", aqi_say("not all of its runtimes were asked"),
                        aqi_say("leave out --sources")};
    default: return (reason){0};
    }
}

reason reason_for_no_name(const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    if (!identity->reason)
        return (reason){0};
    aqi_sentence what = aqi_say("%s: %s", aq_status_text(identity->status), identity->reason);
    if (identity->probable)
        what = aqi_say("%s (its PCI id suggests %s, but is not exact)", what.text,
                       aq_arch_name(identity->probable));
    if (identity->status == AQ_UNSUPPORTED)
        return (reason){"unsupported", what, {""}};
    if (identity->status == AQ_NOT_IN_TABLE)
        return (reason){"not_in_table", what,
                        aqi_say("update archquery, or add a row to its tables")};
    return (reason){"not_reported", what,
                    aqi_say(device->first_view ? "update the driver"
                                               : "install its driver, or update archquery")};
}
