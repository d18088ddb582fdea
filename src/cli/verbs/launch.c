#include "cli/verbs/launch.h"

#include "cli/probe/suite.h"
#include "diagnose/explain.h"
#include "query/recheck.h"

#include <inttypes.h>

/* What a shell exits with when it cannot start a program. */
enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

static aqi_result cannot_start(const options *o, int error)
{
    complain("ERROR: cannot start %s: %s", o->arguments[0], strerror(error));
    return AQI_RESULT_FAULT;
}

aqi_result become_command(const options *o)
{
    return cannot_start(o, aqi_command_become(o->arguments));
}

static bool has_every_view(const void *choice, const aqi_inventory *so_far)
{
    return !aqi_find_lost_view(choice, so_far);
}

static void restore_environment(const aqi_machine *machine)
{
    for (const aqi_variable_row *row = aqi_variables; row->name; row++)
        aqi_set_variable(row->name, aqi_pairs_get(&machine->variables, row->name));
}

/* Asks the drivers again, and complains if the answer is no. */
static bool still_has_its_devices(const machines *m, const aqi_choice *choice)
{
    uint32_t runtimes = aqi_runtimes_to_recheck(choice);
    if (m->options->from || !runtimes)
        return true;
    const probe_plan plan = {.sources = m->plan.sources & (runtimes | AQ_SCAN_KERNEL),
                             .timeout = m->plan.timeout,
                             .is_settled = has_every_view,
                             .context = choice};
    aqi_machine machine = {0};
    restore_environment(&m->machine);
    probe_machine(&plan, &machine);
    aqi_inventory *later = must(aqi_inventory_build(&machine, plan.sources));
    const aqi_sighting *lost = aqi_find_lost_view(choice, later);
    if (lost) {
        complain("ERROR: %s", aqi_explain_lost_view(lost, later).text);
        forget_suite_record(&m->plan);
    }
    aqi_inventory_free(later);
    aqi_machine_free(&machine);
    return !lost;
}

/* A suite's record may be older than the death of a GPU. A test that then finds none and skips
 * itself would hide the fault, so we stay to see how it ends. */
aqi_result run_expecting_success(const machines *m, const aqi_choice *choice)
{
    const options *o = m->options;
    aqi_ending ending;
    if (!m->plan.suite || o->from)
        return become_command(o);
    int error = aqi_command_run(o->arguments, &ending);
    if (error)
        return cannot_start(o, error);
    if (ending.signal || ending.status != EXIT_CANNOT_TELL)
        aqi_end_as(&ending);
    return still_has_its_devices(m, choice) ? AQI_RESULT_UNKNOWN : AQI_RESULT_FAULT;
}

aqi_result run_expecting_failure(const machines *m, const aqi_choice *choice, const char *why)
{
    const options *o = m->options;
    aqi_ending ending;
    int error = aqi_command_run(o->arguments, &ending);
    if (error)
        return cannot_start(o, error);
    if (ending.status == CANNOT_EXECUTE || ending.status == NOT_FOUND) {
        complain("ERROR: %s exited with %" PRId64
                 ": something could not be started, which is not the expected failure",
                 o->arguments[0], ending.status);
        return AQI_RESULT_FAULT;
    }
    if (!ending.signal && ending.status == 0) {
        complain("XPASS: it passed despite the expectation: %s; narrow or remove that", why);
        return AQI_RESULT_NO;
    }
    if (!still_has_its_devices(m, choice))
        return AQI_RESULT_FAULT;
    if (ending.signal)
        complain("XFAIL: %s; it died by signal %d", why, ending.signal);
    else if (ending.status == EXIT_CANNOT_TELL)
        complain("SKIP: the command skipped itself");
    else
        complain("XFAIL: %s; it exited with %" PRId64, why, ending.status);
    return AQI_RESULT_UNKNOWN;
}
