/* The memory properties alone, which can be read again while a program runs. */
#ifndef AQI_FACTS_MEMORY_FACTS_H
#define AQI_FACTS_MEMORY_FACTS_H

#include "facts/facts.h"

#include <archquery/archquery.h>

/* Each number is in bytes, or AQI_NONE. */
typedef struct aqi_memory_facts {
    int64_t total, free;
    int64_t pool; /* the size that `free` is a part of, where another interface gave it */
    aqi_gap gap;
    int64_t gtt_total, gtt_used; /* how much of the host's memory amdgpu may take, and has taken */
    int64_t host_total, host_available; /* Linux's MemTotal and MemAvailable */
} aqi_memory_facts;

/* What else bears on the meaning of those figures. */
typedef struct aqi_memory_setting {
    aq_truth is_integrated;
    bool has_windows_driver; /* also under WSL */
    int64_t offered; /* beside the kernel's figures: what KFD or a runtime has; or AQI_NONE */
} aqi_memory_setting;

aqi_memory_facts aqi_memory_facts_of(const aqi_facts *facts);
void aqi_set_memory_facts(aqi_facts *facts, const aqi_memory_facts *memory);

/* Whether a figure is over 1.5 times the device's memory. It then covers the whole card, of which
 * the device is one tile or partition. */
static inline bool aqi_is_figure_of_whole_card(int64_t figure, int64_t device_total)
{
    return figure / 3 > device_total / 2;
}

#endif
