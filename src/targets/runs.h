/* The rules for which code runs on which GPU. */
#ifndef AQI_TARGETS_RUNS_H
#define AQI_TARGETS_RUNS_H

#include "targets/code.h"

/* A GPU, as far as it matters to the loading of code. */
typedef struct aqi_gpu {
    aqi_part part;
    /* What its runtime loads code for, which a variable can change. Its variant has the settings of
     * xnack and sramecc that are known. It has no code if it is unknown. */
    aqi_part loads;
    uint32_t version;          /* of its CUDA driver or its HIP; 0 if it is unknown */
    uint32_t lacks;            /* the features that no kernel can use */
    bool version_may_be_newer; /* the kernel driver's branch is not in the tables */
    bool runtime_is_silent;    /* it crashed or timed out, so these facts are the kernel's */
    bool stepping_is_assumed;
    bool may_not_count; /* it is not certain that it is accessible or selected */
} aqi_gpu;

/* How an image suits a GPU. A later value is better, or tells more about a failure. */
typedef enum aqi_match {
    AQI_FOR_ANOTHER_GPU,
    AQI_UNDER_ANOTHER_NAME, /* in an archive, where the driver would not look */
    AQI_KEPT_FOR_ANOTHER,   /* by DPC++ */
    AQI_PASSED_OVER,        /* by DPC++, for a native image that does not fit */
    AQI_FOR_ANOTHER_SETTING,
    AQI_NEEDS_A_FEATURE,
    AQI_TOO_NEW_FOR_DRIVER,
    /* From here on, the image may do. */
    AQI_NOT_LINKED,
    AQI_NO_RULE,
    AQI_DISPUTED,
    AQI_CANNOT_BE_OPENED, /* of a container alone */
    /* From here on, it does. */
    AQI_BY_JIT,
    AQI_NATIVELY
} aqi_match;

static inline bool aqi_is_miss(aqi_match match)
{
    return match <= AQI_TOO_NEW_FOR_DRIVER;
}

static inline bool aqi_is_hit(aqi_match match)
{
    return match >= AQI_BY_JIT;
}

/* A setting that the GPU's variant leaves out suits any image. */
aqi_match aqi_match_image(const aqi_image *image, const aqi_gpu *gpu);
/* Whether DPC++ would choose among this image and its likes alone. */
bool aqi_image_comes_first(const aqi_image *image, const aqi_gpu *gpu);
/* Whether nvlink can make the first of the second, where both suit one GPU. */
bool aqi_link_takes(const aqi_image *linked, const aqi_image *unit);
/* Whether the GPU takes the other part's machine code, with its stepping and variant. */
bool aqi_part_runs(const aqi_part *gpu, const aqi_part *built_for);
/* '+' or '-' for "xnack" in a text such as "gfx90a:xnack-", or 0 if the text leaves it out. */
char aqi_setting_in(const char *target, const char *setting);
#define AQI_SETTINGS "sramecc xnack"

#endif
