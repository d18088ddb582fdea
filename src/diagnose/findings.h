/* What `doctor` finds on one machine. */
#ifndef AQI_DIAGNOSE_FINDINGS_H
#define AQI_DIAGNOSE_FINDINGS_H

#include "diagnose/reasons.h"
#include "query/scope.h"

typedef enum aqi_severity { AQI_NOTE, AQI_PROBLEM } aqi_severity;

typedef struct aqi_finding {
    aqi_severity severity;
    char about[2 * AQI_NAME_SIZE]; /* a device, a view, a source, a variable or "machine" */
    aqi_reason reason;
} aqi_finding;

typedef AQI_ARRAY(aqi_finding) aqi_findings;

/* Adds the findings about the scope's devices and their machine. False when out of memory. */
bool aqi_examine(const aqi_scope *scope, aqi_findings *findings);

#endif
