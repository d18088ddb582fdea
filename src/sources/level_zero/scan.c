/* Every Level Zero device of the machine. */
#include "sources/level_zero/api.h"

#include "catalog/drivers.h"
#include "sources/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DRIVERS_VARIABLE "ZE_ENABLE_ALT_DRIVERS"
#define TRACING_LAYER AQI_LIBRARY("libze_tracing_layer.so.1", "ze_tracing_layer.dll")

enum { MAX_DEVICES = 4 * AQI_MAX_HANDLES, API_MAJOR_SHIFT = 16 };

typedef struct scan_state {
    aqi_sink *sink;
    void *handles[MAX_DEVICES]; /* in the order reported */
    size_t installed;
} scan_state;

/* The drivers that the loader would try, with commas between. */
static const char *candidate_drivers(void)
{
    const char *chosen = getenv(DRIVERS_VARIABLE);
    if (chosen)
        return chosen;
    return AQI_LIBRARY("libze_intel_gpu.so.1,libze_intel_gpu_legacy1.so.1,"
                       "libze_intel_vpu.so.1,libze_intel_npu.so.1",
                       "");
}

static void path_of_library(void *library, const char *any_function, char path[AQI_PATH_SIZE])
{
    aqi_function function = library ? aqi_library_symbol(library, any_function) : NULL;
    path[0] = '\0';
    if (function)
        aqi_library_path(function, path);
}

static void report_driver_file(aqi_report *report, void *library)
{
    char path[AQI_PATH_SIZE];
    path_of_library(library, "zeGetGlobalProcAddrTable", path);
    aqi_sentence earlier = aqi_say("%s%s", report->driver_files, *report->driver_files ? " " : "");
    if (*path)
        AQI_COPY(report->driver_files, aqi_say("%s%s", earlier.text, aqi_file_name(path)).text);
}

/* The loader looks for the layer beside itself, and then on the library path. */
static void report_tracing_layer(aqi_report *report)
{
    aqi_load_failure failure;
    char path[AQI_PATH_SIZE];
    int folder_length = (int)(aqi_file_name(report->loaded) - report->loaded);
    void *layer = aqi_library_find(TRACING_LAYER);
    if (!layer)
        layer = aqi_library_load(aqi_say("%.*s" TRACING_LAYER, folder_length, report->loaded).text,
                                 &failure);
    if (!layer)
        layer = aqi_library_load(TRACING_LAYER, &failure);
    path_of_library(layer, "zeGetGlobalProcAddrTable", path);
    AQI_COPY(report->layer, path);
}

static void report_if_installed(scan_state *state, const char *driver)
{
    aqi_load_failure failure;
    void *library = aqi_library_load(driver, &failure);
    if (!library && failure.missing)
        return;
    state->installed++;
    state->sink->on_installed(state->sink, driver);
    report_driver_file(&state->sink->report, library);
    if (!library)
        aqi_sink_conclude_at(state->sink, AQI_STEP_LOAD, AQI_ERROR, failure.message);
}

static int32_t list_by_init(void *unused, uint32_t *count, void *drivers)
{
    (void)unused;
    return aqi_ze.drivers(count, drivers);
}

static int32_t list_by_init_drivers(void *types, uint32_t *count, void *drivers)
{
    return aqi_ze.init_drivers(count, drivers, types);
}

/* zeInitDrivers skips drivers before 24.48, and zeInit can miss NPUs, so use both, as DPC++ does.
 */
static uint32_t start_drivers(aqi_sink *sink, void **drivers)
{
    uint32_t count = 0, old_count = AQI_ZE_MAX_DRIVERS;
    void *old[AQI_ZE_MAX_DRIVERS];
    int32_t init_error = aqi_ze.init(0);
    int32_t list_error = init_error ? 0 : aqi_ze_list(list_by_init, NULL, &old_count, old);
    if (aqi_ze.init_drivers) {
        aqi_ze_extension types = {.stype = AQI_ZE_INIT_DRIVER_TYPE,
                                  .words = {AQI_ZE_INIT_GPU_AND_NPU}};
        count = AQI_ZE_MAX_DRIVERS;
        aqi_ze_list(list_by_init_drivers, &types, &count, drivers);
    }
    for (uint32_t i = 0; !init_error && i < old_count; i++) {
        uint32_t at = 0;
        while (at < count && drivers[at] != old[i])
            at++;
        if (at == count)
            drivers[count++] = old[i];
    }
    if (!count && init_error && init_error != AQI_ZE_UNINITIALIZED)
        aqi_sink_fail(sink, AQI_STEP_INIT, "zeInit", init_error);
    if (!count && list_error && list_error != AQI_ZE_UNINITIALIZED)
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "zeDriverGet", list_error);
    return count;
}

