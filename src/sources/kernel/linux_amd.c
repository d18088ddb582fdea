/* What amdgpu and KFD publish in sysfs. */
#include "sources/kernel/linux.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_BANKS = 8, HEAP_PUBLIC = 1, HEAP_PRIVATE = 2 };

static void read_vram(int folder, aqi_memory_facts *memory)
{
    int64_t total = aqi_read_number(folder, "mem_info_vram_total");
    int64_t used = aqi_read_number(folder, "mem_info_vram_used");
    if (total > 0)
        memory->total = total;
    if (total > 0 && used != AQI_NONE && used <= total)
        memory->free = total - used;
}

static bool is_byte(int64_t number)
{
    return number >= 0 && number <= UINT8_MAX;
}

void aqi_amdgpu_facts(int folder, aqi_facts *facts)
{
    aqi_memory_facts memory = aqi_memory_facts_of(facts);
    read_vram(folder, &memory);
    aqi_set_memory_facts(facts, &memory);
    int64_t major = aqi_read_number(folder, "ip_discovery/die/0/GC/0/major");
    int64_t minor = aqi_read_number(folder, "ip_discovery/die/0/GC/0/minor");
    int64_t revision = aqi_read_number(folder, "ip_discovery/die/0/GC/0/revision");
    if (is_byte(major) && is_byte(minor) && is_byte(revision))
        facts->gc_ip_version = major << 16 | minor << 8 | revision;
}

static void read_meter(const aqi_meter *meter, aqi_memory_facts *memory)
{
    char path[80];
    snprintf(path, sizeof path, AQI_PCI_FOLDER "/%s", aqi_pci_text(meter->pci).text);
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    aqi_memory_facts card = aqi_memory_facts_of(&aqi_no_facts);
    read_vram(folder, &card);
    close(folder);
    /* The files cover the card. A partition of it has no figure of its own. */
    if (card.free != AQI_NONE && !aqi_is_figure_of_whole_card(card.total, memory->total)) {
        memory->total = card.total;
        memory->free = card.free;
    }
}

static int64_t address_in_any_domain(int64_t partial)
{
    DIR *functions = opendir(AQI_PCI_FOLDER);
    if (!functions)
        return AQI_NONE;
    int64_t found = AQI_NONE;
    int matches = 0;
    for (const struct dirent *entry; (entry = readdir(functions));) {
        char path[300];
        int64_t address = aqi_pci_parse(entry->d_name);
        snprintf(path, sizeof path, "%s/mem_info_vram_total", entry->d_name);
        if (address != AQI_NONE && (address & AQI_WITHOUT_DOMAIN) == partial &&
            !faccessat(dirfd(functions), path, F_OK, 0)) {
            found = address;
            matches++;
        }
    }
    closedir(functions);
    return matches == 1 ? found : AQI_NONE;
}

void aqi_amdgpu_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter)
{
    (void)own_handle;
    aqi_meter_clear(meter, facts, AQI_GAP_NO_INTERFACE);
    if (meter->pci == AQI_NONE && facts->pci_without_domain != AQI_NONE)
        meter->pci = address_in_any_domain(facts->pci_without_domain);
    if (meter->pci != AQI_NONE)
        meter->read = read_meter;
}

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
    int64_t domain = aqi_line_number(text, "domain ", 10);
    int64_t location = aqi_line_number(text, "location_id ", 10);
    if (location > 0 && location <= AQI_WITHOUT_DOMAIN && domain <= UINT32_MAX)
        facts.pci = (domain > 0 ? domain : 0) << AQI_DOMAIN_SHIFT | location;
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
