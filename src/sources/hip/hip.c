/* HIP 5, 6 and 7. It starts itself at the first call, and these calls create no queue. */
#include "sources/binding.h"
#include "sources/compute_units.h"
#include "sources/hip/rocr.h"
#include "sources/registry.h"
#include "sources/values.h"

#include <stdio.h>

enum {
    ERROR_NO_DEVICE = 100,
    ERROR_INVALID_DEVICE = 101,

    ATTRIBUTE_PCI_CHIP_ID = 10020,

    /* hipRuntimeGetVersion gives 60342134 for HIP 6.3, build 42134. */
    VERSION_MAJOR = 10000000,
    VERSION_MINOR = 100000,
    FIRST_WITH_CHIP_ID = 7 * VERSION_MAJOR + 2 * VERSION_MINOR,

    UNIQUE_ID_DIGITS = 16
};

/* The first layout of hipDeviceProp_t. Later headers rename the call to get a longer one, and the
 * plain name still fills this. */
typedef struct device_properties {
    char name[256];
    uint64_t total_memory, shared_memory_per_block;
    int32_t registers_per_block, warp_size;
    int32_t limits[7], clock_kilohertz, unused[6];
    int32_t multiprocessors, l2_cache;
    char unused_after_cache[52];
    char target_id[256];
    int32_t integrated;
    char room_for_a_longer_layout[4096];
} device_properties;

_Static_assert(offsetof(device_properties, target_id) == 396, "HIP's gcnArchName");

static struct {
    int32_t (*init)(unsigned flags);
    int32_t (*count)(int *count);
    int32_t (*properties)(device_properties *properties, int device);
    /* The rest may be missing. */
    int32_t (*address)(char *text, int size, int device);
    int32_t (*uuid)(char *digits, int device);
    int32_t (*attribute)(int *value, int attribute, int device);
    int32_t (*version)(int *version);
} hip;

static const aqi_symbol symbols[] = {
    {"hipInit", &hip.init, AQI_REQUIRED},
    {"hipGetDeviceCount", &hip.count, AQI_REQUIRED},
    {"hipGetDeviceProperties", &hip.properties, AQI_REQUIRED},
    {"hipDeviceGetPCIBusId", &hip.address, AQI_OPTIONAL},
    {"hipDeviceGetUuid", &hip.uuid, AQI_OPTIONAL},
    {"hipDeviceGetAttribute", &hip.attribute, AQI_OPTIONAL},
    {"hipRuntimeGetVersion", &hip.version, AQI_OPTIONAL},
    {0},
};

static aqi_binding binding = {
    .files = AQI_LIBRARY("libamdhip64.so.7 libamdhip64.so.6 libamdhip64.so.5 libamdhip64.so",
                         "amdhip64_7.dll amdhip64_6.dll amdhip64.dll"),
    .symbols = symbols};

static int runtime_version(void)
{
    int version = 0;
    return hip.version && !hip.version(&version) ? version : 0;
}

static aqi_name version_text(int version)
{
    aqi_name text = {""};
    if (version > 0)
        snprintf(text.text, sizeof text.text, "%d.%d", version / VERSION_MAJOR,
                 version % VERSION_MAJOR / VERSION_MINOR);
    return text;
}

static void query_ids(int device, int version, aqi_facts *facts)
{
    char address[32] = "", digits[UNIQUE_ID_DIGITS + 1] = "";
    int chip_id = 0;
    if (hip.address && !hip.address(address, sizeof address - 1, device))
        facts->pci = aqi_pci_parse(address);
    if (facts->pci == 0) /* the host bridge's, so it is no address */
        facts->pci = AQI_NONE;
    /* A GPU without a unique id gives "XX". */
    if (hip.uuid && !hip.uuid(digits, device) && strspn(digits, AQI_HEX_DIGITS) == UNIQUE_ID_DIGITS)
        AQI_COPY(facts->unique_id, digits);
    if (version >= FIRST_WITH_CHIP_ID && hip.attribute &&
        !hip.attribute(&chip_id, ATTRIBUTE_PCI_CHIP_ID, device) && aqi_is_pci_id(chip_id))
        facts->device_id = chip_id;
}

static int32_t query(aqi_native handle, aq_entry_point entry_point, aqi_depth depth,
                     aqi_facts *facts)
{
    (void)entry_point;
    (void)depth; /* one call gives nearly everything */
    device_properties properties = {0};
    *facts = aqi_no_facts;
    if (!aqi_bind_mapped(&binding))
        return AQI_NO_RUNTIME;
    int32_t error = hip.properties(&properties, (int)handle.ordinal);
    if (error)
        return error;
    int version = runtime_version();
    facts->type = AQI_TYPE_GPU;
    facts->vendor_id = aqi_vendors[AQI_AMD].pci_vendor;
    aqi_copy_text(facts->name, sizeof facts->name, properties.target_id,
                  sizeof properties.target_id);
    aqi_copy_text(facts->board_name, sizeof facts->board_name, properties.name,
                  sizeof properties.name);
    AQI_COPY(facts->driver_version, version_text(version).text);
    facts->memory_total = aqi_size_fact(properties.total_memory);
    facts->local_memory = aqi_size_fact(properties.shared_memory_per_block);
    AQI_COPY(facts->api_version, facts->driver_version);
    aqi_set_amd_compute_units(facts, properties.multiprocessors);
    facts->cache = aqi_positive_fact(properties.l2_cache);
    facts->clock_mhz = aqi_megahertz(properties.clock_kilohertz);
    facts->sub_group_sizes = 0;
    aqi_add_sub_group_size(facts, (uint32_t)properties.warp_size);
    if (properties.integrated) /* many releases give 0 for every APU */
        facts->integrated = 1;
    query_ids((int)handle.ordinal, version, facts);
    return 0;
}

static void scan(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&binding, sink))
        return;
    int count = 0;
    aqi_sink_step(sink, AQI_STEP_INIT);
    int32_t error = hip.init(0);
    AQI_COPY(sink->report.version, version_text(runtime_version()).text);
    aqi_rocr_list_cards(&sink->report);
    /* Without /dev/kfd, as on any machine with no AMD GPU, HIP 5 says "invalid device". */
    if (error && error != ERROR_NO_DEVICE && error != ERROR_INVALID_DEVICE)
        aqi_sink_fail(sink, AQI_STEP_INIT, "hipInit", error);
    if (error)
        return;
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    error = hip.count(&count);
    if (error && error != ERROR_NO_DEVICE)
        aqi_sink_fail(sink, AQI_STEP_ENUMERATE, "hipGetDeviceCount", error);
    if (!error)
        aqi_sink_ordinals(sink, count, "hipGetDeviceProperties");
}

const aqi_source aqi_hip_source = {
    .name = "hip",
    .title = "HIP",
    .bit = AQ_SCAN_HIP,
    .kind = AQI_RUNTIME,
    .vendor = AQI_AMD,
    .trust = AQI_TRUST_FIRST_HAND,
    .types = AQI_GPUS,
    .lacks = AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
    .is_missing_from_old_records = true,
    .scan = scan,
    .query = query,
};
