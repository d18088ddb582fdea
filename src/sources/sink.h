/* A sink takes what a scan finds as it comes, so that a crash loses only what follows it. */
#ifndef AQI_SOURCES_SINK_H
#define AQI_SOURCES_SINK_H

#include "facts/memory_facts.h"
#include "facts/report.h"

/* The most platforms, devices or tiles taken from one driver call. */
enum { AQI_MAX_HANDLES = 1024 };

typedef struct aqi_sink aqi_sink;
struct aqi_sink {
    /* Set by whoever starts the scan. */
    bool wants_free_memory;
    bool wants_properties; /* also those that are slow to get */
    bool has_own_process;  /* so the variables that the source prepared are set */
    size_t driver_number;  /* the place of the report's driver among the installed ones */
    void (*on_step)(aqi_sink *sink, aqi_step step); /* may be NULL */
    void (*on_device)(aqi_sink *sink, const aqi_facts *facts);
    void (*on_memory)(aqi_sink *sink, size_t device, const aqi_memory_facts *memory);
    void (*on_installed)(aqi_sink *sink, const char *driver);

    aqi_report report;
    size_t device_count;
    bool driver_is_from_variable; /* and not from the loader's own list */
    bool out_of_memory;
};

/* Runs the scan of the source that the sink's report names, and leaves the report with a state. */
void aqi_sink_scan(aqi_sink *sink);

/* For the sources. A report keeps the first state that it is given, and the scan may go on. */
void aqi_sink_step(aqi_sink *sink, aqi_step step);
void aqi_sink_device(aqi_sink *sink, const aqi_facts *facts);
/* Reports the devices 0 to count - 1 through the source's `query`, whose driver call is `call`. */
void aqi_sink_ordinals(aqi_sink *sink, int count, const char *call);
void aqi_sink_fail(aqi_sink *sink, aqi_step step, const char *call, int32_t error);
void aqi_sink_conclude(aqi_sink *sink, aqi_state state, const char *detail);
void aqi_sink_conclude_at(aqi_sink *sink, aqi_step step, aqi_state state, const char *detail);

#endif
