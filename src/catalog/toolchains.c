#include "catalog/toolchains.h"

const aqi_toolchain *aqi_toolchain_named(const char *name)
{
    for (const aqi_toolchain *toolchain = aqi_toolchains; name && toolchain->name; toolchain++)
        if (aqi_equal(toolchain->name, name))
            return toolchain;
    return NULL;
}

const aqi_bounds *aqi_bounds_of(const aqi_toolchain *toolchain, const char *target)
{
    const aqi_bounds *bounds = toolchain->bounds;
    while (*bounds->target && !aqi_equal(bounds->target, target))
        bounds++;
    return bounds;
}

const char *aqi_without_vendor(const char *name, aqi_vendor vendor)
{
    aqi_skip(&name, aqi_say("%s_", aqi_vendors[vendor].name).text);
    return name;
}

const aqi_bounds *aqi_bounds_of_part(const aqi_toolchain *toolchain, const aqi_part *part,
                                     const char *suffix)
{
    aqi_name name = aqi_part_name(part);
    const char *short_name = aqi_without_vendor(name.text, part->vendor);
    return aqi_bounds_of(toolchain, aqi_say("%s%s", short_name, suffix).text);
}

bool aqi_version_is_before(uint32_t version, const char *bound)
{
    return version < aqi_version_parse(bound);
}

bool aqi_version_is_after(uint32_t version, const char *bound)
{
    uint32_t step = strchr(bound, '.') ? aqi_version_of(0, 1) : aqi_version_of(1, 0);
    return *bound && version / step > aqi_version_parse(bound) / step;
}
