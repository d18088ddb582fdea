/* Asks the sources in child processes, concurrently and under a deadline. */
#ifndef CLI_PROBE_PROBE_H
#define CLI_PROBE_PROBE_H

#include "cli/system/process.h"
#include "query/patience.h"

typedef struct probe_plan {
    uint32_t sources;
    /* These start only once the others have answered or are slow, so as not to delay them. */
    aqi_held_back held_back;
    bool wants_free_memory, wants_properties;
    double timeout;
    /* Optional. It sees the inventory so far, in which what is still awaited has timed out. */
    bool (*is_settled)(const void *context, const aqi_inventory *so_far);
    const void *context;
} probe_plan;

/* supervisor.c */
void probe_machine(const probe_plan *plan, aqi_machine *machine);

/* child.c */
aqi_child_main probe_child;

#endif
