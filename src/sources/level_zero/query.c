/* The facts of one Level Zero device. */
#include "sources/level_zero/api.h"

#include "sources/compute_units.h"

enum { MAX_MEMORIES = 8 };

aqi_ze_api aqi_ze;

static const aqi_symbol symbols[] = {
    {"zeDeviceGetProperties", &aqi_ze.device_properties, AQI_REQUIRED},
    {"zeInit", &aqi_ze.init, AQI_REQUIRED},
    {"zeDriverGet", &aqi_ze.drivers, AQI_REQUIRED},
    {"zeDeviceGet", &aqi_ze.devices, AQI_REQUIRED},
    {"zeInitDrivers", &aqi_ze.init_drivers, AQI_OPTIONAL},
    {"zeDeviceGetSubDevices", &aqi_ze.subdevices, AQI_OPTIONAL},
    {"zeDeviceGetMemoryProperties", &aqi_ze.memory_properties, AQI_OPTIONAL},
    {"zeDeviceGetCacheProperties", &aqi_ze.cache_properties, AQI_OPTIONAL},
    {"zeDriverGetApiVersion", &aqi_ze.api_version, AQI_OPTIONAL},
    {"zeDriverGetProperties", &aqi_ze.driver_properties, AQI_OPTIONAL},
    {"zeDevicePciGetPropertiesExt", &aqi_ze.pci_properties, AQI_OPTIONAL},
    {"zeDeviceGetModuleProperties", &aqi_ze.module_properties, AQI_OPTIONAL},
    {"zeDeviceGetComputeProperties", &aqi_ze.compute_properties, AQI_OPTIONAL},
    {"zesInit", &aqi_ze.sysman_init, AQI_OPTIONAL},
    {"zesDriverGet", &aqi_ze.sysman_drivers, AQI_OPTIONAL},
    {"zesDriverGetDeviceByUuidExp", &aqi_ze.sysman_by_uuid, AQI_OPTIONAL},
    {"zesDeviceGet", &aqi_ze.sysman_devices, AQI_OPTIONAL},
    {"zesDeviceEnumMemoryModules", &aqi_ze.sysman_modules, AQI_OPTIONAL},
    {"zesDeviceGetProperties", &aqi_ze.sysman_properties, AQI_OPTIONAL},
    {"zesDevicePciGetProperties", &aqi_ze.sysman_pci, AQI_OPTIONAL},
    {"zesMemoryGetProperties", &aqi_ze.module_location, AQI_OPTIONAL},
    {"zesMemoryGetState", &aqi_ze.module_state, AQI_OPTIONAL},
    {0},
};

aqi_binding aqi_ze_binding = {.files = AQI_LIBRARY("libze_loader.so.1", "ze_loader.dll"),
                              .symbols = symbols};

