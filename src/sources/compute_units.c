#include "sources/compute_units.h"

#include "catalog/catalog.h"

#include <stdlib.h>

enum { FIRST_GFX_WITH_PAIRS = 10 };

void aqi_set_compute_units(aqi_facts *facts, aqi_unit_kind kind, int64_t count)
{
    if (count <= 0 || count > UINT32_MAX)
        return;
    facts->compute_units = count;
    facts->compute_unit_kind = kind;
}

/* A core with some of its execution units fused off is still a core. */
void aqi_set_xe_cores(aqi_facts *facts, int64_t execution_units, int64_t in_each_core)
{
    if (execution_units > 0 && in_each_core > 0)
        aqi_set_compute_units(facts, AQI_UNIT_XE_CORE,
                              (execution_units + in_each_core - 1) / in_each_core);
}

/* From gfx10 on, the runtimes count pairs of CUs, unless this variable turns that off. */
static bool counts_pairs(const aqi_part *part)
{
    const char *mode = getenv("GPU_ENABLE_WGP_MODE");
    if (aqi_code_field_of(AQI_AMD, part->code, AQI_MAJOR) < FIRST_GFX_WITH_PAIRS)
        return false;
    return !mode || aqi_equal(mode, "true") || strtol(mode, NULL, 10) != 0;
}

void aqi_set_amd_compute_units(aqi_facts *facts, int64_t count)
{
    aqi_part part;
    if (aqi_starts_with(facts->name, "gfx") && aqi_part_parse(facts->name, &part))
        aqi_set_compute_units(facts, AQI_UNIT_CU, counts_pairs(&part) ? 2 * count : count);
}
