/* Distinct words, counted, in the order of their first use. */
#ifndef AQI_UTIL_TALLY_H
#define AQI_UTIL_TALLY_H

#include "util/array.h"

typedef struct aqi_tallied {
    char *word;
    size_t count;
} aqi_tallied;

typedef AQI_ARRAY(aqi_tallied) aqi_tally;

bool aqi_tally_add(aqi_tally *tally, const char *word); /* false when out of memory */
void aqi_tally_sort(aqi_tally *tally);
void aqi_tally_free(aqi_tally *tally);

#endif
