/* A machine's devices, with those that are equal counted together. */
#ifndef AQI_DIAGNOSE_DEVICE_GROUPS_H
#define AQI_DIAGNOSE_DEVICE_GROUPS_H

#include "diagnose/reasons.h"
#include "query/scope.h"
#include "util/groups.h"

/* Devices that differ only in their addresses, their nodes and their free memory. */
typedef struct aqi_device_group {
    const aqi_device *first;
    aqi_numbers members; /* indices into the inventory's devices */
    uint32_t runtimes;   /* those that show it, and from which nothing hides it */
    size_t tiles, partitions;
    int64_t least_free, most_free; /* AQ_SIZE_UNKNOWN unless each member's is known */
    aqi_reason obstacle, no_name, missing_runtime;
    aqi_sentence
        hiding;        /* which variable hides it from which runtimes, if `obstacle` does not say */
    bool is_troubled;  /* it is hidden, or its use or its name is in doubt */
    bool is_exception; /* there are as many of the same product in another group */
} aqi_device_group;

typedef AQI_ARRAY(aqi_device_group) aqi_device_groups;

/* Groups the scope's devices, in the order of each group's first. `selector` is the machine's
 * ONEAPI_DEVICE_SELECTOR. False when out of memory. */
bool aqi_group_devices(const aqi_scope *scope, const aqi_selector *selector,
                       aqi_device_groups *groups);
void aqi_device_groups_free(aqi_device_groups *groups);

/* The variable that hides a view: a mask, or the one that `selector` was read from. Or NULL. */
const char *aqi_hider_of_view(const aqi_selector *selector, const aqi_inventory *inventory,
                              const aqi_sighting *view);

#endif
