#include "handles.h"

#include <dlfcn.h>

size_t level_zero_devices(ze_device_handle_t devices[MAX_HANDLES])
{
    ze_driver_handle_t drivers[8];
    uint32_t driver_count = 0;
    size_t count = 0;
    if (zeInit(0) || zeDriverGet(&driver_count, NULL) || driver_count > 8 ||
        zeDriverGet(&driver_count, drivers))
        return 0;
    for (uint32_t i = 0; i < driver_count; i++) {
        ze_device_handle_t roots[MAX_HANDLES];
        uint32_t root_count = 0;
        if (zeDeviceGet(drivers[i], &root_count, NULL) ||
            zeDeviceGet(drivers[i], &root_count, roots))
            continue;
        for (uint32_t root = 0; root < root_count; root++) {
            uint32_t tiles = 0;
            devices[count++] = roots[root];
            if (!zeDeviceGetSubDevices(roots[root], &tiles, NULL) && tiles &&
                !zeDeviceGetSubDevices(roots[root], &tiles, devices + count))
                count += tiles;
        }
    }
    return count;
}

size_t opencl_devices(cl_device_id devices[MAX_HANDLES])
{
    cl_platform_id platforms[8];
    cl_uint platform_count = 0, count = 0;
    if (clGetPlatformIDs(8, platforms, &platform_count))
        return 0;
    for (cl_uint i = 0, found; i < platform_count; i++)
        if (!clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, MAX_HANDLES - count, devices + count,
                            &found))
            count += found;
    return count;
}

int cuda_device_count(void)
{
    void *cuda = dlopen("libcuda.so.1", RTLD_NOW);
    int count = 0;
    if (cuda && ((int (*)(unsigned))dlsym(cuda, "cuInit"))(0) == 0)
        ((int (*)(int *))dlsym(cuda, "cuDeviceGetCount"))(&count);
    return count;
}

void *hip_library(void)
{
    const char *files[] = {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"};
    void *library = NULL;
    for (size_t i = 0; !library && i < sizeof files / sizeof *files; i++)
        library = dlopen(files[i], RTLD_LAZY);
    return library;
}

int hip_device_count(void)
{
    void *hip = hip_library();
    int (*count_devices)(int *) = hip ? dlsym(hip, "hipGetDeviceCount") : NULL;
    int count = 0;
    return count_devices && !count_devices(&count) ? count : 0;
}
