/* What the tables know about why a GPU may be missing: tables/causes.yaml and tables/support.yaml.
 * docs/adding-a-device.md describes each member. */
#ifndef AQI_CATALOG_CAUSES_H
#define AQI_CATALOG_CAUSES_H

#include "catalog/catalog.h"
#include "catalog/findings.h"

typedef enum aqi_place {
    AQI_PLACE_HOST,
    AQI_PLACE_CONTAINER,
    AQI_PLACE_WSL,
    AQI_PLACE_WINDOWS,
    AQI_PLACE_COUNT
} aqi_place;

typedef enum aqi_situation {
    AQI_WHEN_UNBOUND = 1 << 0,     /* no compute driver of the kernel has the GPU */
    AQI_WHEN_OMITTED = 1 << 1,     /* an installed runtime leaves it out */
    AQI_WHEN_NPU_OMITTED = 1 << 2, /* the same for an NPU */
    AQI_WHEN_NO_RUNTIME = 1 << 3,
    AQI_WHEN_NO_GPU = 1 << 4 /* none shows, on a machine whose GPU is not on the PCI bus */
} aqi_situation;

typedef struct aqi_advice_row {
    const char *name;
    aqi_vendor vendor; /* AQI_NO_VENDOR if it holds for any */
    const char *next[AQI_PLACE_COUNT];
} aqi_advice_row;

/* In its texts, this word stands for the name of the GPU's kernel module. */
#define AQI_MODULE_WORD "MODULE"

typedef struct aqi_cause_row {
    aqi_advice_row advice;
    unsigned situations;
    unsigned places; /* 1 << aqi_place */
    aqi_finding_code finding;
    const char *says, *check;
    bool is_on_host; /* it cannot be checked or mended from inside a container */
} aqi_cause_row;

typedef struct aqi_error_row {
    const char *source;
    int64_t code;
    const char *name;
    aqi_finding_code finding;
    const char *causes; /* their names, between spaces */
} aqi_error_row;

typedef enum aqi_module_kind {
    AQI_MODULE_ANY,
    AQI_MODULE_OPEN,
    AQI_MODULE_PROPRIETARY,
    AQI_MODULE_OUT_OF_TREE
} aqi_module_kind;

/* What is not known is NULL or 0. The two plain numbers are as aqi_version_parse gives them. */
typedef struct aqi_support_row {
    aq_arch arch;
    uint32_t pci_id; /* the vendor's and the device's, for a row that has no architecture */
    const char *first_driver, *last_driver, *kernel_driver;
    uint32_t first_kernel, stand_in_before;
    aqi_module_kind module;
    aq_arch stand_in;
    bool has_mig, has_npu, is_recent;
} aqi_support_row;

/* Each ends with a row of zeros. */
extern const aqi_cause_row aqi_cause_rows[];
extern const aqi_advice_row aqi_advice_rows[];
extern const aqi_error_row aqi_error_rows[];
extern const aqi_support_row aqi_support_rows[];

/* These give NULL where the tables have no such row. */
const aqi_cause_row *aqi_cause_named(const char *name);
const aqi_error_row *aqi_error_row_of(const char *source, int64_t code);
const char *aqi_advice_for(const char *name, aqi_vendor vendor, aqi_place place); /* or "" */
/* The id's own row, else the architecture's, else the row of zeros. */
const aqi_support_row *aqi_support_of(aq_arch arch, int64_t pci_vendor, int64_t pci_device);

#endif
