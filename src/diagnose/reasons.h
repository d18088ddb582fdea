/* Why a source or a device is as it is, and what to do next. */
#ifndef CLI_REASONS_H
#define CLI_REASONS_H

#include "cli/base.h"

typedef struct reason {
    const char *code; /* stable, for scripts; NULL if there is nothing to say */
    aqi_sentence what, next;
} reason;

reason reason_for_report(const aqi_report *report);
reason reason_for_source(const aq_inventory *inventory, aqi_source source);
reason reason_for_obstacle(const aq_inventory *inventory, const aqi_device *device);
reason reason_for_omission(const aq_inventory *inventory, const aqi_device *device,
                           aqi_source backend);
reason reason_for_no_name(const aqi_device *device);
aqi_sentence reason_in_full(const reason *r);          /* "what; next" */
aqi_sentence report_in_full(const aqi_report *report); /* "source: what; next" */
aqi_sentence device_label(const aqi_device *device);   /* "0000:03:00.0 intel_gpu_pvc" */

#endif
