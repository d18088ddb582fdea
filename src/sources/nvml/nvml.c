/* NVIDIA's management library. It sees every card, whatever CUDA_VISIBLE_DEVICES says. */
#include "sources/binding.h"
#include "sources/meter.h"
#include "sources/registry.h"
#include "sources/values.h"

#include <stdio.h>
#include <string.h>

enum {
    ERROR_NO_PERMISSION = 4,
    ERROR_NOT_FOUND = 6,
    ERROR_DRIVER_NOT_LOADED = 9,
    CLOCK_OF_SMS = 1
};

typedef int32_t (*number_getter)(void *device, unsigned *number);

typedef struct pci_info {
    char legacy_bus_id[16];
    uint32_t domain, bus, device, ids, subsystem_ids;
    char bus_id[32];
} pci_info;

typedef struct memory_info {
    uint64_t total, free, used;
} memory_info;

static struct {
    int32_t (*init)(void);
    int32_t (*count)(unsigned *count);
    int32_t (*by_index)(unsigned index, void **device);
    /* The rest may be missing. */
    int32_t (*pci)(void *device, pci_info *info);
    int32_t (*memory)(void *device, memory_info *info);
    int32_t (*capability)(void *device, int *major, int *minor);
    int32_t (*name)(void *device, char *text, unsigned size);
    int32_t (*uuid)(void *device, char *text, unsigned size);
    int32_t (*driver_version)(char *text, unsigned size);
    int32_t (*by_uuid)(const char *uuid, void **device);
    number_getter link_generation, link_width, max_link_generation, max_link_width;
    number_getter compute_mode, instance_slots;
    int32_t (*max_clock)(void *device, unsigned kind, unsigned *megahertz);
    int32_t (*mig_mode)(void *device, unsigned *current, unsigned *after_reset);
    int32_t (*instance)(void *device, unsigned slot, void **instance);
} nvml;

static const aqi_symbol symbols[] = {
    {"nvmlInit_v2", &nvml.init, AQI_REQUIRED},
    {"nvmlDeviceGetCount_v2", &nvml.count, AQI_REQUIRED},
    {"nvmlDeviceGetHandleByIndex_v2", &nvml.by_index, AQI_REQUIRED},
    {"nvmlDeviceGetPciInfo_v3", &nvml.pci, AQI_OPTIONAL},
    {"nvmlDeviceGetMemoryInfo", &nvml.memory, AQI_OPTIONAL},
    {"nvmlDeviceGetCudaComputeCapability", &nvml.capability, AQI_OPTIONAL},
    {"nvmlDeviceGetName", &nvml.name, AQI_OPTIONAL},
    {"nvmlDeviceGetUUID", &nvml.uuid, AQI_OPTIONAL},
    {"nvmlSystemGetDriverVersion", &nvml.driver_version, AQI_OPTIONAL},
    {"nvmlDeviceGetHandleByUUID", &nvml.by_uuid, AQI_OPTIONAL},
    {"nvmlDeviceGetCurrPcieLinkGeneration", &nvml.link_generation, AQI_OPTIONAL},
    {"nvmlDeviceGetCurrPcieLinkWidth", &nvml.link_width, AQI_OPTIONAL},
    {"nvmlDeviceGetMaxPcieLinkGeneration", &nvml.max_link_generation, AQI_OPTIONAL},
    {"nvmlDeviceGetMaxPcieLinkWidth", &nvml.max_link_width, AQI_OPTIONAL},
    {"nvmlDeviceGetComputeMode", &nvml.compute_mode, AQI_OPTIONAL},
    {"nvmlDeviceGetMaxClockInfo", &nvml.max_clock, AQI_OPTIONAL},
    {"nvmlDeviceGetMigMode", &nvml.mig_mode, AQI_OPTIONAL},
    {"nvmlDeviceGetMaxMigDeviceCount", &nvml.instance_slots, AQI_OPTIONAL},
    {"nvmlDeviceGetMigDeviceHandleByIndex", &nvml.instance, AQI_OPTIONAL},
    {0},
};

static aqi_binding binding = {.files = AQI_LIBRARY("libnvidia-ml.so.1", "nvml.dll"),
                              .symbols = symbols};

static void read_memory(void *device, aqi_memory_facts *memory)
{
    memory_info info = {0};
    if (nvml.memory && nvml.memory(device, &info) == 0) {
        memory->total = aqi_size_fact(info.total);
        memory->free = aqi_size_fact(info.free);
    } else {
        memory->gap = AQI_GAP_REFUSED;
    }
}

static void query_location(void *device, aqi_facts *facts)
{
    pci_info pci = {0};
    char uuid[96] = "";
    if (nvml.pci && !nvml.pci(device, &pci)) {
        facts->pci = aqi_driver_pci_address(pci.domain, pci.bus, pci.device, 0);
        facts->device_id = aqi_nvidia_device_id(pci.ids);
    }
    if (nvml.uuid && !nvml.uuid(device, uuid, sizeof uuid - 1))
        facts->uuid = aqi_nvidia_uuid(uuid);
}

static int64_t number_from(number_getter get, void *device)
{
    unsigned number = 0;
    return get && !get(device, &number) ? (int64_t)number : AQI_NONE;
}

/* CUDA may list only one of them. */
static int64_t count_instances(void *device)
{
    int64_t slots = nvml.instance ? number_from(nvml.instance_slots, device) : AQI_NONE, count = 0;
    for (unsigned slot = 0; slot < slots && slot < AQI_MAX_HANDLES; slot++) {
        void *instance;
        int32_t error = nvml.instance(device, slot, &instance);
        if (error && error != ERROR_NOT_FOUND)
            return AQI_NONE;
        count += !error;
    }
    return slots == AQI_NONE ? AQI_NONE : count;
}

