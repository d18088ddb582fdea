/* The GPUs that a test runner hands out: cards, or their pieces where a runtime offers those. */
#ifndef AQI_QUERY_ALLOTMENT_H
#define AQI_QUERY_ALLOTMENT_H

#include "query/narrowing.h"

/* A view stands for each: the one through its card's most trusted runtime. */
typedef AQI_ARRAY(const aqi_sighting *) aqi_resources;

/* Each adds to `out`, whose `out_of_memory` tells how that went. */
void aqi_resources_in_scope(const aqi_scope *scope, aqi_resources *out);
void aqi_resources_chosen(const aqi_choice *choice, aqi_resources *out);
/* The keys of the machine's resources that are not among `listed`, between spaces. */
void aqi_keys_of_other_resources(const aqi_inventory *inventory, const char *listed,
                                 aqi_buffer *out);

#endif
