/* Lists of KEY=VALUE, such as variables and labels. */
#ifndef AQI_UTIL_PAIRS_H
#define AQI_UTIL_PAIRS_H

#include "util/array.h"

typedef struct aqi_pair {
    char *key;
    const char *value; /* in the same allocation as the key */
} aqi_pair;

typedef AQI_ARRAY(aqi_pair) aqi_pairs;

/* These four give false when out of memory. */
bool aqi_pairs_add(aqi_pairs *pairs, const char *key, const char *value);
bool aqi_pairs_add_text(aqi_pairs *pairs, const char *text); /* "KEY=VALUE" */
bool aqi_pairs_add_all(aqi_pairs *pairs, const aqi_pairs *others);
/* Replaces the value of the first pair with this key, or adds a pair. */
bool aqi_pairs_set(aqi_pairs *pairs, const char *key, const char *value);

const aqi_pair *aqi_pairs_find(const aqi_pairs *pairs, const char *key); /* or NULL */
const char *aqi_pairs_get(const aqi_pairs *pairs, const char *key); /* NULL if it is not there */
bool aqi_pairs_differ_in(const aqi_pairs *a, const aqi_pairs *b, const char *key);
void aqi_pairs_empty(aqi_pairs *pairs); /* keeps the array */
void aqi_pairs_free(aqi_pairs *pairs);

#endif
