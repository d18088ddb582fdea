/* The probes of one scan, and what they have said so far. */
#ifndef CLI_PROBES_H
#define CLI_PROBES_H

#include "cli/probe/probe.h"

typedef enum probe_stage { PLANNED, RUNNING, ANSWERED, DIED, UNSTARTABLE } probe_stage;

typedef struct probe {
    aqi_source source;
    char *driver; /* "" for the whole source */
    const char *option;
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
} probe_list;

/* assemble.c */
void probe_add_report(const probe *p, aqi_machine *machine);
void probes_assemble(const probe_list *probes, aqi_machine *machine);

#endif
