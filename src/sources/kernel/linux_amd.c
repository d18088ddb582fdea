/* What amdgpu publishes in a PCI function's folder. */
#include "sources/kernel/linux.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define UNSPLIT "SPX"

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

/* An APU computes in the host's memory, which amdgpu calls GTT. */
static void read_host_share(int folder, aqi_memory_facts *memory)
{
    memory->gtt_total = aqi_positive_fact(aqi_read_number(folder, "mem_info_gtt_total"));
    memory->gtt_used = aqi_read_number(folder, "mem_info_gtt_used");
    if (memory->gtt_total != AQI_NONE)
        aqi_host_memory(&memory->host_total, &memory->host_available);
}

static void read_partition_modes(int folder, aqi_facts *facts)
{
    aqi_read_text(folder, "current_compute_partition", facts->compute_partition,
                  sizeof facts->compute_partition);
    aqi_read_text(folder, "current_memory_partition", facts->memory_partition,
                  sizeof facts->memory_partition);
}

void aqi_amdgpu_properties(int folder, aqi_facts *facts)
{
    aqi_memory_facts memory = aqi_memory_facts_of(facts);
    read_host_share(folder, &memory);
    aqi_set_memory_facts(facts, &memory);
    read_partition_modes(folder, facts);
}

static bool is_split(int folder)
{
    aqi_facts modes = aqi_no_facts;
    read_partition_modes(folder, &modes);
    return *modes.compute_partition && !aqi_equal(modes.compute_partition, UNSPLIT);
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
    /* Where the card's own memory covers what the runtime offers, the host's does not matter. */
    if (card.total < memory->total && !is_split(folder))
        read_host_share(folder, memory);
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
    meter->reads_host_memory = false; /* only together with the GPU's share of it */
    if (meter->pci == AQI_NONE && facts->pci_without_domain != AQI_NONE)
        meter->pci = address_in_any_domain(facts->pci_without_domain);
    if (meter->pci != AQI_NONE)
        meter->read = read_meter;
}
