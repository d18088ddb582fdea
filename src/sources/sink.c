#include "sources/sink.h"

void aqi_sink_scan(aqi_sink *sink)
{
    sink->report.source->scan(sink);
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

void aqi_sink_ordinals(aqi_sink *sink, int count, const char *call)
{
    aqi_depth depth = sink->wants_properties ? AQI_ALL_FACTS : AQI_USUAL_FACTS;
    aqi_sink_step(sink, AQI_STEP_QUERY);
    for (int ordinal = 0; ordinal < count && ordinal < AQI_MAX_HANDLES; ordinal++) {
        aqi_facts facts;
        aqi_native handle = {.ordinal = ordinal};
        int32_t error = sink->report.source->query(handle, NULL, depth, &facts);
        facts.ordinal = ordinal;
        if (error == AQI_NO_RUNTIME)
            aqi_sink_conclude_at(sink, AQI_STEP_QUERY, AQI_ERROR,
                                 aqi_say("%s says that it has not been started", call).text);
        else if (error)
            aqi_sink_fail(sink, AQI_STEP_QUERY, call, error);
        else
            aqi_sink_device(sink, &facts);
    }
}

void aqi_sink_fail(aqi_sink *sink, aqi_step step, const char *call, int32_t error)
{
    if (sink->report.state)
        return;
    /* Level Zero's headers give its large codes in hexadecimal. */
    aqi_sentence detail = error > UINT16_MAX ? aqi_say("%s returned %#x", call, (unsigned)error)
                                             : aqi_say("%s returned %d", call, (int)error);
    sink->report.error = (uint32_t)error;
    aqi_sink_conclude_at(sink, step, AQI_ERROR, detail.text);
}

void aqi_sink_conclude(aqi_sink *sink, aqi_state state, const char *detail)
{
    aqi_sink_conclude_at(sink, AQI_STEP_UNKNOWN, state, detail);
}

void aqi_sink_conclude_at(aqi_sink *sink, aqi_step step, aqi_state state, const char *detail)
{
    if (sink->report.state)
        return;
    sink->report.state = state;
    sink->report.step = step;
    AQI_COPY(sink->report.detail, detail);
}
