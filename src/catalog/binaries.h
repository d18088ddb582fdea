/* What the numbers inside GPU binaries mean. The data comes from tables/binaries.yaml. Versions are
 * as aqi_version_parse gives them, and each array ends with a row of zeros. */
#ifndef AQI_CATALOG_BINARIES_H
#define AQI_CATALOG_BINARIES_H

#include "catalog/catalog.h"

/* A driver's branch or a PTX version, with the CUDA version that brought it. */
typedef struct aqi_cuda_step {
    uint32_t key, cuda;
} aqi_cuda_step;

/* Cubins that some say a GPU runs, from a version of CUDA on. */
typedef struct aqi_dispute {
    const char *gpu, *cubins;
    uint32_t since;
} aqi_dispute;

typedef struct aqi_numbered_target {
    uint32_t number;
    const char *name;
    const char *gpus; /* architectures and families, where the name alone does not tell them */
} aqi_numbered_target;

extern const aqi_cuda_step aqi_cuda_branches[], aqi_ptx_versions[];
extern const uint32_t aqi_cuda_for_zstd;
extern const aqi_dispute aqi_disputed_cubins;
extern const aqi_numbered_target aqi_amd_processors[], aqi_intel_cores[], aqi_intel_products[];
extern const uint32_t aqi_rocm_for_compression, aqi_rocm_for_code_object_6,
    aqi_rocm_for_generic_targets, aqi_rocm_for_spirv;
extern const uint32_t aqi_portable_steppings[];
extern const char aqi_gpus_without_fallback[];

/* These give 0 where the tables do not go back that far. */
uint32_t aqi_cuda_for_ptx(uint32_t ptx_version);
/* The newest branch that is not after this one. */
aqi_cuda_step aqi_cuda_step_of_branch(uint32_t branch);
uint32_t aqi_first_branch_with(uint32_t cuda); /* 0 also past the end of the tables */

/* These give NULL where there is no such row. */
const aqi_numbered_target *aqi_target_with_number(const aqi_numbered_target *table,
                                                  uint64_t number);
const aqi_numbered_target *aqi_old_intel_target_named(const char *name);

#endif
