/* Why a source or one of its drivers fared as it did. */
#include "diagnose/inquiry.h"

#include <inttypes.h>

aqi_sentence aqi_reason_in_full(const aqi_reason *reason)
{
    return *reason->next.text ? aqi_say("%s; %s", reason->what.text, reason->next.text)
                              : reason->what;
}

/* These are Linux's numbers, since a record may be read on another system. */
static const char *signal_name(int64_t number)
{
    static const char *const names[] = {[4] = "SIGILL", [6] = "SIGABRT", [7] = "SIGBUS",
                                        [8] = "SIGFPE", [9] = "SIGKILL", [11] = "SIGSEGV"};
    return number < (int64_t)AQI_COUNT(names) ? names[number] : NULL;
}

static aqi_sentence manner_of_death(const aqi_report *report)
{
    if (report->signal > 0 && signal_name(report->signal))
        return aqi_say("signal %" PRId64 ", %s", report->signal, signal_name(report->signal));
    if (report->signal > 0)
        return aqi_say("signal %" PRId64, report->signal);
    /* On Windows, a crash is an exit status such as 0xc0000005. */
    if (report->exit_status > UINT16_MAX)
        return aqi_say("exception 0x%" PRIx64, report->exit_status);
    if (report->exit_status != AQI_NONE)
        return aqi_say("it exited with status %" PRId64, report->exit_status);
    return aqi_say("%s", report->detail);
}

/* The vendor's first GPU that the report does not show; or NULL. */
static const aqi_device *first_missing_gpu(const aqi_inventory *inventory, const aqi_report *report)
{
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) == aqi_report_vendor(report) && !gpu->kernel_obstacle &&
            !(gpu->shown_by & report->source->bit))
            return gpu;
    }
    return NULL;
}

static aqi_reason reason_for_error(const aqi_inventory *inventory, const aqi_report *report,
                                   const char *who)
{
    aqi_vendor vendor = aqi_report_vendor(report);
    const aqi_device *gpu = first_missing_gpu(inventory, report);
    const aqi_error_row *known = aqi_error_row_of(report->source->name, report->error);
    aqi_reason seen = {known ? known->finding : AQI_FINDING_DRIVER_ERROR,
                       aqi_say("%s failed: %s", who, report->detail),
                       aqi_advice(inventory, "driver_error", vendor)};
    if (report->step == AQI_STEP_LOAD) {
        seen.next = aqi_say("install the libraries that it needs, in matching versions");
        return seen;
    }
    if (known)
        seen.what = aqi_say("%s, %s", seen.what.text, known->name);
    if (seen.code == AQI_FINDING_VERSION_MISMATCH)
        seen.what = aqi_say("%s, a version mismatch", seen.what.text);
    const char *causes = known ? known->causes : "";
    if (!*causes && !gpu)
        return seen;
    aqi_inquiry inquiry = aqi_inquiry_of(inventory, AQI_WHEN_OMITTED, vendor, gpu, report);
    return aqi_inquire(&inquiry, causes, seen);
}

static aqi_reason reason_for_absence(const aqi_inventory *inventory, const aqi_report *report)
{
    const aqi_source *source = report->source;
    const aqi_source_row *row = aqi_source_row_of(source->name);
    aqi_sentence what = aqi_say("%s", *report->detail ? report->detail : "it is not installed");
    if (source->kind == AQI_KERNEL)
        return (aqi_reason){AQI_FINDING_NO_SYSFS, what, {"mount sysfs"}};
    if (aqi_is_stub(report)) {
        aqi_inquiry inquiry =
            aqi_inquiry_of(inventory, AQI_WHEN_NO_RUNTIME, source->vendor, NULL, report);
        return aqi_inquire(&inquiry, "",
                           (aqi_reason){AQI_FINDING_STUB_LIBRARY,
                                        aqi_say("%s has no driver", source->title),
                                        {""}});
    }
    bool has_separate_drivers = source->scans_each_driver || source->drivers_to_retry;
    if (row && (report->step == AQI_STEP_LOAD || !has_separate_drivers))
        return (aqi_reason){AQI_FINDING_NO_LOADER, what,
                            aqi_say("install %s to use it", row->package)};
    return (aqi_reason){
        AQI_FINDING_NO_DRIVER, what, {"install the vendor's compute driver to use it"}};
}

static const char *what_it_found(const aqi_report *report)
{
    if (*report->detail)
        return report->detail;
    return report->source->kind == AQI_KERNEL ? "the PCI bus has no GPU or accelerator"
                                              : "the driver found no device";
}

/* Older records call our own failure to start a process a crash. */
static aqi_state state_of(const aqi_report *report)
{
    return aqi_equal(report->detail, "its child process could not be started") ? AQI_NOT_STARTED
                                                                               : report->state;
}

aqi_reason aqi_reason_for_report(const aqi_inventory *inventory, const aqi_report *report)
{
    if (aqi_has_no_hardware_list(report))
        return (aqi_reason){AQI_FINDING_NO_HARDWARE_LIST,
                            aqi_say("%s, so a GPU may go unseen", report->detail),
                            {"use a record or an architecture's name, or leave the kernel out of "
                             "--sources to go by the runtimes alone"}};
    aqi_sentence who = {"the driver"}, when = {""};
    if (*report->driver)
        who = aqi_say("the driver %s", report->driver);
    if (report->step)
        when = aqi_say(" during %s", aqi_step_names[report->step]);
    switch (state_of(report)) {
    case AQI_CRASHED:
        return (aqi_reason){
            AQI_FINDING_CRASHED,
            aqi_say("%s crashed%s (%s)", who.text, when.text, manner_of_death(report).text),
            {"update or remove it, or leave it out with --sources"}};
    case AQI_TIMED_OUT:
        return (aqi_reason){AQI_FINDING_TIMED_OUT, aqi_say("%s timed out%s", who.text, when.text),
                            aqi_advice(inventory, "timed_out", AQI_NO_VENDOR)};
    case AQI_NOT_STARTED:
        return (aqi_reason){AQI_FINDING_NOT_STARTED,
                            {"archquery could not start the process that was to ask the driver"},
                            aqi_advice(inventory, "not_started", AQI_NO_VENDOR)};
    case AQI_ERROR: return reason_for_error(inventory, report, who.text);
    case AQI_ABSENT: return reason_for_absence(inventory, report);
    case AQI_NO_DEVICE:
        return (aqi_reason){.code = AQI_FINDING_NO_DEVICE,
                            .what = aqi_say("%s", what_it_found(report))};
    default: return (aqi_reason){0};
    }
}

aqi_sentence aqi_report_in_full(const aqi_inventory *inventory, const aqi_report *report)
{
    aqi_reason why = aqi_reason_for_report(inventory, report);
    return aqi_say("%s: %s", aqi_report_name(report), aqi_reason_in_full(&why).text);
}
