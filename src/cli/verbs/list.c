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

/* Under a filter, a fleet's listing has only the machines that match. One that a fault may keep
 * from matching is mentioned. */
static bool is_listed(const machines *m, const listing *l)
{
    size_t index = 0;
    if (!m->is_fleet || !aqi_request_filters(l->scope.request) ||
        aqi_scope_next_device(&l->scope, &index))
        return true;
    complain_about_failures(m);
    return false;
}

static aqi_result list_each(machines *m)
{
    const format *chosen = m->options->format;
    bool has_fault = false;
    while (machines_next(m)) {
        listing l = listing_of(m);
        bool is_shown = is_listed(m, &l);
        if (is_shown)
            chosen->print(&l);
        mention_undecided(m, &l);
        if (is_shown && !chosen->shows_failures)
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

typedef struct fleet {
    aqi_summary summary;
    size_t machine_count;
    bool is_complete, has_fault;
} fleet;

/* A matrix has no place for a machine's faults, or for a machine that gives it no job. */
static void mention_what_matrix_lacks(const machines *m, bool gave_a_job)
{
    complain_about_failures(m);
    if (!gave_a_job && m->is_fleet)
        complain("%sleft out: it has no GPU for a job", m->prefix.text);
}

static void add_to_fleet(const machines *m, fleet *all)
{
    listing l = listing_of(m);
    size_t gpus_before = all->summary.gpu_count;
    if (is_listed(m, &l)) {
        must_succeed(
            aqi_summary_add(&all->summary, *m->name ? m->name : m->machine.host, &l.scope));
        if (wants_json(m->options))
            print_member_as_json(&l);
        if (all->summary.is_for_jobs)
            mention_what_matrix_lacks(m, all->summary.gpu_count > gpus_before);
    }
    mention_undecided(m, &l);
    all->machine_count++;
    all->is_complete &= aqi_inventory_is_complete(m->inventory);
    all->has_fault |= aqi_any_source_gave_no_answer(m->inventory);
    aqi_selector_free(&l.variable);
}

static aqi_result print_fleet(const machines *m, const fleet *all)
{
    if (all->summary.is_for_jobs)
        return print_matrix(&all->summary);
    if (wants_json(m->options)) {
        json_close(']');
        print_summary_members(&all->summary);
        json_flag("complete", all->is_complete && !m->has_unreadable_record);
        json_close('}');
    } else {
        print_summary(&all->summary,
                      aqi_request_filters(&m->options->request) ? all->machine_count : 0);
    }
    return AQI_RESULT_YES;
}

static aqi_result list_fleet(machines *m)
{
    const options *o = m->options;
    fleet all = {.summary = {.label = o->by, .is_for_jobs = o->format->for_fleet == MATRIX_OF_ANY},
                 .is_complete = true};
    if (wants_json(o)) {
        json_open_document();
        json_open("machines", '[');
    }
    while (machines_next(m))
        add_to_fleet(m, &all);
    must_succeed(aqi_summary_finish(&all.summary));
    if (o->by && all.summary.members.count && !all.summary.labelled_count)
        complain("no record has the label '%s'; set it with `archquery record --label`", o->by);
    aqi_result result = print_fleet(m, &all);
    aqi_summary_free(&all.summary);
    return all.has_fault ? AQI_RESULT_FAULT : result;
}

aqi_result verb_list(const options *o)
{
    machines m;
    aqi_result result = AQI_RESULT_BAD_INPUT;
    machines_open(&m, o,
                  (probe_plan){.wants_free_memory = o->format->shows_free_memory,
                               .wants_properties = o->format->needs_properties || o->verbose});
    bool summarises = o->format->for_fleet == MATRIX_OF_ANY ||
                      (m.is_fleet && o->format->for_fleet == SUMMARY_OF_FLEET);
    if (m.is_fleet && o->format->for_fleet == NOT_FOR_FLEETS)
        complain("that format describes one machine; give --from a file, or use text, json, slurm "
                 "or github");
    else if (o->by && !summarises && !m.has_unreadable_record)
        complain("--by groups the summary of a folder; it goes with --from DIR");
    else
        result = summarises ? list_fleet(&m) : list_each(&m);
    return machines_close(&m, result);
}
