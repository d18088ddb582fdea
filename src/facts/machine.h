/* All the raw facts of one machine: what a scan gathers and a record holds. */
#ifndef AQI_FACTS_MACHINE_H
#define AQI_FACTS_MACHINE_H

#include "catalog/drivers.h"
#include "facts/report.h"

/* `report` is an index into the machine's reports. */
typedef struct aqi_raw_sighting {
    aqi_facts facts;
    size_t report;
} aqi_raw_sighting;

typedef struct aqi_installed_driver {
    char *library;
    size_t report;
} aqi_installed_driver;

/* {0} is an empty machine. */
typedef struct aqi_machine {
    char host[256], system[16], traits[64];
    aqi_pairs variables, labels;
    AQI_ARRAY(aqi_report) reports;
    /* These two are in the order of their reports. */
    AQI_ARRAY(aqi_raw_sighting) sightings;
    AQI_ARRAY(aqi_installed_driver) installed;
    bool is_one_handle; /* its runtime's report has one live handle, and is no list */
} aqi_machine;

/* Each gives NULL or false when out of memory. Sightings and drivers join the last report. */
aqi_report *aqi_machine_add_report(aqi_machine *machine, const aqi_source *source);
aqi_facts *aqi_machine_add_sighting(aqi_machine *machine);
bool aqi_machine_add_installed(aqi_machine *machine, const char *library);
/* Adds the source's reports from another machine, with their sightings and drivers. */
bool aqi_machine_copy_reports(aqi_machine *machine, const aqi_machine *other,
                              const aqi_source *source);

aqi_report *aqi_machine_last_report(const aqi_machine *machine);
void aqi_machine_drop_last_report(aqi_machine *machine);
/* Whether an earlier report came from the same file, as when two .icd files name one library. */
bool aqi_machine_last_report_repeats(const aqi_machine *machine);
void aqi_machine_empty(aqi_machine *machine); /* keeps its arrays for the next record */
void aqi_machine_free(aqi_machine *machine);

/* The value of the vendor's variable with this role, or NULL if it is unset. */
const char *aqi_machine_variable(const aqi_machine *machine, aqi_role role, aqi_vendor vendor);
/* A variable that makes a runtime give its GPUs another target's name, or NULL. */
const aqi_pair *aqi_machine_target_override(const aqi_machine *machine);
bool aqi_machine_has_trait(const aqi_machine *machine, const char *trait);
bool aqi_has_windows_drivers(const aqi_machine *machine); /* also under WSL */
/* Whether the vendor's driver for old GPUs is installed. */
bool aqi_has_legacy_library(const aqi_machine *machine, aqi_vendor vendor);
uint32_t aqi_machine_sources(const aqi_machine *machine); /* those that have a report */

#endif
