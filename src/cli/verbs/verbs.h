/* Each verb asks the library, and prints what it says. */
#ifndef CLI_VERBS_VERBS_H
#define CLI_VERBS_VERBS_H

#include "cli/options.h"

aqi_result verb_list(const options *o);
aqi_result verb_arch(const options *o);
aqi_result verb_lookup(const options *o);
aqi_result verb_inspect(const options *o);
aqi_result verb_fits(const options *o);
aqi_result verb_check(const options *o);
aqi_result verb_run(const options *o);
aqi_result verb_doctor(const options *o);
aqi_result verb_record(const options *o);
aqi_result verb_diff(const options *o);

/* For `check` and `run`: the request, which ARCHQUERY_STRICT may make strict. It is borrowed. */
aqi_request request_for_tests(const options *o);

#endif
