/* Distinct words, counted, in the order of their first use. */
#ifndef AQI_UTIL_TALLY_H
#define AQI_UTIL_TALLY_H

#include "util/set.h"

typedef struct aqi_tallied {
    char *word;
    size_t count;
} aqi_tallied;

/* {0} is empty. It is read through `items` and `count`. */
typedef struct aqi_tally {
    AQI_ARRAY(aqi_tallied);
    aqi_set index; /* of the first words, once there are too many to search one by one */
} aqi_tally;

bool aqi_tally_add(aqi_tally *tally, const char *word); /* false when out of memory */
void aqi_tally_sort(aqi_tally *tally);
void aqi_tally_free(aqi_tally *tally);

#endif
