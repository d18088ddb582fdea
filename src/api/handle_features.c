/* Features of a live handle. */
#include "api/handle.h"

enum { FIELD_BITS = 20, FIELD_MASK = (1 << FIELD_BITS) - 1 };
_Static_assert(AQI_FEATURE_COUNT <= FIELD_BITS, "the features are cached in one word");

static uint64_t packed(const aq_features *features)
{
    uint64_t word = 1; /* never 0, which is an empty slot */
    word = word << FIELD_BITS | features->has;
    word = word << FIELD_BITS | features->lacks;
    return word << FIELD_BITS | features->sub_group_sizes;
}

static aq_features unpacked(uint64_t word)
{
    return (aq_features){word >> 2 * FIELD_BITS & FIELD_MASK, word >> FIELD_BITS & FIELD_MASK,
                         word & FIELD_MASK, 0};
}

static aq_status ask_features(aqi_handle handle, aq_features *out)
{
    aqi_reply reply;
    *out = (aq_features){0};
    if (!aqi_handle_ask(handle, NULL, AQI_USUAL_FACTS, &reply))
        return reply.identity.status;
    *out = aqi_judge_features(&reply.facts, &reply.identity.part, handle.runtime);
    const aqi_cache_slot *slot = aqi_handle_remember(handle, &reply);
    if (slot)
        atomic_store(&aqi_cached_features[slot - aqi_cache], packed(out));
    return AQ_OK;
}

static aq_status features_of_handle(aqi_handle handle, aq_features *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    const aqi_cache_slot *slot = aqi_cache_find(handle.key);
    uint64_t word = slot ? atomic_load(&aqi_cached_features[slot - aqi_cache]) : 0;
    if (!word)
        return ask_features(handle, out);
    *out = unpacked(word);
    return AQ_OK;
}

aq_status aq_features_of_ze(struct _ze_device_handle_t *device, aq_features *out)
{
    return features_of_handle(aqi_ze_handle(device), out);
}

aq_status aq_features_of_cl(struct _cl_device_id *device, aq_features *out)
{
    return features_of_handle(aqi_cl_handle(device), out);
}

aq_status aq_features_of_cuda(int ordinal, aq_features *out)
{
    return features_of_handle(aqi_cuda_handle(ordinal), out);
}

aq_status aq_features_of_hip(int ordinal, aq_features *out)
{
    return features_of_handle(aqi_hip_handle(ordinal), out);
}
