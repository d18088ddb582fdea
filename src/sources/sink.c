#include "sources/sources.h"

#include <stdio.h>

void aqi_report_clear(aqi_report *report, aqi_source source)
{
    report->source = source;
    report->state = report->step = AQI_NONE;
    report->error = report->signal = report->exit_status = AQI_NONE;
    *report->driver = *report->library = '\0';
    *report->loader = *report->version = *report->detail = '\0';
}

void aqi_scan_source(aqi_sink *sink)
{
    static void (*const scans[AQI_SOURCE_COUNT])(aqi_sink *) = {
        aqi_ze_scan, aqi_cl_scan, aqi_cuda_scan, aqi_nvml_scan, aqi_kernel_scan};
    scans[sink->report.source](sink);
    aqi_sink_conclude(sink, sink->device_count ? AQI_OK : AQI_NO_DEVICE, "");
}

void aqi_sink_step(aqi_sink *sink, aqi_step step)
{
    if (sink->on_step)
        sink->on_step(sink, step);
}

void aqi_sink_device(aqi_sink *sink, const aqi_facts *facts)
{
    sink->on_device(sink, facts);
    sink->device_count++;
}

/* Every display adapter and accelerator, so that a later release can name it from a record. */
bool aqi_sink_wants_function(const aqi_sink *sink, const aqi_facts *facts)
{
    int64_t base_class = facts->pci_class >> 16;
    return base_class == AQI_CLASS_DISPLAY || base_class == AQI_CLASS_ACCELERATOR ||
           sink->knows_pci_function(facts);
}

void aqi_sink_fail(aqi_sink *sink, aqi_step step, const char *call, int32_t error)
{
    aqi_report *report = &sink->report;
    if (report->state != AQI_NONE)
        return;
    report->state = AQI_ERROR;
    report->step = step;
    report->error = (uint32_t)error;
    if (error > 0xffff)
        snprintf(report->detail, sizeof report->detail, "%s returned %#x", call, (unsigned)error);
    else
        snprintf(report->detail, sizeof report->detail, "%s returned %d", call, (int)error);
}

void aqi_sink_conclude(aqi_sink *sink, aqi_state state, const char *detail)
{
    if (sink->report.state != AQI_NONE)
        return;
    sink->report.state = state;
    AQI_COPY(sink->report.detail, detail);
}
