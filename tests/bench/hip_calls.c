/* The C API beside the bare HIP calls. */
#include "stopwatch.h"

#include <archquery/archquery.h>
#include <dlfcn.h>

typedef int (*entry)();

int main(void)
{
    static uint64_t properties[128];
    void *hip = dlopen("libamdhip64.so.5", RTLD_LAZY);
    if (!hip || ((entry)dlsym(hip, "hipInit"))(0))
        return 1;
    entry get_properties = (entry)dlsym(hip, "hipGetDeviceProperties");
    aq_answer answer;
    TIME("bare", 100000, get_properties(properties, 0));
    TIME("hip", 1000000, aq_arch_of_hip(0));
    TIME("check", 100, aq_check_hip(0, "fp64 && arch >= gfx908", &answer));
    return answer.truth != AQ_YES;
}
