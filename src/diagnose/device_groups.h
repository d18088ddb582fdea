/* A machine's devices, with those that are equal counted together. */
#ifndef AQI_DIAGNOSE_DEVICE_GROUPS_H
#define AQI_DIAGNOSE_DEVICE_GROUPS_H

#include "query/scope.h"

/* The variable that hides a view: a mask, or the one that `selector` was read from. Or NULL. */
const char *aqi_hider_of_view(const aqi_selector *selector, const aqi_inventory *inventory,
                              const aqi_sighting *view);

#endif
