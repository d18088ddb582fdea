/* Turns what the children sent, and how they ended, into a machine's facts. */
#include "cli/probe/probe_list.h"

#include "cli/print.h"
#include "facts/record.h"
#include "sources/host.h"

/* A child that died may have left its last message unfinished. */
static size_t length_of_whole_messages(const probe *p)
{
    const char *text = p->received.text;
    size_t length = p->received.length;
    if (p->stage == ANSWERED)
        return length;
    while (length > 1 && !(text[length - 1] == '\n' && text[length - 2] == '\n'))
        length--;
    return length > 1 ? length : 0;
}

static void mark_as_crashed(aqi_report *report, const char *detail)
{
    report->state = AQI_CRASHED;
    AQI_COPY(report->detail, detail);
}

static void take_ending(aqi_report *report, const aqi_ending *ending)
{
    report->state = AQI_CRASHED;
    if (ending->signal)
        report->signal = ending->signal;
    else
        report->exit_status = ending->status;
}

void probe_add_report(const probe *p, aqi_machine *machine)
{
    size_t index = machine->reports.count;
    aqi_buffer copy = {0};
    aqi_sentence problem;
    must(aqi_machine_add_report(machine, p->source));
    aqi_buffer_add(&copy, aqi_buffer_text(&p->received), length_of_whole_messages(p));
    aqi_result read = aqi_record_read_report(&copy, machine, &problem);
    must_succeed(!copy.out_of_memory && read != AQI_RESULT_NO_MEMORY);
    aqi_buffer_free(&copy);

    aqi_report *report = &machine->reports.items[index];
    AQI_COPY(report->driver, p->driver);
    switch (p->stage) {
    case PLANNED:
    case RUNNING: report->state = AQI_TIMED_OUT; break;
    case DIED: take_ending(report, &p->ending); break;
    case UNSTARTABLE: report->state = AQI_NOT_STARTED; break;
    case ANSWERED:
        if (read != AQI_RESULT_YES)
            mark_as_crashed(report, problem.text);
        else if (!report->state)
            mark_as_crashed(report, "its report has no status");
        break;
    }
}

static bool a_driver_failed_alone(const probe_list *probes, const aqi_source *source)
{
    for (const probe *p = probes->items; p < probes->items + probes->count; p++)
        if (p->source == source && *p->driver && p->stage != ANSWERED)
            return true;
    return false;
}

/* Whether the reports of a source's drivers say all that the report of the whole source does. */
static bool is_superseded(const probe_list *probes, const probe *whole)
{
    if (whole->source->scans_each_driver)
        return !probes->overflowed;
    return a_driver_failed_alone(probes, whole->source);
}

static void add_probe(const probe_list *probes, const probe *p, aqi_machine *machine)
{
    size_t sightings_before = machine->sightings.count;
    probe_add_report(p, machine);
    if (aqi_machine_last_report_repeats(machine) || (p->was_split && is_superseded(probes, p))) {
        aqi_machine_drop_last_report(machine);
        return;
    }
    if (!p->was_split)
        return;
    machine->sightings.count = sightings_before; /* its drivers report these again */
    if (probes->overflowed) {
        aqi_report *report = aqi_machine_last_report(machine);
        report->state = AQI_ERROR;
        report->step = AQI_STEP_ENUMERATE;
        AQI_COPY(report->detail, "there are over 120 drivers, and the rest were not asked");
    }
}

void probes_assemble(const probe_list *probes, aqi_machine *machine)
{
    aqi_machine_empty(machine);
    must_succeed(aqi_capture_host(machine));
    aqi_host_name(machine->host, sizeof machine->host);
    for (const aqi_source *const *source = aqi_sources; *source; source++) {
        if (probes->kept_sources & (*source)->bit)
            must_succeed(aqi_machine_copy_reports(machine, probes->earlier, *source));
        for (const probe *p = probes->items; p < probes->items + probes->count; p++)
            if (p->source == *source)
                add_probe(probes, p, machine);
    }
}
