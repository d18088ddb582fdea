/* The part of OpenCL that we call, from its specification. tests/c/test_declarations.c holds it
 * against the packaged headers. */
#ifndef AQI_OPENCL_API_H
#define AQI_OPENCL_API_H

#include "sources/binding.h"
#include "sources/values.h"

enum {
    AQI_CL_DEVICE_NOT_FOUND = -1,
    AQI_CL_INVALID_VALUE = -30,
    AQI_CL_PLATFORM_NOT_FOUND_KHR = -1001,

    AQI_CL_DEVICE_TYPE_CPU = 2,
    AQI_CL_DEVICE_TYPE_GPU = 4,
    AQI_CL_FP_SOFT_FLOAT = 0x40,
    AQI_CL_DEVICE_FEATURE_FLAG_DPAS_INTEL = 2,

    AQI_CL_PLATFORM_NAME = 0x0902,
    AQI_CL_DEVICE_TYPE = 0x1000,
    AQI_CL_DEVICE_VENDOR_ID = 0x1001,
    AQI_CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002,
    AQI_CL_DEVICE_MAX_CLOCK_FREQUENCY = 0x100c,
    AQI_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE = 0x101e,
    AQI_CL_DEVICE_GLOBAL_MEM_SIZE = 0x101f,
    AQI_CL_DEVICE_LOCAL_MEM_SIZE = 0x1023,
    AQI_CL_DEVICE_NAME = 0x102b,
    AQI_CL_DRIVER_VERSION = 0x102d,
    AQI_CL_DEVICE_VERSION = 0x102f,
    AQI_CL_DEVICE_EXTENSIONS = 0x1030,
    AQI_CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032,
    AQI_CL_DEVICE_HOST_UNIFIED_MEMORY = 0x1035,
    AQI_CL_DEVICE_PARENT_DEVICE = 0x1042,
    AQI_CL_DEVICE_UUID_KHR = 0x106a,
    AQI_CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR = 0x12a9,
    AQI_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000,
    AQI_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001,
    AQI_CL_DEVICE_PCI_BUS_ID_NV = 0x4008,
    AQI_CL_DEVICE_PCI_SLOT_ID_NV = 0x4009,
    AQI_CL_DEVICE_PCI_DOMAIN_ID_NV = 0x400a,
    AQI_CL_DEVICE_PCIE_ID_AMD = 0x4034,
    AQI_CL_DEVICE_TOPOLOGY_AMD = 0x4037,
    AQI_CL_DEVICE_BOARD_NAME_AMD = 0x4038,
    AQI_CL_DEVICE_SUB_GROUP_SIZES_INTEL = 0x4108,
    AQI_CL_DEVICE_PCI_BUS_INFO_KHR = 0x410f,
    AQI_CL_DEVICE_IP_VERSION_INTEL = 0x4250,
    AQI_CL_DEVICE_ID_INTEL = 0x4251,
    AQI_CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL = 0x4254,
    AQI_CL_DEVICE_FEATURE_CAPABILITIES_INTEL = 0x4256
};

typedef int32_t (*aqi_cl_getter)(void *object, uint32_t name, size_t size, void *value,
                                 size_t *used);
typedef int32_t (*aqi_cl_platform_lister)(uint32_t capacity, void **platforms, uint32_t *count);
typedef aqi_function (*aqi_cl_function_finder)(const char *name);

typedef struct aqi_cl_api {
    aqi_cl_getter device_info, platform_info;
    aqi_cl_platform_lister platforms;
    int32_t (*devices)(void *platform, uint64_t types, uint32_t capacity, void **devices,
                       uint32_t *count);
    /* The rest may be missing. */
    int32_t (*release_device)(void *device);
    aqi_cl_function_finder extension_function;
} aqi_cl_api;

extern aqi_cl_api aqi_cl;
extern aqi_binding aqi_cl_binding;

/* query.c */
int32_t aqi_cl_query(aqi_native handle, aq_entry_point get_info, aqi_depth depth, aqi_facts *facts);
bool aqi_cl_is_subdevice(aqi_native handle);
void aqi_cl_release(void *device);
/* Text of any length, cut to fit; empty if the query fails. */
void aqi_cl_text(aqi_cl_getter get, void *object, uint32_t name, char *text, size_t size);

/* drivers_posix.c or drivers_windows.c */
typedef struct aqi_cl_driver {
    char library[AQI_PATH_SIZE];
} aqi_cl_driver;

typedef AQI_ARRAY(aqi_cl_driver) aqi_cl_drivers;

void aqi_cl_find_drivers(aqi_cl_drivers *drivers); /* it starts none */
/* Adds the variables under which the loader starts only the report's driver. */
void aqi_cl_limit_to_driver(aqi_sink *sink, aqi_pairs *variables);

#endif
