#include "util/pairs.h"

#include "util/text.h"

#include <stdlib.h>

static aqi_pair make_pair(const char *key, size_t key_length, const char *value)
{
    size_t value_size = strlen(value) + 1;
    char *both = malloc(key_length + 1 + value_size);
    if (!both)
        return (aqi_pair){0};
    aqi_copy_text(both, key_length + 1, key, key_length);
    return (aqi_pair){both, memcpy(both + key_length + 1, value, value_size)};
}

static bool append(aqi_pairs *pairs, aqi_pair pair)
{
    aqi_pair *added = pair.key ? AQI_APPEND(*pairs) : NULL;
    if (!added) {
        free(pair.key);
        pairs->array.out_of_memory = true;
        return false;
    }
    *added = pair;
    return true;
}

static aqi_pair *find(const aqi_pairs *pairs, const char *key)
{
    for (size_t i = 0; i < pairs->count; i++)
        if (aqi_equal(pairs->items[i].key, key))
            return &pairs->items[i];
    return NULL;
}

bool aqi_pairs_add(aqi_pairs *pairs, const char *key, const char *value)
{
    return append(pairs, make_pair(key, strlen(key), value));
}

bool aqi_pairs_add_text(aqi_pairs *pairs, const char *text)
{
    size_t key_length = strcspn(text, "=");
    const char *value = text[key_length] ? text + key_length + 1 : "";
    return append(pairs, make_pair(text, key_length, value));
}

bool aqi_pairs_set(aqi_pairs *pairs, const char *key, const char *value)
{
    aqi_pair made = make_pair(key, strlen(key), value);
    aqi_pair *old = find(pairs, key);
    if (!old || !made.key)
        return append(pairs, made);
    free(old->key);
    *old = made;
    return true;
}

bool aqi_pairs_add_all(aqi_pairs *pairs, const aqi_pairs *others)
{
    for (size_t i = 0; i < others->count; i++)
        if (!aqi_pairs_add(pairs, others->items[i].key, others->items[i].value))
            return false;
    return true;
}

const aqi_pair *aqi_pairs_find(const aqi_pairs *pairs, const char *key)
{
    return find(pairs, key);
}

bool aqi_pairs_differ_in(const aqi_pairs *a, const aqi_pairs *b, const char *key)
{
    const char *first = aqi_pairs_get(a, key), *second = aqi_pairs_get(b, key);
    return first && second ? !aqi_equal(first, second) : first != second;
}

const char *aqi_pairs_get(const aqi_pairs *pairs, const char *key)
{
    const aqi_pair *found = find(pairs, key);
    return found ? found->value : NULL;
}

void aqi_pairs_empty(aqi_pairs *pairs)
{
    while (pairs->count)
        free(pairs->items[--pairs->count].key);
}

void aqi_pairs_free(aqi_pairs *pairs)
{
    aqi_pairs_empty(pairs);
    AQI_FREE(*pairs);
}
