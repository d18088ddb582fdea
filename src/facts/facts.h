/* Raw facts: what one source says about one device, before anything is judged. */
#ifndef AQI_FACTS_H
#define AQI_FACTS_H

#include "util/text.h"

/* In the order of the AQ_SCAN_* bits. The first three are runtimes, whose devices are views. */
typedef enum aqi_source {
    AQI_LEVEL_ZERO,
    AQI_OPENCL,
    AQI_CUDA,
    AQI_NVML,
    AQI_KERNEL,
    AQI_SOURCE_COUNT
} aqi_source;
#define AQI_BACKEND_COUNT AQI_NVML

typedef enum aqi_type {
    AQI_TYPE_GPU,
    AQI_TYPE_CPU,
    AQI_TYPE_ACC,
    AQI_TYPE_NPU,
    AQI_TYPE_COUNT
} aqi_type;

enum { AQI_CLASS_DISPLAY = 0x03, AQI_CLASS_ACCELERATOR = 0x12 };

typedef enum aqi_access {
    AQI_ACCESS_OPEN,
    AQI_ACCESS_MISSING,
    AQI_ACCESS_DENIED,  /* by file permissions */
    AQI_ACCESS_BLOCKED, /* by a device cgroup: the node belongs to another job */
    AQI_ACCESS_COUNT
} aqi_access;

/* Why a source has no figure for free memory. */
typedef enum aqi_gap {
    AQI_GAP_NOT_ASKED,
    AQI_GAP_NO_INTERFACE,
    AQI_GAP_OLD_LOADER,
    AQI_GAP_NO_SYSMAN,
    AQI_GAP_NO_NVML,
    AQI_GAP_NO_MATCH,
    AQI_GAP_NO_MODULES,
    AQI_GAP_REFUSED,
    AQI_GAP_OUT_OF_MEMORY,
    AQI_GAP_COUNT
} aqi_gap;

typedef struct aqi_memory_facts {
    int64_t total, free;
    int64_t pool; /* the size of which `free` is a part, where another interface gave it */
    int64_t gap;
} aqi_memory_facts;

typedef struct aqi_uuid {
    bool known;
    uint8_t bytes[16];
} aqi_uuid;

typedef struct aqi_facts {
    /* Every member down to `uuid` is an int64_t that starts as AQI_NONE. */
    int64_t type;
    int64_t platform; /* which of the report's platforms or driver handles */
    int64_t tile;     /* its place among the sub-devices that follow their card in a report */
    int64_t subdevice_id, ordinal;
    int64_t vendor_id, device_id, revision, pci_class;
    int64_t pci;                /* see aqi_pci_address */
    int64_t pci_without_domain; /* AMD's OpenCL knows no more */
    int64_t physical_function;  /* the address of a virtual function's card */
    int64_t ip_version;
    int64_t compute_capability; /* major * 10 + minor */
    int64_t gfx_target_version, gc_ip_version, kfd_node;
    int64_t code_error; /* what the query for one of those codes returned */
    int64_t access;
    int64_t fp64, fp64_emulated, fp16, matrix, integrated, sub_group_sizes;
    int64_t mutable_command_flags, command_buffer_capabilities;
    aqi_memory_facts memory;
    aqi_uuid uuid;
    char name[256], board_name[128], platform_name[96];
    char driver_version[64], kernel_driver[32], node[40], isa[16];
} aqi_facts;

extern const char *const aqi_source_names[AQI_SOURCE_COUNT];
extern const char *const aqi_type_names[AQI_TYPE_COUNT];

void aqi_facts_clear(aqi_facts *facts);
/* Gives `facts` each fact of `other` that it lacks. */
void aqi_facts_fill(aqi_facts *facts, const aqi_facts *other);

/* Calls `visit` with each non-empty item of a list. */
void aqi_each_item(const char *list, const char *separators,
                   void (*visit)(void *context, const char *item), void *context);

typedef struct aqi_id_text {
    char text[40];
} aqi_id_text;

int64_t aqi_pci_address(uint32_t domain, uint32_t bus, uint32_t device, uint32_t function);
int64_t aqi_pci_parse(const char *text); /* AQI_NONE if malformed */
aqi_id_text aqi_pci_text(int64_t address);

aqi_uuid aqi_uuid_of(const void *bytes); /* all zeros is no UUID */
aqi_uuid aqi_uuid_parse(const char *text);
aqi_id_text aqi_uuid_text(const aqi_uuid *uuid);
/* Whether it has Intel's usual layout: the ids first, and the tile's number + 1 last. */
bool aqi_uuid_has_ids(const aqi_facts *facts);
aqi_uuid aqi_uuid_of_card(const aqi_facts *facts);
int64_t aqi_tile_of(const aqi_facts *facts); /* AQI_NONE for a whole card */

#endif
