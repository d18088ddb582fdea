// Calls all of <archquery/sycl.hpp>, and nothing that DPC++ 2024.2 lacks.
#include <archquery/sycl.hpp>
#include <cstdio>

int main()
{
    for (const sycl::device &device : sycl::device::get_devices(sycl::info::device_type::gpu)) {
        aq_features features;
        aq_memory memory;
        aq_answer answer;
        aq_features_of(device, &features);
        aq_memory_of(device, &memory);
        aq_check(device, "xe2", &answer);
        std::printf("%s %d %d %d %d\n", aq_arch_name(arch_of(device)),
                    aq_has(&features, AQ_FEATURE_FP64), answer.truth, memory.total > 0,
                    aq_describe(device, nullptr, 0) > 0);
    }
}
