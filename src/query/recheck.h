/* After a test has failed, whether its devices are still there. A failure on a GPU that has died is
 * a fault, and not the failure that was expected. */
#ifndef AQI_QUERY_RECHECK_H
#define AQI_QUERY_RECHECK_H

#include "query/narrowing.h"

/* The runtimes to ask again. 0 if the test was given no device. */
uint32_t aqi_runtimes_to_recheck(const aqi_choice *choice);
/* A view that the test was given and that a later scan lacks; or NULL. */
const aqi_sighting *aqi_find_lost_view(const aqi_choice *choice, const aqi_inventory *later);

#endif