static void query_properties(void *device, aqi_facts *facts)
{
    unsigned megahertz = 0;
    facts->pcie_generation = aqi_positive_fact(number_from(nvml.link_generation, device));
    facts->pcie_width = aqi_positive_fact(number_from(nvml.link_width, device));
    facts->pcie_max_generation = aqi_positive_fact(number_from(nvml.max_link_generation, device));
    facts->pcie_max_width = aqi_positive_fact(number_from(nvml.max_link_width, device));
    facts->compute_mode = aqi_nvidia_compute_mode(number_from(nvml.compute_mode, device));
    if (nvml.max_clock && !nvml.max_clock(device, CLOCK_OF_SMS, &megahertz))
        facts->clock_mhz = aqi_positive_fact(megahertz);
}

static void query_mig(void *device, aqi_facts *facts)
{
    unsigned is_on = 0, after_reset = 0;
    if (nvml.mig_mode && !nvml.mig_mode(device, &is_on, &after_reset))
        facts->mig_mode = is_on ? AQI_SWITCH_ON : AQI_SWITCH_OFF;
    if (facts->mig_mode == AQI_SWITCH_ON)
        facts->mig_instances = count_instances(device);
}

static void report_device(aqi_sink *sink, void *device)
{
    aqi_facts facts = aqi_no_facts;
    facts.type = AQI_TYPE_GPU;
    facts.vendor_id = aqi_vendors[AQI_NVIDIA].pci_vendor;
    AQI_COPY(facts.driver_version, sink->report.version);
    query_location(device, &facts);
    int major = 0, minor = 0;
    if (nvml.capability && !nvml.capability(device, &major, &minor))
        facts.compute_capability = aqi_compute_capability(major, minor);
    if (nvml.name && nvml.name(device, facts.name, sizeof facts.name - 1))
        facts.name[0] = '\0';
    aqi_memory_facts memory = aqi_memory_facts_of(&facts);
    read_memory(device, &memory);
    aqi_set_memory_facts(&facts, &memory);
    if (sink->wants_properties)
        query_properties(device, &facts);
    /* MIG decides what a card's memory means, so whoever shows the one needs the other. */
    if (sink->wants_properties || sink->wants_free_memory)
        query_mig(device, &facts);
    aqi_sink_device(sink, &facts);
}

static void scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&binding, sink))
        return;
    aqi_sink_step(sink, AQI_STEP_INIT);
    int32_t error = nvml.init();
    /* The stub says that the kernel driver is not loaded, whether it is or not. */
    if (error && sink->report.library_kind == AQI_LIBRARY_STUB)
        aqi_sink_conclude(sink, AQI_ABSENT, "the CUDA toolkit's stub library was loaded");
    if (error == ERROR_DRIVER_NOT_LOADED)
        aqi_sink_conclude(sink, AQI_NO_DEVICE, "NVIDIA's kernel driver is not loaded");
    if (error) {
        aqi_sink_fail(sink, AQI_STEP_INIT, "nvmlInit", error);
        return;
    }
    char version[80] = "";
    if (nvml.driver_version && !nvml.driver_version(version, sizeof version - 1))
        AQI_COPY(sink->report.version, version);
    unsigned count = 0;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    error = nvml.count(&count);
    if (error) {
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "nvmlDeviceGetCount", error);
        return;
    }
    aqi_sink_step(sink, AQI_STEP_QUERY);
    for (unsigned i = 0; i < count && i < AQI_MAX_HANDLES; i++) {
        void *device = NULL;
        error = nvml.by_index(i, &device);
        if (!error)
            report_device(sink, device);
        else if (error != ERROR_NO_PERMISSION) /* the count includes other jobs' cards */
            aqi_sink_fail(sink, AQI_STEP_QUERY, "nvmlDeviceGetHandleByIndex", error);
    }
}

static void read_meter(const aqi_meter *meter, aqi_memory_facts *memory)
{
    read_memory(meter->handles[0], memory);
}

static void *find_device(const aqi_facts *facts)
{
    void *device = NULL;
    unsigned count = 0;
    if (nvml.count(&count))
        return NULL;
    /* A MIG instance has its card's address, so the address decides only without a UUID. */
    for (unsigned i = 0; i < count && i < AQI_MAX_HANDLES; i++) {
        aqi_facts other = aqi_no_facts;
        if (nvml.by_index(i, &device))
            continue;
        query_location(device, &other);
        bool by_uuid = facts->uuid.known && other.uuid.known;
        if (by_uuid ? aqi_uuid_same(&other.uuid, &facts->uuid)
                    : facts->pci != AQI_NONE && other.pci == facts->pci)
            return device;
    }
    char instance[48];
    snprintf(instance, sizeof instance, "MIG-%s", aqi_uuid_text(&facts->uuid).text);
    return facts->uuid.known && nvml.by_uuid && !nvml.by_uuid(instance, &device) ? device : NULL;
}

static void open_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter)
{
    (void)own_handle;
    aqi_load_failure failure;
    aqi_meter_clear(meter, facts, AQI_GAP_NO_NVML);
    if (!aqi_bind_loading(&binding, &failure) || nvml.init())
        return;
    meter->fixed.gap = AQI_GAP_NO_MATCH;
    meter->handles[0] = find_device(facts);
    if (meter->handles[0])
        meter->read = read_meter;
}

const aqi_source aqi_nvml_source = {
    .name = "nvml",
    .title = "NVML",
    .bit = AQ_SCAN_NVML,
    .kind = AQI_MANAGER,
    .vendor = AQI_NVIDIA,
    .trust = AQI_TRUST_FIRST_HAND,
    .scan = scan,
    .served_vendor = AQI_NVIDIA,
    .open_meter = open_meter,
};
