/* A meter is a way to read one device's free memory again and again. */
#ifndef AQI_SOURCES_METER_H
#define AQI_SOURCES_METER_H

#include "facts/facts.h"

enum { AQI_MAX_MODULES = 16 };

typedef struct aqi_meter aqi_meter;
struct aqi_meter {
    aqi_memory_facts fixed; /* the total, and the gap that stands if `read` finds nothing */
    void (*read)(const aqi_meter *meter, aqi_memory_facts *memory);
    void *handles[AQI_MAX_MODULES];
    size_t handle_count;
    int64_t pci;
};

static inline void aqi_meter_clear(aqi_meter *meter, const aqi_facts *facts, aqi_gap gap)
{
    *meter =
        (aqi_meter){.fixed = {facts->memory_total, AQI_NONE, AQI_NONE, gap}, .pci = facts->pci};
}

static inline void aqi_meter_read(const aqi_meter *meter, aqi_memory_facts *memory)
{
    *memory = meter->fixed;
    if (meter->read)
        meter->read(meter, memory);
    if (memory->free != AQI_NONE)
        memory->gap = AQI_GAP_NONE;
}

#endif
