/* The facts of one OpenCL device. */
#include "sources/opencl/api.h"

#include "sources/compute_units.h"

#include <string.h>

#if defined(__x86_64__) || defined(_M_X64)
#define HOST_ISA "x86_64"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define HOST_ISA "aarch64"
#else
#define HOST_ISA ""
#endif

enum { LONGEST_TEXT = 16384 };

aqi_cl_api aqi_cl;

static const aqi_symbol symbols[] = {
    {"clGetDeviceInfo", &aqi_cl.device_info, AQI_REQUIRED},
    {"clGetPlatformInfo", &aqi_cl.platform_info, AQI_REQUIRED},
    {"clGetPlatformIDs", &aqi_cl.platforms, AQI_REQUIRED},
    {"clGetDeviceIDs", &aqi_cl.devices, AQI_REQUIRED},
    {"clReleaseDevice", &aqi_cl.release_device, AQI_OPTIONAL},
    {"clGetExtensionFunctionAddress", &aqi_cl.extension_function, AQI_OPTIONAL},
    {0},
};

aqi_binding aqi_cl_binding = {.files = AQI_LIBRARY("libOpenCL.so.1", "OpenCL.dll"),
                              .symbols = symbols};

typedef struct query {
    aqi_cl_getter get;
    void *device;
} query;

void aqi_cl_text(aqi_cl_getter get, void *object, uint32_t name, char *text, size_t size)
{
    char whole[LONGEST_TEXT];
    size_t used = 0;
    if (get(object, name, sizeof whole, whole, &used) || used > sizeof whole)
        used = 0;
    aqi_copy_text(text, size, whole, used);
}

static bool ask(const query *q, uint32_t name, void *value, size_t size)
{
    return q->get(q->device, name, size, value, NULL) == 0;
}

static int64_t ask_word(const query *q, uint32_t name)
{
    uint32_t word = 0;
    return ask(q, name, &word, sizeof word) ? (int64_t)word : AQI_NONE;
}

static int64_t ask_wide(const query *q, uint32_t name)
{
    uint64_t wide = 0;
    return ask(q, name, &wide, sizeof wide) ? aqi_size_fact(wide) : AQI_NONE;
}

static void query_codes(const query *q, aqi_facts *facts)
{
    uint32_t ip = 0;
    int32_t error = q->get(q->device, AQI_CL_DEVICE_IP_VERSION_INTEL, sizeof ip, &ip, NULL);
    if (!error)
        facts->ip_version = ip;
    else if (error != AQI_CL_INVALID_VALUE)
        facts->code_error = (uint32_t)error;
    facts->device_id = ask_word(q, AQI_CL_DEVICE_ID_INTEL);
    if (facts->type != AQI_TYPE_GPU)
        return;
    if (facts->device_id == AQI_NONE)
        facts->device_id = ask_word(q, AQI_CL_DEVICE_PCIE_ID_AMD);
    int64_t major = ask_word(q, AQI_CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV);
    if (major != AQI_NONE)
        facts->compute_capability =
            aqi_compute_capability(major, ask_word(q, AQI_CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV));
}

static bool query_standard_address(const query *q, aqi_facts *facts)
{
    struct {
        uint32_t domain, bus, device, function;
    } info = {0};
    if (!ask(q, AQI_CL_DEVICE_PCI_BUS_INFO_KHR, &info, sizeof info))
        return false;
    facts->pci = aqi_driver_pci_address(info.domain, info.bus, info.device, info.function);
    return true;
}

static bool query_amd_address(const query *q, aqi_facts *facts)
{
    enum { TOPOLOGY_PCIE = 1 };
    struct {
        uint32_t type;
        uint8_t unused[17], bus, device, function;
    } topology = {0};
    if (!ask(q, AQI_CL_DEVICE_TOPOLOGY_AMD, &topology, sizeof topology) ||
        topology.type != TOPOLOGY_PCIE)
        return false;
    facts->pci_without_domain =
        aqi_driver_pci_address(0, topology.bus, topology.device, topology.function);
    return true;
}

