/* What `doctor` finds on one machine. */
#ifndef AQI_DIAGNOSE_FINDINGS_H
#define AQI_DIAGNOSE_FINDINGS_H

#include "diagnose/reasons.h"
#include "query/scope.h"
#include "util/tally.h"

typedef enum aqi_severity { AQI_NOTE, AQI_PROBLEM } aqi_severity;
extern const char *const aqi_severity_names[];

typedef struct aqi_finding {
    aqi_severity severity;
    aqi_reason reason;
    aqi_sentence brief; /* a shorter message for people, or "". It names only the first node. */
    size_t more_nodes;
    aqi_tally affects; /* each is a device, a view, a source, a variable or "machine" */
    /* What else tells whether it repeats another. */
    const char *node; /* the device node in its message; or NULL */
    bool
        has_same_cause_as_its_like; /* an earlier finding with the same next step explains it too */
} aqi_finding;

typedef AQI_ARRAY(aqi_finding) aqi_findings;

/* Gives the findings about the scope's devices and their machine, problems first. False when out of
 * memory. */
bool aqi_examine(const aqi_scope *scope, aqi_findings *findings);

/* grouping.c */
aqi_sentence aqi_finding_about(const aqi_finding *finding); /* what it affects, in short */
/* How many of the first that it affects are worth naming. */
size_t aqi_count_subjects(const aqi_finding *finding);
aqi_sentence aqi_finding_in_brief(const aqi_finding *finding); /* its message, for people */
void aqi_findings_free(aqi_findings *findings);

#endif
