#include "cli/verbs/machines.h"

#include "cli/probe/suite.h"
#include "cli/progress.h"

bool check_input(aqi_result result, const aqi_sentence *problem)
{
    if (exit_status_of(result) == EXIT_TRUE)
        return true;
    complain("%s", problem->text);
    return false;
}

void machines_open(machines *m, const options *o, probe_plan plan)
{
    aqi_sentence problem;
    *m = (machines){.options = o, .plan = plan, .name = ""};
    m->plan.sources = o->sources;
    m->plan.timeout = o->timeout;
    m->plan.wants_properties |= aqi_request_compares_properties(&o->request);
    if (o->from && !check_input(aqi_record_set_open(&m->records, o->from, &problem), &problem))
        m->has_unreadable_record = true;
    m->is_fleet = m->records.is_folder;
}

static bool probe_once(machines *m)
{
    if (m->next++ > 0)
        return false;
    if (m->plan.suite)
        probe_for_suite(&m->plan, &m->machine);
    else
        probe_machine(&m->plan, &m->machine);
    return true;
}

static bool load_next_record(machines *m)
{
    while (m->next < m->records.files.count) {
        show_progress_of_records(m->options, m->next, m->records.files.count);
        const aqi_record_file *file = &m->records.files.items[m->next++];
        aqi_sentence problem;
        m->name = file->name;
        if (m->is_fleet)
            m->prefix = aqi_say("%s: ", file->name);
        if (check_input(aqi_record_load(file, &m->scratch, &m->machine, &problem), &problem))
            return true;
        m->has_unreadable_record = true;
    }
    erase_status();
    return false;
}

bool machines_next(machines *m)
{
    aqi_inventory_free(m->inventory);
    m->inventory = NULL;
    if (m->options->from ? load_next_record(m) : probe_once(m))
        m->inventory = must(aqi_inventory_build(&m->machine, m->options->sources));
    return m->inventory != NULL;
}

aqi_result machines_close(machines *m, aqi_result result)
{
    aqi_inventory_free(m->inventory);
    aqi_machine_free(&m->machine);
    aqi_record_set_free(&m->records);
    aqi_buffer_free(&m->scratch);
    return m->has_unreadable_record ? AQI_RESULT_BAD_INPUT : result;
}

bool read_selector_variable(const machines *m, const char *remark, aqi_selector *out)
{
    aqi_syntax_error error;
    aqi_result parsed = aqi_read_selector_variable(&m->machine, out, &error);
    if (parsed == AQI_RESULT_YES)
        return true;
    const char *name = aqi_selector_variable();
    return check_syntax(parsed, aqi_say("%s%s%s", m->prefix.text, remark, name).text,
                        aqi_pairs_get(&m->machine.variables, name), &error);
}
