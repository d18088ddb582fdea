#include "facts/memory_facts.h"

aqi_memory_facts aqi_memory_facts_of(const aqi_facts *facts)
{
    return (aqi_memory_facts){.total = facts->memory_total,
                              .free = facts->memory_free,
                              .pool = facts->memory_pool,
                              .gap = facts->memory_gap,
                              .gtt_total = facts->gtt_total,
                              .gtt_used = facts->gtt_used,
                              .host_total = facts->host_memory_total,
                              .host_available = facts->host_memory_available};
}

void aqi_set_memory_facts(aqi_facts *facts, const aqi_memory_facts *memory)
{
    facts->memory_total = memory->total;
    facts->memory_free = memory->free;
    facts->memory_pool = memory->pool;
    facts->memory_gap = memory->gap;
    facts->gtt_total = memory->gtt_total;
    facts->gtt_used = memory->gtt_used;
    facts->host_memory_total = memory->host_total;
    facts->host_memory_available = memory->host_available;
}
