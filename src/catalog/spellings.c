/* How each toolchain spells an architecture, and which of its versions have it. */
#include "catalog/catalog.h"

const aqi_spelling *aqi_spelling_of(aq_arch arch, const char *toolchain)
{
    for (const aqi_spelling *spelling = aqi_spellings; spelling->toolchain; spelling++)
        if (spelling->arch == arch && aqi_equal(spelling->toolchain, toolchain))
            return spelling;
    return NULL;
}

const char *aq_arch_target(aq_arch arch, const char *toolchain)
{
    const aqi_spelling *spelling =
        toolchain ? aqi_spelling_of(arch, aqi_fold(toolchain).text) : NULL;
    return spelling && *spelling->text ? spelling->text : NULL;
}
