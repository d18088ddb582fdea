/* Answers for handles that cannot die. Nothing is ever removed, so readers need no lock. */
#ifndef AQI_API_CACHE_H
#define AQI_API_CACHE_H

#include "sources/meter.h"

#include <archquery/archquery.h>
#include <stdatomic.h>

enum { AQI_CACHE_BITS = 12, AQI_CACHE_SLOTS = 1 << AQI_CACHE_BITS };

/* A handle's address, or a number that aqi_ordinal_handle makes. No handle has these two. */
typedef uintptr_t aqi_key;
enum { AQI_EMPTY_SLOT = 0, AQI_SLOT_BEING_FILLED = 1 };

typedef struct aqi_cache_slot {
    _Atomic aqi_key key;
    aq_arch arch;
} aqi_cache_slot;

#ifdef __ELF__
/* The look-up then reaches the table without a GOT entry. */
#pragma GCC visibility push(hidden)
#endif
extern aqi_cache_slot aqi_cache[AQI_CACHE_SLOTS];
/* Later answers about the handle in the same slot; 0 until there is one. */
extern _Atomic(aqi_meter *) aqi_cached_meters[AQI_CACHE_SLOTS];
extern _Atomic uint64_t aqi_cached_features[AQI_CACHE_SLOTS];
#ifdef __ELF__
#pragma GCC visibility pop
#endif

/* Where the search for a key starts. */
static inline size_t aqi_cache_home(aqi_key key)
{
    return (size_t)((uint64_t)key * AQI_GOLDEN_RATIO >> (64 - AQI_CACHE_BITS));
}

static inline aqi_key aqi_cache_key_at(size_t at)
{
    return atomic_load_explicit(&aqi_cache[at].key, memory_order_acquire);
}

/* The table is never more than half full, so the walk ends. */
static inline const aqi_cache_slot *aqi_cache_find(aqi_key key)
{
    for (size_t at = aqi_cache_home(key);; at = (at + 1) % AQI_CACHE_SLOTS) {
        aqi_key held = aqi_cache_key_at(at);
        if (held == AQI_EMPTY_SLOT)
            return NULL;
        if (held == key)
            return &aqi_cache[at];
    }
}

/* NULL once the table is full. */
const aqi_cache_slot *aqi_cache_insert(aqi_key key, aq_arch arch);

#endif