static bool report_device(scan_state *state, void *device, const aqi_facts *of_driver, int64_t tile)
{
    aqi_facts facts;
    int32_t error = aqi_ze_query((aqi_native){device}, NULL, AQI_ALL_FACTS, &facts);
    if (error || state->sink->device_count == MAX_DEVICES) {
        aqi_sink_fail(state->sink, AQI_STEP_QUERY, "zeDeviceGetProperties",
                      error == AQI_NO_RUNTIME ? AQI_ZE_UNINITIALIZED : error);
        return false;
    }
    facts.tile = tile;
    aqi_facts_fill(&facts, of_driver);
    state->handles[state->sink->device_count] = device;
    aqi_sink_device(state->sink, &facts);
    return true;
}

static void read_driver_version(void *driver, aqi_facts *facts)
{
    aqi_ze_driver_properties properties = {.stype = AQI_ZE_DRIVER_PROPERTIES};
    if (aqi_ze.driver_properties && !aqi_ze.driver_properties(driver, &properties) &&
        properties.version)
        AQI_COPY(facts->driver_version, aqi_packed_version_text(properties.version).text);
    uint32_t api = 0;
    if (aqi_ze.api_version && !aqi_ze.api_version(driver, &api) && api)
        snprintf(facts->api_version, sizeof facts->api_version, "%u.%u", api >> API_MAJOR_SHIFT,
                 api & UINT16_MAX);
}

static void report_driver(scan_state *state, void *driver, uint32_t index)
{
    aqi_facts of_driver = aqi_no_facts;
    of_driver.platform = index;
    aqi_sink_step(state->sink, AQI_STEP_ENUMERATE);
    read_driver_version(driver, &of_driver);
    void *devices[AQI_MAX_HANDLES] = {0};
    uint32_t count = AQI_MAX_HANDLES;
    int32_t error = aqi_ze_list(aqi_ze.devices, driver, &count, devices);
    if (error)
        aqi_sink_fail(state->sink, AQI_STEP_ENUMERATE, "zeDeviceGet", error);
    aqi_sink_step(state->sink, AQI_STEP_QUERY);
    for (uint32_t i = 0; i < count; i++) {
        void *tiles[AQI_ZE_MAX_TILES];
        uint32_t tile_count = AQI_ZE_MAX_TILES;
        if (!report_device(state, devices[i], &of_driver, AQI_NONE))
            continue;
        aqi_ze_list(aqi_ze.subdevices, devices[i], &tile_count, tiles);
        for (uint32_t tile = 0; tile < tile_count; tile++)
            report_device(state, tiles[tile], &of_driver, tile);
    }
}

/* Last, so that a fault in Sysman costs only the memory figures. */
static void report_memory(scan_state *state)
{
    aqi_sink_step(state->sink, AQI_STEP_MEMORY);
    aqi_sysman_index *index = NULL;
    for (size_t i = 0; i < state->sink->device_count; i++) {
        aqi_facts facts;
        aqi_meter meter;
        if (aqi_ze_query((aqi_native){state->handles[i]}, NULL, AQI_USUAL_FACTS, &facts) ||
            facts.type != AQI_TYPE_GPU)
            continue;
        aqi_ze_meter(&facts, state->handles[i], &index, &meter);
        aqi_memory_facts memory;
        aqi_meter_read(&meter, &memory);
        state->sink->out_of_memory |= memory.gap == AQI_GAP_OUT_OF_MEMORY;
        state->sink->on_memory(state->sink, i, &memory);
    }
    free(index);
}

