/* Memory of a live handle. The first call finds the way to ask; later ones only ask. */
#include "api/handle.h"

#include "sources/host.h"

#include <stdlib.h>

static void choose_meter(aqi_handle handle, const aqi_reply *reply, aqi_meter *meter)
{
    const aqi_source *source = aqi_source_serving(reply->identity.part.vendor);
    if (source)
        source->open_meter(&reply->facts, source == handle.runtime ? handle.native.address : NULL,
                           meter);
    else
        aqi_meter_clear(meter, &reply->facts, AQI_GAP_NO_INTERFACE);
    aq_features features = aqi_judge_features(&reply->facts, &reply->identity.part, NULL);
    bool reads_kernel = source && source->kind == AQI_KERNEL;
    meter->setting = (aqi_memory_setting){aq_has(&features, AQ_FEATURE_INTEGRATED),
                                          aqi_host_has_windows_drivers(),
                                          reads_kernel ? reply->facts.memory_total : AQI_NONE};
}

static void keep_meter(const aqi_cache_slot *slot, const aqi_meter *meter)
{
    aqi_meter *none = NULL, *copy = malloc(sizeof *copy);
    if (!copy)
        return;
    *copy = *meter;
    if (!atomic_compare_exchange_strong(&aqi_cached_meters[slot - aqi_cache], &none, copy))
        free(copy);
}

static aq_status read_meter(const aqi_meter *meter, aq_memory *out)
{
    aqi_memory_facts memory;
    aqi_meter_read(meter, &memory);
    return aqi_judge_memory(&memory, &meter->setting, out);
}

static AQI_FIRST_CALL aq_status first_reading(aqi_handle handle, aq_memory *out)
{
    aqi_reply reply;
    if (!aqi_handle_ask(handle, NULL, AQI_USUAL_FACTS, &reply)) {
        *out = aqi_unknown_memory(reply.identity.status);
        return reply.identity.status;
    }
    aqi_meter meter;
    choose_meter(handle, &reply, &meter);
    const aqi_cache_slot *slot = aqi_handle_remember(handle, &reply);
    if (slot && meter.fixed.gap != AQI_GAP_OUT_OF_MEMORY)
        keep_meter(slot, &meter);
    return read_meter(&meter, out);
}

static aq_status memory_of_handle(aqi_handle handle, aq_memory *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    const aqi_cache_slot *slot = aqi_cache_find(handle.key);
    const aqi_meter *meter = slot ? atomic_load(&aqi_cached_meters[slot - aqi_cache]) : NULL;
    return meter ? read_meter(meter, out) : first_reading(handle, out);
}

aq_status aq_memory_of_ze(struct _ze_device_handle_t *device, aq_memory *out)
{
    return memory_of_handle(aqi_ze_handle(device), out);
}

aq_status aq_memory_of_cl(struct _cl_device_id *device, aq_memory *out)
{
    return memory_of_handle(aqi_cl_handle(device), out);
}

aq_status aq_memory_of_cuda(int ordinal, aq_memory *out)
{
    return memory_of_handle(aqi_cuda_handle(ordinal), out);
}

aq_status aq_memory_of_hip(int ordinal, aq_memory *out)
{
    return memory_of_handle(aqi_hip_handle(ordinal), out);
}
