/* Each source's descriptor, which its folder defines. */
#ifndef AQI_SOURCES_REGISTRY_H
#define AQI_SOURCES_REGISTRY_H

#include "facts/source.h"

/* In the order in which sources are printed. */
#define AQI_SOURCES(SOURCE)                                                                        \
    SOURCE(level_zero) SOURCE(opencl) SOURCE(cuda) SOURCE(hip) SOURCE(nvml) SOURCE(kernel)

#define AQI_DECLARE_SOURCE(name) extern const aqi_source aqi_##name##_source;
AQI_SOURCES(AQI_DECLARE_SOURCE)

#endif
