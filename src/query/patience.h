/* When a request can be answered before every driver has: only when nothing that the rest could say
 * would change the result. In the inventory so far, what is still awaited counts as timed out. */
#ifndef AQI_QUERY_PATIENCE_H
#define AQI_QUERY_PATIENCE_H

#include "query/scope.h"

bool aqi_check_is_settled(const aqi_request *request, const aqi_inventory *so_far);
/* For a test, the result is also the environment that it gets. */
bool aqi_test_is_settled(const aqi_request *request, const aqi_inventory *so_far);

/* What to start last, because the rest is likely to settle the request. It changes no answer. */
typedef struct aqi_held_back {
    uint32_t sources;
    uint32_t vendor_drivers; /* of these sources, only the drivers that we know to be a vendor's */
} aqi_held_back;

aqi_held_back aqi_held_back_for_check(const aqi_request *request);
aqi_held_back aqi_held_back_for_test(const aqi_request *request);
/* `driver` is empty for the source as a whole. Of the machine, only the variables are read. */
bool aqi_is_held_back(const aqi_held_back *held, const aqi_machine *machine,
                      const aqi_source *source, const char *driver);

#endif
