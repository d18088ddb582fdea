/* Every OpenCL device that the loader shows. */
#include "sources/opencl/api.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 64, LOADER_VENDOR = 4, LOADER_INFO_SIZE = 64 };

static void report_loader(aqi_report *report)
{
    typedef int32_t (*loader_info)(uint32_t name, size_t size, void *value, size_t *used);
    aqi_function info =
        aqi_cl.extension_function ? aqi_cl.extension_function("clGetICDLoaderInfoOCLICD") : NULL;
    char name[LOADER_INFO_SIZE] = "";
    if (info && ((loader_info)info)(LOADER_VENDOR, sizeof name - 1, name, NULL) == 0)
        AQI_COPY(report->loader, name);
}

static void report_platform(aqi_sink *sink, void *platform, uint32_t index)
{
    void *devices[AQI_MAX_HANDLES] = {0};
    uint32_t count = 0;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    int32_t error = aqi_cl.devices(platform, UINT32_MAX, AQI_MAX_HANDLES, devices, &count);
    if (error && error != AQI_CL_DEVICE_NOT_FOUND)
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "clGetDeviceIDs", error);
    if (error)
        return;
    aqi_sink_step(sink, AQI_STEP_QUERY);
    for (uint32_t i = 0; i < count && i < AQI_MAX_HANDLES; i++) {
        aqi_facts facts;
        if ((error = aqi_cl_query(devices[i], NULL, AQI_ALL_FACTS, &facts))) {
            aqi_sink_fail(sink, AQI_STEP_QUERY, "clGetDeviceInfo", error);
            continue;
        }
        facts.platform = index;
        aqi_cl_text(aqi_cl.platform_info, platform, AQI_CL_PLATFORM_NAME, facts.platform_name,
                    sizeof facts.platform_name);
        aqi_sink_device(sink, &facts);
    }
}

/* The loader drops a driver without a word, so find out whether it could be loaded at all. */
static void explain_silence(aqi_sink *sink)
{
    aqi_report *report = &sink->report;
    aqi_load_failure failure;
    const char *folder = getenv("OCL_ICD_VENDORS");
    if (!*report->driver)
        return;
    if (strcmp(report->loader, AQI_OCL_ICD) == 0 && folder && strcmp(folder, report->driver) != 0) {
        aqi_sink_conclude(sink, AQI_ABSENT, "this loader, ocl-icd, ignores OCL_ICD_FILENAMES");
    } else if (!aqi_library_load(report->driver, &failure)) {
        report->step = failure.missing ? AQI_NONE : AQI_STEP_LOAD;
        aqi_sink_conclude(sink, failure.missing ? AQI_ABSENT : AQI_ERROR, failure.message);
    }
}

void aqi_cl_scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&aqi_cl_binding, sink))
        return;
    void *platforms[MAX_PLATFORMS] = {0};
    uint32_t count = 0;
    aqi_sink_step(sink, AQI_STEP_INIT);
    int32_t error = aqi_cl.platforms(MAX_PLATFORMS, platforms, &count);
    report_loader(&sink->report);
    if (error && error != AQI_CL_PLATFORM_NOT_FOUND_KHR)
        aqi_sink_fail(sink, AQI_STEP_INIT, "clGetPlatformIDs", error);
    if (error || !count) {
        explain_silence(sink);
        return;
    }
    void *driver = *sink->report.driver ? aqi_library_find(sink->report.driver) : NULL;
    if (driver)
        aqi_library_path(aqi_library_symbol(driver, "clGetExtensionFunctionAddress"),
                         sink->report.library);
    for (uint32_t i = 0; i < count && i < MAX_PLATFORMS; i++)
        report_platform(sink, platforms[i], i);
}