static uint32_t fewer(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

int32_t aqi_ze_list(aqi_ze_lister list, void *parent, uint32_t *count, void **items)
{
    /* Driver 22.43 does not lower a count that is too large, so ask for the count first. */
    uint32_t capacity = *count, found = 0;
    int32_t error = list ? list(parent, &found, NULL) : 0;
    uint32_t asked = fewer(found, capacity);
    found = asked;
    if (!error && found)
        error = list(parent, &found, items);
    *count = error ? 0 : fewer(found, asked);
    return error;
}

/* One extension a call: drivers through 23.05 look only at the first link. A driver that lacks it
 * succeeds and leaves it as it was, which is zero. */
static int32_t ask_extension(aqi_ze_getter get_properties, void *device,
                             aqi_ze_extension *extension)
{
    aqi_ze_device_properties properties = {.stype = AQI_ZE_DEVICE_PROPERTIES, .next = extension};
    return get_properties(device, &properties);
}

static aqi_type type_of(uint32_t type)
{
    switch (type) {
    case AQI_ZE_TYPE_GPU: return AQI_TYPE_GPU;
    case AQI_ZE_TYPE_CPU: return AQI_TYPE_CPU;
    case AQI_ZE_TYPE_VPU: return AQI_TYPE_NPU;
    default: return AQI_TYPE_ACC;
    }
}

static void query_module(void *device, aqi_facts *facts)
{
    aqi_ze_module_properties module = {.stype = AQI_ZE_MODULE_PROPERTIES};
    if (!aqi_ze.module_properties || aqi_ze.module_properties(device, &module))
        return;
    facts->fp16 = (module.flags & AQI_ZE_MODULE_FP16) != 0;
    facts->fp64 = (module.flags & AQI_ZE_MODULE_FP64) != 0;
    facts->fp64_emulated = (module.fp64_flags & AQI_ZE_SOFT_FLOAT) != 0;
    aqi_ze_extension dot_product = {.stype = AQI_ZE_INTEL_DOT_PRODUCT};
    module.next = &dot_product;
    if (!aqi_ze.module_properties(device, &module) && dot_product.words[0])
        facts->matrix = (dot_product.words[0] & AQI_ZE_DPAS) != 0;
}

static void query_gpu_features(void *device, aqi_facts *facts)
{
    query_module(device, facts);
    aqi_ze_compute_properties compute = {.stype = AQI_ZE_COMPUTE_PROPERTIES};
    if (aqi_ze.compute_properties && !aqi_ze.compute_properties(device, &compute)) {
        facts->local_memory = compute.local_memory;
        facts->sub_group_sizes = 0;
        for (uint32_t i = 0;
             i < compute.sub_group_size_count && i < AQI_COUNT(compute.sub_group_sizes); i++)
            aqi_add_sub_group_size(facts, compute.sub_group_sizes[i]);
    }
    aqi_ze_extension mutable_lists = {.stype = AQI_ZE_MUTABLE_COMMAND_LIST};
    if (!ask_extension(aqi_ze.device_properties, device, &mutable_lists))
        facts->mutable_command_flags = mutable_lists.words[1];
}

static void query_properties(void *device, const aqi_ze_device_properties *general,
                             aqi_facts *facts)
{
    aqi_ze_extension execution_units = {.stype = AQI_ZE_EU_COUNT};
    aqi_ze_cache_properties cache = {.stype = AQI_ZE_CACHE_PROPERTIES};
    uint32_t count = 1;
    facts->clock_mhz = aqi_positive_fact(general->clock_rate);
    if (!ask_extension(aqi_ze.device_properties, device, &execution_units))
        aqi_set_xe_cores(facts, execution_units.words[0], general->eus_per_subslice);
    /* Drivers before 23.05 give a wrong size. One that has an IP version to give is newer. */
    if (facts->ip_version > 0 && aqi_ze.cache_properties &&
        !aqi_ze.cache_properties(device, &count, &cache))
        facts->cache = aqi_positive_fact(aqi_size_fact(cache.size));
}

static uint64_t own_memory(void *device)
{
    aqi_ze_memory_properties memories[MAX_MEMORIES] = {0};
    uint32_t count = 0;
    if (!aqi_ze.memory_properties || aqi_ze.memory_properties(device, &count, NULL))
        return 0;
    count = fewer(count, MAX_MEMORIES);
    for (uint32_t i = 0; i < count; i++)
        memories[i].stype = AQI_ZE_MEMORY_PROPERTIES;
    if (!count || aqi_ze.memory_properties(device, &count, memories))
        return 0;
    uint64_t total = 0;
    for (uint32_t i = 0; i < count && i < MAX_MEMORIES; i++)
        total += memories[i].total_size;
    return total;
}

/* Without implicit scaling, a card reports one tile's share. */
static void query_total_memory(void *device, aqi_facts *facts)
{
    void *tiles[AQI_ZE_MAX_TILES];
    uint32_t count = AQI_ZE_MAX_TILES;
    uint64_t own = own_memory(device), of_tiles = 0;
    aqi_ze_list(aqi_ze.subdevices, device, &count, tiles);
    for (uint32_t i = 0; i < count; i++)
        of_tiles += own_memory(tiles[i]);
    facts->memory_total = aqi_size_fact(of_tiles > own ? of_tiles : own);
}

int32_t aqi_ze_query(aqi_native handle, aq_entry_point get_properties, aqi_depth depth,
                     aqi_facts *facts)
{
    void *device = handle.address;
    *facts = aqi_no_facts;
    if (!get_properties && !aqi_bind_mapped(&aqi_ze_binding))
        return AQI_NO_RUNTIME;
    aqi_ze_getter get = get_properties ? (aqi_ze_getter)get_properties : aqi_ze.device_properties;
    aqi_ze_device_properties properties = {.stype = AQI_ZE_DEVICE_PROPERTIES};
    int32_t error = get(device, &properties);
    if (error)
        return error == AQI_ZE_UNINITIALIZED ? AQI_NO_RUNTIME : error;
    facts->type = type_of(properties.type);
    facts->vendor_id = properties.vendor_id;
    facts->device_id = properties.device_id;
    facts->integrated = (properties.flags & AQI_ZE_INTEGRATED) != 0;
    if (properties.flags & AQI_ZE_SUBDEVICE)
        facts->subdevice_id = properties.subdevice_id;
    facts->uuid = aqi_uuid_of(properties.uuid);
    aqi_copy_text(facts->name, sizeof facts->name, properties.name, sizeof properties.name);

    aqi_ze_extension ip = {.stype = AQI_ZE_IP_VERSION};
    error = ask_extension(get, device, &ip);
    if (error)
        facts->code_error = (uint32_t)error;
    else
        facts->ip_version = ip.words[0];
    if (depth == AQI_IDENTITY_ONLY)
        return 0;

    aqi_ze_pci_properties pci = {.stype = AQI_ZE_PCI_PROPERTIES};
    if (aqi_ze.pci_properties && !aqi_ze.pci_properties(device, &pci))
        facts->pci = aqi_driver_pci_address(pci.domain, pci.bus, pci.device, pci.function);
    if (facts->type == AQI_TYPE_GPU) {
        query_gpu_features(device, facts);
        query_total_memory(device, facts);
    }
    if (facts->type == AQI_TYPE_GPU && depth == AQI_ALL_FACTS)
        query_properties(device, &properties, facts);
    return 0;
}
