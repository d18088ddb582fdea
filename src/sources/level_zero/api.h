/* The part of Level Zero that we call, from its specification. tests/c/test_declarations.c holds
 * it against the packaged headers. */
#ifndef AQI_LEVEL_ZERO_API_H
#define AQI_LEVEL_ZERO_API_H

#include "sources/binding.h"
#include "sources/meter.h"
#include "sources/values.h"

enum {
    AQI_ZE_UNINITIALIZED = 0x78000001,
    AQI_ZE_UNSUPPORTED_VERSION = 0x78000002,

    AQI_ZE_DRIVER_PROPERTIES = 0x1,
    AQI_ZE_DEVICE_PROPERTIES = 0x3,
    AQI_ZE_COMPUTE_PROPERTIES = 0x4,
    AQI_ZE_MODULE_PROPERTIES = 0x5,
    AQI_ZE_MEMORY_PROPERTIES = 0x7,
    AQI_ZE_CACHE_PROPERTIES = 0x9,
    AQI_ZE_EU_COUNT = 0x10005,
    AQI_ZE_PCI_PROPERTIES = 0x10008,
    AQI_ZE_IP_VERSION = 0x1000f,
    AQI_ZE_MUTABLE_COMMAND_LIST = 0x20015,
    AQI_ZE_INIT_DRIVER_TYPE = 0x20021,
    AQI_ZE_USABLE_MEMORY = 0x20041,
    AQI_ZE_INTEL_DOT_PRODUCT = 0x30013,
    AQI_ZES_DEVICE_PROPERTIES = 0x1,
    AQI_ZES_PCI_PROPERTIES = 0x2,
    AQI_ZES_MEMORY_PROPERTIES = 0xb,
    AQI_ZES_MEMORY_STATE = 0x1e,

    AQI_ZE_TYPE_GPU = 1,
    AQI_ZE_TYPE_CPU = 2,
    AQI_ZE_TYPE_VPU = 5,
    AQI_ZE_INTEGRATED = 1,
    AQI_ZE_SUBDEVICE = 2,
    AQI_ZE_MODULE_FP16 = 1,
    AQI_ZE_MODULE_FP64 = 2,
    AQI_ZE_SOFT_FLOAT = 0x80,
    AQI_ZE_DPAS = 2,
    AQI_ZE_INIT_GPU_AND_NPU = 3,
    AQI_ZES_LOCATION_DEVICE = 1
};

#define AQI_ZE_HEAD                                                                                \
    uint32_t stype;                                                                                \
    void *next

/* Every extension that we chain starts with one or two 32-bit words, or with a size. */
typedef struct aqi_ze_extension {
    AQI_ZE_HEAD;
    union {
        uint32_t words[2];
        uint64_t size;
    };
} aqi_ze_extension;

typedef struct aqi_ze_driver_properties {
    AQI_ZE_HEAD;
    uint8_t uuid[16];
    uint32_t version;
} aqi_ze_driver_properties;

typedef struct aqi_ze_device_properties {
    AQI_ZE_HEAD;
    uint32_t type, vendor_id, device_id, flags, subdevice_id, clock_rate;
    uint64_t largest_allocation;
    uint32_t unused[4], eus_per_subslice, unused_after_eus[7];
    uint8_t uuid[16];
    char name[256];
} aqi_ze_device_properties;

typedef struct aqi_ze_compute_properties {
    AQI_ZE_HEAD;
    uint32_t unused[7], local_memory;
    uint32_t sub_group_size_count, sub_group_sizes[8];
} aqi_ze_compute_properties;

typedef struct aqi_ze_module_properties {
    AQI_ZE_HEAD;
    uint32_t spirv_version, flags, fp16_flags, fp32_flags, fp64_flags;
    uint32_t unused[6];
} aqi_ze_module_properties;

typedef struct aqi_ze_memory_properties {
    AQI_ZE_HEAD;
    uint32_t unused[3];
    uint64_t total_size;
    char name[256];
} aqi_ze_memory_properties;

typedef struct aqi_ze_cache_properties {
    AQI_ZE_HEAD;
    uint32_t flags;
    size_t size;
} aqi_ze_cache_properties;

/* Sysman's has three more flags at the end, for which this leaves room. */
typedef struct aqi_ze_pci_properties {
    AQI_ZE_HEAD;
    uint32_t domain, bus, device, function;
    uint64_t unused[3];
} aqi_ze_pci_properties;

typedef struct aqi_zes_device_properties {
    AQI_ZE_HEAD;
    aqi_ze_device_properties core;
    uint32_t subdevice_count;
    char unused[6][64];
} aqi_zes_device_properties;

typedef struct aqi_zes_memory_properties {
    AQI_ZE_HEAD;
    uint32_t type;
    uint8_t on_subdevice;
    uint32_t subdevice_id, location;
    uint64_t unused[2];
} aqi_zes_memory_properties;

typedef struct aqi_zes_memory_state {
    AQI_ZE_HEAD;
    uint32_t health;
    uint64_t free, size;
} aqi_zes_memory_state;

typedef struct aqi_zes_uuid {
    uint8_t bytes[16];
} aqi_zes_uuid;

typedef int32_t (*aqi_ze_getter)(void *handle, void *properties);
typedef int32_t (*aqi_ze_lister)(void *parent, uint32_t *count, void *items);

typedef struct aqi_ze_api {
    aqi_ze_getter device_properties;
    int32_t (*init)(uint32_t flags);
    int32_t (*drivers)(uint32_t *count, void **drivers);
    aqi_ze_lister devices;
    /* The rest may be missing. */
    int32_t (*init_drivers)(uint32_t *count, void **drivers, aqi_ze_extension *types);
    aqi_ze_lister subdevices, memory_properties, cache_properties;
    aqi_ze_getter api_version;
    aqi_ze_getter driver_properties, pci_properties, module_properties, compute_properties;
    int32_t (*sysman_init)(uint32_t flags);
    int32_t (*sysman_drivers)(uint32_t *count, void **drivers);
    int32_t (*sysman_by_uuid)(void *driver, aqi_zes_uuid uuid, void **device, uint8_t *on_tile,
                              uint32_t *tile);
    aqi_ze_lister sysman_devices, sysman_modules;
    aqi_ze_getter sysman_properties, sysman_pci, module_location, module_state;
} aqi_ze_api;

extern aqi_ze_api aqi_ze;
extern aqi_binding aqi_ze_binding;

#define AQI_ZE_LEGACY_SYSMAN "ZES_ENABLE_SYSMAN"

enum { AQI_ZE_MAX_DRIVERS = 32, AQI_ZE_MAX_TILES = 64 };

/* query.c */
int32_t aqi_ze_query(aqi_native handle, aq_entry_point get_properties, aqi_depth depth,
                     aqi_facts *facts);
/* Fills `items` with at most `*count` handles, and lowers `*count` to their number. */
int32_t aqi_ze_list(aqi_ze_lister list, void *parent, uint32_t *count, void **items);

/* memory.c. `own_handle` is the device's Level Zero handle, or NULL. `*index` starts as NULL and
 * serves any number of calls; the caller frees it. */
typedef struct aqi_sysman_index aqi_sysman_index;
void aqi_ze_meter(const aqi_facts *facts, void *own_handle, aqi_sysman_index **index,
                  aqi_meter *meter);

#endif
