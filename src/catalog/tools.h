/* How build tools spell architectures, and the known platforms without an IP version. The data
 * comes from tables/tools.yaml and tables/xfail.yaml, whose keys these members follow. */
#ifndef AQI_CATALOG_TOOLS_H
#define AQI_CATALOG_TOOLS_H

#include "catalog/catalog.h"

/* Whether the code for one of NVIDIA's targets comes with PTX, which later GPUs can compile. */
typedef enum aqi_ptx {
    AQI_PTX_UNSAID,
    AQI_WITHOUT_PTX,
    AQI_WITH_PTX,
    AQI_ONLY_PTX,
    AQI_PTX_CHOICE_COUNT
} aqi_ptx;

/* Which of a build's targets come with PTX. */
typedef enum aqi_ptx_rule {
    AQI_PTX_FOR_DEFAULT,
    AQI_PTX_FOR_NONE,
    AQI_PTX_FOR_NEWEST,
    AQI_PTX_FOR_ALL
} aqi_ptx_rule;

/* How a tool takes one of AMD's generic targets. */
typedef enum aqi_generic_style {
    AQI_GENERIC_AS_MEMBERS,
    AQI_GENERIC_AS_NAME,
    AQI_GENERIC_AS_OPTION /* among the compiler's options, so another can be added */
} aqi_generic_style;

typedef struct aqi_form {
    unsigned vendors; /* 1 << aqi_vendor */
    bool alone, covers_all;
    uint32_t since;
    const char *item, *before, *join, *note;
    const char *each[AQI_PTX_CHOICE_COUNT];
} aqi_form;

typedef enum aqi_takes {
    AQI_TAKES_ANY,
    AQI_TAKES_ONE_COMPILER,
    AQI_TAKES_ONE_ARCHITECTURE
} aqi_takes;

typedef struct aqi_tool {
    const char *name, *prefix, *join, *between, *settings_since;
    const char *toolchains[AQI_VENDOR_COUNT]; /* NULL where no bounds are known */
    aqi_takes takes;
    aqi_ptx_rule ptx;
    aqi_generic_style generic_targets;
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