static void scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&aqi_ze_binding, sink))
        return;
    scan_state *state = calloc(1, sizeof *state);
    if (!state) {
        sink->out_of_memory = true;
        return;
    }
    state->sink = sink;
    void *drivers[2 * AQI_ZE_MAX_DRIVERS];
    aqi_sink_step(sink, AQI_STEP_INIT);
    uint32_t count = start_drivers(sink, drivers);
    for (uint32_t i = 0; i < count; i++)
        report_driver(state, drivers[i], i);
    aqi_sink_step(sink, AQI_STEP_LOAD);
    for (aqi_items driver = aqi_items_of(candidate_drivers(), ","); aqi_next_item(&driver);)
        report_if_installed(state, driver.text);
    if (sink->report.error == AQI_ZE_UNSUPPORTED_VERSION)
        report_tracing_layer(&sink->report);
    if (!count && !state->installed)
        aqi_sink_conclude(sink, AQI_ABSENT, "the loader is installed, but no driver");
    if (sink->wants_free_memory && sink->device_count)
        report_memory(state);
    free(state);
}

/* Where the loader or a GPU's driver has no zesInit, only legacy Sysman gives free memory. */
static bool needs_legacy_sysman(const char *drivers)
{
    aqi_load_failure failure;
    if (!aqi_bind_loading(&aqi_ze_binding, &failure))
        return false;
    if (!aqi_ze.sysman_init)
        return true;
    for (aqi_items driver = aqi_items_of(drivers, ","); aqi_next_item(&driver);) {
        void *library =
            aqi_is_npu_library(driver.text) ? NULL : aqi_library_load(driver.text, &failure);
        if (library && !aqi_library_symbol(library, "zesGetGlobalProcAddrTable"))
            return true;
    }
    return false;
}

static void prepare(aqi_sink *sink, aqi_pairs *variables)
{
    const char *drivers = *sink->report.driver ? sink->report.driver : candidate_drivers();
    if (*sink->report.driver)
        aqi_pairs_add(variables, DRIVERS_VARIABLE, sink->report.driver);
    aqi_sink_step(sink, AQI_STEP_LOAD);
    if (sink->wants_free_memory && sink->has_own_process && needs_legacy_sysman(drivers))
        aqi_pairs_add(variables, AQI_ZE_LEGACY_SYSMAN, "1");
}

static bool is_device_or_its_tile(void *device, const void *wanted)
{
    void *tiles[AQI_ZE_MAX_TILES];
    uint32_t count = AQI_ZE_MAX_TILES;
    aqi_ze_list(aqi_ze.subdevices, device, &count, tiles);
    for (uint32_t i = 0; i < count; i++)
        if (tiles[i] == wanted)
            return true;
    return device == wanted;
}

/* A device does not know its driver, so search the drivers that the caller has started. */
static void query_driver(aqi_native handle, aqi_facts *facts)
{
    void *drivers[AQI_ZE_MAX_DRIVERS], *devices[AQI_MAX_HANDLES];
    uint32_t driver_count = AQI_ZE_MAX_DRIVERS;
    aqi_ze_list(list_by_init, NULL, &driver_count, drivers);
    for (uint32_t driver = 0; driver < driver_count; driver++) {
        uint32_t count = AQI_MAX_HANDLES;
        aqi_ze_list(aqi_ze.devices, drivers[driver], &count, devices);
        for (uint32_t i = 0; i < count; i++)
            if (is_device_or_its_tile(devices[i], handle.address))
                read_driver_version(drivers[driver], facts);
    }
}

static void open_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter)
{
    aqi_sysman_index *index = NULL;
    aqi_ze_meter(facts, own_handle, &index, meter);
    free(index);
}

const aqi_source aqi_level_zero_source = {
    .name = "level_zero",
    .title = "Level Zero",
    .bit = AQ_SCAN_LEVEL_ZERO,
    .kind = AQI_RUNTIME,
    .vendor = AQI_INTEL,
    .trust = AQI_TRUST_FIRST_HAND,
    .types = AQI_ALL_TYPES,
    .has = AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
    .scan = scan,
    .prepare = prepare,
    .drivers_to_retry = candidate_drivers, /* one sick driver takes the loader with it */
    .query = aqi_ze_query,
    .query_driver = query_driver,
    .served_vendor = AQI_INTEL,
    .open_meter = open_meter,
};
