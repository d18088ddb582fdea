/* Whether a machine's usable views meet an expression: the core of `check` and `run`. */
#ifndef CLI_REQUIREMENT_H
#define CLI_REQUIREMENT_H

#include "cli/options.h"

typedef struct outcome {
    int status; /* EXIT_TRUE, EXIT_FALSE, EXIT_CANNOT_TELL or EXIT_FAULT */
    aqi_sentence why;
} outcome;

/* Complains, if `prefix` is not NULL, where ONEAPI_DEVICE_SELECTOR is malformed. */
bool requirement_scope(const options *o, const aq_inventory *inventory, unsigned named_types,
                       const char *prefix, scope *out);
aq_truth view_meets(const scope *s, const expression *e, const aqi_entry *view);
outcome requirement_outcome(const scope *s, const expression *e, size_t count);
/* A fault or a permission that may be keeping a matching device from us. */
bool requirement_is_open(const scope *s, const expression *e, aqi_sentence *why);
/* Whether this report's driver may have devices that it did not show. */
bool report_lost_devices(const aq_inventory *inventory, const aqi_report *report);
outcome undecided_outcome(const expression *e, const aqi_entry *view);
bool is_strict(const options *o);
/* EXIT_TRUE, or else why --strict fails. */
outcome strict_outcome(const options *o, const aq_inventory *inventory);
/* The sources to start last, because the first is likely to settle it. */
unsigned requirement_holds_back(const options *o, const expression *e);

#endif
