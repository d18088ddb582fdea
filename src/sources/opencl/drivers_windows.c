/* The Windows loader starts every registered driver, whatever the environment says. So no driver
 * is listed, and one scan covers them all. */
#include "sources/opencl/api.h"

void aqi_cl_find_drivers(aqi_cl_drivers *drivers)
{
    (void)drivers;
}

void aqi_cl_limit_to_driver(aqi_sink *sink, aqi_pairs *variables)
{
    (void)sink, (void)variables;
}
