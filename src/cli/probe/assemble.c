/* Turns what the children sent, and how they ended, into a machine's facts. */
#include "cli/probe/probe_list.h"

#include "facts/record.h"

#include <string.h>

static size_t length_of_whole_messages(const probe *p)
{
    size_t length = p->received.length;
    while (p->stage != ANSWERED && length &&
           !(length > 1 && memcmp(p->received.text + length - 2, "\n\n", 2) == 0))
        length--;
    return length;
}

void probe_add_report(const probe *p, aqi_machine *machine)
{
    size_t index = machine->report_count;
    aqi_buffer copy = {0};
    aqi_sentence problem;
    must(aqi_machine_add_report(machine, p->source));
    aqi_buffer_add(&copy, aqi_buffer_text(&p->received), length_of_whole_messages(p));
    bool readable = record_read_report(copy.text, copy.length, machine, &problem);
    aqi_buffer_free(&copy);

    aqi_report *report = &machine->reports[index];
    AQI_COPY(report->driver, p->driver);
    if (p->stage == DIED) {
        report->state = AQI_CRASHED;
        report->signal = p->ending.signal ? p->ending.signal : AQI_NONE;
        report->exit_status = p->ending.signal ? AQI_NONE : p->ending.status;
    } else if (p->stage < ANSWERED) {
        report->state = AQI_TIMED_OUT;
    } else if (p->stage == UNSTARTABLE) {
        report->state = AQI_CRASHED;
        AQI_COPY(report->detail, "its child process could not be started");
    } else if (!readable || report->state == AQI_NONE) {
        report->state = AQI_CRASHED;
        AQI_COPY(report->detail, readable ? "its report has no status" : problem.text);
    }
}

/* Two .icd files, or one and OCL_ICD_FILENAMES, can name one library. */
static bool repeats_a_library(const aqi_machine *machine)
{
    const aqi_report *last = &machine->reports[machine->report_count - 1];
    for (const aqi_report *other = machine->reports; *last->library && other < last; other++)
        if (strcmp(other->library, last->library) == 0)
            return true;
    return false;
}

static bool split_found_the_fault(const probe_list *probes, aqi_source source)
{
    for (const probe *p = probes->items; p < probes->items + probes->count; p++)
        if (p->source == source && *p->driver && p->stage != ANSWERED)
            return true;
    return false;
}

static void add_probe(const probe_list *probes, const probe *p, aqi_machine *machine)
{
    size_t sightings = machine->sighting_count;
    probe_add_report(p, machine);
    aqi_report *report = &machine->reports[machine->report_count - 1];
    bool adds_nothing =
        p->source == AQI_OPENCL ? !probes->overflowed : split_found_the_fault(probes, p->source);
    if (repeats_a_library(machine) || (p->was_split && adds_nothing)) {
        aqi_machine_drop_last_report(machine);
    } else if (p->was_split) {
        machine->sighting_count = sightings; /* its drivers report these again */
        if (probes->overflowed) {
            report->state = AQI_ERROR;
            report->step = AQI_STEP_ENUMERATE;
            AQI_COPY(report->detail, "there are over 120 drivers, and the rest were not asked");
        }
    }
}

void probes_assemble(const probe_list *probes, aqi_machine *machine)
{
    aqi_machine_empty(machine);
    must_succeed(aqi_machine_capture_host(machine));
    aqi_host_name(machine->host, sizeof machine->host);
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        for (const probe *p = probes->items; p < probes->items + probes->count; p++)
            if (p->source == source)
                add_probe(probes, p, machine);
}
