/* The machines that a verb is about, one at a time: this one, or the records that --from names. */
#ifndef CLI_VERBS_MACHINES_H
#define CLI_VERBS_MACHINES_H

#include "cli/options.h"
#include "cli/probe/probe.h"
#include "facts/record_files.h"

typedef struct machines {
    const options *options;
    probe_plan plan;
    aqi_record_set records;
    aqi_buffer scratch;
    size_t next;
    bool is_fleet;
    bool has_unreadable_record;
    /* The current one. */
    const char *name;    /* of its record */
    aqi_sentence prefix; /* "name: " in a fleet, to begin a message with */
    aqi_machine machine;
    aqi_inventory *inventory;
} machines;

/* The plan's sources and deadline come from the options. */
void machines_open(machines *m, const options *o, probe_plan plan);
bool machines_next(machines *m);
/* Gives `result`, or BAD_INPUT if a record could not be read. */
aqi_result machines_close(machines *m, aqi_result result);
/* Reads the current machine's ONEAPI_DEVICE_SELECTOR. False after a complaint that begins with
 * `remark`. */
bool read_selector_variable(const machines *m, const char *remark, aqi_selector *out);
/* Complains if the result is BAD_INPUT. True if it is YES. */
bool check_input(aqi_result result, const aqi_sentence *problem);

#endif
