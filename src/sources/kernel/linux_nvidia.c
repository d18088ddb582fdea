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
static int64_t access_to_every_nvidia_node(void)
{
    DIR *bound = opendir("/sys/bus/pci/drivers/nvidia");
    int64_t common = AQI_NONE;
    int minor = 0;
    if (!bound)
        return common;
    for (const struct dirent *entry; (entry = readdir(bound));) {
        if (aqi_pci_parse(entry->d_name) == AQI_NONE)
            continue;
        aqi_facts one = {.access = AQI_NONE};
        char path[32];
        snprintf(path, sizeof path, "/dev/nvidia%d", minor);
        aqi_check_node(&one, path);
        common = minor++ == 0 || one.access == common ? one.access : AQI_NONE;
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
    if (strncmp(value, "GPU-", 4) == 0)
        facts->uuid = aqi_uuid_parse(value + 4);
    int64_t minor = aqi_line_number(text, "Device Minor:", 10);
    const char *excluded = aqi_find_line(text, "GPU Excluded:");
    if (excluded && strncmp(excluded, "Yes", 3) == 0) {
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
