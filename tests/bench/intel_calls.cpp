// The C API beside DPC++ and the bare driver calls. It needs twelve devices through each API.
#include "stopwatch.h"

#include <CL/cl_ext.h>
#include <archquery/sycl.hpp>
#include <level_zero/ze_api.h>
#include <thread>
#include <vector>

namespace oneapi = sycl::ext::oneapi::experimental;

constexpr unsigned calls = 4800000, handles = 12, turns = 256;

struct extension {
    uint32_t stype;
    void *next;
    uint64_t value;
};

int main()
{
    std::vector<sycl::device> devices;
    std::vector<cl_device_id> all_cl;
    for (const sycl::device &device : sycl::device::get_devices(sycl::info::device_type::gpu)) {
        if (device.get_backend() == sycl::backend::opencl)
            all_cl.push_back(sycl::get_native<sycl::backend::opencl>(device));
        else
            devices.push_back(device);
    }
    aq_inventory *inventory;
    if (devices.size() != handles || all_cl.size() != handles ||
        aq_scan(AQ_SCAN_LEVEL_ZERO, &inventory) != AQ_OK)
        return 1;
    // Static, so that the compiler must load a handle anew for each call.
    static ze_device_handle_t ze[turns];
    static cl_device_id cl[turns];
    static const aq_device *listed[turns];
    static const sycl::device *theirs[turns];
    for (unsigned i = 0; i < turns; i++) {
        theirs[i] = &devices[i % handles];
        ze[i] = sycl::get_native<sycl::backend::ext_oneapi_level_zero>(*theirs[i]);
        cl[i] = all_cl[i % handles];
        listed[i] = aq_inventory_at(inventory, i % handles);
    }
    double start = thread_nanoseconds();
    aq_arch first = arch_of(ze[0]);
    std::printf("first\t%g\n", thread_nanoseconds() - start);

    TIME("dpcpp 1", calls, theirs[0]->get_info<oneapi::info::device::architecture>());
    TIME("dpcpp 12", calls, theirs[i % turns]->get_info<oneapi::info::device::architecture>());
    TIME("inventory", calls, arch_of(listed[i % turns]));
    TIME("level_zero 1", calls, arch_of(ze[0]));
    TIME("level_zero 12", calls, arch_of(ze[i % turns]));
    TIME("opencl 1", calls, arch_of(cl[0]));
    TIME("opencl 12", calls, arch_of(cl[i % turns]));
    TIME("sycl 12", calls, arch_of(*theirs[i % turns]));
    std::thread other([] { TIME("other thread", calls, arch_of(ze[i % turns])); });
    TIME("two threads", calls, arch_of(ze[i % turns]));
    other.join();

    extension ip = {0x1000f, nullptr, 0}, usable = {0x20041, nullptr, 0};
    ze_device_properties_t properties = {ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES, &ip};
    TIME("bare ip", calls / 100, zeDeviceGetProperties(ze[0], &properties));
    properties.pNext = &usable;
    aq_memory memory;
    aq_features features;
    TIME("bare memory", calls / 100, zeDeviceGetProperties(ze[0], &properties));
    TIME("memory", calls / 100, aq_memory_of(ze[0], &memory));
    TIME("features", calls / 100, aq_features_of(ze[0], &features));
    TIME("dpcpp aspect", calls / 100, theirs[0]->has(sycl::aspect::ext_oneapi_graph));
    aq_answer answer;
    const char *expression = "fp64 && arch >= pvc";
    TIME("check handle", calls / 10000, aq_check(ze[0], expression, &answer));
    TIME("check view", calls / 10000,
         aq_check(aq_device_view_at(listed[0], 0), expression, &answer));
    aq_inventory_free(inventory);
    return first == AQ_ARCH_UNKNOWN;
}
