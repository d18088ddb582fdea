/* aq_scan: the sources, one after another, in the caller's process. */
#include "inventory/inventory.h"

typedef struct collector {
    aqi_sink sink;
    aqi_machine *machine;
    size_t first_sighting;
} collector;

static void on_device(aqi_sink *sink, const aqi_facts *facts)
{
    aqi_facts *copy = aqi_machine_add_sighting(((collector *)sink)->machine);
    if (copy)
        *copy = *facts;
    sink->out_of_memory |= !copy;
}

static void on_memory(aqi_sink *sink, size_t device, const aqi_memory_facts *memory)
{
    const collector *self = (collector *)sink;
    if (!sink->out_of_memory)
        self->machine->sightings[self->first_sighting + device].facts.memory = *memory;
}

static void on_installed(aqi_sink *sink, const char *driver)
{
    sink->out_of_memory |=
        !aqi_machine_add_note(((collector *)sink)->machine, AQI_NOTE_INSTALLED, driver);
}

static bool scan_source(aqi_machine *machine, aqi_source source, bool free_memory)
{
    aqi_report *report = aqi_machine_add_report(machine, source);
    if (!report)
        return false;
    collector self = {{.wants_free_memory = free_memory,
                       .knows_pci_function = aqi_knows_pci_function,
                       .on_device = on_device,
                       .on_memory = on_memory,
                       .on_installed = on_installed},
                      machine,
                      machine->sighting_count};
    aqi_report_clear(&self.sink.report, source);
    aqi_scan_source(&self.sink);
    *report = self.sink.report;
    return !self.sink.out_of_memory;
}

aq_status aq_scan(uint32_t sources, aq_inventory **out)
{
    if (out)
        *out = NULL;
    if (!out || !(sources & AQ_SCAN_ALL) ||
        sources & ~(uint32_t)(AQ_SCAN_ALL | AQ_SCAN_FREE_MEMORY))
        return AQ_BAD_ARGUMENT;
    aqi_machine machine = {0};
    bool gathered = aqi_machine_capture_host(&machine);
    for (aqi_source source = 0; gathered && source < AQI_SOURCE_COUNT; source++)
        if (sources & 1U << source)
            gathered = scan_source(&machine, source, sources & AQ_SCAN_FREE_MEMORY);
    *out = gathered ? aqi_inventory_build(&machine, sources) : NULL;
    if (!*out) {
        aqi_machine_free(&machine);
        return AQ_NO_MEMORY;
    }
    (*out)->owned = machine;
    (*out)->machine = &(*out)->owned;
    return AQ_OK;
}
