#include "facts/source.h"

/* It takes the last bit of AQ_SCAN_ALL, so it counts only where every source is wanted. */
const aqi_source aqi_later_source = {
    .name = "",
    .title = "",
    .bit = 1U << (AQI_MAX_SOURCES - 1),
    .kind = AQI_RUNTIME,
    .types = AQI_ALL_TYPES,
};

const aqi_source *aqi_next_source(uint32_t set, const aqi_source *previous)
{
    bool is_past_previous = !previous;
    for (const aqi_source *const *source = aqi_sources; *source; source++) {
        if (is_past_previous && (*source)->bit & set)
            return *source;
        is_past_previous |= *source == previous;
    }
    return NULL;
}

const aqi_source *aqi_source_named(const char *name)
{
    aqi_name folded = aqi_fold(name);
    for (const aqi_source *const *source = aqi_sources; *source; source++)
        if (aqi_equal((*source)->name, folded.text))
            return *source;
    return NULL;
}

const aqi_source *aqi_source_serving(aqi_vendor vendor)
{
    for (const aqi_source *const *source = aqi_sources; vendor && *source; source++)
        if ((*source)->served_vendor == vendor)
            return *source;
    return NULL;
}

uint32_t aqi_sources_of_kind(aqi_source_kind kind)
{
    uint32_t set = 0;
    for (const aqi_source *const *source = aqi_sources; *source; source++)
        if ((*source)->kind == kind)
            set |= (*source)->bit;
    return set;
}

uint32_t aqi_runtimes_for(aqi_vendor vendor, aqi_type type)
{
    uint32_t set = 0;
    for (const aqi_source *const *source = aqi_sources; *source; source++) {
        bool serves_vendor = !(*source)->vendor || (*source)->vendor == vendor;
        if (serves_vendor && (*source)->types & 1U << type)
            set |= (*source)->bit;
    }
    return set;
}

const aqi_source *aqi_most_trusted(uint32_t set)
{
    const aqi_source *best = NULL;
    for (const aqi_source *const *source = aqi_sources; *source; source++)
        if ((*source)->bit & set && (!best || (*source)->trust > best->trust))
            best = *source;
    return best;
}

const aqi_source *aqi_main_runtime(aqi_vendor vendor)
{
    return aqi_most_trusted(aqi_runtimes_for(vendor, AQI_TYPE_GPU));
}
