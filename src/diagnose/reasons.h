/* Why a source or a device is as it is, and what to do next. */
#ifndef AQI_DIAGNOSE_REASONS_H
#define AQI_DIAGNOSE_REASONS_H

#include "catalog/findings.h"
#include "inventory/inventory.h"

typedef struct aqi_reason {
    aqi_finding_code code; /* AQI_NO_FINDING if there is nothing to say */
    aqi_sentence what, next;
} aqi_reason;

/* source_reasons.c */
aqi_reason aqi_reason_for_report(const aqi_inventory *inventory, const aqi_report *report);
aqi_sentence aqi_reason_in_full(const aqi_reason *reason); /* "what; next" */
aqi_sentence aqi_report_in_full(const aqi_inventory *inventory,
                                const aqi_report *report); /* "source: what; next" */

/* device_reasons.c */
aqi_reason aqi_reason_for_fatal_mask(const aqi_inventory *inventory, aqi_vendor vendor);
aqi_reason aqi_reason_for_outcome(const aqi_inventory *inventory, const aqi_source *source);
aqi_reason aqi_reason_for_obstacle(const aqi_inventory *inventory, const aqi_device *device);
aqi_reason aqi_reason_for_omission(const aqi_inventory *inventory, const aqi_device *device,
                                   const aqi_source *runtime);
/* For a device whose vendor's own runtime is not installed. */
aqi_reason aqi_reason_for_no_runtime(const aqi_inventory *inventory, const aqi_device *device);
/* The same for a GPU that only another runtime shows. It has no code for any other GPU. */
aqi_reason aqi_reason_for_missing_runtime(const aqi_inventory *inventory, const aqi_device *gpu);
bool aqi_has_npu_driver(const aqi_machine *machine);
aqi_reason aqi_reason_for_no_name(const aqi_device *device);

/* device_nodes.c. Both leave a message as it is if it does not name the node, which may be NULL. */
aqi_sentence aqi_replace_node(const char *message, const char *node, const char *replacement);
aqi_sentence aqi_with_more_nodes(const char *message, const char *node, size_t more);

/* clauses.c. Takes what comes before the next semicolon or numbered cause, and moves past it. */
aqi_sentence aqi_take_clause(const char **rest);
aqi_sentence aqi_take_headline(const char **rest); /* the same, but a long one leaves its cause */

/* inquiry.c. The next step, without the commands that tell likely causes apart. */
const char *aqi_likeliest_cure(const aqi_reason *reason);
const char *aqi_start_of_cure(const char *next); /* the same, with its "for [1], " or "if so, " */

/* no_gpu.c */
aqi_reason aqi_reason_for_no_gpu(const aqi_inventory *inventory);

/* overrides.c */
aqi_reason aqi_reason_for_stand_in(const aqi_inventory *inventory, const aqi_device *gpu);
aqi_reason aqi_reason_for_override(const aqi_device *gpu, const aqi_pair *override,
                                   bool *is_harmless);

#endif
