#include "util/set.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 16, HALF_WORD = 32 };

uint64_t aqi_hash(uint64_t hash, const char *key, size_t size)
{
    hash += size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        if (size - at >= sizeof word)
            memcpy(&word, key + at, sizeof word);
        else
            memcpy(&word, key + at, size - at);
        hash = (hash ^ word) * AQI_GOLDEN_RATIO;
        hash ^= hash >> HALF_WORD;
    }
    return hash;
}

const void *aqi_set_key(const aqi_set *set, size_t number, size_t *size)
{
    size_t start = number ? set->ends.items[number - 1] : 0;
    if (size)
        *size = set->ends.items[number] - start;
    return set->keys.text + start;
}

/* The slot that has the key, or the empty one where it belongs. */
static uint32_t *slot_for(const aqi_set *set, const void *key, size_t size)
{
    for (uint64_t place = aqi_hash(0, key, size);; place++) {
        uint32_t *slot = &set->slots[place & (set->slot_count - 1)];
        size_t other_size;
        if (!*slot)
            return slot;
        const void *other = aqi_set_key(set, *slot - 1, &other_size);
        if (other_size == size && memcmp(other, key, size) == 0)
            return slot;
    }
}

static bool keep_half_of_the_slots_empty(aqi_set *set)
{
    if (2 * aqi_set_count(set) < set->slot_count)
        return true;
    size_t slot_count = set->slot_count ? 2 * set->slot_count : FIRST_SLOT_COUNT;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(set->slots);
    set->slots = slots;
    set->slot_count = slot_count;
    for (size_t number = 0, size; number < aqi_set_count(set); number++) {
        const void *key = aqi_set_key(set, number, &size);
        *slot_for(set, key, size) = (uint32_t)number + 1;
    }
    return true;
}

int64_t aqi_set_find(const aqi_set *set, const void *key, size_t size)
{
    uint32_t slot = set->slots ? *slot_for(set, key, size) : 0;
    return slot ? (int64_t)slot - 1 : AQI_NONE;
}

int64_t aqi_set_add(aqi_set *set, const void *key, size_t size)
{
    if (!keep_half_of_the_slots_empty(set))
        return AQI_NONE;
    uint32_t *slot = slot_for(set, key, size);
    if (*slot)
        return *slot - 1;
    size_t *end = aqi_buffer_reserve(&set->keys, size) ? AQI_APPEND(set->ends) : NULL;
    if (!end)
        return AQI_NONE;
    aqi_buffer_add(&set->keys, key, size);
    *end = set->keys.length;
    *slot = (uint32_t)aqi_set_count(set);
    return *slot - 1;
}

void aqi_set_free(aqi_set *set)
{
    aqi_buffer_free(&set->keys);
    AQI_FREE(set->ends);
    free(set->slots);
    *set = (aqi_set){0};
}
