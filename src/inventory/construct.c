#include "inventory/steps.h"

#include <stdlib.h>

/* Which state stands for a source whose drivers fared differently. */
static int importance(aqi_state state)
{
    static const int ranks[AQI_STATE_COUNT] = {
        [AQI_ABSENT] = 1,      [AQI_NO_DEVICE] = 2, [AQI_OK] = 3,     [AQI_ERROR] = 4,
        [AQI_NOT_STARTED] = 5, [AQI_TIMED_OUT] = 6, [AQI_CRASHED] = 7};
    return ranks[state];
}

static void take_reports(aqi_inventory *inventory)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < AQI_MAX_SOURCES; i++)
        inventory->outcomes[i].state = AQI_ABSENT;
    for (size_t i = 0; i < machine->reports.count; i++) {
        const aqi_report *report = &machine->reports.items[i];
        aqi_outcome *outcome = &inventory->outcomes[aqi_source_slot(report->source->bit)];
        /* The later report wins a tie. It is from a driver that was tried alone, so it says more
         * than the report of all the drivers together. */
        if (aqi_was_asked(inventory, report) &&
            importance(report->state) >= importance(outcome->state))
            *outcome = (aqi_outcome){.state = report->state, .report = report};
    }
}

static bool is_third_party(const aqi_report *report, const aqi_facts *facts)
{
    bool is_portable = report->source->kind == AQI_RUNTIME && !report->source->vendor;
    return is_portable && (aqi_is_third_party_driver(report->driver) ||
                           aqi_is_third_party_driver(facts->platform_name));
}

static void take_sightings(aqi_inventory *inventory, aqi_naming naming)
{
    const aqi_machine *machine = inventory->machine;
    for (size_t i = 0; i < machine->sightings.count; i++) {
        const aqi_raw_sighting *raw = &machine->sightings.items[i];
        const aqi_report *report = &machine->reports.items[raw->report];
        if (!aqi_was_asked(inventory, report) || report->source == &aqi_later_source)
            continue;
        inventory->sightings[inventory->sighting_count++] = (aqi_sighting){
            .facts = &raw->facts,
            .report = report,
            .source = report->source,
            .identity = aqi_identify(&raw->facts, naming),
            .is_third_party = is_third_party(report, &raw->facts),
        };
    }
}

static int compare_devices(const void *left, const void *right)
{
    static const int place_of_type[AQI_TYPE_COUNT] = {
        [AQI_TYPE_GPU] = 0, [AQI_TYPE_CPU] = 1, [AQI_TYPE_ACC] = 2, [AQI_TYPE_NPU] = 3};
    const aqi_device *a = *(aqi_device *const *)left, *b = *(aqi_device *const *)right;
    int order = aqi_order(place_of_type[a->identity.type], place_of_type[b->identity.type]);
    if (!order)
        order = aqi_order(a->facts.pci == AQI_NONE, b->facts.pci == AQI_NONE);
    if (!order)
        order = aqi_order(a->facts.pci, b->facts.pci);
    return order ? order : aqi_order(a - b, 0);
}

static bool allocate(aqi_inventory *inventory)
{
    size_t capacity = inventory->machine->sightings.count + 1;
    inventory->sightings = malloc(capacity * sizeof *inventory->sightings);
    inventory->storage = malloc(capacity * sizeof *inventory->storage);
    inventory->devices = malloc(capacity * sizeof(aqi_device *));
    inventory->views = malloc(capacity * sizeof(aqi_sighting *));
    return inventory->sightings && inventory->storage && inventory->devices && inventory->views;
}

static bool fill(aqi_inventory *inventory)
{
    aqi_naming naming = aqi_machine_target_override(inventory->machine) ? AQI_NAMES_ARE_OVERRIDDEN
                                                                        : AQI_NAMES_ARE_TRUE;
    take_reports(inventory);
    take_sightings(inventory, naming);
    if (!aqi_merge(inventory) || !aqi_number_views(inventory))
        return false;
    for (size_t i = 0; i < inventory->device_count; i++) {
        inventory->devices[i] = &inventory->storage[i];
        aqi_judge_device(inventory->machine, inventory->devices[i], naming);
        inventory->gpu_count += aqi_is_gpu(inventory->devices[i]);
    }
    qsort(inventory->devices, inventory->device_count, sizeof(aqi_device *), compare_devices);
    aqi_find_pieces(inventory);
    aqi_judge_figures(inventory);
    aqi_judge_kernel_access(inventory);
    if (!aqi_find_hidden(inventory))
        return false;
    aqi_judge_runtime_access(inventory);
    return aqi_survey_neighbours(inventory);
}

aqi_inventory *aqi_inventory_build(const aqi_machine *machine, uint32_t sources)
{
    aqi_inventory *inventory = calloc(1, sizeof *inventory);
    if (!inventory)
        return NULL;
    inventory->machine = machine;
    inventory->asked = sources & aqi_machine_sources(machine);
    if (allocate(inventory) && fill(inventory))
        return inventory;
    aqi_inventory_free(inventory);
    return NULL;
}

void aqi_inventory_free(aqi_inventory *inventory)
{
    if (!inventory)
        return;
    free(inventory->sightings);
    free(inventory->storage);
    free(inventory->devices);
    free(inventory->views);
    free(inventory);
}
