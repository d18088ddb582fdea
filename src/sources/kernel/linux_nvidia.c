/* What NVIDIA's kernel module publishes. */
#include "sources/kernel/linux.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define NVIDIA_GPUS "/proc/driver/nvidia/gpus"

/* Where nothing says which node is whose, only what holds for them all is known. */
static aqi_access access_to_every_nvidia_node(void)
{
    DIR *bound = opendir("/sys/bus/pci/drivers/nvidia");
    aqi_access common = AQI_ACCESS_UNKNOWN;
    int minor = 0;
    if (!bound)
        return common;
    for (const struct dirent *entry; (entry = readdir(bound));) {
        if (aqi_pci_parse(entry->d_name) == AQI_NONE)
            continue;
        aqi_facts one = aqi_no_facts;
        char path[32];
        snprintf(path, sizeof path, "/dev/nvidia%d", minor);
        aqi_check_node(&one, path);
        if (minor++ == 0)
            common = one.access;
        else if (one.access != common)
            common = AQI_ACCESS_UNKNOWN;
    }
    closedir(bound);
    return common;
}

void aqi_nvidia_facts(const char *address, aqi_facts *facts)
{
    char path[320], text[2048], value[64] = "";
    aqi_read_text(AT_FDCWD, "/sys/module/nvidia/version", facts->driver_version,
                  sizeof facts->driver_version);
    aqi_check_node(facts, "/dev/nvidiactl");
    snprintf(path, sizeof path, NVIDIA_GPUS "/%s/information", address);
    aqi_read_text(AT_FDCWD, path, text, sizeof text);
    aqi_copy_line(facts->name, sizeof facts->name, text, "Model:");
    aqi_copy_line(value, sizeof value, text, "GPU UUID:");
    facts->uuid = aqi_nvidia_uuid(value);
    int64_t minor = aqi_line_number(text, "Device Minor:", 10);
    const char *excluded = aqi_find_line(text, "GPU Excluded:");
    if (excluded && aqi_starts_with(excluded, "Yes")) {
        facts->access = AQI_ACCESS_BLOCKED;
    } else if (minor != AQI_NONE) {
        snprintf(path, sizeof path, "/dev/nvidia%" PRId64, minor);
        aqi_check_node(facts, path);
    } else if (facts->access == AQI_ACCESS_OPEN) {
        /* NVIDIA's container runtime leaves the other GPUs out of that folder. */
        facts->access =
            access(NVIDIA_GPUS, F_OK) == 0 ? AQI_ACCESS_MISSING : access_to_every_nvidia_node();
        AQI_COPY(facts->node, "/dev/nvidiaN");
    }
}
