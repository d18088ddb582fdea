/* Starts the command of `run`, and judges how it ended. */
#ifndef CLI_VERBS_LAUNCH_H
#define CLI_VERBS_LAUNCH_H

#include "cli/verbs/machines.h"
#include "query/narrowing.h"

/* It returns only if the command cannot be started. */
aqi_result become_command(const options *o);
/* It returns only if the command cannot be started, or has skipped itself. */
aqi_result run_expecting_success(const machines *m, const aqi_choice *choice);
/* A skip and an expected failure both exit as UNKNOWN does, which test runners show as skipped. */
aqi_result run_expecting_failure(const machines *m, const aqi_choice *choice, const char *why);

#endif
