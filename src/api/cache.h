/* Answers for handles that cannot die. Insert-only, so readers need no lock. */
#ifndef AQI_CACHE_H
#define AQI_CACHE_H

#include "sources/sources.h"

#include <archquery/archquery.h>

enum { AQI_CACHE_SLOTS = 1 << AQ_CACHE_BITS_ };

/* Handles are aligned addresses; 0 is an empty slot, 1 one that is being filled, and the other odd
 * numbers are CUDA ordinals. */
typedef uintptr_t aqi_key;

/* The public header reads it as a struct aq_slot_. */
typedef struct aqi_slot {
    _Atomic aqi_key key;
    aq_arch arch;
} aqi_slot;

extern aqi_slot aqi_cache[AQI_CACHE_SLOTS];
/* Later answers about the handle in the same slot; 0 until there is one. */
extern _Atomic(aqi_meter *) aqi_cached_meters[AQI_CACHE_SLOTS];
extern _Atomic uint64_t aqi_cached_features[AQI_CACHE_SLOTS];

/* The table is never more than half full, so the walk ends. `key` is not 0. */
static inline const aqi_slot *aqi_cache_find(aqi_key key)
{
    for (size_t at = aq_cache_home_(key);; at = (at + 1) % AQI_CACHE_SLOTS) {
        aqi_key held = atomic_load_explicit(&aqi_cache[at].key, memory_order_acquire);
        if (held == key)
            return &aqi_cache[at];
        if (held == 0)
            return NULL;
    }
}

/* NULL once the table is full. */
const aqi_slot *aqi_cache_insert(aqi_key key, aq_arch arch);

#endif
