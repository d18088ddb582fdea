/* The probes of one scan, and what they have said so far. A probe is one child process that asks
 * one source, or one of its drivers. */
#ifndef CLI_PROBE_PROBE_LIST_H
#define CLI_PROBE_PROBE_LIST_H

#include "cli/probe/probe.h"
#include "util/buffer.h"

/* A child's arguments. */
enum {
    ARGUMENT_SOURCE,
    ARGUMENT_DRIVER,
    ARGUMENT_DRIVER_NUMBER,
    ARGUMENT_MEMORY,
    ARGUMENT_PROPERTIES,
    ARGUMENT_COUNT
};
#define WANTS_FREE_MEMORY "free-memory"
#define WANTS_PROPERTIES "properties"

/* A child sends lines of a record. A blank line ends each message, and this ends the last. */
#define LAST_LINE "\nend\n"

typedef enum probe_stage { PLANNED, RUNNING, ANSWERED, DIED, UNSTARTABLE } probe_stage;

typedef struct probe {
    const aqi_source *source;
    char *driver; /* "" for the whole source */
    size_t driver_number;
    probe_stage stage;
    aqi_child *child;
    aqi_ending ending;
    aqi_buffer received;
    bool was_split; /* each of its drivers now has a probe of its own */
} probe;

typedef struct probe_list {
    probe items[AQI_MAX_CHILDREN];
    size_t count;
    bool overflowed;
    const aqi_machine *earlier;
    uint32_t kept_sources; /* their reports are those of the earlier scan */
} probe_list;

/* assemble.c */
void probe_add_report(const probe *p, aqi_machine *machine);
void probes_assemble(const probe_list *probes, aqi_machine *machine);

#endif
