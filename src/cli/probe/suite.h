/* One scan for a whole test suite. The tests of one run share a record in the folder that
 * ARCHQUERY_SUITE names. The first test that needs a driver asks them all.
 */
#ifndef CLI_PROBE_SUITE_H
#define CLI_PROBE_SUITE_H
#include "cli/probe/probe.h"

/* As probe_machine, which is all that it does outside a suite. The plan must have `is_settled`. */
void probe_for_suite(const probe_plan *plan, aqi_machine *machine);
/* Makes the next test ask the drivers again. The variables must be as they were for the scan. */
void forget_suite_record(const probe_plan *plan);

#endif
