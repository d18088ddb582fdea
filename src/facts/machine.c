#include "facts/machine.h"

#include <stdlib.h>

aqi_report *aqi_machine_add_report(aqi_machine *machine, const aqi_source *source)
{
    aqi_report *report = AQI_APPEND(machine->reports);
    if (report)
        aqi_report_clear(report, source);
    return report;
}

aqi_facts *aqi_machine_add_sighting(aqi_machine *machine)
{
    aqi_raw_sighting *sighting = AQI_APPEND(machine->sightings);
    if (!sighting)
        return NULL;
    sighting->report = machine->reports.count - 1;
    sighting->facts = aqi_no_facts;
    return &sighting->facts;
}

bool aqi_machine_add_installed(aqi_machine *machine, const char *library)
{
    char *copy = strdup(library);
    aqi_installed_driver *driver = copy ? AQI_APPEND(machine->installed) : NULL;
    if (!driver) {
        free(copy);
        return false;
    }
    *driver = (aqi_installed_driver){copy, machine->reports.count - 1};
    return true;
}

static bool copy_report(aqi_machine *machine, const aqi_machine *other, size_t index)
{
    aqi_report *report = AQI_APPEND(machine->reports);
    if (!report)
        return false;
    *report = other->reports.items[index];
    for (size_t i = 0; i < other->sightings.count; i++) {
        if (other->sightings.items[i].report != index)
            continue;
        aqi_facts *facts = aqi_machine_add_sighting(machine);
        if (!facts)
            return false;
        *facts = other->sightings.items[i].facts;
    }
    for (size_t i = 0; i < other->installed.count; i++) {
        const aqi_installed_driver *driver = &other->installed.items[i];
        if (driver->report == index && !aqi_machine_add_installed(machine, driver->library))
            return false;
    }
    return true;
}

bool aqi_machine_copy_reports(aqi_machine *machine, const aqi_machine *other,
                              const aqi_source *source)
{
    for (size_t i = 0; i < other->reports.count; i++)
        if (other->reports.items[i].source == source && !copy_report(machine, other, i))
            return false;
    return true;
}

aqi_report *aqi_machine_last_report(const aqi_machine *machine)
{
    return &machine->reports.items[machine->reports.count - 1];
}

void aqi_machine_drop_last_report(aqi_machine *machine)
{
    size_t last = --machine->reports.count;
    while (machine->sightings.count &&
           machine->sightings.items[machine->sightings.count - 1].report == last)
        machine->sightings.count--;
    while (machine->installed.count &&
           machine->installed.items[machine->installed.count - 1].report == last)
        free(machine->installed.items[--machine->installed.count].library);
}

bool aqi_machine_last_report_repeats(const aqi_machine *machine)
{
    const aqi_report *last = aqi_machine_last_report(machine);
    for (const aqi_report *other = machine->reports.items; other < last; other++)
        if (*last->library && aqi_equal(other->library, last->library))
            return true;
    return false;
}

void aqi_machine_empty(aqi_machine *machine)
{
    while (machine->reports.count)
        aqi_machine_drop_last_report(machine);
    aqi_pairs_empty(&machine->variables);
    aqi_pairs_empty(&machine->labels);
    *machine->host = *machine->system = *machine->traits = '\0';
}

void aqi_machine_free(aqi_machine *machine)
{
    aqi_machine_empty(machine);
    aqi_pairs_free(&machine->variables);
    aqi_pairs_free(&machine->labels);
    AQI_FREE(machine->reports);
    AQI_FREE(machine->sightings);
    AQI_FREE(machine->installed);
}

const char *aqi_machine_variable(const aqi_machine *machine, aqi_role role, aqi_vendor vendor)
{
    const aqi_variable_row *row = machine->variables.count ? aqi_variable_for(role, vendor) : NULL;
    return row ? aqi_pairs_get(&machine->variables, row->name) : NULL;
}

const aqi_pair *aqi_machine_target_override(const aqi_machine *machine)
{
    for (size_t i = 0; i < machine->variables.count; i++) {
        const aqi_pair *variable = &machine->variables.items[i];
        const aqi_variable_row *row = aqi_variable_named(variable->key);
        if (row && row->role == AQI_ROLE_TARGET_OVERRIDE && *variable->value)
            return variable;
    }
    return NULL;
}

bool aqi_machine_has_trait(const aqi_machine *machine, const char *trait)
{
    return aqi_list_has(machine->traits, trait);
}

bool aqi_has_windows_drivers(const aqi_machine *machine)
{
    return aqi_equal(machine->system, "windows") || aqi_machine_has_trait(machine, "wsl");
}

uint32_t aqi_machine_sources(const aqi_machine *machine)
{
    uint32_t sources = 0;
    for (size_t i = 0; i < machine->reports.count; i++)
        sources |= machine->reports.items[i].source->bit;
    return sources;
}

bool aqi_has_legacy_library(const aqi_machine *machine, aqi_vendor vendor)
{
    const char *mark = aqi_vendors[vendor].legacy_library;
    for (size_t i = 0; *mark && i < machine->installed.count; i++)
        if (strstr(machine->installed.items[i].library, mark))
            return true;
    for (size_t i = 0; *mark && i < machine->reports.count; i++)
        if (strstr(machine->reports.items[i].driver, mark))
            return true;
    return false;
}
