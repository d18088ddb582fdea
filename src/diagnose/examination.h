/* One run of `doctor` over one machine. */
#ifndef AQI_DIAGNOSE_EXAMINATION_H
#define AQI_DIAGNOSE_EXAMINATION_H

#include "diagnose/findings.h"

typedef struct aqi_examination {
    const aqi_inventory *inventory;
    const aqi_machine *machine;
    aqi_findings findings[AQI_PROBLEM + 1]; /* by severity */
    bool out_of_memory;
} aqi_examination;

/* grouping.c. A finding without a code is dropped, and one that repeats an earlier one only adds
 * `about` to that. */
void aqi_add_finding(aqi_examination *e, const char *about, const aqi_finding *finding);

static inline void aqi_find(aqi_examination *e, aqi_severity severity, const char *about,
                            aqi_reason reason)
{
    aqi_add_finding(e, about, &(aqi_finding){.severity = severity, .reason = reason});
}

/* source_findings.c */
void aqi_examine_sources(aqi_examination *e);

#endif
