/* When a request can be answered before every driver has. A source that is still awaited counts as
 * timed out, so the logic that judges a fault also decides whether to wait. */
#ifndef AQI_QUERY_PATIENCE_H
#define AQI_QUERY_PATIENCE_H

#include "query/scope.h"

typedef enum aqi_patience { AQI_KEEP_WAITING, AQI_WAIT_BRIEFLY, AQI_STOP_WAITING } aqi_patience;

aqi_patience aqi_patience_of_check(const aqi_request *request, const aqi_inventory *so_far);
aqi_patience aqi_patience_of_test(const aqi_request *request, const aqi_inventory *so_far);
/* Which of `sources` to start last, because the others are likely to settle the request. */
uint32_t aqi_sources_to_hold_back(const aqi_request *request, uint32_t sources);

#endif
