/* How build tools spell architectures, and the known platforms without an IP version. The data
 * comes from tables/tools.yaml and tables/xfail.yaml, whose keys these members follow. */
#ifndef AQI_CATALOG_TOOLS_H
#define AQI_CATALOG_TOOLS_H

#include "catalog/catalog.h"

typedef struct aqi_form {
    unsigned vendors; /* 1 << aqi_vendor */
    bool alone, covers_all;
    const char *item, *before, *each, *join, *after, *note;
} aqi_form;

typedef enum aqi_takes {
    AQI_TAKES_ANY,
    AQI_TAKES_ONE_COMPILER,
    AQI_TAKES_ONE_ARCHITECTURE
} aqi_takes;

typedef struct aqi_tool {
    const char *name, *prefix, *join, *between, *toolchain;
    aqi_takes takes;
    bool obeys_selector, drops_variants;
    size_t form_count;
    const aqi_form *forms;
} aqi_tool;

typedef struct aqi_xfail_rule {
    const char *name, *group, *expression, *reason;
} aqi_xfail_rule;

/* Each ends with a row that has no name. */
extern const aqi_tool aqi_tools[];
extern const aqi_xfail_rule aqi_xfail_rules[];

#endif
