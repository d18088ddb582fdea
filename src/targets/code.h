/* The GPU code in a file, as data.
 *
 * An image is code for one target. A container holds images that are alternatives, such as those of
 * one translation unit, and a driver loads one of them. */
#ifndef AQI_TARGETS_CODE_H
#define AQI_TARGETS_CODE_H

#include "catalog/catalog.h"
#include "util/result.h"
#include "util/set.h"

#define AQI_SPIRV "spirv"
#define AQI_AMD_SPIRV "amdgcnspirv"

/* It has no padding and its texts are filled with zeros, so that equal images have equal bytes. */
typedef struct aqi_image {
    char target[48]; /* as compilers spell it */
    char tool[16];   /* of tables/tools.yaml: the one that could add another target */
    aq_code_kind kind;
    aqi_vendor vendor;
    uint32_t needed_version;  /* of CUDA or ROCm, as aqi_version_parse gives it; or 0 */
    uint32_t needed_features; /* AQ_FEATURE_* */
    /* The gates before an Intel image. Each is empty or 0 where there is none. */
    char only_for[32];     /* DPC++ offers it only to the architecture of this name */
    char member[16];       /* the driver looks for it under this name in an archive */
    uint32_t is_preferred; /* DPC++ takes it before plain SPIR-V, whether or not it fits */
} aqi_image;

/* Sets one of an image's texts. */
#define AQI_SET_TEXT(array, text) aqi_set_image_text(array, sizeof(array), text)
void aqi_set_image_text(char *array, size_t size, const char *text);

enum {
    /* It could not be decompressed, so it may have no kernels. */
    AQI_MAY_BE_EMPTY = 1 << 0,
    /* The build will still make code of its bitcode. Other bitcode is data for its program. */
    AQI_AWAITS_LINK = 1 << 1,
    /* It is a unit of relocatable CUDA code, which must go through a device link. */
    AQI_IS_RELOCATABLE = 1 << 2,
    /* It is what a device link made of all such units. */
    AQI_IS_DEVICE_LINK = 1 << 3,
    /* It is such a unit in a linked file. The driver links these where that link has no code. */
    AQI_IS_IN_RESERVE = 1 << 4
};

/* All the containers that have the same images. It is valid until its code changes. */
typedef struct aqi_containers {
    uint64_t count;
    uint32_t traits;
    const uint32_t *images; /* their numbers */
    size_t image_count;
} aqi_containers;

/* {0} has no code. */
typedef struct aqi_code {
    aqi_set images;
    aqi_set shapes; /* each is a container's traits, and then the numbers of its images */
    AQI_ARRAY(uint64_t) counts; /* of the containers of each shape */
    const char *doubt;          /* why there may be more or other code than this; static, or NULL */
} aqi_code;

typedef AQI_ARRAY(aq_target) aqi_target_list;

/* Those in reserve are the main ones where the device link made no code at all. */
typedef enum aqi_which_targets {
    AQI_MAIN_TARGETS,
    AQI_RESERVE_TARGETS,
    AQI_ALL_TARGETS
} aqi_which_targets;

enum { AQI_MOST_IMAGES_IN_CONTAINER = 1024 };

/* code.c */
bool aqi_code_add(aqi_code *code, const aqi_image *images, size_t count, uint32_t traits);
const aqi_image *aqi_code_image(const aqi_code *code, size_t number);
aqi_containers aqi_code_containers(const aqi_code *code, size_t shape);
unsigned aqi_code_vendors(const aqi_code *code); /* 1 << aqi_vendor for each */
/* Each target once, sorted. The names belong to the code. False when out of memory. */
bool aqi_code_targets(const aqi_code *code, aqi_which_targets which, aqi_target_list *out);
bool aqi_code_has_trait(const aqi_code *code, uint32_t trait); /* in any container */
void aqi_code_free(aqi_code *code);

static inline bool aqi_code_is_empty(const aqi_code *code)
{
    return !code->counts.count && !code->doubt;
}

/* code_names.c */
/* The architecture in a target such as compute_90a or gfx90a:xnack-. False if it names none. */
bool aqi_image_part(const aqi_image *image, aqi_part *part);
/* Makes one container of a list such as "sm_80,compute_90". */
aqi_result aqi_code_of_list(const char *list, aqi_code *code, aqi_sentence *problem);

#endif
