/* HIP, for its faults and for the systems where AMD's real one cannot run here. */
#include "fake.h"

#include <stdio.h>
#include <stdlib.h>

enum { NO_DEVICE = 100, INVALID_DEVICE = 101, UNKNOWN = 999 };
enum { TOTAL_OFFSET = 256, TARGET_OFFSET = 396, TARGET_SIZE = 256 };

static fake *visible[FAKE_MAX_LINES];
static size_t visible_count;

EXPORT int hipInit(unsigned flags)
{
    (void)flags;
    if (fake_step(DRIVER, "init"))
        return UNKNOWN;
    const char *own = "HIP_VISIBLE_DEVICES";
    visible_count = fake_visible(getenv(own) ? own : "CUDA_VISIBLE_DEVICES", visible);
    return visible_count ? 0 : NO_DEVICE;
}

EXPORT int hipGetDeviceCount(int *count)
{
    *count = (int)visible_count;
    return fake_step(DRIVER, "enumerate") ? UNKNOWN : 0;
}

EXPORT int hipGetDeviceProperties(char *properties, int device)
{
    if ((size_t)device >= visible_count)
        return INVALID_DEVICE;
    *(uint64_t *)(properties + TOTAL_OFFSET) = fake_number(visible[device], "total", 0);
    fake_copy(visible[device], "name", properties + TARGET_OFFSET, TARGET_SIZE);
    return fake_step(DRIVER, "query") ? UNKNOWN : 0;
}

EXPORT int hipDeviceGetPCIBusId(char *text, int size, int device)
{
    fake_copy(visible[device], "pci", text, (size_t)size);
    return 0;
}

EXPORT int hipRuntimeGetVersion(int *version)
{
    *version = (int)fake_number(DRIVER, "version", 0);
    return 0;
}
