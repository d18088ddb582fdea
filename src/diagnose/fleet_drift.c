/* Pairs the records of two folders, by file name or else by host, and compares each pair. */
#include "diagnose/drift.h"

#include <stdlib.h>

typedef enum side { OLD, NEW, SIDE_COUNT } side;

/* A record that has no namesake in the other folder. */
typedef struct unpaired {
    const aqi_record_file *file;
    char *host;
    side side;
} unpaired;

typedef struct fleet_comparison {
    uint32_t sources;
    const aqi_drift_handler *handler;
    aqi_buffer scratch;
    aqi_machine machines[SIDE_COUNT];
    AQI_ARRAY(unpaired) unpaired;
    size_t loaded, total;
    bool out_of_memory;
} fleet_comparison;

static bool load(fleet_comparison *c, const aqi_record_file *file, side into)
{
    aqi_sentence problem;
    if (c->handler->on_progress)
        c->handler->on_progress(c->handler->context, c->loaded++, c->total);
    aqi_result result = aqi_record_load(file, &c->scratch, &c->machines[into], &problem);
    if (result == AQI_RESULT_BAD_INPUT)
        c->handler->on_unreadable(c->handler->context, problem.text);
    c->out_of_memory |= result == AQI_RESULT_NO_MEMORY;
    return result == AQI_RESULT_YES;
}

static void compare_files(fleet_comparison *c, const aqi_record_file *old,
                          const aqi_record_file *new)
{
    bool has_old = load(c, old, OLD), has_new = load(c, new, NEW);
    if (has_old && has_new &&
        !aqi_find_drift(new->name, &c->machines[OLD], &c->machines[NEW], c->sources, c->handler))
        c->out_of_memory = true;
}

static void add_unpaired(fleet_comparison *c, const aqi_record_file *file, side from)
{
    if (!load(c, file, from))
        return;
    char *host = strdup(c->machines[from].host);
    unpaired *added = host ? AQI_APPEND(c->unpaired) : NULL;
    if (added) {
        *added = (unpaired){file, host, from};
    } else {
        free(host);
        c->out_of_memory = true;
    }
}

static int compare_unpaired(const void *left, const void *right)
{
    const unpaired *a = left, *b = right;
    int order = strcmp(a->host, b->host);
    if (!order)
        order = aqi_order(a->side == NEW, b->side == NEW);
    return order ? order : strcmp(a->file->name, b->file->name);
}

/* Files may be named by date, so a host's only old record and only new one are a pair too. */
static void settle_host(fleet_comparison *c, const unpaired *records, size_t count)
{
    if (*records->host && count == SIDE_COUNT && records[0].side != records[1].side) {
        c->loaded -= SIDE_COUNT; /* both were counted when their hosts were read */
        compare_files(c, records[0].file, records[1].file);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const char *kind = records[i].side == NEW ? "machine_added" : "machine_missing";
        c->handler->on_change(c->handler->context,
                              &(aqi_change){records[i].file->name, kind, "", "", "", NULL});
    }
}

static void settle_unpaired(fleet_comparison *c)
{
    AQI_SORT(c->unpaired, compare_unpaired);
    const unpaired *all = c->unpaired.items;
    for (size_t first = 0, end = 0; first < c->unpaired.count; first = end) {
        while (end < c->unpaired.count && aqi_equal(all[first].host, all[end].host))
            end++;
        settle_host(c, all + first, end - first);
    }
}

/* Both sets are sorted by name. */
static void pair_by_name(fleet_comparison *c, const aqi_record_set *old, const aqi_record_set *new)
{
    size_t i = 0, j = 0;
    while (i < old->files.count && j < new->files.count) {
        int order = strcmp(old->files.items[i].name, new->files.items[j].name);
        if (order < 0)
            add_unpaired(c, &old->files.items[i++], OLD);
        else if (order > 0)
            add_unpaired(c, &new->files.items[j++], NEW);
        else
            compare_files(c, &old->files.items[i++], &new->files.items[j++]);
    }
    while (i < old->files.count)
        add_unpaired(c, &old->files.items[i++], OLD);
    while (j < new->files.count)
        add_unpaired(c, &new->files.items[j++], NEW);
}

bool aqi_find_fleet_drift(const aqi_record_set *old, const aqi_record_set *new, uint32_t sources,
                          const aqi_drift_handler *handler)
{
    fleet_comparison c = {
        .sources = sources, .handler = handler, .total = old->files.count + new->files.count};
    pair_by_name(&c, old, new);
    settle_unpaired(&c);
    for (size_t i = 0; i < c.unpaired.count; i++)
        free(c.unpaired.items[i].host);
    AQI_FREE(c.unpaired);
    aqi_machine_free(&c.machines[OLD]);
    aqi_machine_free(&c.machines[NEW]);
    aqi_buffer_free(&c.scratch);
    return !c.out_of_memory;
}
