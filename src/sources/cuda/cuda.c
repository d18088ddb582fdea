/* The CUDA driver API. It creates no context. */
#include "sources/binding.h"
#include "sources/compute_units.h"
#include "sources/registry.h"
#include "sources/values.h"

#include <stdio.h>

enum {
    ERROR_NOT_INITIALIZED = 3,
    ERROR_STUB_LIBRARY = 34,
    ERROR_NO_DEVICE = 100,

    ATTRIBUTE_SHARED_MEMORY_PER_BLOCK = 8,
    ATTRIBUTE_WARP_SIZE = 10,
    ATTRIBUTE_CLOCK_RATE = 13,
    ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
    ATTRIBUTE_INTEGRATED = 18,
    ATTRIBUTE_COMPUTE_MODE = 20,
    ATTRIBUTE_PCI_BUS = 33,
    ATTRIBUTE_PCI_DEVICE = 34,
    ATTRIBUTE_L2_CACHE_SIZE = 38,
    ATTRIBUTE_PCI_DOMAIN = 50,
    ATTRIBUTE_MAJOR = 75,
    ATTRIBUTE_MINOR = 76,
    ATTRIBUTE_PCI_ID = 139,

    /* cuDriverGetVersion gives 12080 for CUDA 12.8. */
    VERSION_MAJOR = 1000,
    VERSION_MINOR = 10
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

static const aqi_symbol symbols[] = {
    {"cuInit", &cuda.init, AQI_REQUIRED},
    {"cuDeviceGetCount", &cuda.count, AQI_REQUIRED},
    {"cuDeviceGet", &cuda.device, AQI_REQUIRED},
    {"cuDeviceGetAttribute", &cuda.attribute, AQI_REQUIRED},
    {"cuDeviceGetName", &cuda.name, AQI_OPTIONAL},
    {"cuDeviceTotalMem_v2", &cuda.total_memory, AQI_OPTIONAL},
    {"cuDeviceGetUuid_v2", &cuda.instance_uuid, AQI_OPTIONAL},
    {"cuDeviceGetUuid", &cuda.uuid, AQI_OPTIONAL},
    {"cuDriverGetVersion", &cuda.version, AQI_OPTIONAL},
    {0},
};

static aqi_binding binding = {.files = AQI_LIBRARY("libcuda.so.1", "nvcuda.dll"),
                              .symbols = symbols};

static int64_t attribute(int device, int name)
{
    int value = 0;
    return cuda.attribute(&value, name, device) ? AQI_NONE : (int64_t)(uint32_t)value;
}

/* The newest CUDA that the driver supports. It needs no cuInit. */
static void read_version(char *text, size_t size)
{
    int version = 0;
    if (cuda.version && !cuda.version(&version) && version > 0)
        snprintf(text, size, "%d.%d", version / VERSION_MAJOR,
                 version % VERSION_MAJOR / VERSION_MINOR);
}

/* The clock and the mode each take a call into the kernel. */
static void query_properties(int device, aqi_facts *facts)
{
    aqi_set_compute_units(facts, AQI_UNIT_SM, attribute(device, ATTRIBUTE_MULTIPROCESSOR_COUNT));
    facts->cache = attribute(device, ATTRIBUTE_L2_CACHE_SIZE);
    facts->clock_mhz = aqi_megahertz(attribute(device, ATTRIBUTE_CLOCK_RATE));
    facts->compute_mode = aqi_nvidia_compute_mode(attribute(device, ATTRIBUTE_COMPUTE_MODE));
}

static void query_details(int device, aqi_facts *facts)
{
    int64_t domain = attribute(device, ATTRIBUTE_PCI_DOMAIN);
    int64_t bus = attribute(device, ATTRIBUTE_PCI_BUS);
    int64_t slot = attribute(device, ATTRIBUTE_PCI_DEVICE);
    if (domain != AQI_NONE)
        facts->pci = aqi_driver_pci_address((uint32_t)domain, (uint32_t)bus, (uint32_t)slot, 0);
    read_version(facts->api_version, sizeof facts->api_version);
    facts->integrated = attribute(device, ATTRIBUTE_INTEGRATED);
    if (facts->integrated > 0)
        aqi_host_memory(&facts->host_memory_total, &facts->host_memory_available);
    facts->local_memory = attribute(device, ATTRIBUTE_SHARED_MEMORY_PER_BLOCK);
    facts->sub_group_sizes = 0;
    aqi_add_sub_group_size(facts, (uint64_t)attribute(device, ATTRIBUTE_WARP_SIZE));
    char name[sizeof facts->name] = "";
    if (cuda.name && !cuda.name(name, sizeof name, device))
        aqi_copy_text(facts->name, sizeof facts->name, name, sizeof name);
    size_t total = 0;
    if (cuda.total_memory && !cuda.total_memory(&total, device))
        facts->memory_total = aqi_size_fact(total);
    uint8_t uuid[16] = {0};
    if ((cuda.instance_uuid && !cuda.instance_uuid(uuid, device)) ||
        (cuda.uuid && !cuda.uuid(uuid, device)))
        facts->uuid = aqi_uuid_of(uuid);
}

static int32_t query(aqi_native handle, aq_entry_point entry_point, aqi_depth depth,
                     aqi_facts *facts)
{
    (void)entry_point;
    *facts = aqi_no_facts;
    if (!aqi_bind_mapped(&binding))
        return AQI_NO_RUNTIME;
    int device = 0, major = 0, minor = 0;
    int32_t error = cuda.device(&device, (int)handle.ordinal);
    if (!error)
        error = cuda.attribute(&major, ATTRIBUTE_MAJOR, device);
    if (!error)
        error = cuda.attribute(&minor, ATTRIBUTE_MINOR, device);
    if (error)
        return error == ERROR_NOT_INITIALIZED ? AQI_NO_RUNTIME : error;
    facts->type = AQI_TYPE_GPU;
    facts->vendor_id = aqi_vendors[AQI_NVIDIA].pci_vendor;
    facts->compute_capability = aqi_compute_capability(major, minor);
    facts->device_id = aqi_nvidia_device_id(attribute(device, ATTRIBUTE_PCI_ID));
    if (depth != AQI_IDENTITY_ONLY)
        query_details(device, facts);
    if (depth == AQI_ALL_FACTS)
        query_properties(device, facts);
    return 0;
}

static void scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&binding, sink))
        return;
    int count = 0;
    aqi_sink_step(sink, AQI_STEP_INIT);
    read_version(sink->report.version, sizeof sink->report.version);
    int32_t error = cuda.init(0);
    if (error == ERROR_STUB_LIBRARY) {
        sink->report.library_kind = AQI_LIBRARY_STUB;
        aqi_sink_conclude(sink, AQI_ABSENT, "the CUDA toolkit's stub library was loaded");
    }
    if (error && error != ERROR_NO_DEVICE)
        aqi_sink_fail(sink, AQI_STEP_INIT, "cuInit", error);
    if (error)
        return;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    error = cuda.count(&count);
    if (error)
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "cuDeviceGetCount", error);
    else
        aqi_sink_ordinals(sink, count, "cuDeviceGetAttribute");
}

const aqi_source aqi_cuda_source = {
    .name = "cuda",
    .title = "CUDA",
    .bit = AQ_SCAN_CUDA,
    .kind = AQI_RUNTIME,
    .vendor = AQI_NVIDIA,
    .trust = AQI_TRUST_FIRST_HAND,
    .types = AQI_GPUS,
    .has = AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
    .lacks = AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
    .omits_driver_version = true, /* it tells only the newest CUDA that it supports */
    .scan = scan,
    .query = query,
};
