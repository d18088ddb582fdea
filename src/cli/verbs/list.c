#include "cli/format/formats.h"
#include "cli/format/json.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"
#include "diagnose/reasons.h"

static listing listing_of(const machines *m)
{
    const options *o = m->options;
    listing l = {.inventory = m->inventory,
                 .scope = aqi_scope_of(m->inventory, &o->request),
                 .name = m->name,
                 .verbose = o->verbose};
    /* An expression is about GPUs unless it says otherwise. Without one, every type is listed. */
    bool only_gpus = o->format->is_about_gpus && !o->request.select.terms.count;
    if (!o->request.where.text && !only_gpus)
        l.scope.types = AQI_ALL_TYPES;
    l.scope.shows_hidden = !o->format->is_for_tests;
    read_selector_variable(m, "ignoring ", &l.variable);
    return l;
}

static void complain_about_failures(const machines *m)
{
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(m->inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(m->inventory, source->bit);
        if (!aqi_has_failed(outcome->state))
            continue;
        aqi_reason why = aqi_reason_for_outcome(m->inventory, source);
        complain("%s%s: %s", m->prefix.text, aqi_report_name(outcome->report),
                 aqi_reason_in_full(&why).text);
    }
}

static void mention_undecided(const machines *m, const listing *l)
{
    for (size_t i = 0; m->options->request.where.text && i < l->inventory->device_count; i++)
        if (aqi_scope_has_device(&l->scope, l->inventory->devices[i]) == AQ_UNKNOWN)
            complain("%sleft out %s: cannot tell whether it satisfies --where", m->prefix.text,
                     aqi_device_label(l->inventory->devices[i]).text);
}

static aqi_result list_each(machines *m)
{
    const format *chosen = m->options->format;
    bool has_fault = false;
    while (machines_next(m)) {
        listing l = listing_of(m);
        chosen->print(&l);
        mention_undecided(m, &l);
        if (!chosen->shows_failures)
            complain_about_failures(m);
        has_fault |= aqi_any_source_gave_no_answer(m->inventory);
        aqi_selector_free(&l.variable);
    }
    return has_fault ? AQI_RESULT_FAULT : AQI_RESULT_YES;
}

static void print_member_as_json(const listing *l)
{
    json_open(NULL, '{');
    json_text("name", l->name);
    print_json_members(l);
    json_close('}');
}

static aqi_result list_fleet(machines *m)
{
    bool as_json = wants_json(m->options), is_complete = true, has_fault = false;
    aqi_summary summary = {.label = m->options->by};
    if (as_json) {
        json_open_document();
        json_open("machines", '[');
    }
    while (machines_next(m)) {
        listing l = listing_of(m);
        must_succeed(aqi_summary_add(&summary, m->name, &l.scope));
        if (as_json)
            print_member_as_json(&l);
        mention_undecided(m, &l);
        is_complete &= aqi_inventory_is_complete(m->inventory);
        has_fault |= aqi_any_source_gave_no_answer(m->inventory);
        aqi_selector_free(&l.variable);
    }
    must_succeed(aqi_summary_finish(&summary));
    if (summary.label && !summary.labelled_count)
        complain("no record has the label '%s'; set it with `archquery record --label`",
                 summary.label);
    if (as_json) {
        json_close(']');
        print_summary_members(&summary);
        json_flag("complete", is_complete && !m->has_unreadable_record);
        json_close('}');
    } else {
        print_summary(&summary);
    }
    aqi_summary_free(&summary);
    return has_fault ? AQI_RESULT_FAULT : AQI_RESULT_YES;
}

aqi_result verb_list(const options *o)
{
    machines m;
    aqi_result result = AQI_RESULT_BAD_INPUT;
    machines_open(&m, o, (probe_plan){.wants_free_memory = o->format->shows_free_memory});
    bool summarises = m.is_fleet && o->format->for_fleet == SUMMARY_OF_FLEET;
    if (m.is_fleet && o->format->for_fleet == NOT_FOR_FLEETS)
        complain(
            "that format describes one machine; give --from a file, or use text, json or slurm");
    else if (o->by && !summarises && !m.has_unreadable_record)
        complain("--by groups the summary of a folder; it goes with --from DIR");
    else
        result = summarises ? list_fleet(&m) : list_each(&m);
    return machines_close(&m, result);
}
