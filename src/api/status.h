/* Turns the library's results into what the public functions give. */
#ifndef AQI_API_STATUS_H
#define AQI_API_STATUS_H

#include "query/syntax.h"

#include <archquery/archquery.h>

/* YES is AQ_OK. NO and UNKNOWN are too, since they are answers. */
aq_status aqi_status_of(aqi_result result);
/* Copies `why` to `reason`, which has AQ_TEXT_SIZE bytes or is NULL, and gives back the status. A
 * failure without a `why` gets the status's own text. */
aq_status aqi_with_reason(aq_status status, const char *why, char *reason);
/* The same for a parser that did not give YES. */
aq_status aqi_refuse_syntax(aqi_result parsed, const char *what, const aqi_syntax_error *error,
                            char *reason);

#endif
