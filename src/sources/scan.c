#include "sources/scan.h"

#include "sources/sink.h"

typedef struct collector {
    aqi_sink sink; /* first, so that a sink's address is its collector's */
    aqi_machine *machine;
    size_t first_sighting;
} collector;

static void on_device(aqi_sink *sink, const aqi_facts *facts)
{
    aqi_facts *copy = aqi_machine_add_sighting(((collector *)sink)->machine);
    if (copy)
        *copy = *facts;
    else
        sink->out_of_memory = true;
}

static void on_memory(aqi_sink *sink, size_t device, const aqi_memory_facts *memory)
{
    const collector *self = (collector *)sink;
    if (!sink->out_of_memory)
        aqi_set_memory_facts(&self->machine->sightings.items[self->first_sighting + device].facts,
                             memory);
}

static void on_installed(aqi_sink *sink, const char *driver)
{
    if (!aqi_machine_add_installed(((collector *)sink)->machine, driver))
        sink->out_of_memory = true;
}

/* The library never changes its caller's environment, so the variables are dropped. */
static void prepare(aqi_sink *sink)
{
    aqi_pairs variables = {0};
    sink->report.source->prepare(sink, &variables);
    sink->out_of_memory |= variables.array.out_of_memory;
    aqi_pairs_free(&variables);
}

static bool add_report(aqi_machine *machine, const aqi_source *source, bool wants_free_memory,
                       const char *driver, size_t driver_number)
{
    collector self = {{.wants_free_memory = wants_free_memory,
                       .wants_properties = true,
                       .driver_number = driver_number,
                       .on_device = on_device,
                       .on_memory = on_memory,
                       .on_installed = on_installed},
                      machine,
                      machine->sightings.count};
    aqi_report *report = aqi_machine_add_report(machine, source);
    if (!report)
        return false;
    aqi_report_clear(&self.sink.report, source);
    AQI_COPY(self.sink.report.driver, driver);
    if (source->prepare)
        prepare(&self.sink);
    aqi_sink_scan(&self.sink);
    *report = self.sink.report;
    if (aqi_machine_last_report_repeats(machine))
        aqi_machine_drop_last_report(machine);
    return !self.sink.out_of_memory;
}

static bool add_each_driver(aqi_machine *machine, const aqi_source *source, bool wants_free_memory)
{
    AQI_ARRAY(aqi_sentence) drivers = {0};
    size_t installed_before = machine->installed.count, sightings_before = machine->sightings.count;
    bool had_memory = add_report(machine, source, wants_free_memory, "", 0);
    for (size_t i = installed_before; had_memory && i < machine->installed.count; i++) {
        aqi_sentence *driver = AQI_APPEND(drivers);
        had_memory = driver != NULL;
        if (driver)
            AQI_COPY(driver->text, machine->installed.items[i].library);
    }
    /* The report that listed the drivers is kept only for devices that belong to none of them. */
    if (drivers.count && machine->sightings.count == sightings_before)
        aqi_machine_drop_last_report(machine);
    for (size_t i = 0; had_memory && i < drivers.count; i++)
        had_memory = add_report(machine, source, wants_free_memory, drivers.items[i].text, i);
    AQI_FREE(drivers);
    return had_memory;
}

bool aqi_scan_sources(aqi_machine *machine, uint32_t sources)
{
    bool wants_free_memory = sources & AQ_SCAN_FREE_MEMORY;
    bool had_memory = true;
    for (const aqi_source *source = NULL;
         had_memory && (source = aqi_next_source(sources, source));) {
        if (source->scans_each_driver)
            had_memory = add_each_driver(machine, source, wants_free_memory);
        else
            had_memory = add_report(machine, source, wants_free_memory, "", 0);
    }
    return had_memory;
}
