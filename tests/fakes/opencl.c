/* An OpenCL driver for the real loaders. */
#include "fake.h"

#include <CL/cl_icd.h>
#include <string.h>

static cl_icd_dispatch dispatch;

typedef struct reply {
    size_t size, *used;
    void *value;
} reply;

static cl_int give(reply to, const void *value, size_t size)
{
    if (to.value && to.size < size)
        return CL_INVALID_VALUE;
    if (to.value)
        memcpy(to.value, value, size);
    if (to.used)
        *to.used = size;
    return CL_SUCCESS;
}

static cl_int give_text(reply to, const fake *f, const char *key, const char *otherwise)
{
    char text[4096] = "";
    fake_copy(f, key, text, sizeof text - 1);
    const char *chosen = fake_text(f, key) ? text : otherwise;
    return chosen ? give(to, chosen, strlen(chosen) + !fake_text(f, "unterminated"))
                  : CL_INVALID_VALUE;
}

static cl_int give_number(reply to, const fake *f, const char *key, size_t size)
{
    uint64_t number = fake_number(f, key, 0);
    return fake_text(f, key) ? give(to, &number, size) : CL_INVALID_VALUE;
}

static cl_int platform_info(cl_platform_id platform, cl_platform_info name, size_t size,
                            void *value, size_t *used)
{
    (void)platform;
    const char *text = name == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd"
                       : name == CL_PLATFORM_VERSION  ? "OpenCL 3.0 fake"
                                                      : "Fake";
    return give_text((reply){size, used, value}, DRIVER, name == CL_PLATFORM_NAME ? "platform" : "",
                     text);
}

static cl_int get_devices(cl_platform_id platform, cl_device_type types, cl_uint capacity,
                          cl_device_id *out, cl_uint *count)
{
    (void)platform;
    fake *devices[FAKE_MAX_LINES];
    size_t available = fake_visible(fake_text(DRIVER, "mask"), devices);
    cl_uint found = 0;
    if (fake_step(DRIVER, "enumerate"))
        return CL_OUT_OF_HOST_MEMORY;
    for (size_t i = 0; i < available; i++) {
        if (!(types & fake_number(devices[i], "type", CL_DEVICE_TYPE_GPU)))
            continue;
        if (out && found < capacity)
            out[found] = (cl_device_id)devices[i];
        found++;
    }
    if (count)
        *count = found;
    return found ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static cl_int give_location(reply to, const fake *d, cl_device_info name)
{
    uint32_t pci[4];
    const char *style = fake_text(d, "pci_style") ? fake_text(d, "pci_style") : "khr";
    if (!fake_pci(d, pci))
        return CL_INVALID_VALUE;
    if (name == CL_DEVICE_PCI_BUS_INFO_KHR && strcmp(style, "khr") == 0)
        return give(to, pci, sizeof pci);
    if (name == 0x4037 && strcmp(style, "amd") == 0)
        return give(to, (uint8_t[24]){1, [21] = (uint8_t)pci[1], (uint8_t)pci[2], (uint8_t)pci[3]},
                    24);
    if (name >= 0x4008 && name <= 0x400a && strcmp(style, "nvidia") == 0)
        return give(to, &(uint32_t[]){pci[1], pci[2] << 3 | pci[3], pci[0]}[name - 0x4008], 4);
    return CL_INVALID_VALUE;
}

static cl_int device_info(cl_device_id device, cl_device_info name, size_t size, void *value,
                          size_t *used)
{
    const fake *d = (fake *)device;
    const reply to = {size, used, value};
    uint8_t uuid[16];
    if (fake_step(DRIVER, "query") || fake_step(d, "device") ||
        (name == CL_DEVICE_IP_VERSION_INTEL && fake_step(d, "ip")))
        return CL_OUT_OF_RESOURCES;
    switch (name) {
    case CL_DEVICE_TYPE:
        return give(to, &(cl_device_type){fake_number(d, "type", CL_DEVICE_TYPE_GPU)}, 8);
    case CL_DEVICE_VENDOR_ID:
        return give(to, &(cl_uint){(cl_uint)fake_number(d, "vendor", 0x8086)}, 4);
    case CL_DEVICE_PARENT_DEVICE: return give(to, &d->parent, sizeof(void *));
    case CL_DEVICE_PLATFORM: return give(to, (fake *[]){DRIVER}, sizeof(void *));
    case CL_DEVICE_NAME: return give_text(to, d, "name", "Fake device");
    case CL_DRIVER_VERSION: return give_text(to, DRIVER, "version", "25.05.032567");
    case CL_DEVICE_EXTENSIONS: return give_text(to, d, "extensions", "cl_khr_fp16");
    case CL_DEVICE_BOARD_NAME_AMD: return give_text(to, d, "board", NULL);
    case CL_DEVICE_IP_VERSION_INTEL: return give_number(to, d, "ip", 4);
    case CL_DEVICE_ID_INTEL: return give_number(to, d, "id", 4);
    case CL_DEVICE_PCIE_ID_AMD: return give_number(to, d, "amd_id", 4);
    case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: return give_number(to, d, "major", 4);
    case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: return give_number(to, d, "minor", 4);
    case CL_DEVICE_GLOBAL_MEM_SIZE: return give_number(to, d, "total", 8);
    case CL_DEVICE_DOUBLE_FP_CONFIG: return give_number(to, d, "fp64_config", 8);
    case CL_DEVICE_UUID_KHR:
        return fake_uuid(d, uuid) ? give(to, uuid, sizeof uuid) : CL_INVALID_VALUE;
    default: return give_location(to, d, name);
    }
}

/* Every sub-device gets the same address, as real runtimes reuse theirs. */
static cl_int create_subdevice(cl_device_id device, const cl_device_partition_property *how,
                               cl_uint capacity, cl_device_id *out, cl_uint *count)
{
    (void)how, (void)capacity;
    static fake reused;
    reused = *(fake *)device;
    reused.parent = (fake *)device;
    *out = (cl_device_id)&reused;
    *count = 1;
    return CL_SUCCESS;
}

static cl_int keep_device(cl_device_id device)
{
    (void)device;
    return CL_SUCCESS;
}

static cl_int get_platforms(cl_uint capacity, cl_platform_id *out, cl_uint *count)
{
    if (!dispatch.clGetDeviceInfo && fake_step(DRIVER, "init"))
        return CL_OUT_OF_HOST_MEMORY;
    dispatch = (cl_icd_dispatch){.clGetPlatformInfo = platform_info,
                                 .clGetDeviceIDs = get_devices,
                                 .clGetDeviceInfo = device_info,
                                 .clCreateSubDevices = create_subdevice,
                                 .clRetainDevice = keep_device,
                                 .clReleaseDevice = keep_device};
    for (size_t i = 0; i < fake_line_count; i++)
        fake_lines[i].dispatch = &dispatch;
    if (out && capacity)
        *out = (cl_platform_id)DRIVER;
    if (count)
        *count = 1;
    return CL_SUCCESS;
}

EXPORT void *clGetExtensionFunctionAddress(const char *name)
{
    if (strcmp(name, "clGetPlatformInfo") == 0)
        return (void *)platform_info;
    return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void *)get_platforms : NULL;
}
