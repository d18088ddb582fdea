/* A caller's live handle, of any runtime. */
#ifndef AQI_HANDLE_H
#define AQI_HANDLE_H

#include "api/cache.h"
#include "identify/identify.h"

/* Keeps the first call's large frame out of the repeated call. */
#ifdef __GNUC__
#define AQI_FIRST_CALL __attribute__((noinline, cold))
#else
#define AQI_FIRST_CALL
#endif

typedef struct aqi_handle {
    aqi_source backend;
    aqi_key key; /* 0 if the caller's handle cannot be valid */
} aqi_handle;

static inline aqi_handle aqi_ze_handle(void *device)
{
    return (aqi_handle){AQI_LEVEL_ZERO, (aqi_key)device};
}

static inline aqi_handle aqi_cl_handle(void *device)
{
    return (aqi_handle){AQI_OPENCL, (aqi_key)device};
}

static inline aqi_handle aqi_cuda_handle(int ordinal)
{
    return (aqi_handle){AQI_CUDA, ordinal < 0 ? 0 : (aqi_key)ordinal * 2 + 3};
}

static inline void *aqi_handle_address(aqi_handle handle)
{
    return (void *)handle.key; /* NOLINT(performance-no-int-to-ptr): it was a pointer */
}

static inline const aqi_slot *aqi_handle_slot(aqi_handle handle)
{
    return handle.key ? aqi_cache_find(handle.key) : NULL;
}

typedef struct aqi_answer {
    aqi_facts facts;
    aqi_identity identity;
} aqi_answer;

/* False if the driver gave no facts at all; the identity's status then says why. */
bool aqi_handle_ask(aqi_handle handle, aqi_function entry_point, aqi_depth depth,
                    aqi_answer *answer);
/* Caches the answer if it is final and the handle cannot die. */
const aqi_slot *aqi_handle_remember(aqi_handle handle, const aqi_answer *answer);

#endif
