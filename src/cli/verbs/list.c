#include "cli/format/formats.h"
#include "cli/format/json.h"
#include "cli/verbs/verbs.h"
#include "diagnose/reasons.h"

static listing listing_of(const machines *m)
{
    const options *o = m->options;
    listing l = {
        m->inventory, scope_of(m->inventory, &o->select, &o->where, 0), {0}, m->name, o->verbose};
    /* An expression is about GPUs, and so are lit's features. Otherwise every type is listed. */
    if (!o->where.count && (o->format != FORMAT_LIT || o->select.count))
        l.scope.types = ~0U;
    const char *variable = aqi_inventory_variable(m->inventory, SELECTOR_VARIABLE);
    syntax_error error;
    if (variable && !selector_parse(variable, false, &l.variable, &error))
        complain_at(aqi_say("%signoring " SELECTOR_VARIABLE, machine_prefix(m).text).text, variable,
                    &error);
    return l;
}

/* The text formats show these themselves. */
static int report_faults(const machines *m, bool aloud)
{
    int status = EXIT_TRUE;
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++) {
        aqi_state state = m->inventory->sources[source].state;
        if (aqi_is_fault(state))
            status = EXIT_FAULT;
        if (aloud && state >= AQI_ERROR) {
            reason why = reason_for_source(m->inventory, source);
            complain("%s%s: %s", machine_prefix(m).text, aqi_source_names[source],
                     reason_in_full(&why).text);
        }
    }
    return status;
}

static void mention_undecided(const machines *m, const listing *l)
{
    for (size_t i = 0; l->scope.where->count && i < l->inventory->device_count; i++)
        if (scope_has_device(&l->scope, l->inventory->devices[i]) == AQ_UNKNOWN)
            complain("%sleft out %s: cannot tell whether it satisfies --where",
                     machine_prefix(m).text, device_label(l->inventory->devices[i]).text);
}

static void print_json(const listing *l)
{
    json_open_document();
    print_json_members(l);
    json_close('}');
}

static int list_each(machines *m)
{
    static void (*const printers[FORMAT_COUNT])(const listing *) = {
        print_text, print_ids,   print_json,       print_lit,
        print_nfd,  print_slurm, print_prometheus, print_ctest};
    int status = EXIT_TRUE;
    while (machines_next(m)) {
        listing l = listing_of(m);
        printers[m->options->format](&l);
        mention_undecided(m, &l);
        status = worse_status(status, report_faults(m, m->options->format != FORMAT_TEXT));
        selector_free(&l.variable);
    }
    return status;
}

static int list_fleet(machines *m)
{
    bool as_json = m->options->format == FORMAT_JSON, complete = true;
    summary *fleet = summary_new(m->options->by);
    int status = EXIT_TRUE;
    if (as_json) {
        json_open_document();
        json_open("machines", '[');
    }
    while (machines_next(m)) {
        listing l = listing_of(m);
        summary_add(fleet, &l);
        if (as_json) {
            json_open(NULL, '{');
            json_text("name", m->name);
            print_json_members(&l);
            json_close('}');
        }
        mention_undecided(m, &l);
        complete &= aqi_inventory_is_complete(m->inventory);
        status = worse_status(status, report_faults(m, false));
        selector_free(&l.variable);
    }
    if (as_json)
        json_close(']');
    summary_print(fleet, as_json);
    if (as_json) {
        json_flag("complete", complete && !m->unreadable);
        json_close('}');
    }
    summary_free(fleet);
    return status;
}

int verb_list(const options *o)
{
    bool summarises = o->format == FORMAT_TEXT || o->format == FORMAT_JSON;
    machines m;
    machines_open(&m, o, (probe_plan){.free_memory = summarises || o->format == FORMAT_PROMETHEUS});
    if (m.is_fleet && !summarises && o->format != FORMAT_SLURM) {
        complain(
            "that format describes one machine; give --from a file, or use text, json or slurm");
        return machines_close(&m, EXIT_USAGE);
    }
    if (o->by && !m.unreadable && !(m.is_fleet && summarises)) {
        complain("--by groups the summary of a folder; it goes with --from DIR");
        return machines_close(&m, EXIT_USAGE);
    }
    int status = m.is_fleet && summarises ? list_fleet(&m) : list_each(&m);
    return machines_close(&m, status);
}
