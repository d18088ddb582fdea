/* Features and the description of a live handle. */
#include "handle/handle.h"

static aq_status ask_features(aqi_handle handle, aqi_answer *answer, aq_features *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    *out = (aq_features){0};
    if (!aqi_handle_ask(handle, NULL, AQI_ALL_FACTS, answer))
        return answer->identity.status;
    *out = aqi_judge_features(&answer->facts, &answer->identity.part, handle.backend);
    return AQ_OK;
}

aq_status aq_features_of_ze(struct _ze_device_handle_t *device, aq_features *out)
{
    aqi_answer answer;
    return ask_features(aqi_ze_handle(device), &answer, out);
}

aq_status aq_features_of_cl(struct _cl_device_id *device, aq_features *out)
{
    aqi_answer answer;
    return ask_features(aqi_cl_handle(device), &answer, out);
}

aq_status aq_features_of_cuda(int ordinal, aq_features *out)
{
    aqi_answer answer;
    return ask_features(aqi_cuda_handle(ordinal), &answer, out);
}

/* It leaves free memory out: printing a configuration must not start Sysman. */
static size_t describe_handle(aqi_handle handle, char *buffer, size_t size)
{
    aqi_answer answer;
    aq_features features;
    aq_memory memory;
    aq_status status = ask_features(handle, &answer, &features);
    if (status != AQ_OK)
        return aqi_describe_failure(status, buffer, size);
    answer.facts.memory.gap = AQI_GAP_NOT_ASKED;
    aqi_judge_memory(&answer.facts.memory, &memory);
    return aqi_describe(&answer.facts, &answer.identity, &features, &memory, buffer, size);
}

size_t aq_describe_ze(struct _ze_device_handle_t *device, char *buffer, size_t size)
{
    return describe_handle(aqi_ze_handle(device), buffer, size);
}

size_t aq_describe_cl(struct _cl_device_id *device, char *buffer, size_t size)
{
    return describe_handle(aqi_cl_handle(device), buffer, size);
}

size_t aq_describe_cuda(int ordinal, char *buffer, size_t size)
{
    return describe_handle(aqi_cuda_handle(ordinal), buffer, size);
}
