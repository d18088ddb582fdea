/* The PCI bus as Linux shows it. This needs no driver library. */
#include "sources/kernel/linux.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int64_t minor_in(int folder, const char *subfolder, const char *prefix)
{
    int descriptor = openat(folder, subfolder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *entries = descriptor < 0 ? NULL : fdopendir(descriptor);
    int64_t minor = AQI_NONE;
    if (!entries) {
        if (descriptor >= 0)
            close(descriptor);
        return minor;
    }
    for (const struct dirent *entry; minor == AQI_NONE && (entry = readdir(entries));)
        minor = aqi_line_number(entry->d_name, prefix, 10);
    closedir(entries);
    return minor;
}

/* Where its render node comes when /dev/dri/by-path is read, or without that folder, by its number.
 * Intel's drivers find their GPUs in this order. */
static int64_t place_of_node(const char *address, int64_t minor)
{
    DIR *links = opendir("/dev/dri/by-path");
    int64_t place = AQI_NONE, count = 0;
    for (const struct dirent *entry; links && (entry = readdir(links));) {
        if (strstr(entry->d_name, address) && strstr(entry->d_name, "-render"))
            place = count;
        count += entry->d_name[0] != '.';
    }
    if (links)
        closedir(links);
    return count ? place : minor;
}

static void node_facts(int folder, const char *address, aqi_facts *facts)
{
    char path[sizeof facts->node];
    int64_t minor = minor_in(folder, "drm", "renderD");
    if (minor != AQI_NONE) {
        aqi_check_render_node(facts, minor);
        if (aqi_equal(facts->kernel_driver, "amdgpu"))
            aqi_check_node(facts, "/dev/kfd");
        else
            facts->node_place = place_of_node(address, minor);
        return;
    }
    minor = minor_in(folder, "accel", "accel");
    if (minor != AQI_NONE) {
        snprintf(path, sizeof path, "/dev/accel/accel%" PRId64, minor);
        aqi_check_node(facts, path);
    }
}

static void function_details(int folder, const char *address, aqi_facts *facts)
{
    char link[256];
    facts->revision = aqi_read_number(folder, "revision");
    facts->numa_node = aqi_read_number(folder, "numa_node"); /* -1 where there is no NUMA */
    ssize_t length = readlinkat(folder, "physfn", link, sizeof link - 1);
    link[length > 0 ? length : 0] = '\0';
    const char *slash = strrchr(link, '/');
    if (slash)
        facts->physical_function = aqi_pci_parse(slash + 1);
    if (aqi_equal(facts->kernel_driver, "nvidia"))
        aqi_nvidia_facts(address, facts);
    else
        node_facts(folder, address, facts);
    if (aqi_equal(facts->kernel_driver, "amdgpu"))
        aqi_amdgpu_facts(folder, facts);
    if (aqi_equal(facts->kernel_driver, "xe"))
        aqi_xe_facts(facts);
}

/* A function that has left the bus reads as all ones. So do a virtual function's ids, but not its
 * revision and class, which follow them. */
static int64_t is_lost(int folder)
{
    enum { REVISION_AND_CLASS = 8 };
    uint32_t bytes = 0;
    int config = openat(folder, "config", O_RDONLY | O_CLOEXEC);
    if (config < 0)
        return AQI_NONE;
    bool was_read = pread(config, &bytes, sizeof bytes, REVISION_AND_CLASS) == sizeof bytes;
    close(config);
    return was_read ? bytes == UINT32_MAX : AQI_NONE;
}

/* Intel's video memory is BAR 2. The file has a line for each, with its first and last address. */
static int64_t size_of_memory_bar(int folder)
{
    enum { MEMORY_BAR = 2 };
    char text[256], *end;
    aqi_read_text(folder, "resource", text, sizeof text);
    aqi_items line = aqi_items_of(text, "\n");
    for (int bar = 0; bar <= MEMORY_BAR; bar++)
        if (!aqi_next_item(&line))
            return AQI_NONE;
    uint64_t first = strtoull(line.text, &end, 16), last = strtoull(end, NULL, 16);
    return last > first ? aqi_size_fact(last - first + 1) : AQI_NONE;
}

static void function_properties(int folder, aqi_facts *facts)
{
    if (aqi_is_awake(folder)) {
        aqi_link_facts(folder, facts);
        facts->is_lost = is_lost(folder);
    }
    if (aqi_vendor_of_pci(facts->vendor_id) == AQI_INTEL && facts->physical_function == AQI_NONE)
        facts->bar_size = size_of_memory_bar(folder);
    if (aqi_equal(facts->kernel_driver, "amdgpu"))
        aqi_amdgpu_properties(folder, facts);
}

static bool is_nvswitch(const aqi_facts *facts)
{
    enum { OTHER_BRIDGE = 0x068000 };
    return facts->pci_class == OTHER_BRIDGE && aqi_vendor_of_pci(facts->vendor_id) == AQI_NVIDIA;
}

static bool is_unbound(const aqi_facts *facts)
{
    aqi_vendor vendor = aqi_vendor_of_pci(facts->vendor_id);
    return vendor && !aqi_list_has(aqi_vendors[vendor].kernel_drivers, facts->kernel_driver) &&
           !aqi_list_has(aqi_vendors[vendor].npu_kernel_drivers, facts->kernel_driver);
}

static bool wants_everything(const aqi_sink *sink)
{
    return sink->wants_properties || sink->wants_free_memory;
}

/* uevent has the class, the ids and the driver, so each of a server's many other functions costs
 * one read, and none wakes a device. */
static void report_function(aqi_sink *sink, int functions, const char *address,
                            bool *has_unbound_gpu)
{
    char path[320], text[1024];
    snprintf(path, sizeof path, "%s/uevent", address);
    int64_t pci = aqi_pci_parse(address);
    if (pci == AQI_NONE || aqi_read_text(functions, path, text, sizeof text))
        return;
    const char *ids = aqi_find_line(text, "PCI_ID=");
    char *colon;
    if (!ids)
        return;
    aqi_facts facts = aqi_no_facts;
    facts.pci = pci;
    facts.pci_class = aqi_line_number(text, "PCI_CLASS=", 16);
    facts.vendor_id = (uint16_t)strtoul(ids, &colon, 16);
    facts.device_id = *colon == ':' ? (uint16_t)strtoul(colon + 1, NULL, 16) : AQI_NONE;
    if (is_nvswitch(&facts))
        sink->report.system.nvswitch = AQI_SWITCH_ON;
    if (!aqi_kernel_wants_function(&facts))
        return;
    aqi_copy_line(facts.kernel_driver, sizeof facts.kernel_driver, text, "DRIVER=");
    *has_unbound_gpu |= is_unbound(&facts);
    int folder = openat(functions, address, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        function_details(folder, address, &facts);
        if (wants_everything(sink))
            function_properties(folder, &facts);
        close(folder);
    }
    aqi_sink_device(sink, &facts);
}

void aqi_kernel_scan(aqi_sink *sink)
{
    aqi_sink_step(sink, AQI_STEP_ENUMERATE);
    bool has_unbound_gpu = false;
    DIR *functions = opendir(AQI_PCI_FOLDER);
    if (functions) {
        for (const struct dirent *entry; (entry = readdir(functions));)
            report_function(sink, dirfd(functions), entry->d_name, &has_unbound_gpu);
        closedir(functions);
    } else if (errno == ENOMEM) {
        sink->out_of_memory = true;
    }
    aqi_kfd_scan(sink);
    if (wants_everything(sink))
        aqi_system_scan(&sink->report.system, has_unbound_gpu);
    if (!functions && !sink->device_count)
        aqi_sink_conclude(sink, AQI_ABSENT, "cannot read " AQI_PCI_FOLDER);
}
