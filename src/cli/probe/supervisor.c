/* Starts the probes, collects their answers, and decides when to stop waiting. */
#include "cli/probe/probe_list.h"

#include "cli/print.h"
#include "cli/system/terminal.h"
#include "facts/record.h"
#include "sources/host.h"

#include <stdlib.h>
#include <string.h>

static const double hold_seconds = 0.25, head_start_seconds = 0.02, notice_seconds = 1;
static const double longest_share_of_hold = 0.25; /* of a short time-out */
enum { RECEIVE_SIZE = 1 << 16 };

typedef struct supervisor {
    const probe_plan *plan;
    aqi_machine *machine;
    probe_list probes;
    double start, deadline;
    bool was_settled;
} supervisor;

static void plan_probe(supervisor *s, const aqi_source *source, const char *driver,
                       size_t driver_number)
{
    if (s->probes.count == AQI_MAX_CHILDREN)
        s->probes.overflowed = true;
    else
        s->probes.items[s->probes.count++] = (probe){
            .source = source, .driver = must(strdup(driver)), .driver_number = driver_number};
}

/* A driver that could not be loaded gives no error code, and takes no other driver with it. */
static bool may_have_lost_every_driver(const aqi_report *report)
{
    switch (aqi_report_loss(report)) {
    case AQI_LOST_ITS_PROCESS: return true;
    case AQI_LOST_AT_START:
    case AQI_LOST_THE_LIST: return report->error != AQI_NONE;
    default: return false;
    }
}

static void plan_retries(supervisor *s, const aqi_report *report)
{
    aqi_items driver = aqi_items_of(report->source->drivers_to_retry(), ",");
    if (aqi_item_count(driver) < 2 || !may_have_lost_every_driver(report))
        return;
    for (size_t number = 0; aqi_next_item(&driver); number++)
        plan_probe(s, report->source, driver.text, number);
}

static void split_if_needed(supervisor *s, probe *whole)
{
    const aqi_source *source = whole->source;
    if (*whole->driver || !(source->scans_each_driver || source->drivers_to_retry))
        return;
    aqi_machine found = {0};
    size_t before = s->probes.count;
    probe_add_report(whole, &found);
    if (source->drivers_to_retry)
        plan_retries(s, found.reports.items);
    for (size_t i = 0; source->scans_each_driver && i < found.installed.count; i++)
        plan_probe(s, source, found.installed.items[i].library, i);
    whole->was_split = s->probes.count > before;
    aqi_machine_free(&found);
}

static void start_probe(const supervisor *s, probe *p)
{
    aqi_sentence number = aqi_say("%zu", p->driver_number);
    char *const arguments[ARGUMENT_COUNT + 1] = {
        [ARGUMENT_SOURCE] = (char *)p->source->name,
        [ARGUMENT_DRIVER] = p->driver,
        [ARGUMENT_DRIVER_NUMBER] = number.text,
        [ARGUMENT_MEMORY] = s->plan->wants_free_memory ? WANTS_FREE_MEMORY : "",
        [ARGUMENT_PROPERTIES] = s->plan->wants_properties ? WANTS_PROPERTIES : "",
    };
    p->child = aqi_child_start(probe_child, arguments);
    p->stage = p->child ? RUNNING : UNSTARTABLE;
}

static double earlier(double a, double b)
{
    return a < b ? a : b;
}

static size_t count_at(const supervisor *s, probe_stage stage)
{
    size_t count = 0;
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        count += p->stage == stage;
    return count;
}

static bool is_held_back(const supervisor *s, const probe *p)
{
    return aqi_is_held_back(&s->plan->held_back, s->machine, p->source, p->driver);
}

static double end_of_hold(const supervisor *s)
{
    return s->start + earlier(hold_seconds, s->plan->timeout * longest_share_of_hold);
}

/* The kernel answers at once, and may settle the question. A driver that has begun to start is slow
 * to end, and takes the processor meanwhile. */
static bool gives_kernel_a_head_start(const supervisor *s)
{
    if (!s->plan->is_settled || aqi_seconds() >= s->start + head_start_seconds)
        return false;
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        if (p->source->kind == AQI_KERNEL && p->stage == RUNNING)
            return true;
    return false;
}

static void start_what_is_due(supervisor *s)
{
    probe *end = s->probes.items + s->probes.count;
    for (probe *p = s->probes.items; p < end; p++)
        if (p->stage == PLANNED && p->source->kind == AQI_KERNEL)
            start_probe(s, p);
    if (gives_kernel_a_head_start(s))
        return;
    bool awaits_prompt_one = false;
    for (probe *p = s->probes.items; p < end; p++) {
        if (p->stage == PLANNED && !is_held_back(s, p))
            start_probe(s, p);
        awaits_prompt_one |= p->stage == RUNNING && !is_held_back(s, p);
    }
    if (awaits_prompt_one && aqi_seconds() < end_of_hold(s))
        return;
    for (probe *p = s->probes.items; p < end; p++)
        if (p->stage == PLANNED)
            start_probe(s, p);
}

