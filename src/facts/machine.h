/* All the raw facts of one machine: what a scan gathers and a record holds. */
#ifndef AQI_MACHINE_H
#define AQI_MACHINE_H

#include "sources/sources.h"

typedef struct aqi_sighting {
    aqi_facts facts;
    size_t report;
} aqi_sighting;

typedef enum aqi_note_kind {
    AQI_NOTE_VARIABLE, /* "NAME=value" */
    AQI_NOTE_LABEL,    /* "key=value" */
    AQI_NOTE_INSTALLED /* a driver's file name */
} aqi_note_kind;

typedef struct aqi_note {
    aqi_note_kind kind;
    size_t report; /* of an installed driver */
    char *text;
} aqi_note;

typedef struct aqi_machine {
    char host[256], system[16], traits[64];
    aqi_report *reports;
    aqi_sighting *sightings; /* in the order of their reports */
    aqi_note *notes;
    size_t report_count, sighting_count, note_count;
    size_t report_capacity, sighting_capacity, note_capacity;
} aqi_machine;

/* Each gives NULL or false when out of memory. Sightings and notes belong to the last report. */
aqi_report *aqi_machine_add_report(aqi_machine *machine, aqi_source source);
aqi_facts *aqi_machine_add_sighting(aqi_machine *machine);
bool aqi_machine_add_note(aqi_machine *machine, aqi_note_kind kind, const char *text);
/* Takes this host's system, its traits and the variables that bear on devices. */
bool aqi_machine_capture_host(aqi_machine *machine);

void aqi_machine_drop_last_report(aqi_machine *machine);
void aqi_machine_empty(aqi_machine *machine); /* keeps its storage */
void aqi_machine_free(aqi_machine *machine);

/* Its value, or NULL. */
const char *aqi_machine_variable(const aqi_machine *machine, const char *key);
const char *aqi_machine_gfx_override(const aqi_machine *machine); /* "NAME=value", or NULL */
bool aqi_knows_pci_function(const aqi_facts *facts);

#endif
