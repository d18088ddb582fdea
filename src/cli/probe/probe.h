/* Asks the sources in child processes, concurrently and under a deadline. */
#ifndef CLI_PROBE_H
#define CLI_PROBE_H

#include "cli/base.h"
#include "cli/system/process.h"

typedef enum patience { KEEP_WAITING, WAIT_BRIEFLY, STOP_WAITING } patience;

typedef struct probe_plan {
    unsigned sources; /* AQ_SCAN_* bits */
    /* Sources that start only once the others have answered or are slow, so as not to delay them.
     */
    unsigned held_back;
    bool free_memory;
    double timeout;
    /* Optional. It sees the inventory so far, in which what is still awaited has timed out. */
    patience (*is_settled)(const void *context, const aq_inventory *so_far);
    const void *context;
} probe_plan;

/* supervisor.c */
void probe_machine(const probe_plan *plan, aqi_machine *machine);

/* child.c. Its arguments are the source, the one driver to ask or "", and an option. */
#define PROBE_FREE_MEMORY "free-memory"
#define PROBE_FROM_FILENAMES "from-filenames" /* only OCL_ICD_FILENAMES names the driver */
#define PROBE_LAST_LINE "\nend\n"
aqi_child_main probe_child;

#endif
