/* Loads a vendor's library for a scan. */
#ifndef AQI_SOURCES_BINDING_H
#define AQI_SOURCES_BINDING_H

#include "os/binding.h"
#include "sources/sink.h"

/* Loads the library, also from the source's usual folders in tables/drivers.yaml. If that fails,
 * the sink's report says why. */
bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink);

#endif
