#include "cli/format/json.h"
#include "cli/help.h"
#include "cli/probe/suite.h"
#include "cli/verbs/ctest.h"
#include "cli/verbs/launch.h"
#include "cli/verbs/verbs.h"
#include "diagnose/explain.h"

#include <stdlib.h>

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
    if (verdict.result != AQI_RESULT_YES)
        return refuse(scope, &verdict);
    narrow_environment(scope, &verdict);
    const aqi_choice choice = {scope, verdict.outlook};
    if (verdict.outlook == AQI_SHOULD_PASS)
        return run_expecting_success(m, &choice);
    aqi_sentence why = aqi_explain_expectation(scope, &verdict, m->options->reason);
    return run_expecting_failure(m, &choice, why.text);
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
                               .suite = folder_of_suite(o->in_ctest),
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
