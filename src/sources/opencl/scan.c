/* Every OpenCL device that the loader shows, one driver at a time. */
#include "sources/opencl/api.h"

#include "sources/registry.h"

enum { MAX_PLATFORMS = 64, LOADER_VENDOR = 4 };

typedef struct platform_list {
    void *items[MAX_PLATFORMS];
    uint32_t count;
} platform_list;

static int32_t list_platforms(aqi_cl_platform_lister lister, platform_list *platforms)
{
    *platforms = (platform_list){0};
    int32_t error = lister(MAX_PLATFORMS, platforms->items, &platforms->count);
    if (error)
        platforms->count = 0;
    if (platforms->count > MAX_PLATFORMS)
        platforms->count = MAX_PLATFORMS;
    return error;
}

static aqi_function driver_entry_point(const char *driver)
{
    void *library = aqi_library_find(driver);
    return library ? aqi_library_symbol(library, "clGetExtensionFunctionAddress") : NULL;
}

/* The loader passes a driver's own handles on, so this asks the driver as the loader did. */
static platform_list platforms_of_driver(const char *driver)
{
    platform_list own = {0};
    aqi_cl_function_finder find = (aqi_cl_function_finder)driver_entry_point(driver);
    aqi_function lister = find ? find("clIcdGetPlatformIDsKHR") : NULL;
    if (lister)
        list_platforms((aqi_cl_platform_lister)lister, &own);
    return own;
}

static bool has_platform(const platform_list *platforms, const void *platform)
{
    for (uint32_t i = 0; i < platforms->count; i++)
        if (platforms->items[i] == platform)
            return true;
    return false;
}

typedef enum keeping { KEEP_ITS_OWN, KEEP_THE_OTHERS } keeping;

static void filter_by_driver(platform_list *platforms, const char *driver, keeping keep)
{
    platform_list own = platforms_of_driver(driver);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < platforms->count; i++)
        if (has_platform(&own, platforms->items[i]) == (keep == KEEP_ITS_OWN))
            platforms->items[kept++] = platforms->items[i];
    platforms->count = kept;
}

static void report_loader(aqi_report *report)
{
    typedef int32_t (*loader_info)(uint32_t name, size_t size, void *value, size_t *used);
    aqi_function info =
        aqi_cl.extension_function ? aqi_cl.extension_function("clGetICDLoaderInfoOCLICD") : NULL;
    char name[sizeof report->loader] = "";
    if (info && ((loader_info)info)(LOADER_VENDOR, sizeof name - 1, name, NULL) == 0)
        AQI_COPY(report->loader, name);
}

static platform_list start_loader(aqi_sink *sink)
{
    platform_list platforms;
    aqi_sink_step(sink, AQI_STEP_INIT);
    int32_t error = list_platforms(aqi_cl.platforms, &platforms);
    report_loader(&sink->report);
    if (error && error != AQI_CL_PLATFORM_NOT_FOUND_KHR)
        aqi_sink_fail(sink, AQI_STEP_INIT, "clGetPlatformIDs", error);
    return platforms;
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
        error = aqi_cl_query((aqi_native){devices[i]}, NULL, AQI_ALL_FACTS, &facts);
        if (error) {
            aqi_sink_fail(sink, AQI_STEP_QUERY, "clGetDeviceInfo", error);
            continue;
        }
        facts.platform = index;
        aqi_cl_text(aqi_cl.platform_info, platform, AQI_CL_PLATFORM_NAME, facts.platform_name,
                    sizeof facts.platform_name);
        aqi_sink_device(sink, &facts);
    }
}

static void report_platforms(aqi_sink *sink, const platform_list *platforms)
{
    for (uint32_t i = 0; i < platforms->count; i++)
        report_platform(sink, platforms->items[i], i);
}

/* The loader drops a driver without a word, so find out whether it could be loaded at all. */
static void explain_silence(aqi_sink *sink)
{
    aqi_load_failure failure;
    if (aqi_library_load(sink->report.driver, &failure))
        return;
    if (failure.missing)
        aqi_sink_conclude(sink, AQI_ABSENT, failure.message);
    else
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ERROR, failure.message);
}

static void scan_one_driver(aqi_sink *sink)
{
    aqi_report *report = &sink->report;
    platform_list platforms = start_loader(sink);
    if (sink->driver_is_from_variable && aqi_equal(report->loader, AQI_OCL_ICD)) {
        aqi_sink_conclude(sink, AQI_ABSENT, "this loader, ocl-icd, ignores OCL_ICD_FILENAMES");
        return;
    }
    if (!sink->has_own_process)
        filter_by_driver(&platforms, report->driver, KEEP_ITS_OWN);
    if (!platforms.count) {
        explain_silence(sink);
        return;
    }
    aqi_function entry_point = driver_entry_point(report->driver);
    if (entry_point)
        aqi_library_path(entry_point, report->library);
    report_platforms(sink, &platforms);
}

/* A loader may know places for drivers that we do not, and on Windows we list none. */
static void scan_unlisted_drivers(aqi_sink *sink, const aqi_cl_drivers *listed)
{
    platform_list platforms = start_loader(sink);
    for (size_t i = 0; i < listed->count; i++)
        filter_by_driver(&platforms, listed->items[i].library, KEEP_THE_OTHERS);
    report_platforms(sink, &platforms);
    if (!platforms.count)
        aqi_sink_conclude(sink, AQI_ABSENT, "the loader is installed, but no driver");
}

static void list_drivers(aqi_sink *sink)
{
    aqi_cl_drivers drivers = {0};
    aqi_cl_find_drivers(&drivers);
    sink->out_of_memory |= drivers.array.out_of_memory;
    for (size_t i = 0; i < drivers.count; i++)
        sink->on_installed(sink, drivers.items[i].library);
    /* Starting the loader starts every driver, which would defeat their isolation. */
    if (drivers.count && sink->has_own_process)
        aqi_sink_conclude(sink, AQI_ABSENT, "");
    else
        scan_unlisted_drivers(sink, &drivers);
    AQI_FREE(drivers);
}

static void scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&aqi_cl_binding, sink))
        return;
    if (*sink->report.driver)
        scan_one_driver(sink);
    else
        list_drivers(sink);
}

const aqi_source aqi_opencl_source = {
    .name = "opencl",
    .title = "OpenCL",
    .bit = AQ_SCAN_OPENCL,
    .kind = AQI_RUNTIME,
    .vendor = AQI_NO_VENDOR,
    .trust = AQI_TRUST_PORTABLE_API,
    .types = AQI_GPUS | AQI_CPUS | AQI_ACCELERATORS,
    .lacks =
        AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
    .scan = scan,
    .scans_each_driver = true,
    .prepare = aqi_cl_limit_to_driver,
    .query = aqi_cl_query,
    .handle_can_be_reused = aqi_cl_is_subdevice,
};
