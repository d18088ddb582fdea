/* Starts the probes, collects their answers, and decides when to stop waiting. */
#include "cli/probe/probe_list.h"

#include "facts/record.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double hold_seconds = 0.25, brief_seconds = 0.25, notice_seconds = 1;
enum { RECEIVE_SIZE = 1 << 16 };

typedef struct supervisor {
    const probe_plan *plan;
    probe_list probes;
    double start, deadline;
} supervisor;

static void plan_probe(supervisor *s, aqi_source source, const char *driver, const char *option)
{
    s->probes.overflowed |= s->probes.count == AQI_MAX_CHILDREN;
    if (!s->probes.overflowed)
        s->probes.items[s->probes.count++] =
            (probe){.source = source, .driver = copy_of(driver), .option = option};
}

static void plan_level_zero_driver(void *context, const char *driver)
{
    supervisor *s = context;
    plan_probe(s, AQI_LEVEL_ZERO, driver, s->plan->free_memory ? PROBE_FREE_MEMORY : "");
}

static void count_driver(void *count, const char *driver)
{
    (void)driver;
    ++*(size_t *)count;
}

static void plan_opencl_drivers(supervisor *s, const aqi_machine *found)
{
    const char *filenames = getenv("OCL_ICD_FILENAMES");
    size_t from_filenames = 0; /* they come first */
    aqi_each_item(filenames ? filenames : "", ":", count_driver, &from_filenames);
    for (size_t i = 0; i < found->note_count; i++)
        plan_probe(s, AQI_OPENCL, found->notes[i].text,
                   i < from_filenames ? PROBE_FROM_FILENAMES : "");
}

/* One sick Level Zero driver takes the loader with it, so each then gets a try alone. */
static void plan_level_zero_drivers(supervisor *s, const aqi_report *report)
{
    size_t drivers = 0;
    bool crashed = report->state == AQI_CRASHED && report->step != AQI_STEP_MEMORY;
    bool lost_all =
        report->state == AQI_ERROR && report->error != AQI_NONE && report->step < AQI_STEP_QUERY;
    aqi_ze_each_driver(count_driver, &drivers);
    if (drivers > 1 && (crashed || lost_all))
        aqi_ze_each_driver(plan_level_zero_driver, s);
}

static void split_if_needed(supervisor *s, probe *whole)
{
    if (*whole->driver || whole->source > AQI_OPENCL)
        return;
    aqi_machine found = {0};
    size_t before = s->probes.count;
    probe_add_report(whole, &found);
    if (whole->source == AQI_LEVEL_ZERO)
        plan_level_zero_drivers(s, found.reports);
    else if (found.note_count)
        plan_opencl_drivers(s, &found);
    whole->was_split = s->probes.count > before;
    aqi_machine_free(&found);
}

static void start_probe(probe *p)
{
    char *const arguments[] = {(char *)aqi_source_names[p->source], p->driver, (char *)p->option,
                               NULL};
    p->child = aqi_child_start(probe_child, arguments);
    p->stage = p->child ? RUNNING : UNSTARTABLE;
}

static size_t count_at(const supervisor *s, probe_stage stage, unsigned sources)
{
    size_t count = 0;
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        count += p->stage == stage && sources & 1U << p->source;
    return count;
}

static void start_planned(supervisor *s, unsigned sources)
{
    for (probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        if (p->stage == PLANNED && sources & 1U << p->source)
            start_probe(p);
}

static double end_of_hold(const supervisor *s)
{
    return s->start + (hold_seconds < s->plan->timeout / 4 ? hold_seconds : s->plan->timeout / 4);
}

static void start_what_is_due(supervisor *s)
{
    unsigned prompt = ~s->plan->held_back;
    start_planned(s, prompt);
    if (!count_at(s, RUNNING, prompt) || aqi_seconds() >= end_of_hold(s))
        start_planned(s, AQ_SCAN_ALL);
}

/* Returns whether the probe has just finished. */
static bool collect(supervisor *s, probe *p)
{
    /* In this order, so that nothing written before its end is missed. */
    bool ended = aqi_child_ended(p->child, &p->ending);
    char chunk[RECEIVE_SIZE];
    for (size_t length; p->received.length < RECORD_MAX_BYTES &&
                        (length = aqi_child_receive(p->child, chunk, sizeof chunk));)
        aqi_buffer_add(&p->received, chunk, length);
    const size_t tail = sizeof PROBE_LAST_LINE - 1;
    bool answered = p->received.length >= tail &&
                    strcmp(p->received.text + p->received.length - tail, PROBE_LAST_LINE) == 0;
    if (!answered && !ended && p->received.length < RECORD_MAX_BYTES)
        return false;
    p->stage = answered ? ANSWERED : DIED;
    aqi_child_kill(p->child);
    split_if_needed(s, p);
    return true;
}

static void show_awaited(const supervisor *s)
{
    aqi_buffer names = {0};
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        if (p->stage == RUNNING)
            aqi_buffer_join(
                &names, ", ",
                aqi_say(*p->driver ? "%s (%s)" : "%s%s", aqi_source_names[p->source], p->driver)
                    .text);
    if (names.length)
        complain("waiting for %s; giving up after %g s (--timeout)", names.text, s->plan->timeout);
    aqi_buffer_free(&names);
}

static void consult_plan(supervisor *s, aqi_machine *machine)
{
    probes_assemble(&s->probes, machine);
    aq_inventory *so_far = must(aqi_inventory_build(machine, AQ_SCAN_ALL));
    patience advice = s->plan->is_settled(s->plan->context, so_far);
    double end = aqi_seconds() + (advice == WAIT_BRIEFLY ? brief_seconds : 0);
    if (advice == KEEP_WAITING)
        s->deadline = s->start + s->plan->timeout;
    else if (end < s->deadline)
        s->deadline = end;
    aq_inventory_free(so_far);
}

static bool is_awaiting(const supervisor *s)
{
    return count_at(s, RUNNING, AQ_SCAN_ALL) || count_at(s, PLANNED, AQ_SCAN_ALL);
}

static void supervise(supervisor *s, aqi_machine *machine)
{
    bool notice_due = isatty(STDERR_FILENO);
    while (is_awaiting(s) && aqi_seconds() < s->deadline) {
        start_what_is_due(s);
        double wake = count_at(s, PLANNED, AQ_SCAN_ALL) ? end_of_hold(s)
                      : notice_due                      ? s->start + notice_seconds
                                                        : s->deadline;
        if (count_at(s, RUNNING, AQ_SCAN_ALL))
            aqi_children_wait((wake < s->deadline ? wake : s->deadline) - aqi_seconds());
        bool progress = false;
        for (size_t i = 0; i < s->probes.count; i++)
            if (s->probes.items[i].stage == RUNNING)
                progress |= collect(s, &s->probes.items[i]);
        if (progress && s->plan->is_settled && is_awaiting(s))
            consult_plan(s, machine);
        if (notice_due && aqi_seconds() >= s->start + notice_seconds) {
            show_awaited(s);
            notice_due = false;
        }
    }
}

void probe_machine(const probe_plan *plan, aqi_machine *machine)
{
    supervisor s = {.plan = plan, .start = aqi_seconds()};
    s.deadline = s.start + plan->timeout;
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        if (plan->sources & 1U << source)
            plan_probe(&s, source, "", plan->free_memory ? PROBE_FREE_MEMORY : "");
    supervise(&s, machine);
    probes_assemble(&s.probes, machine);
    aqi_children_finish();
    for (size_t i = 0; i < s.probes.count; i++) {
        free(s.probes.items[i].driver);
        aqi_buffer_free(&s.probes.items[i].received);
    }
}