static void query_nvidia_address(const query *q, aqi_facts *facts)
{
    int64_t bus = ask_word(q, AQI_CL_DEVICE_PCI_BUS_ID_NV);
    int64_t slot = ask_word(q, AQI_CL_DEVICE_PCI_SLOT_ID_NV);
    if (bus == AQI_NONE || slot == AQI_NONE)
        return;
    /* NVIDIA packs the device with the function, which is 0 for a GPU. PoCL gives the device alone.
     */
    bool is_packed = (slot & AQI_FUNCTION_MASK) == 0;
    uint32_t device = (uint32_t)(is_packed ? slot / (AQI_FUNCTION_MASK + 1) : slot);
    int64_t domain = ask_word(q, AQI_CL_DEVICE_PCI_DOMAIN_ID_NV);
    if (domain == AQI_NONE)
        facts->pci_without_domain = aqi_driver_pci_address(0, (uint32_t)bus, device, 0);
    else
        facts->pci = aqi_driver_pci_address((uint32_t)domain, (uint32_t)bus, device, 0);
}

static void query_address(const query *q, aqi_facts *facts)
{
    if (!query_standard_address(q, facts) && !query_amd_address(q, facts))
        query_nvidia_address(q, facts);
}

static void query_features(const query *q, aqi_facts *facts)
{
    char extensions[LONGEST_TEXT];
    aqi_cl_text(q->get, q->device, AQI_CL_DEVICE_EXTENSIONS, extensions, sizeof extensions);
    if (*extensions) {
        facts->fp16 = aqi_list_has(extensions, "cl_khr_fp16");
        facts->command_buffer_capabilities =
            aqi_list_has(extensions, "cl_khr_command_buffer")
                ? ask_wide(q, AQI_CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR)
                : 0;
    }
    int64_t fp64 = ask_wide(q, AQI_CL_DEVICE_DOUBLE_FP_CONFIG);
    if (fp64 != AQI_NONE) {
        facts->fp64 = fp64 != 0;
        facts->fp64_emulated = (fp64 & AQI_CL_FP_SOFT_FLOAT) != 0;
    }
    size_t sizes[32] = {0};
    if (ask(q, AQI_CL_DEVICE_SUB_GROUP_SIZES_INTEL, sizes, sizeof sizes)) {
        facts->sub_group_sizes = 0;
        for (size_t i = 0; i < AQI_COUNT(sizes); i++)
            aqi_add_sub_group_size(facts, sizes[i]);
    }
    if (facts->type != AQI_TYPE_GPU)
        return;
    int64_t capabilities = ask_wide(q, AQI_CL_DEVICE_FEATURE_CAPABILITIES_INTEL);
    if (capabilities != AQI_NONE)
        facts->matrix = (capabilities & AQI_CL_DEVICE_FEATURE_FLAG_DPAS_INTEL) != 0;
    facts->integrated = ask_word(q, AQI_CL_DEVICE_HOST_UNIFIED_MEMORY);
}

/* The text is "OpenCL 3.0", and then whatever the vendor likes. */
static void query_api_version(const query *q, aqi_facts *facts)
{
    aqi_name text;
    const char *version = text.text;
    aqi_cl_text(q->get, q->device, AQI_CL_DEVICE_VERSION, text.text, sizeof text.text);
    if (aqi_skip(&version, "OpenCL "))
        aqi_copy_text(facts->api_version, sizeof facts->api_version, version,
                      strspn(version, AQI_DIGITS "."));
}

