/* A meter is a way to read one device's free memory again and again. */
#ifndef AQI_SOURCES_METER_H
#define AQI_SOURCES_METER_H

#include "facts/memory_facts.h"
#include "os/os.h"

enum { AQI_MAX_MODULES = 16 };

typedef struct aqi_meter aqi_meter;
struct aqi_meter {
    aqi_memory_facts fixed; /* the total, and the gap that stands if `read` finds nothing */
    void (*read)(const aqi_meter *meter, aqi_memory_facts *memory);
    void *handles[AQI_MAX_MODULES];
    size_t handle_count;
    int64_t pci;
    bool reads_host_memory;
    aqi_memory_setting setting; /* for whoever judges the readings */
};

static inline void aqi_meter_clear(aqi_meter *meter, const aqi_facts *facts, aqi_gap gap)
{
    *meter = (aqi_meter){.fixed = aqi_memory_facts_of(&aqi_no_facts),
                         .pci = facts->pci,
                         .reads_host_memory = facts->integrated > 0};
    meter->fixed.total = facts->memory_total;
    meter->fixed.gap = gap;
}

static inline void aqi_meter_read(const aqi_meter *meter, aqi_memory_facts *memory)
{
    *memory = meter->fixed;
    if (meter->read)
        meter->read(meter, memory);
    if (meter->reads_host_memory)
        aqi_host_memory(&memory->host_total, &memory->host_available);
    if (memory->free != AQI_NONE)
        memory->gap = AQI_GAP_NONE;
}

#endif
