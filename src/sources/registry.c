#include "sources/registry.h"

#define ADDRESS_OF(name) &aqi_##name##_source,

const aqi_source *const aqi_sources[] = {AQI_SOURCES(ADDRESS_OF) NULL};
