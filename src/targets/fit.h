/* Whether a file has code for a GPU. diagnose/explain.h puts the answer into words. */
#ifndef AQI_TARGETS_FIT_H
#define AQI_TARGETS_FIT_H

#include "targets/runs.h"
#include "targets/targets.h"

/* The GPUs of one machine, or those that a user named. No two are alike. */
typedef struct aqi_gpus {
    AQI_ARRAY(aqi_gpu) each;
    bool are_named;
} aqi_gpus;

/* gpus.c. The first two add their remarks to `for_remarks`. */
aqi_result aqi_add_named_gpus(const aqi_build *build, const char *names, aqi_gpus *gpus,
                              aqi_targets *for_remarks);
aqi_result aqi_add_machine_gpus(const aqi_build *build, const aqi_inventory *inventory,
                                aqi_gpus *gpus, aqi_targets *for_remarks);
aqi_gpu aqi_gpu_of_device(const aqi_inventory *inventory, const aqi_device *device);
aqi_result aqi_add_gpu(aqi_gpus *gpus, aqi_gpu gpu); /* YES or NO_MEMORY */
bool aqi_gpus_equal(const aqi_gpus *a, const aqi_gpus *b);

/* How many containers fare in each way. */
typedef struct aqi_counts {
    uint64_t native, jit, unknown, lacking;
    uint64_t for_run_time; /* bitcode that the program links itself, which is not judged */
} aqi_counts;

static inline uint64_t aqi_count_judged(const aqi_counts *counts)
{
    return counts->native + counts->jit + counts->unknown + counts->lacking;
}

/* It is valid as long as its code and its GPU. */
typedef struct aqi_fit {
    const aqi_gpu *gpu; /* NULL if the machine has none of the code's vendors */
    aq_verdict verdict;
    aqi_counts counts;
    aqi_match miss, doubt;   /* the most telling, among the lacking and the unknown containers */
    const aqi_image *missed; /* the image behind `miss`, if a container is lacking */
    uint32_t needed_version; /* the newest that a suitable image needs */
    uint32_t traits;         /* of the containers that have code */
    bool awaits_runtime;     /* a runtime that gave no answer could change the verdict */
    char condition[24];      /* the settings that the verdict takes for granted, as in ":xnack-" */
} aqi_fit;

typedef AQI_ARRAY(aqi_fit) aqi_fits;

/* fit.c. Both give false when out of memory. */
bool aqi_fit_gpu(const aqi_code *code, const aqi_gpu *gpu, aqi_fit *fit);
/* A fit for each GPU of the code's vendors, and at least one. It replaces those in `fits`. */
bool aqi_fit_gpus(const aqi_code *code, const aqi_gpus *gpus, aqi_fits *fits);
aqi_result aqi_fit_result(const aqi_fit *fit, bool is_strict);

#endif
