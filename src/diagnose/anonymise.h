/* Prepares a record for a public bug report. */
#ifndef AQI_DIAGNOSE_ANONYMISE_H
#define AQI_DIAGNOSE_ANONYMISE_H

#include "facts/machine.h"

/* Takes out the host's name, UUIDs and folders, and keeps what merging and diagnosis need. False
 * when out of memory. */
bool aqi_anonymise(aqi_machine *machine);

#endif
