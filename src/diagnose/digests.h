/* What `doctor` and `diff` tell people: each statement once, with its machines and devices.
 * The owners are the names of machines. The parts are the addresses of devices, or else what a
 * statement is about, such as a source. */
#ifndef AQI_DIAGNOSE_DIGESTS_H
#define AQI_DIAGNOSE_DIGESTS_H

#include "diagnose/drift.h"
#include "diagnose/findings.h"
#include "diagnose/statements.h"

/* The fields of each statement begin with the kind of its devices, as in "intel_gpu_pvc" or
 * "intel_gpu_pvc through opencl". That is "" unless its parts are devices of one kind. */
enum { AQI_KIND_OF_DEVICE };
enum { AQI_CHANGE_KIND = AQI_KIND_OF_DEVICE + 1, AQI_CHANGE_BEFORE, AQI_CHANGE_AFTER };
enum {
    AQI_FINDING_SEVERITY = AQI_KIND_OF_DEVICE + 1,
    AQI_FINDING_CODE,
    AQI_FINDING_WHAT,
    AQI_FINDING_NEXT
};

bool aqi_is_device_label(const char *subject); /* an address with a kind */
void aqi_digest_change(aqi_statements *digest, const aqi_change *change);
void aqi_digest_finding(aqi_statements *digest, const char *machine, const aqi_finding *finding);

/* Puts the statements that have the same next step into one group, so that it can be given once.
 * Groups with a problem come first. False when out of memory. */
bool aqi_group_by_advice(const aqi_statements *findings, aqi_groups *groups);
bool aqi_states_a_problem(const aqi_statement *finding);
bool aqi_states_usable(const aqi_statement *finding);

#endif
