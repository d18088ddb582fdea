#include "cli/format/json.h"
#include "cli/help.h"
#include "cli/probe/suite.h"
#include "cli/verbs/ctest.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"
#include "diagnose/explain.h"
#include "query/recheck.h"

#include <inttypes.h>
#include <stdlib.h>

/* The first two are what a shell exits with when it cannot start a program. */
enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };

static aqi_result cannot_start(const options *o, int error)
{
    complain("ERROR: cannot start %s: %s", o->arguments[0], strerror(error));
    return AQI_RESULT_FAULT;
}

/* It returns only if the command cannot be started. */
static aqi_result become_command(const options *o)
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

/* A skip and an expected failure both exit as UNKNOWN does, which test runners show as skipped. */
static aqi_result run_expecting_failure(const machines *m, const aqi_choice *choice,
                                        const char *why)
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

typedef struct refusal {
    const char *word;
    aqi_result result;
} refusal;

static refusal refusal_for(const aqi_verdict *verdict)
{
    if (verdict->cause == AQI_CAUSE_STRICT)
        return (refusal){"FAIL", AQI_RESULT_NO};
    if (verdict->result == AQI_RESULT_NO || verdict->result == AQI_RESULT_UNKNOWN)
        return (refusal){"SKIP", AQI_RESULT_UNKNOWN};
    return (refusal){"ERROR", verdict->result};
}

static aqi_result refuse(const aqi_scope *scope, const aqi_verdict *verdict)
{
    refusal how = refusal_for(verdict);
    complain("%s: %s", how.word, aqi_explain_verdict(scope, verdict).text);
    return how.result;
}

static void print_narrowing(const aqi_scope *scope, const aqi_verdict *verdict)
{
    aqi_narrowing narrowing = {0};
    const aqi_device *rival = aqi_find_rival(scope, verdict);
    must_succeed(aqi_narrow(scope, verdict, &narrowing));
    json_text("device", verdict->view ? aqi_device_label(verdict->view->device).text : NULL);
    json_text("rival", rival ? aqi_device_label(rival).text : NULL);
    json_open("variables", '{');
    for (size_t i = 0; i < narrowing.variables.count; i++)
        json_string(narrowing.variables.items[i].key, narrowing.variables.items[i].value);
    json_close('}');
    aqi_narrowing_free(&narrowing);
}

/* For a test runner that starts the test itself. */
static aqi_result print_plan(const options *o, const aqi_scope *scope, aqi_verdict verdict)
{
    json_open_document();
    if (verdict.result != AQI_RESULT_YES) {
        json_text("verdict", aqi_fold(refusal_for(&verdict).word).text);
        json_text("reason", aqi_explain_verdict(scope, &verdict).text);
    } else if (verdict.outlook == AQI_SHOULD_FAIL) {
        json_text("verdict", "xfail");
        json_text("reason", aqi_explain_expectation(scope, &verdict, o->reason).text);
    } else {
        json_text("verdict", "run");
        json_text("reason", NULL);
    }
    if (verdict.result == AQI_RESULT_YES)
        print_narrowing(scope, &verdict);
    json_close('}');
    return AQI_RESULT_YES;
}

static void narrow_environment(const aqi_scope *scope, const aqi_verdict *verdict)
{
    aqi_narrowing narrowing = {0};
    must_succeed(aqi_narrow(scope, verdict, &narrowing));
    for (size_t i = 0; i < narrowing.variables.count; i++) {
        const aqi_pair *variable = &narrowing.variables.items[i];
        complain("running with %s=%s", variable->key, variable->value);
        aqi_set_variable(variable->key, variable->value);
    }
    for (size_t i = 0; i < narrowing.exposed.count; i++)
        complain("%s stays visible outside SYCL: no mask can safely hide it",
                 aqi_device_label(narrowing.exposed.items[i]).text);
    aqi_narrowing_free(&narrowing);
}

static aqi_result carry_out(const machines *m, const aqi_scope *scope, aqi_verdict verdict)
{
    const options *o = m->options;
    if (verdict.result != AQI_RESULT_YES)
        return refuse(scope, &verdict);
    narrow_environment(scope, &verdict);
    if (verdict.outlook == AQI_SHOULD_PASS)
        return become_command(o);
    return run_expecting_failure(m, &(aqi_choice){scope, verdict.outlook},
                                 aqi_explain_expectation(scope, &verdict, o->reason).text);
}

static bool test_is_settled(const void *request, const aqi_inventory *so_far)
{
    return aqi_test_is_settled(request, so_far);
}

static aqi_result run_on_machine(const options *o, aqi_request *request, allotment *gpus)
{
    machines m;
    aqi_result result = AQI_RESULT_BAD_INPUT;
    machines_open(&m, o,
                  (probe_plan){.held_back = aqi_held_back_for_test(request),
                               .is_for_test = true,
                               .is_settled = test_is_settled,
                               .context = request});
    if (m.is_fleet) {
        complain("run is about one machine; give --from a file");
    } else if (machines_next(&m)) {
        aqi_scope scope = aqi_scope_of(m.inventory, request);
        if (read_selector_variable(&m, "", &scope.variable))
            result = o->dry_run ? print_plan(o, &scope, aqi_judge_test(&scope))
                                : carry_out(&m, &scope, judge_and_claim(&scope, request, gpus));
        aqi_scope_free(&scope);
    }
    return machines_close(&m, result);
}

aqi_result verb_run(const options *o)
{
    if (o->syntax_only)
        return AQI_RESULT_YES;
    if (!o->argument_count && !o->dry_run) {
        complain("run needs a command, as in: archquery run --requires pvc -- ./my_test");
        point_to_help(o->verb);
        return AQI_RESULT_BAD_INPUT;
    }
    allotment gpus = read_allotment();
    aqi_request request = request_for_tests(o);
    request.allotted = o->dry_run ? NULL : gpus.given.text;
    bool depends_on_machine = aqi_test_needs_a_device(&request) || request.expectation.text ||
                              request.is_strict || o->from || o->dry_run;
    aqi_result result = depends_on_machine ? run_on_machine(o, &request, &gpus) : become_command(o);
    free_allotment(&gpus);
    return result;
}
