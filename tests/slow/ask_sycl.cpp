// For each SYCL device: DPC++'s architecture and graph aspects, then ours, then total memory.
#include <archquery/sycl.hpp>
#include <cstdio>

int main()
{
    for (const sycl::device &device : sycl::device::get_devices()) {
        aq_features features;
        aq_memory memory;
        aq_features_of(device, &features);
        aq_memory_of(device, &memory);
        arch_of(device); // the next answer is the remembered one
        std::printf("%s %d %d %s %d %d %lld\n", aq_arch_name(aq_detail::own_answer(device)),
                    device.has(sycl::aspect::ext_oneapi_graph),
                    device.has(sycl::aspect::ext_oneapi_limited_graph),
                    aq_arch_name(arch_of(device)), aq_has(&features, AQ_FEATURE_GRAPH),
                    aq_has(&features, AQ_FEATURE_LIMITED_GRAPH),
                    static_cast<long long>(memory.total));
    }
}
