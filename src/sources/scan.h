/* Gathers a machine's facts in this process. The command does the same in child processes. */
#ifndef AQI_SOURCES_SCAN_H
#define AQI_SOURCES_SCAN_H

#include "facts/machine.h"

/* Adds the reports of these sources. `sources` may also hold AQ_SCAN_FREE_MEMORY. False when out of
 * memory. */
bool aqi_scan_sources(aqi_machine *machine, uint32_t sources);

#endif
