/* Numbers that are sorted into groups by a key, in linear time. */
#ifndef AQI_UTIL_GROUPS_H
#define AQI_UTIL_GROUPS_H

#include "util/set.h"

typedef AQI_ARRAY(size_t) aqi_numbers;

bool aqi_numbers_add(aqi_numbers *numbers, size_t number); /* false when out of memory */

/* {0} is empty. The groups are numbered as their keys are, in the order of their first use. */
typedef struct aqi_groups {
    aqi_set keys;
    AQI_ARRAY(aqi_numbers) members;
} aqi_groups;

/* Gives the group's number, or AQI_NONE when out of memory. */
int64_t aqi_groups_add(aqi_groups *groups, const void *key, size_t size, size_t member);
void aqi_groups_free(aqi_groups *groups);

#endif
