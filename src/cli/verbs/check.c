#include "cli/help.h"
#include "cli/probe/suite.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"
#include "diagnose/explain.h"

#include <stdlib.h>

aqi_request request_for_tests(const options *o)
{
    const char *variable = getenv("ARCHQUERY_STRICT");
    aqi_name value = aqi_fold(variable ? variable : "");
    aqi_request request = o->request;
    if (*value.text && !aqi_list_has("0 no off false", value.text))
        request.is_strict = true;
    return request;
}

static bool check_is_settled(const void *request, const aqi_inventory *so_far)
{
    return aqi_check_is_settled(request, so_far);
}

static aqi_result check_machine(const machines *m, const aqi_request *request)
{
    aqi_scope scope = aqi_scope_of(m->inventory, request);
    if (!read_selector_variable(m, "", &scope.variable))
        return AQI_RESULT_BAD_INPUT;
    aqi_verdict verdict = aqi_check(&scope);
    if (verdict.cause)
        complain("%s%s", m->prefix.text, aqi_explain_verdict(&scope, &verdict).text);
    aqi_scope_free(&scope);
    return verdict.result;
}

static aqi_result check_machines(const options *o, const aqi_request *request)
{
    machines m;
    aqi_result worst = AQI_RESULT_YES;
    machines_open(&m, o,
                  (probe_plan){.held_back = aqi_held_back_for_check(request),
                               .wants_properties = aqi_request_compares_properties(request),
                               .suite = folder_of_suite(false),
                               .is_settled = check_is_settled,
                               .context = request});
    while (machines_next(&m)) {
        aqi_result result = check_machine(&m, request);
        if (m.is_fleet && result != AQI_RESULT_YES)
            print_line("%s", m.name);
        worst = aqi_worse_result(worst, result);
    }
    return machines_close(&m, worst);
}

aqi_result verb_check(const options *o)
{
    aqi_request request = request_for_tests(o);
    if (o->argument_count != 1) {
        complain("check takes one expression; quote it, as in: archquery check 'arch >= sm_80'");
        point_to_help(o->verb);
        return AQI_RESULT_BAD_INPUT;
    }
    if (!parse_expression("expression", o->arguments[0], &request.requirement))
        return AQI_RESULT_BAD_INPUT;
    aqi_result result = o->syntax_only ? AQI_RESULT_YES : check_machines(o, &request);
    aqi_expression_free(&request.requirement);
    return result;
}
