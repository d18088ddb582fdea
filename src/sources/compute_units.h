/* Drivers count compute units in different ways. These store the count as SMs, CUs or Xe-cores. */
#ifndef AQI_SOURCES_COMPUTE_UNITS_H
#define AQI_SOURCES_COMPUTE_UNITS_H

#include "facts/facts.h"

void aqi_set_compute_units(aqi_facts *facts, aqi_unit_kind kind, int64_t count);
void aqi_set_xe_cores(aqi_facts *facts, int64_t execution_units, int64_t in_each_core);
/* For what HIP or AMD's OpenCL gives. The facts must have the runtime's gfx name. */
void aqi_set_amd_compute_units(aqi_facts *facts, int64_t count);

#endif
