#include "api/cache.h"

aqi_cache_slot aqi_cache[AQI_CACHE_SLOTS];
_Atomic(aqi_meter *) aqi_cached_meters[AQI_CACHE_SLOTS];
_Atomic uint64_t aqi_cached_features[AQI_CACHE_SLOTS];

const aqi_cache_slot *aqi_cache_insert(aqi_key key, aq_arch arch)
{
    static atomic_uint used;
    const aqi_cache_slot *known = aqi_cache_find(key);
    if (known || atomic_load(&used) >= AQI_CACHE_SLOTS / 2 ||
        atomic_fetch_add(&used, 1) >= AQI_CACHE_SLOTS / 2)
        return known;
    /* Two threads may both insert one key. Their answers are the same, and readers take the first.
     */
    for (size_t at = aqi_cache_home(key);; at = (at + 1) % AQI_CACHE_SLOTS) {
        aqi_key empty = AQI_EMPTY_SLOT;
        if (atomic_compare_exchange_strong(&aqi_cache[at].key, &empty, AQI_SLOT_BEING_FILLED)) {
            aqi_cache[at].arch = arch;
            atomic_store_explicit(&aqi_cache[at].key, key, memory_order_release);
            return &aqi_cache[at];
        }
    }
}
