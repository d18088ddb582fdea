/* What the tables know about vendors and architectures. The data comes from
 * generated/architectures.c. A list of words is one text, with spaces between the words. */
#ifndef AQI_CATALOG_CATALOG_H
#define AQI_CATALOG_CATALOG_H

#include "util/text.h"

#include <archquery/archquery.h>

typedef enum aqi_vendor {
    AQI_NO_VENDOR,
    AQI_INTEL,
    AQI_NVIDIA,
    AQI_AMD,
    AQI_CPU,
    AQI_VENDOR_COUNT
} aqi_vendor;

/* A code is the number by which a driver names an architecture: Intel's IP version, NVIDIA's
 * compute capability or AMD's gfx target. It packs up to three fields, as in 12.60.7. */
enum { AQI_MAJOR, AQI_MINOR, AQI_STEPPING, AQI_CODE_FIELD_COUNT };

typedef struct aqi_code_field {
    uint32_t weight, largest; /* the weight is 0 for a field that the vendor does not have */
} aqi_code_field;

typedef struct aqi_vendor_row {
    const char *name, *title;
    uint16_t pci_vendor; /* 0 for a row that is no maker of GPUs */
    const char *kernel_drivers;
    const char *other_kernel_modules; /* which may take its GPUs, and do not compute */
    const char *opencl_library;       /* part of its OpenCL driver's file name */
    const char *legacy_library;       /* part of the file names of its driver for old GPUs */
    const char *sycl_backend;
    const char *target_prefix;  /* compilers write this and then the code, as in sm_90 */
    const char *name_toolchain; /* whose spelling compilers take as an architecture's name */
    const char *usual_tool;     /* of tables/tools.yaml: what builds a binary that names no other */
    const char *legacy_package, *npu_package;
    const char *npu_kernel_drivers, *npu_libraries;
    bool node_can_be_unknown; /* the kernel may not say which device node is whose */
    aqi_code_field code_fields[AQI_CODE_FIELD_COUNT];
    uint32_t key_weight; /* a code divided by this is its key, which all its steppings share */
    aq_arch (*from_key)(uint32_t key);
} aqi_vendor_row;

enum {
    AQI_TRAIT_LEGACY_DRIVER = 1 << 0,
    AQI_TRAIT_NO_LEVEL_ZERO = 1 << 1,
    AQI_TRAIT_ANY_PCI_CLASS = 1 << 2,
    AQI_TRAIT_MULTI_TILE = 1 << 3,
    AQI_TRAIT_MISREPORTED = 1 << 4
};

typedef struct aqi_spelling {
    aq_arch arch;
    const char *toolchain, *text;
    uint32_t since, until; /* as aqi_version_parse gives them; 0 for no bound */
} aqi_spelling;

typedef struct aqi_row {
    aq_arch arch;
    aqi_vendor vendor;
    uint32_t code;
    const char *name, *title, *aliases, *families, *variants;
    uint32_t has, lacks, sub_group_sizes, traits;
    aq_arch same_chip;   /* its name under another version of the toolkit */
    const aq_arch *runs; /* ends with AQ_ARCH_UNKNOWN */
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
    bool exact, stepping_in_register, has_one_tile;
    uint8_t revision_mask;
    uint32_t has, lacks;
    const aqi_revision *revisions; /* ends with IP 0 */
} aqi_pci_row;

typedef struct aqi_pci_range {
    uint16_t vendor, first, last;
} aqi_pci_range;

#define AQI_FEATURE_COUNT 12
#define AQI_LARGEST_SUB_GROUP 1024

extern const aqi_vendor_row aqi_vendors[AQI_VENDOR_COUNT];
extern const char *const aqi_feature_names[AQI_FEATURE_COUNT]; /* by bit number */
extern const aqi_row aqi_rows[];
extern const size_t aqi_row_count;
extern const aqi_alias aqi_aliases[]; /* sorted by name */
extern const size_t aqi_alias_count;
extern const aqi_pci_range aqi_obsolete_ranges[];
extern const size_t aqi_obsolete_range_count;

/* generated/architectures.c */
const aqi_row *aqi_row_of(aq_arch arch);
const aqi_pci_row *aqi_pci_row_of(uint16_t vendor, uint16_t device);
bool aqi_pci_is_npu(uint16_t vendor, uint16_t device);
bool aqi_intel_stepping_is_listed(uint32_t ip);
aq_arch aqi_amd_gpu_from_gc_ip(uint32_t version);

/* catalog.c */
aqi_vendor aqi_vendor_of_pci(int64_t pci_vendor);
aqi_vendor aqi_vendor_of_opencl_library(const char *path);
bool aqi_pci_is_obsolete(uint16_t vendor, uint16_t device);
bool aqi_is_npu_library(const char *path);
uint32_t aqi_code_field_of(aqi_vendor vendor, uint32_t code, size_t field);
uint32_t aqi_code_of_fields(aqi_vendor vendor, const uint32_t fields[AQI_CODE_FIELD_COUNT]);
/* Whether the folded word is the row's vendor or one of its families. */
bool aqi_row_is_in(const aqi_row *row, const char *word);
const aqi_revision *aqi_revision_of(const aqi_pci_row *pci, int64_t revision); /* or NULL */

/* spellings.c */
extern const aqi_spelling aqi_spellings[]; /* ends with no toolchain */
const aqi_spelling *aqi_spelling_of(aq_arch arch, const char *toolchain);

/* The next of the sizes that are or-ed into `sizes`: the smallest after 0, and 0 at the end. */
static inline uint32_t aqi_next_sub_group_size(uint32_t sizes, uint32_t previous)
{
    for (uint32_t size = previous ? 2 * previous : 1; size <= AQI_LARGEST_SUB_GROUP; size *= 2)
        if (sizes & size)
            return size;
    return 0;
}

/* A part is an architecture in full: with its stepping and variant, and also where it is newer than
 * the tables and has only a code. */
typedef struct aqi_part {
    aqi_vendor vendor;
    aq_arch arch;
    uint32_t code;          /* 0 if there is none */
    const aqi_pci_row *pci; /* the exact id, where one agrees: it may refine the features */
    char variant[24];       /* a build choice that came with the name: "a", ":xnack-" */
} aqi_part;

/* parts.c */
aqi_part aqi_part_of_arch(aq_arch arch);
aqi_part aqi_part_of_code(aqi_vendor vendor, uint32_t code);
bool aqi_part_is_named(const aqi_part *part);
bool aqi_part_same(const aqi_part *a, const aqi_part *b); /* whatever their steppings */
/* Whether SYCL orders the two. If so, `order` gets the sign of a - b. */
bool aqi_part_compare(const aqi_part *a, const aqi_part *b, int *order);
bool aqi_part_has_trait(const aqi_part *part, uint32_t trait);
aq_features aqi_part_features(const aqi_part *part);
bool aqi_part_is_integrated(const aqi_part *part);

/* names.c */
aqi_name aqi_part_name(const aqi_part *part);
aqi_name aqi_code_text(aqi_vendor vendor, uint32_t code); /* 12.60.7, 9.0, gfx90a */
bool aqi_part_parse(const char *text, aqi_part *part);

#endif
