/* The least that a program must do to get an answer from one driver.
 * Usage: floor [level_zero|opencl|cuda|hip|nvml]; with no argument it is an empty process. */
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

#define CALL(library, name, ...) ((int (*)())dlsym(library, name))(__VA_ARGS__)

static int level_zero(void)
{
    void *ze = dlopen("libze_loader.so.1", RTLD_LAZY), *driver, *device;
    uint32_t one = 1;
    uint64_t properties[64] = {3};
    return !ze || CALL(ze, "zeInit", 0) || CALL(ze, "zeDriverGet", &one, &driver) ||
           CALL(ze, "zeDeviceGet", driver, &one, &device) ||
           CALL(ze, "zeDeviceGetProperties", device, properties);
}

static int opencl(void)
{
    void *cl = dlopen("libOpenCL.so.1", RTLD_LAZY), *platform, *device;
    return !cl || CALL(cl, "clGetPlatformIDs", 1, &platform, NULL) ||
           CALL(cl, "clGetDeviceIDs", platform, UINT64_C(0xffffffff), 1, &device, NULL);
}

static int cuda(void)
{
    void *library = dlopen("libcuda.so.1", RTLD_LAZY);
    int major;
    return !library || CALL(library, "cuInit", 0) ||
           CALL(library, "cuDeviceGetAttribute", &major, 75, 0);
}

static int hip(void)
{
    void *library = dlopen("libamdhip64.so.5", RTLD_LAZY);
    uint64_t properties[128];
    return !library || CALL(library, "hipInit", 0) ||
           CALL(library, "hipGetDeviceProperties", properties, 0);
}

static int nvml(void)
{
    void *library = dlopen("libnvidia-ml.so.1", RTLD_LAZY), *device;
    uint64_t memory[3];
    return !library || CALL(library, "nvmlInit_v2", 0) ||
           CALL(library, "nvmlDeviceGetHandleByIndex_v2", 0, &device) ||
           CALL(library, "nvmlDeviceGetMemoryInfo", device, memory);
}

int main(int argc, char **argv)
{
    const char *api = argc > 1 ? argv[1] : "";
    if (strcmp(api, "level_zero") == 0)
        return level_zero();
    if (strcmp(api, "opencl") == 0)
        return opencl();
    if (strcmp(api, "cuda") == 0)
        return cuda();
    if (strcmp(api, "hip") == 0)
        return hip();
    return strcmp(api, "nvml") == 0 ? nvml() : 0;
}