/* What a compute unit is depends on the driver, so it counts only from a vendor's own. */
static void query_gpu_properties(const query *q, aqi_facts *facts)
{
    int64_t units = ask_word(q, AQI_CL_DEVICE_MAX_COMPUTE_UNITS);
    int64_t in_each_core = ask_word(q, AQI_CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL);
    facts->clock_mhz = aqi_positive_fact(ask_word(q, AQI_CL_DEVICE_MAX_CLOCK_FREQUENCY));
    if (in_each_core != AQI_NONE) {
        aqi_set_xe_cores(facts, units, in_each_core);
        /* The other vendors give the first level's size here. */
        facts->cache = aqi_positive_fact(ask_wide(q, AQI_CL_DEVICE_GLOBAL_MEM_CACHE_SIZE));
    } else if (facts->compute_capability != AQI_NONE) {
        aqi_set_compute_units(facts, AQI_UNIT_SM, units);
    } else {
        aqi_set_amd_compute_units(facts, units);
    }
}

static aqi_type type_of(uint64_t bits)
{
    if (bits & AQI_CL_DEVICE_TYPE_CPU)
        return AQI_TYPE_CPU;
    return bits & AQI_CL_DEVICE_TYPE_GPU ? AQI_TYPE_GPU : AQI_TYPE_ACC;
}

int32_t aqi_cl_query(aqi_native handle, aq_entry_point get_info, aqi_depth depth, aqi_facts *facts)
{
    void *device = handle.address;
    *facts = aqi_no_facts;
    if (!get_info && !aqi_bind_mapped(&aqi_cl_binding))
        return AQI_NO_RUNTIME;
    const query q = {get_info ? (aqi_cl_getter)get_info : aqi_cl.device_info, device};
    uint64_t type = 0;
    uint32_t vendor = 0;
    int32_t error = q.get(device, AQI_CL_DEVICE_TYPE, sizeof type, &type, NULL);
    if (!error)
        error = q.get(device, AQI_CL_DEVICE_VENDOR_ID, sizeof vendor, &vendor, NULL);
    if (error)
        return error;
    facts->type = type_of(type);
    facts->vendor_id = vendor;
    if (facts->type == AQI_TYPE_CPU)
        AQI_COPY(facts->isa, HOST_ISA);
    aqi_cl_text(q.get, device, AQI_CL_DEVICE_NAME, facts->name, sizeof facts->name);
    query_codes(&q, facts);
    if (depth == AQI_IDENTITY_ONLY)
        return 0;

    uint8_t uuid[16] = {0};
    if (ask(&q, AQI_CL_DEVICE_UUID_KHR, uuid, sizeof uuid))
        facts->uuid = aqi_uuid_of(uuid);
    aqi_cl_text(q.get, device, AQI_CL_DRIVER_VERSION, facts->driver_version,
                sizeof facts->driver_version);
    facts->memory_total = ask_wide(&q, AQI_CL_DEVICE_GLOBAL_MEM_SIZE);
    facts->local_memory = ask_wide(&q, AQI_CL_DEVICE_LOCAL_MEM_SIZE);
    query_features(&q, facts);
    if (facts->type == AQI_TYPE_GPU) {
        aqi_cl_text(q.get, device, AQI_CL_DEVICE_BOARD_NAME_AMD, facts->board_name,
                    sizeof facts->board_name);
        query_address(&q, facts);
    }
    query_api_version(&q, facts);
    if (facts->type == AQI_TYPE_GPU && depth == AQI_ALL_FACTS)
        query_gpu_properties(&q, facts);
    return 0;
}

/* A released sub-device's address comes back as another's. */
bool aqi_cl_is_subdevice(aqi_native handle)
{
    void *parent = NULL;
    int32_t error = aqi_cl.device_info(handle.address, AQI_CL_DEVICE_PARENT_DEVICE, sizeof parent,
                                       &parent, NULL);
    /* Before OpenCL 1.2 there is neither the query nor sub-devices. */
    if (error == AQI_CL_INVALID_VALUE)
        return false;
    return error || parent;
}

void aqi_cl_release(void *device)
{
    if (aqi_bind_mapped(&aqi_cl_binding) && aqi_cl.release_device)
        aqi_cl.release_device(device);
}
