#include "facts/machine.h"

#include "identify/identify.h"

#include <stdlib.h>
#include <string.h>

static const char noted_variables[] =
    "ZE_AFFINITY_MASK ZE_FLAT_DEVICE_HIERARCHY CUDA_VISIBLE_DEVICES CUDA_DEVICE_ORDER "
    "ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES GPU_DEVICE_ORDINAL ONEAPI_DEVICE_SELECTOR "
    "SYCL_DEVICE_FILTER OCL_ICD_PLATFORM_SORT NEOReadDebugKeys ProductFamilyOverride "
    "ForceDeviceId OverrideDefaultFP64Settings";

/* The items, with room for one more; or NULL. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    void *grown = realloc(items, (*capacity * 2 + 4) * item_size);
    if (grown)
        *capacity = *capacity * 2 + 4;
    return grown;
}

aqi_report *aqi_machine_add_report(aqi_machine *machine, aqi_source source)
{
    aqi_report *reports = with_room(machine->reports, machine->report_count,
                                    &machine->report_capacity, sizeof *reports);
    if (!reports)
        return NULL;
    machine->reports = reports;
    aqi_report_clear(&reports[machine->report_count], source);
    return &reports[machine->report_count++];
}

aqi_facts *aqi_machine_add_sighting(aqi_machine *machine)
{
    aqi_sighting *all = with_room(machine->sightings, machine->sighting_count,
                                  &machine->sighting_capacity, sizeof *all);
    if (!all)
        return NULL;
    machine->sightings = all;
    aqi_sighting *sighting = &all[machine->sighting_count++];
    sighting->report = machine->report_count - 1;
    aqi_facts_clear(&sighting->facts);
    return &sighting->facts;
}

bool aqi_machine_add_note(aqi_machine *machine, aqi_note_kind kind, const char *text)
{
    aqi_note *notes =
        with_room(machine->notes, machine->note_count, &machine->note_capacity, sizeof *notes);
    if (!notes)
        return false;
    machine->notes = notes;
    char *copy = malloc(strlen(text) + 1);
    if (!copy)
        return false;
    memcpy(copy, text, strlen(text) + 1);
    notes[machine->note_count++] = (aqi_note){kind, machine->report_count - 1, copy};
    return true;
}

typedef struct capture {
    aqi_machine *machine;
    bool complete;
} capture;

static void capture_variable(void *context, const char *entry)
{
    capture *state = context;
    char name[AQI_NAME_SIZE];
    aqi_copy_text(name, sizeof name, entry, strcspn(entry, "="));
    if (strchr(entry, '=') && (aqi_list_has(noted_variables, name) || aqi_is_gfx_override(entry)))
        state->complete &= aqi_machine_add_note(state->machine, AQI_NOTE_VARIABLE, entry);
}

bool aqi_machine_capture_host(aqi_machine *machine)
{
    capture state = {machine, true};
    AQI_COPY(machine->system, AQI_SYSTEM);
    aqi_host_traits(machine->traits, sizeof machine->traits);
    aqi_each_variable(capture_variable, &state);
    return state.complete;
}

void aqi_machine_drop_last_report(aqi_machine *machine)
{
    size_t last = --machine->report_count;
    while (machine->sighting_count &&
           machine->sightings[machine->sighting_count - 1].report == last)
        machine->sighting_count--;
    while (machine->note_count && machine->notes[machine->note_count - 1].report == last)
        free(machine->notes[--machine->note_count].text);
}

void aqi_machine_empty(aqi_machine *machine)
{
    while (machine->note_count)
        free(machine->notes[--machine->note_count].text);
    machine->report_count = machine->sighting_count = 0;
    *machine->host = *machine->system = *machine->traits = '\0';
}

void aqi_machine_free(aqi_machine *machine)
{
    aqi_machine_empty(machine);
    free(machine->reports);
    free(machine->sightings);
    free(machine->notes);
    *machine = (aqi_machine){0};
}

const char *aqi_machine_variable(const aqi_machine *machine, const char *key)
{
    size_t length = strlen(key);
    for (size_t i = 0; i < machine->note_count; i++) {
        const aqi_note *note = &machine->notes[i];
        if (note->kind == AQI_NOTE_VARIABLE && strncmp(note->text, key, length) == 0 &&
            note->text[length] == '=')
            return note->text + length + 1;
    }
    return NULL;
}

const char *aqi_machine_gfx_override(const aqi_machine *machine)
{
    for (size_t i = 0; i < machine->note_count; i++)
        if (machine->notes[i].kind == AQI_NOTE_VARIABLE &&
            aqi_is_gfx_override(machine->notes[i].text))
            return machine->notes[i].text;
    return NULL;
}

bool aqi_knows_pci_function(const aqi_facts *facts)
{
    return aqi_type_of_pci(facts) != AQI_NONE;
}
