/* The CUDA driver API. It creates no context. */
#include "sources/sources.h"

#include <stdio.h>

enum {
    ERROR_NOT_INITIALIZED = 3,
    ERROR_STUB_LIBRARY = 34,
    ERROR_NO_DEVICE = 100,

    ATTRIBUTE_WARP_SIZE = 10,
    ATTRIBUTE_INTEGRATED = 18,
    ATTRIBUTE_PCI_BUS = 33,
    ATTRIBUTE_PCI_DEVICE = 34,
    ATTRIBUTE_PCI_DOMAIN = 50,
    ATTRIBUTE_MAJOR = 75,
    ATTRIBUTE_MINOR = 76,
    ATTRIBUTE_PCI_ID = 139,

    NVIDIA_VENDOR_ID = 0x10de
};

static struct {
    int32_t (*init)(unsigned flags);
    int32_t (*count)(int *count);
    int32_t (*device)(int *device, int ordinal);
    int32_t (*attribute)(int *value, int attribute, int device);
    /* The rest may be missing. */
    int32_t (*name)(char *name, int size, int device);
    int32_t (*total_memory)(size_t *bytes, int device);
    int32_t (*instance_uuid)(void *uuid, int device);
    int32_t (*uuid)(void *uuid, int device);
    int32_t (*version)(int *version);
} cuda;

static aqi_binding binding = {
    .file = AQI_LIBRARY("libcuda.so.1", "nvcuda.dll"),
    .symbols = "cuInit cuDeviceGetCount cuDeviceGet cuDeviceGetAttribute cuDeviceGetName "
               "cuDeviceTotalMem_v2 cuDeviceGetUuid_v2 cuDeviceGetUuid cuDriverGetVersion",
    .required = 4,
    .functions = &cuda,
};

static int64_t attribute(int device, int name)
{
    int value = 0;
    return cuda.attribute(&value, name, device) ? AQI_NONE : (int64_t)(uint32_t)value;
}

static void query_details(int device, aqi_facts *facts)
{
    int64_t domain = attribute(device, ATTRIBUTE_PCI_DOMAIN);
    int64_t bus = attribute(device, ATTRIBUTE_PCI_BUS);
    int64_t slot = attribute(device, ATTRIBUTE_PCI_DEVICE);
    if (domain != AQI_NONE)
        facts->pci = aqi_driver_pci_address((uint32_t)domain, (uint32_t)bus, (uint32_t)slot, 0);
    facts->integrated = attribute(device, ATTRIBUTE_INTEGRATED);
    facts->sub_group_sizes = 0;
    aqi_add_sub_group_size(facts, (uint64_t)attribute(device, ATTRIBUTE_WARP_SIZE));
    char name[sizeof facts->name] = "";
    if (cuda.name && !cuda.name(name, sizeof name, device))
        aqi_copy_text(facts->name, sizeof facts->name, name, sizeof name);
    size_t total = 0;
    if (cuda.total_memory && !cuda.total_memory(&total, device))
        facts->memory.total = aqi_size_fact(total);
    uint8_t uuid[16] = {0};
    if ((cuda.instance_uuid && !cuda.instance_uuid(uuid, device)) ||
        (cuda.uuid && !cuda.uuid(uuid, device)))
        facts->uuid = aqi_uuid_of(uuid);
}

int32_t aqi_cuda_query(int ordinal, aqi_depth depth, aqi_facts *facts)
{
    aqi_facts_clear(facts);
    if (!aqi_bind_mapped(&binding))
        return AQI_NO_RUNTIME;
    int device = 0, major = 0, minor = 0;
    int32_t error = cuda.device(&device, ordinal);
    if (error || (error = cuda.attribute(&major, ATTRIBUTE_MAJOR, device)) ||
        (error = cuda.attribute(&minor, ATTRIBUTE_MINOR, device)))
        return error == ERROR_NOT_INITIALIZED ? AQI_NO_RUNTIME : error;
    facts->type = AQI_TYPE_GPU;
    facts->vendor_id = NVIDIA_VENDOR_ID;
    facts->compute_capability = aqi_compute_capability(major, minor);
    int64_t ids = attribute(device, ATTRIBUTE_PCI_ID);
    if (ids != AQI_NONE && (ids & 0xffff) == NVIDIA_VENDOR_ID)
        facts->device_id = ids >> 16;
    if (depth == AQI_ALL_FACTS)
        query_details(device, facts);
    return 0;
}

void aqi_cuda_scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&binding, sink))
        return;
    int version = 0, count = 0;
    aqi_sink_step(sink, AQI_STEP_INIT);
    if (cuda.version && !cuda.version(&version) && version > 0)
        snprintf(sink->report.version, sizeof sink->report.version, "%d.%d", version / 1000,
                 version % 1000 / 10);
    int32_t error = cuda.init(0);
    if (error == ERROR_STUB_LIBRARY)
        aqi_sink_conclude(sink, AQI_ABSENT, "only the CUDA toolkit's stub library is installed");
    if (error && error != ERROR_NO_DEVICE)
        aqi_sink_fail(sink, AQI_STEP_INIT, "cuInit", error);
    if (error)
        return;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    if ((error = cuda.count(&count))) {
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "cuDeviceGetCount", error);
        return;
    }
    aqi_sink_step(sink, AQI_STEP_QUERY);
    for (int ordinal = 0; ordinal < count && ordinal < AQI_MAX_HANDLES; ordinal++) {
        aqi_facts facts;
        if ((error = aqi_cuda_query(ordinal, AQI_ALL_FACTS, &facts))) {
            aqi_sink_fail(sink, AQI_STEP_QUERY, "cuDeviceGetAttribute",
                          error == AQI_NO_RUNTIME ? ERROR_NOT_INITIALIZED : error);
            continue;
        }
        facts.ordinal = ordinal;
        aqi_sink_device(sink, &facts);
    }
}
