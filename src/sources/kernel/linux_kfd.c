/* The nodes of KFD, AMD's compute driver. A card has one for each of its partitions. */
#include "sources/kernel/linux.h"

#include "sources/compute_units.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_BANKS = 8, HEAP_PUBLIC = 1, HEAP_PRIVATE = 2, KIB = 1024 };

static int64_t node_memory(int nodes, const char *node)
{
    uint64_t total = 0;
    for (int bank = 0; bank < MAX_BANKS; bank++) {
        char path[320], text[512];
        snprintf(path, sizeof path, "%s/mem_banks/%d/properties", node, bank);
        if (aqi_read_text(nodes, path, text, sizeof text))
            break;
        int64_t heap = aqi_line_number(text, "heap_type ", 10);
        int64_t size = aqi_line_number(text, "size_in_bytes ", 10);
        if ((heap == HEAP_PUBLIC || heap == HEAP_PRIVATE) && size > 0)
            total += (uint64_t)size;
    }
    return total ? aqi_size_fact(total) : AQI_NONE;
}

/* Sixteen digits, as a mask spells it. A GPU that has none gives zero, and an old kernel no line.
 */
static void read_unique_id(const char *properties, aqi_facts *facts)
{
    const char *number = aqi_find_line(properties, "unique_id ");
    snprintf(facts->unique_id, sizeof facts->unique_id, "%016" PRIx64,
             number ? (uint64_t)strtoull(number, NULL, 10) : 0);
}

/* For a line whose number is in KiB. */
static int64_t bytes_in_line(const char *text, const char *key)
{
    int64_t kibibytes = aqi_line_number(text, key, 10);
    return kibibytes > 0 && kibibytes <= UINT32_MAX ? kibibytes * KIB : AQI_NONE;
}

/* KFD lists each compute unit's own caches first, and the few that they share last. */
static int64_t second_level_cache(int nodes, const char *node, int64_t count)
{
    enum { SECOND_LEVEL = 2, MOST_SHARED_CACHES = 32 };
    for (int64_t index = count - 1; index >= 0 && index >= count - MOST_SHARED_CACHES; index--) {
        char path[320], text[1024];
        snprintf(path, sizeof path, "%s/caches/%" PRId64 "/properties", node, index);
        if (aqi_read_text(nodes, path, text, sizeof text))
            break;
        if (aqi_line_number(text, "level ", 10) == SECOND_LEVEL)
            return bytes_in_line(text, "size ");
    }
    return AQI_NONE;
}

static void read_properties(int nodes, const char *node, const char *text, aqi_facts *facts)
{
    int64_t simds_per_unit = aqi_line_number(text, "simd_per_cu ", 10);
    if (simds_per_unit > 0)
        aqi_set_compute_units(facts, AQI_UNIT_CU,
                              aqi_line_number(text, "simd_count ", 10) / simds_per_unit);
    facts->local_memory = bytes_in_line(text, "lds_size_in_kb ");
    facts->clock_mhz = aqi_positive_fact(aqi_line_number(text, "max_engine_clk_fcompute ", 10));
    facts->cache = second_level_cache(nodes, node, aqi_line_number(text, "caches_count ", 10));
}

/* Under Hyper-V, each GPU is at bus 0 of a domain of its own. Only in domain 0 is that no address.
 */
static int64_t address_of_node(const char *text)
{
    int64_t domain = aqi_line_number(text, "domain ", 10);
    int64_t location = aqi_line_number(text, "location_id ", 10);
    if (location == AQI_NONE || location > AQI_WITHOUT_DOMAIN || domain > UINT32_MAX)
        return AQI_NONE;
    return aqi_positive_fact((domain > 0 ? domain : 0) << AQI_DOMAIN_SHIFT | location);
}

static void report_node(aqi_sink *sink, int nodes, const char *node)
{
    char path[320], text[4096];
    snprintf(path, sizeof path, "%s/properties", node);
    /* Another job's node cannot be read, and a CPU's has no SIMDs. */
    if (aqi_read_text(nodes, path, text, sizeof text) ||
        aqi_line_number(text, "simd_count ", 10) <= 0)
        return;
    aqi_facts facts = aqi_no_facts;
    read_unique_id(text, &facts);
    facts.type = AQI_TYPE_GPU;
    facts.kfd_node = strtol(node, NULL, 10);
    facts.vendor_id = aqi_line_number(text, "vendor_id ", 10);
    facts.device_id = aqi_line_number(text, "device_id ", 10);
    facts.gfx_target_version = aqi_line_number(text, "gfx_target_version ", 10);
    facts.memory_total = node_memory(nodes, node);
    facts.pci = address_of_node(text);
    if (sink->wants_properties)
        read_properties(nodes, node, text, &facts);
    int64_t minor = aqi_line_number(text, "drm_render_minor ", 10);
    if (minor > 0)
        aqi_check_render_node(&facts, minor);
    aqi_check_node(&facts, "/dev/kfd");
    AQI_COPY(facts.kernel_driver, "amdgpu");
    aqi_sink_device(sink, &facts);
}

void aqi_kfd_scan(aqi_sink *sink)
{
    DIR *nodes = opendir("/sys/class/kfd/kfd/topology/nodes");
    if (!nodes)
        return;
    for (const struct dirent *entry; (entry = readdir(nodes));)
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9')
            report_node(sink, dirfd(nodes), entry->d_name);
    closedir(nodes);
}

/* A sink that looks for the KFD nodes of one device. */
typedef struct node_search {
    aqi_sink sink;
    const aqi_facts *wanted;
    int64_t target, device_id;
    bool is_ambiguous;
} node_search;

/* A partition has its number where the function's belongs, and AMD's OpenCL gives no domain. */
static bool is_node_of(const aqi_facts *node, const aqi_facts *device)
{
    bool has_domain = device->pci != AQI_NONE;
    int64_t address = has_domain ? device->pci : device->pci_without_domain;
    int64_t own = has_domain ? node->pci : node->pci & AQI_WITHOUT_DOMAIN;
    return address != AQI_NONE && node->pci != AQI_NONE &&
           (address | AQI_FUNCTION_MASK) == (own | AQI_FUNCTION_MASK);
}

static void consider_node(aqi_sink *sink, const aqi_facts *node)
{
    node_search *search = (node_search *)sink;
    if (!is_node_of(node, search->wanted))
        return;
    search->is_ambiguous |= search->device_id != AQI_NONE && search->device_id != node->device_id;
    search->target = node->gfx_target_version;
    search->device_id = node->device_id;
}

void aqi_kfd_add_identity(aqi_facts *facts)
{
    node_search search = {{.on_device = consider_node}, facts, AQI_NONE, AQI_NONE, false};
    aqi_kfd_scan(&search.sink);
    if (search.is_ambiguous || search.device_id == AQI_NONE)
        return;
    facts->gfx_target_version = search.target;
    facts->device_id = search.device_id;
}
