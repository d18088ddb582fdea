/* What changed between two records of one machine. */
#ifndef CLI_DRIFT_H
#define CLI_DRIFT_H

#include "cli/base.h"

typedef struct change {
    const char *kind;  /* stable, for scripts */
    const char *about; /* a device or a source; "" for the machine */
    const char *before, *after;
} change;

typedef void change_handler(void *context, const change *c);

void find_drift(const aqi_machine *old, const aqi_machine *new, unsigned sources,
                change_handler *handle, void *context);

#endif
