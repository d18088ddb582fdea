/* What changed between two records of one machine, or between two folders of records. */
#ifndef AQI_DIAGNOSE_DRIFT_H
#define AQI_DIAGNOSE_DRIFT_H

#include "facts/record_files.h"

typedef struct aqi_change {
    const char *machine; /* "" when two files are compared */
    const char *kind;    /* stable, for scripts */
    const char *about;   /* a device or a source; "" for the machine itself */
    const char *before, *after;
    const char *node; /* a device node that `after` may name; or NULL */
} aqi_change;

/* A folder may hold a million records, so changes are handed over as they are found. */
typedef struct aqi_drift_handler {
    void (*on_change)(void *context, const aqi_change *change);
    void (*on_unreadable)(void *context, const char *problem);
    /* It may be NULL. It counts the records of both folders. */
    void (*on_progress)(void *context, size_t done, size_t total);
    void *context;
} aqi_drift_handler;

/* Each gives false when out of memory. */
bool aqi_find_drift(const char *name, const aqi_machine *old, const aqi_machine *new,
                    uint32_t sources, const aqi_drift_handler *handler);
bool aqi_find_fleet_drift(const aqi_record_set *old, const aqi_record_set *new, uint32_t sources,
                          const aqi_drift_handler *handler);

#endif