/* Returns whether the probe has just finished. */
static bool collect(supervisor *s, probe *p)
{
    /* In this order, so that nothing written before its end is missed. */
    bool ended = aqi_child_ended(p->child, &p->ending);
    char chunk[RECEIVE_SIZE];
    for (size_t length; p->received.length < AQI_RECORD_MAX_BYTES &&
                        (length = aqi_child_receive(p->child, chunk, sizeof chunk));)
        aqi_buffer_add(&p->received, chunk, length);
    must_succeed(!p->received.out_of_memory);
    const size_t tail = sizeof LAST_LINE - 1;
    bool answered = p->received.length >= tail &&
                    aqi_equal(p->received.text + p->received.length - tail, LAST_LINE);
    if (!answered && !ended && p->received.length < AQI_RECORD_MAX_BYTES)
        return false;
    p->stage = answered ? ANSWERED : DIED;
    aqi_child_kill(p->child);
    split_if_needed(s, p);
    return true;
}

static void show_awaited(const supervisor *s)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++) {
        if (p->stage != RUNNING)
            continue;
        aqi_buffer_join(&names, ", ", p->source->name);
        if (*p->driver)
            aqi_buffer_print(&names, " (%s)", p->driver);
    }
    if (names.length)
        complain("waiting for %s; giving up after %g s (--timeout)", text.text, s->plan->timeout);
}

bool probe_plan_is_settled(const probe_plan *plan, const aqi_machine *so_far)
{
    aqi_inventory *inventory = must(aqi_inventory_build(so_far, AQ_SCAN_ALL));
    bool settled = plan->is_settled(plan->context, inventory);
    aqi_inventory_free(inventory);
    return settled;
}

static bool is_settled(const supervisor *s)
{
    probes_assemble(&s->probes, s->machine);
    return probe_plan_is_settled(s->plan, s->machine);
}

static bool is_awaiting(const supervisor *s)
{
    return count_at(s, RUNNING) || count_at(s, PLANNED);
}

static bool has_started_a_driver(const supervisor *s)
{
    for (const probe *p = s->probes.items; p < s->probes.items + s->probes.count; p++)
        if (p->source->kind != AQI_KERNEL && p->stage != PLANNED)
            return true;
    return false;
}

static void shorten_wait(supervisor *s)
{
    double grace = has_started_a_driver(s) ? s->plan->grace_seconds : 0;
    s->deadline = earlier(s->deadline, aqi_seconds() + grace);
    s->was_settled = true;
}

static void supervise(supervisor *s)
{
    bool notice_due = aqi_is_terminal(stderr);
    while (is_awaiting(s) && aqi_seconds() < s->deadline) {
        double wake = s->deadline;
        if (aqi_seconds() < s->start + head_start_seconds)
            wake = earlier(wake, s->start + head_start_seconds);
        start_what_is_due(s);
        if (count_at(s, PLANNED))
            wake = earlier(wake, end_of_hold(s));
        if (notice_due && !s->was_settled)
            wake = earlier(wake, s->start + notice_seconds);
        if (count_at(s, RUNNING))
            aqi_children_wait(wake - aqi_seconds());
        bool progress = false;
        for (size_t i = 0; i < s->probes.count; i++)
            if (s->probes.items[i].stage == RUNNING)
                progress |= collect(s, &s->probes.items[i]);
        if (progress && s->plan->is_settled && is_awaiting(s) && is_settled(s))
            shorten_wait(s);
        if (notice_due && !s->was_settled && aqi_seconds() >= s->start + notice_seconds) {
            show_awaited(s);
            notice_due = false;
        }
    }
}

static uint32_t sources_that_have_answered(const aqi_machine *machine)
{
    uint32_t sources = aqi_machine_sources(machine);
    for (size_t i = 0; i < machine->reports.count; i++)
        if (machine->reports.items[i].state == AQI_TIMED_OUT)
            sources &= ~machine->reports.items[i].source->bit;
    return sources;
}

probe_outcome probe_machine(const probe_plan *plan, aqi_machine *machine)
{
    supervisor s = {.plan = plan, .machine = machine, .start = aqi_seconds()};
    s.deadline = s.start + plan->timeout;
    s.probes.earlier = plan->earlier;
    s.probes.kept_sources = plan->earlier ? sources_that_have_answered(plan->earlier) : 0;
    uint32_t to_ask = plan->sources & ~s.probes.kept_sources;
    for (const aqi_source *source = NULL; (source = aqi_next_source(to_ask, source));)
        plan_probe(&s, source, "", 0);
    /* The machine's variables bear on what is held back. */
    aqi_machine_empty(machine);
    must_succeed(aqi_capture_host(machine));
    supervise(&s);
    probe_outcome outcome = s.was_settled && is_awaiting(&s) ? SETTLED_EARLY : WAITED_FOR_ALL;
    probes_assemble(&s.probes, machine);
    aqi_children_finish();
    for (size_t i = 0; i < s.probes.count; i++) {
        free(s.probes.items[i].driver);
        aqi_buffer_free(&s.probes.items[i].received);
    }
    return outcome;
}
