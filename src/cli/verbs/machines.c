#include "cli/verbs/verbs.h"

void machines_open(machines *m, const options *o, probe_plan plan)
{
    *m = (machines){.options = o, .plan = plan, .name = ""};
    m->plan.sources = o->sources;
    m->plan.timeout = o->timeout;
    m->unreadable = o->from && !record_set_open(&m->records, o->from);
    m->is_fleet = m->records.is_folder;
}

static bool load_next(machines *m)
{
    if (!m->options->from) {
        if (m->next++ == 0)
            probe_machine(&m->plan, &m->machine);
        return m->next == 1;
    }
    while (m->next < m->records.count) {
        const record_file *file = &m->records.files[m->next++];
        m->name = file->name;
        if (record_load(file, &m->machine))
            return true;
        m->unreadable = true;
    }
    return false;
}

bool machines_next(machines *m)
{
    aq_inventory_free(m->inventory);
    m->inventory =
        load_next(m) ? must(aqi_inventory_build(&m->machine, m->options->sources)) : NULL;
    return m->inventory != NULL;
}

int machines_close(machines *m, int status)
{
    aq_inventory_free(m->inventory);
    aqi_machine_free(&m->machine);
    record_set_free(&m->records);
    return m->unreadable ? EXIT_USAGE : status;
}

aqi_sentence machine_prefix(const machines *m)
{
    return m->is_fleet ? aqi_say("%s: ", m->name) : (aqi_sentence){""};
}

static int seriousness(int status)
{
    static const int order[] = {EXIT_TRUE, EXIT_CANNOT_TELL, EXIT_FALSE, EXIT_FAULT, EXIT_USAGE};
    int rank = 0;
    while (rank < (int)AQI_COUNT(order) && order[rank] != status)
        rank++;
    return rank;
}

int worse_status(int a, int b)
{
    return seriousness(a) >= seriousness(b) ? a : b;
}
