/* The C API beside the bare CUDA and NVML calls. */
#include "stopwatch.h"

#include <archquery/archquery.h>
#include <dlfcn.h>

typedef int (*entry)();

int main(void)
{
    void *cuda = dlopen("libcuda.so.1", RTLD_LAZY), *nvml = dlopen("libnvidia-ml.so.1", RTLD_LAZY),
         *card;
    if (!cuda || !nvml || ((entry)dlsym(cuda, "cuInit"))(0) ||
        ((entry)dlsym(nvml, "nvmlInit_v2"))() ||
        ((entry)dlsym(nvml, "nvmlDeviceGetHandleByIndex_v2"))(0, &card))
        return 1;
    entry attribute = (entry)dlsym(cuda, "cuDeviceGetAttribute"),
          memory_info = (entry)dlsym(nvml, "nvmlDeviceGetMemoryInfo");
    int major;
    uint64_t bare[3];
    aq_memory memory;
    TIME("bare capability", 100000, attribute(&major, 75, 0));
    TIME("cuda", 100000, aq_arch_of_cuda(0));
    TIME("bare memory", 200, memory_info(card, bare));
    TIME("memory", 200, aq_memory_of_cuda(0, &memory));
    return aq_memory_of_cuda(0, &memory) != AQ_OK;
}
