#include "cli/format/json.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/remarks.h"
#include "cli/verbs/verbs.h"

static bool targets_are_settled(const void *build, const aqi_inventory *so_far)
{
    return aqi_targets_are_settled(build, so_far);
}

static aqi_result add_machine(const machines *m, const aqi_build *build, aqi_targets *targets)
{
    aqi_scope scope = aqi_scope_of(m->inventory, build->request);
    if (aqi_build_obeys_selector(build) && !read_selector_variable(m, "", &scope.variable))
        return AQI_RESULT_BAD_INPUT;
    aqi_result result = aqi_add_machine_targets(build, &scope, targets);
    if (result == AQI_RESULT_YES && m->is_fleet)
        result = aqi_remark_on_fleet_member(build, &scope, targets);
    else if (result == AQI_RESULT_YES && !targets->each.count)
        result = aqi_remark_on_empty_machine(build, &scope, targets);
    print_remarks(m->options, m->prefix.text, m->inventory, targets);
    aqi_scope_free(&scope);
    return result;
}

static aqi_result add_named(const options *o, const aqi_build *build, aqi_targets *targets)
{
    if (o->from || o->request.select.terms.count) {
        complain("give either names or a machine: names do not go with --from or --select");
        return AQI_RESULT_BAD_INPUT;
    }
    aqi_buffer names = names_in_arguments(o);
    aqi_result result = aqi_add_named_targets(build, aqi_buffer_text(&names), targets);
    aqi_buffer_free(&names);
    print_remarks(o, "", NULL, targets);
    return result;
}

/* Unlike the text, this also says how the question ended, so that a script need not read stderr. */
static void print_answer_as_json(const options *o, aqi_result result, const aqi_targets *targets,
                                 const char *flags)
{
    static const char *const statuses[AQI_RESULT_COUNT] = {[AQI_RESULT_YES] = "ok",
                                                           [AQI_RESULT_NO] = "none",
                                                           [AQI_RESULT_UNKNOWN] = "unknown",
                                                           [AQI_RESULT_FAULT] = "fault",
                                                           [AQI_RESULT_AMBIGUOUS] = "ambiguous"};
    aqi_buffer names = {0};
    aqi_name_targets(targets, " ", &names);
    must_succeed(!names.out_of_memory);
    json_open_document();
    json_text("status", statuses[result]);
    json_words("architectures", aqi_buffer_text(&names));
    json_text("flags", o->tool ? flags : NULL);
    json_close('}');
    aqi_buffer_free(&names);
}

static aqi_result print_answer(const options *o, aqi_result result, aqi_targets *targets)
{
    aqi_build build = build_of(o);
    aqi_buffer text = {0};
    if (result == AQI_RESULT_YES)
        result = aqi_spell_targets(&build, targets, &text);
    print_remarks(o, "", NULL, targets);
    must_succeed(!text.out_of_memory && result != AQI_RESULT_NO_MEMORY);
    if (wants_json(o) && result != AQI_RESULT_BAD_INPUT)
        print_answer_as_json(o, result, targets, aqi_buffer_text(&text));
    else if (result == AQI_RESULT_YES)
        puts(aqi_buffer_text(&text));
    aqi_buffer_free(&text);
    return result;
}

static aqi_result answer_for_machines(const options *o, aqi_build *build, aqi_targets *targets)
{
    machines m;
    aqi_result result = AQI_RESULT_YES;
    machines_open(&m, o,
                  (probe_plan){.held_back = {.sources = ~aqi_sources_of_kind(AQI_KERNEL)},
                               .is_settled = targets_are_settled,
                               .context = build});
    build->is_for_fleet = m.is_fleet;
    while (machines_next(&m))
        result = aqi_worse_result(result, add_machine(&m, build, targets));
    /* The other records still give their targets, but JSON must not call that answer "ok". */
    bool has_nothing_to_say = m.has_unreadable_record && (!targets->each.count || wants_json(o));
    if (!has_nothing_to_say)
        result = print_answer(o, result, targets);
    return machines_close(&m, result);
}

static char *variable_in_use(const char *name)
{
    char *value = variable_unless_blank(name);
    if (value)
        complain("using %s=%s instead of this machine", name, value);
    return value;
}

static aqi_result answer_for_build(const options *o)
{
    aqi_build build = build_of(o);
    aqi_targets targets = {0};
    aqi_result result = o->argument_count
                            ? print_answer(o, add_named(o, &build, &targets), &targets)
                            : answer_for_machines(o, &build, &targets);
    aqi_targets_free(&targets);
    return result;
}

/* Only flags obey the variables: a test must never be judged by one that was left over. */
aqi_result verb_arch(const options *o)
{
    if (!o->tool || o->argument_count || o->from)
        return answer_for_build(o);
    options from_variables = *o;
    char *names[] = {variable_in_use("ARCHQUERY_ARCHS"), NULL};
    from_variables.arguments = names;
    from_variables.argument_count = *names != NULL;
    if (!*names)
        from_variables.from = variable_in_use("ARCHQUERY_FROM");
    return answer_for_build(&from_variables);
}
