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
    const char *suite; /* the folder in which a suite's tests share one scan; or NULL */
    double timeout;
    /* Optional. It sees the inventory so far, in which what is still awaited has timed out. */
    bool (*is_settled)(const void *context, const aqi_inventory *so_far);
    const void *context;
    /* How much longer to wait for the drivers once it is settled, if any has been started. */
    double grace_seconds;
    /* Optional. The sources that have answered in this earlier scan are not asked again. */
    const aqi_machine *earlier;
} probe_plan;

/* WAITED_FOR_ALL also where the deadline ended the wait. */
typedef enum probe_outcome { WAITED_FOR_ALL, SETTLED_EARLY } probe_outcome;

/* supervisor.c */
probe_outcome probe_machine(const probe_plan *plan, aqi_machine *machine);
bool probe_plan_is_settled(const probe_plan *plan, const aqi_machine *so_far);

/* child.c */
aqi_child_main probe_child;

#endif
