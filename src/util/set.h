/* Distinct strings of bytes, numbered in the order of their first use. */
#ifndef AQI_UTIL_SET_H
#define AQI_UTIL_SET_H

#include "util/array.h"
#include "util/buffer.h"

/* {0} is empty. Keys lie end to end, so they stay aligned if all have the size of one type's array.
 */
typedef struct aqi_set {
    aqi_buffer keys;
    AQI_ARRAY(size_t) ends;
    uint32_t *slots; /* a hash table of each key's number + 1 */
    size_t slot_count;
} aqi_set;

static inline size_t aqi_set_count(const aqi_set *set)
{
    return set->ends.count;
}

/* Both give the key's number; or AQI_NONE, if it is not there or memory has run out. */
int64_t aqi_set_find(const aqi_set *set, const void *key, size_t size);
int64_t aqi_set_add(aqi_set *set, const void *key, size_t size);
/* Adding a key may move the others. `size` may be NULL. */
const void *aqi_set_key(const aqi_set *set, size_t number, size_t *size);
void aqi_set_free(aqi_set *set);

/* `hash` is 0, or that of the bytes before these. */
uint64_t aqi_hash(uint64_t hash, const char *key, size_t size);

#endif
