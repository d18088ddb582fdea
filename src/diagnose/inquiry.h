/* An inquiry finds out why something is missing. It names a cause only if the facts show it, and
 * else lists those that they leave open. */
#ifndef AQI_DIAGNOSE_INQUIRY_H
#define AQI_DIAGNOSE_INQUIRY_H

#include "catalog/causes.h"
#include "catalog/driver_version.h"
#include "diagnose/reasons.h"

typedef struct aqi_inquiry {
    const aqi_inventory *inventory;
    aqi_situation situation;
    aqi_vendor vendor;
    const aqi_device *device; /* or NULL */
    const aqi_report *report; /* of the runtime that is in question; or NULL */
    /* Never NULL: what is not known is empty. */
    const aqi_system_facts *system;
    const aqi_support_row *support;
} aqi_inquiry;

/* inquiry.c */
aqi_inquiry aqi_inquiry_of(const aqi_inventory *inventory, aqi_situation situation,
                           aqi_vendor vendor, const aqi_device *device, const aqi_report *report);
/* `seen` is the reason to give where no cause is shown. `causes` has names between spaces, and is
 * "" for those of the inquiry's situation. */
aqi_reason aqi_inquire(const aqi_inquiry *inquiry, const char *causes, aqi_reason seen);
aqi_place aqi_place_of(const aqi_machine *machine);
aqi_sentence aqi_advice(const aqi_inventory *inventory, const char *name, aqi_vendor vendor);
const char *aqi_kernel_module_for(const aqi_inquiry *inquiry);
const aqi_report *aqi_report_of(const aqi_inquiry *inquiry, uint32_t source); /* or NULL */

/* AQ_YES if the facts show the cause, and AQ_NO if they rule it out. It may add what they say. */
typedef aq_truth aqi_weighing(const aqi_inquiry *inquiry, aqi_sentence *facts);

/* A cause of tables/causes.yaml that has no evidence here always stays open. */
typedef struct aqi_cause_evidence {
    const char *cause;
    aqi_weighing *weigh;
} aqi_cause_evidence;

/* evidence_*.c. Each ends with no cause. */
extern const aqi_cause_evidence aqi_kernel_evidence[], aqi_nvidia_evidence[],
    aqi_runtime_evidence[];
extern const aqi_cause_evidence *const aqi_all_evidence[]; /* those three, and then NULL */

/* driver_versions.c */
/* The version in a library's file name, as in libcuda.so.580.95.05; or "". */
const char *aqi_version_in_name(const char *path);
/* The version of the driver that is in question, or "" if no fact gives it. */
aqi_name aqi_installed_version(const aqi_inquiry *inquiry);

#endif
