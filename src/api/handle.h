/* A caller's live handle, of any runtime. */
#ifndef AQI_API_HANDLE_H
#define AQI_API_HANDLE_H

#include "api/cache.h"
#include "identify/identify.h"
#include "sources/registry.h"

/* Keeps the first call's large frame out of the repeated call. */
#ifdef __GNUC__
#define AQI_FIRST_CALL __attribute__((noinline, cold))
#define AQI_OUT_OF_LINE __attribute__((noinline))
#define AQI_LIKELY(condition) __builtin_expect(condition, 1)
#else
#define AQI_FIRST_CALL
#define AQI_OUT_OF_LINE
#define AQI_LIKELY(condition) (condition)
#endif

typedef struct aqi_handle {
    const aqi_source *runtime;
    aqi_native native;
    aqi_key key; /* AQI_EMPTY_SLOT if the caller's handle cannot be valid */
} aqi_handle;

static inline aqi_handle aqi_address_handle(const aqi_source *runtime, void *address)
{
    return (aqi_handle){runtime, {.address = address}, (aqi_key)address};
}

/* An address is even, so an odd key is free for the ordinal and its runtime's bit. */
static inline aqi_handle aqi_ordinal_handle(const aqi_source *runtime, int ordinal)
{
    enum { LARGEST_ORDINAL = INT16_MAX };
    aqi_handle handle = {runtime, {.ordinal = ordinal}, AQI_EMPTY_SLOT};
    if (ordinal >= 0 && ordinal <= LARGEST_ORDINAL)
        handle.key = ((aqi_key)ordinal << AQI_MAX_SOURCES | runtime->bit) << 1 | 1;
    return handle;
}

static inline aqi_handle aqi_ze_handle(void *device)
{
    return aqi_address_handle(&aqi_level_zero_source, device);
}

static inline aqi_handle aqi_cl_handle(void *device)
{
    return aqi_address_handle(&aqi_opencl_source, device);
}

static inline aqi_handle aqi_cuda_handle(int ordinal)
{
    return aqi_ordinal_handle(&aqi_cuda_source, ordinal);
}

static inline aqi_handle aqi_hip_handle(int ordinal)
{
    return aqi_ordinal_handle(&aqi_hip_source, ordinal);
}

/* What the driver says about a handle. */
typedef struct aqi_reply {
    aqi_facts facts;
    aqi_identity identity;
} aqi_reply;

/* False if the driver gave no facts at all; the identity's status then says why. */
bool aqi_handle_ask(aqi_handle handle, aq_entry_point entry_point, aqi_depth depth,
                    aqi_reply *reply);
/* Caches the architecture if it is final and the handle cannot die. Gives the slot, or NULL. */
const aqi_cache_slot *aqi_handle_remember(aqi_handle handle, const aqi_reply *reply);

#endif
