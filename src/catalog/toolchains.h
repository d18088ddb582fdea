/* Which versions of a toolchain can build for a target. The data comes from tables/toolchains.yaml,
 * whose keys these members follow. A version stays text, because "20" covers 20.1 and "20.0" does
 * not. It is empty where there is no bound. */
#ifndef AQI_CATALOG_TOOLCHAINS_H
#define AQI_CATALOG_TOOLCHAINS_H

#include "catalog/catalog.h"

enum { AQI_TARGET_NAME_SIZE = 23, AQI_BOUND_SIZE = 12 };

typedef struct aqi_bounds {
    char target[AQI_TARGET_NAME_SIZE], since[AQI_BOUND_SIZE], until[AQI_BOUND_SIZE];
    bool never;
} aqi_bounds;

typedef struct aqi_toolchain {
    const char *name, *title;
    const char *oldest, *newest, *settings_since, *generic_option_until, *generic_option;
    const aqi_bounds *bounds; /* ends with an empty target */
} aqi_toolchain;

extern const aqi_toolchain aqi_toolchains[]; /* ends with a row that has no name */

const aqi_toolchain *aqi_toolchain_named(const char *name); /* NULL if there is none, or for NULL */
/* The sm_90 of nvidia_gpu_sm_90, as the table writes it. */
const char *aqi_without_vendor(const char *name, aqi_vendor vendor);
/* These give bounds that are all empty for a target that the toolchain does not list. */
const aqi_bounds *aqi_bounds_of(const aqi_toolchain *toolchain, const char *target);
const aqi_bounds *aqi_bounds_of_part(const aqi_toolchain *toolchain, const aqi_part *part,
                                     const char *suffix);
bool aqi_version_is_before(uint32_t version, const char *bound);
bool aqi_version_is_after(uint32_t version, const char *bound);

#endif
