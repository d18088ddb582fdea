/* Each verb returns the exit status. */
#ifndef CLI_VERBS_H
#define CLI_VERBS_H

#include "cli/options.h"
#include "cli/probe/probe.h"
#include "facts/record.h"

int verb_list(const options *o);
int verb_arch(const options *o);
int verb_lookup(const options *o);
int verb_check(const options *o);
int verb_run(const options *o);
int verb_doctor(const options *o);
int verb_record(const options *o);
int verb_diff(const options *o);

/* machines.c: this machine, or the records that --from names, one at a time. */
typedef struct machines {
    const options *options;
    probe_plan plan;
    record_set records;
    size_t next;
    bool is_fleet;
    bool unreadable; /* at least one record was */
    /* The current one. */
    const char *name; /* in a fleet */
    aqi_machine machine;
    aq_inventory *inventory;
} machines;

/* The plan's sources and deadline come from the options. */
void machines_open(machines *m, const options *o, probe_plan plan);
bool machines_next(machines *m);
/* Gives `status`, or EXIT_USAGE if a record could not be read. */
int machines_close(machines *m, int status);
/* "name: " in a fleet, to begin a message with. */
aqi_sentence machine_prefix(const machines *m);
/* The more serious of two exit statuses. */
int worse_status(int a, int b);

#endif
