/* One scan for a whole test suite. The tests of one run share a record in the folder that
 * ARCHQUERY_SUITE names. The first test that needs a driver asks them all.
 */
#ifndef CLI_PROBE_SUITE_H
#define CLI_PROBE_SUITE_H

#include "cli/probe/probe.h"

/* NULL outside a suite. The user's own variable wins over the one that is set for CTest. */
const char *folder_of_suite(bool is_in_ctest);
/* As probe_machine. The plan must have `suite` and `is_settled`. */
void probe_for_suite(const probe_plan *plan, aqi_machine *machine);
/* Makes the next test ask the drivers again. The variables must be as they were for the scan. */
void forget_suite_record(const probe_plan *plan);

#endif
