/* Every Level Zero device of the machine. */
#include "sources/level_zero/api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DRIVERS = 64, MAX_TILES = 64, MAX_DEVICES = 4 * AQI_MAX_HANDLES };

typedef struct scan {
    aqi_sink *sink;
    void *handles[MAX_DEVICES]; /* in the order reported */
    size_t installed;
} scan;

void aqi_ze_each_driver(void (*visit)(void *context, const char *driver), void *context)
{
    const char *list = getenv("ZE_ENABLE_ALT_DRIVERS");
    if (!list)
        list = AQI_LIBRARY("libze_intel_gpu.so.1,libze_intel_gpu_legacy1.so.1,"
                           "libze_intel_vpu.so.1,libze_intel_npu.so.1",
                           "");
    aqi_each_item(list, ",", visit, context);
}

static void note_if_installed(void *context, const char *driver)
{
    scan *state = context;
    aqi_load_failure failure;
    void *library = aqi_library_load(driver, &failure);
    if (!library && failure.missing)
        return;
    state->installed++;
    state->sink->on_installed(state->sink, driver);
    if (!library && state->sink->report.state == AQI_NONE) {
        state->sink->report.step = AQI_STEP_LOAD;
        aqi_sink_conclude(state->sink, AQI_ERROR, failure.message);
    }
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
static uint32_t find_drivers(aqi_sink *sink, void **drivers)
{
    uint32_t count = 0, old_count = MAX_DRIVERS / 2;
    void *old[MAX_DRIVERS / 2];
    int32_t init_error = aqi_ze.init(0);
    int32_t list_error = init_error ? 0 : aqi_ze_list(list_by_init, NULL, &old_count, old);
    if (aqi_ze.init_drivers) {
        aqi_ze_extension types = {.stype = AQI_ZE_INIT_DRIVER_TYPE,
                                  .words = {AQI_ZE_INIT_GPU_AND_NPU}};
        count = MAX_DRIVERS / 2;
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

static bool report_device(scan *state, void *device, const aqi_facts *of_driver, int64_t tile)
{
    aqi_facts facts;
    int32_t error = aqi_ze_query(device, NULL, AQI_ALL_FACTS, &facts);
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

static void report_driver(scan *state, void *driver, uint32_t index)
{
    aqi_facts of_driver;
    aqi_facts_clear(&of_driver);
    of_driver.platform = index;
    aqi_sink_step(state->sink, AQI_STEP_ENUMERATE);
    aqi_ze_driver_properties properties = {.stype = AQI_ZE_DRIVER_PROPERTIES};
    if (aqi_ze.driver_properties && !aqi_ze.driver_properties(driver, &properties) &&
        properties.version)
        snprintf(of_driver.driver_version, sizeof of_driver.driver_version, "%u.%u.%u",
                 properties.version >> 24, properties.version >> 16 & 0xff,
                 properties.version & 0xffff);
    void *devices[AQI_MAX_HANDLES] = {0};
    uint32_t count = AQI_MAX_HANDLES;
    int32_t error = aqi_ze_list(aqi_ze.devices, driver, &count, devices);
    if (error)
        aqi_sink_fail(state->sink, AQI_STEP_ENUMERATE, "zeDeviceGet", error);
    aqi_sink_step(state->sink, AQI_STEP_QUERY);
    for (uint32_t i = 0; i < count; i++) {
        void *tiles[MAX_TILES];
        uint32_t tile_count = MAX_TILES;
        if (!report_device(state, devices[i], &of_driver, AQI_NONE))
            continue;
        aqi_ze_list(aqi_ze.subdevices, devices[i], &tile_count, tiles);
        for (uint32_t tile = 0; tile < tile_count; tile++)
            report_device(state, tiles[tile], &of_driver, tile);
    }
}

/* Last, so that a fault in Sysman costs only the memory figures. */
static void report_memory(scan *state)
{
    aqi_sink_step(state->sink, AQI_STEP_MEMORY);
    aqi_sysman_index *index = NULL;
    for (size_t i = 0; i < state->sink->device_count; i++) {
        aqi_facts facts;
        aqi_meter meter;
        if (aqi_ze_query(state->handles[i], NULL, AQI_ALL_FACTS, &facts) ||
            facts.type != AQI_TYPE_GPU)
            continue;
        aqi_ze_meter(state->handles[i], &facts, &index, &meter);
        aqi_memory_facts memory;
        aqi_meter_read(&meter, &memory);
        state->sink->out_of_memory |= memory.gap == AQI_GAP_OUT_OF_MEMORY;
        state->sink->on_memory(state->sink, i, &memory);
    }
    free(index);
}

void aqi_ze_scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&aqi_ze_binding, sink))
        return;
    scan *state = calloc(1, sizeof *state);
    if (!state) {
        sink->out_of_memory = true;
        return;
    }
    state->sink = sink;
    void *drivers[MAX_DRIVERS];
    aqi_sink_step(sink, AQI_STEP_INIT);
    uint32_t count = find_drivers(sink, drivers);
    for (uint32_t i = 0; i < count; i++)
        report_driver(state, drivers[i], i);
    aqi_sink_step(sink, AQI_STEP_LOAD);
    aqi_ze_each_driver(note_if_installed, state);
    if (!count && !state->installed)
        aqi_sink_conclude(sink, AQI_ABSENT, "the loader is installed, but no driver");
    if (sink->wants_free_memory && sink->device_count)
        report_memory(state);
    free(state);
}
