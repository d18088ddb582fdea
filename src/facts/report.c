#include "facts/report.h"

const char *const aqi_state_names[AQI_STATE_COUNT] = {[AQI_ABSENT] = "absent",
                                                      [AQI_NO_DEVICE] = "no_device",
                                                      [AQI_OK] = "ok",
                                                      [AQI_ERROR] = "error",
                                                      [AQI_TIMED_OUT] = "timed_out",
                                                      [AQI_CRASHED] = "crashed",
                                                      [AQI_NOT_STARTED] = "not_started"};

const char *const aqi_step_names[AQI_STEP_COUNT] = {[AQI_STEP_LOAD] = "load",
                                                    [AQI_STEP_INIT] = "init",
                                                    [AQI_STEP_ENUMERATE] = "enumeration",
                                                    [AQI_STEP_QUERY] = "query",
                                                    [AQI_STEP_MEMORY] = "memory"};

void aqi_report_clear(aqi_report *report, const aqi_source *source)
{
    *report = (aqi_report){
        .source = source, .error = AQI_NONE, .signal = AQI_NONE, .exit_status = AQI_NONE};
}

const char *aqi_report_name(const aqi_report *report)
{
    return *report->later_name ? report->later_name : report->source->name;
}

aqi_vendor aqi_report_vendor(const aqi_report *report)
{
    if (report->source->vendor || !*report->driver)
        return report->source->vendor;
    return aqi_vendor_of_opencl_library(report->driver);
}

bool aqi_report_may_serve(const aqi_report *report, aqi_vendor vendor)
{
    aqi_vendor served = aqi_report_vendor(report);
    return !served || served == vendor;
}

/* Older records say so only in words. */
bool aqi_is_stub(const aqi_report *report)
{
    return report->state == AQI_ABSENT &&
           (report->library_kind == AQI_LIBRARY_STUB || strstr(report->detail, "stub library"));
}

/* A process that did not start cannot have left a detail. */
bool aqi_has_no_hardware_list(const aqi_report *report)
{
    return report->source->kind == AQI_KERNEL && report->state == AQI_NOT_STARTED &&
           *report->detail;
}

aqi_loss aqi_report_loss(const aqi_report *report)
{
    /* Free memory is read last, when every device has been reported. */
    if (!aqi_has_failed(report->state) || report->step == AQI_STEP_MEMORY)
        return AQI_LOST_NOTHING;
    if (aqi_gave_no_answer(report->state))
        return AQI_LOST_ITS_PROCESS;
    if (report->step == AQI_STEP_ENUMERATE)
        return AQI_LOST_THE_LIST;
    return report->step == AQI_STEP_QUERY ? AQI_LOST_A_DEVICE : AQI_LOST_AT_START;
}
