/* What the tables know about architectures. The data comes from generated/architectures.c. */
#ifndef AQI_CATALOG_H
#define AQI_CATALOG_H

#include "util/text.h"

#include <archquery/archquery.h>

#define AQI_STEPPING_BITS 14

typedef enum aqi_vendor {
    AQI_NO_VENDOR,
    AQI_INTEL,
    AQI_NVIDIA,
    AQI_AMD,
    AQI_CPU,
    AQI_VENDOR_COUNT
} aqi_vendor;

enum {
    AQI_TRAIT_LEGACY_DRIVER = 1,
    AQI_TRAIT_NO_LEVEL_ZERO = 2,
    AQI_TRAIT_ANY_PCI_CLASS = 4,
    AQI_TRAIT_MULTI_TILE = 8,
    AQI_TRAIT_MISREPORTED = 16
};

/* Lists of words are separated by spaces. */
typedef struct aqi_vendor_row {
    const char *name;
    uint16_t pci_vendor;
    const char *kernel_drivers;
    const char *opencl_library; /* part of its OpenCL driver's file name */
} aqi_vendor_row;

typedef struct aqi_spelling {
    const char *toolchain, *text;
    uint32_t since, until; /* major * 10000 + minor * 100 + patch; 0 for no bound */
} aqi_spelling;

typedef struct aqi_row {
    aq_arch arch;
    aqi_vendor vendor;
    uint32_t code;
    const char *name, *title, *aliases, *families, *variants;
    uint32_t has, lacks, sub_group_sizes, traits;
    aq_arch same_chip;
    const aq_arch *runs;           /* ends with AQ_ARCH_UNKNOWN */
    const aqi_spelling *spellings; /* ends with no toolchain */
} aqi_row;

typedef struct aqi_alias {
    const char *name;
    aq_arch arch;
    uint32_t code;
} aqi_alias;

typedef struct aqi_revision {
    uint8_t revision;
    uint32_t ip;
} aqi_revision;

typedef struct aqi_pci_row {
    aq_arch arch;
    bool exact, stepping_in_register;
    uint8_t revision_mask;
    uint32_t has, lacks;
    const aqi_revision *revisions; /* ends with IP 0 */
} aqi_pci_row;

extern const aqi_vendor_row aqi_vendors[AQI_VENDOR_COUNT];
extern const aqi_row aqi_rows[];
extern const size_t aqi_row_count;
extern const aqi_alias aqi_aliases[]; /* sorted by name */
extern const size_t aqi_alias_count;

const aqi_row *aqi_row_of(aq_arch arch);
const aqi_pci_row *aqi_pci_row_of(uint16_t vendor, uint16_t device);
bool aqi_pci_is_npu(uint16_t vendor, uint16_t device);
bool aqi_pci_is_obsolete(uint16_t vendor, uint16_t device);
bool aqi_intel_stepping_is_listed(uint32_t ip);
aq_arch aqi_intel_gpu_from_key(uint32_t key);
aq_arch aqi_nvidia_gpu_from_key(uint32_t key);
aq_arch aqi_amd_gpu_from_key(uint32_t key);
aq_arch aqi_cpu_from_key(uint32_t key);
aq_arch aqi_amd_gpu_from_gc_ip(uint32_t version);

/* An architecture, also one that is newer than the tables and has only a number. */
typedef struct aqi_part {
    aqi_vendor vendor;
    aq_arch arch;
    uint32_t code;          /* in the vendor's encoding; 0 if there is none */
    const aqi_pci_row *pci; /* the exact id, where one agrees: it may refine the features */
    char variant[24];       /* a build choice that came with the name: "a", ":xnack-" */
} aqi_part;

/* catalog.c */
aqi_part aqi_part_of_arch(aq_arch arch);
aqi_part aqi_part_of_code(aqi_vendor vendor, uint32_t code);
bool aqi_part_is_named(const aqi_part *part);
bool aqi_part_same(const aqi_part *a, const aqi_part *b); /* steppings apart */
/* Whether SYCL orders the two, and then the sign of a - b. */
bool aqi_part_compare(const aqi_part *a, const aqi_part *b, int *order);
bool aqi_part_has_trait(const aqi_part *part, uint32_t trait);
aq_features aqi_part_features(const aqi_part *part);
const aqi_spelling *aqi_spelling_of(aq_arch arch, const char *toolchain);
aqi_vendor aqi_vendor_of_pci(int64_t pci_vendor);
aqi_vendor aqi_vendor_of_opencl_library(const char *path);

#define AQI_FEATURE_COUNT 9
extern const char *const aqi_feature_names[AQI_FEATURE_COUNT]; /* by bit number */

/* names.c */
aqi_name aqi_part_name(const aqi_part *part);
aqi_name aqi_code_text(aqi_vendor vendor, uint32_t code); /* 12.60.7, 9.0, gfx90a */
bool aqi_part_parse(const char *text, aqi_part *part);

#endif
