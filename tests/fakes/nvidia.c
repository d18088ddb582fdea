/* libcuda and NVML, which have no loader. One copy plays each. */
#include "fake.h"

#include <stdio.h>

enum { CUDA_NOT_INITIALIZED = 3, CUDA_NO_DEVICE = 100, CUDA_INVALID_DEVICE = 101, UNKNOWN = 999 };
enum { NVML_NOT_SUPPORTED = 3, NVML_NO_PERMISSION = 4, NVML_NOT_FOUND = 6 };

#define FAILURE ((int)fake_number(DRIVER, "code", UNKNOWN))

static fake *visible[FAKE_MAX_LINES];
static size_t visible_count;

EXPORT int cuInit(unsigned flags)
{
    (void)flags;
    if (fake_step(DRIVER, "init"))
        return FAILURE;
    visible_count = fake_visible("CUDA_VISIBLE_DEVICES", visible);
    return visible_count ? 0 : CUDA_NO_DEVICE;
}

EXPORT int cuDriverGetVersion(int *version)
{
    *version = (int)fake_number(DRIVER, "cuda", 13000);
    return 0;
}

EXPORT int cuDeviceGetCount(int *count)
{
    *count = (int)visible_count;
    return fake_step(DRIVER, "enumerate") ? FAILURE : 0;
}

EXPORT int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return !visible_count                    ? CUDA_NOT_INITIALIZED
           : (size_t)ordinal < visible_count ? 0
                                             : CUDA_INVALID_DEVICE;
}

EXPORT int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    const fake *d = visible[device];
    uint32_t pci[4] = {0};
    fake_pci(d, pci);
    if (fake_step(DRIVER, "query") || fake_step(d, "device"))
        return FAILURE;
    switch (attribute) {
    case 10: *value = 32; break;
    case 18: *value = (int)fake_number(d, "integrated", 0); break;
    case 33: *value = (int)pci[1]; break;
    case 34: *value = (int)pci[2]; break;
    case 50: *value = (int)pci[0]; break;
    case 75: *value = (int)fake_number(d, "major", 0); break;
    case 76: *value = (int)fake_number(d, "minor", 0); break;
    default: return 1;
    }
    return 0;
}

EXPORT int cuDeviceGetName(char *name, int size, int device)
{
    fake_copy(visible[device], "name", name, (size_t)size);
    return 0;
}

EXPORT int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    *bytes = fake_number(visible[device], "total", 0);
    return 0;
}

EXPORT int cuDeviceGetUuid_v2(void *uuid, int device)
{
    return !fake_uuid(visible[device], uuid);
}

EXPORT int nvmlInit_v2(void)
{
    return fake_step(DRIVER, "init") ? FAILURE : 0;
}

EXPORT int nvmlSystemGetDriverVersion(char *text, unsigned size)
{
    snprintf(text, size, "%s",
             fake_text(DRIVER, "version") ? fake_text(DRIVER, "version") : "580.178.04");
    return 0;
}

EXPORT int nvmlDeviceGetCount_v2(unsigned *count)
{
    *count = (unsigned)fake_line_count - 1;
    return fake_step(DRIVER, "enumerate") ? FAILURE : 0;
}

/* In reverse, since its order need not be CUDA's. */
EXPORT int nvmlDeviceGetHandleByIndex_v2(unsigned index, fake **device)
{
    *device = &fake_lines[fake_line_count - 1 - index];
    return fake_step(DRIVER, "query")        ? FAILURE
           : fake_text(*device, "forbidden") ? NVML_NO_PERMISSION
                                             : 0;
}

EXPORT int nvmlDeviceGetPciInfo_v3(const fake *d, uint32_t info[17])
{
    bool known = fake_pci(d, info + 4);
    info[7] = (uint32_t)fake_number(d, "id", 0) << 16 | 0x10de;
    return known ? 0 : NVML_NOT_SUPPORTED;
}

EXPORT int nvmlDeviceGetMemoryInfo(const fake *d, uint64_t info[3])
{
    info[0] = fake_number(d, "total", 0);
    info[1] = fake_number(d, "free", 0);
    return fake_text(d, "free") ? 0 : NVML_NOT_SUPPORTED;
}

EXPORT int nvmlDeviceGetCudaComputeCapability(const fake *d, int *major, int *minor)
{
    *major = (int)fake_number(d, "major", 0);
    *minor = (int)fake_number(d, "minor", 0);
    return *major ? 0 : NVML_NOT_SUPPORTED;
}

EXPORT int nvmlDeviceGetName(const fake *d, char *name, unsigned size)
{
    fake_copy(d, "name", name, size);
    return 0;
}

EXPORT int nvmlDeviceGetUUID(const fake *d, char *text, unsigned size)
{
    const char *hex = fake_text(d, "uuid");
    if (!hex)
        return NVML_NOT_SUPPORTED;
    const char *prefix = fake_text(d, "uuid_prefix");
    snprintf(text, size, "%s%.8s-%.4s-%.4s-%.4s-%s", prefix ? prefix : "GPU-", hex, hex + 8,
             hex + 12, hex + 16, hex + 20);
    return 0;
}

EXPORT int nvmlDeviceGetMigMode(const fake *d, unsigned *current, unsigned *pending)
{
    *current = *pending = 1;
    return fake_text(d, "instances") ? 0 : NVML_NOT_SUPPORTED;
}

EXPORT int nvmlDeviceGetMaxMigDeviceCount(const fake *d, unsigned *count)
{
    (void)d;
    *count = 7;
    return 0;
}

/* They fill the last slots, since a destroyed instance leaves a gap. */
EXPORT int nvmlDeviceGetMigDeviceHandleByIndex(const fake *d, unsigned slot, const fake **instance)
{
    *instance = d;
    return slot + fake_number(d, "instances", 0) >= 7 ? 0 : NVML_NOT_FOUND;
}
