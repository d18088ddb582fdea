/* arch_of, aq_memory_of, aq_features_of, aq_describe and aq_check for a sycl::device of DPC++.
 * It needs no Level Zero, OpenCL or CUDA header or library. */
#ifndef ARCHQUERY_SYCL_HPP
#define ARCHQUERY_SYCL_HPP

#include <archquery/archquery.h>
#include <sycl/sycl.hpp>

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <new>
#include <string>

namespace aq_detail
{

/* Calls `with_handle` where the backend has a handle that we know, and `otherwise` elsewhere. */
template <class WithHandle, class Otherwise>
auto dispatch(const sycl::device &device, WithHandle with_handle, Otherwise otherwise)
{
#ifdef SYCL_EXT_ONEAPI_BACKEND_LEVEL_ZERO
    if (device.get_backend() == sycl::backend::ext_oneapi_level_zero)
        return with_handle(sycl::get_native<sycl::backend::ext_oneapi_level_zero>(device));
#endif
    if (device.get_backend() != sycl::backend::opencl)
        return otherwise();
    _cl_device_id *retained = sycl::get_native<sycl::backend::opencl>(device);
    auto result = with_handle(retained);
    aq_release_cl_(retained);
    return result;
}

/* What DPC++ itself knows, for its CUDA and HIP backends. DPC++ 2024.2 has the extension but not
 * the list of its names, so there the device's version must serve. */
inline aq_arch own_answer([[maybe_unused]] const sycl::device &device)
{
#if defined(SYCL_EXT_ONEAPI_DEVICE_ARCHITECTURE) &&                                                \
    __has_include(<sycl/ext/oneapi/experimental/device_architecture.def>)
    namespace oneapi = sycl::ext::oneapi::experimental;
    try {
        switch (device.get_info<oneapi::info::device::architecture>()) {
#define __SYCL_ARCHITECTURE(name, value)                                                           \
    case oneapi::architecture::name:                                                               \
        return aq_arch_parse(#name);
#define __SYCL_ARCHITECTURE_ALIAS(name, value)
#include <sycl/ext/oneapi/experimental/device_architecture.def>
#undef __SYCL_ARCHITECTURE
#undef __SYCL_ARCHITECTURE_ALIAS
        }
    } catch (const sycl::exception &) {
        return AQ_ARCH_UNKNOWN;
    }
#endif
    return AQ_ARCH_UNKNOWN;
}

/* Those backends give the compute capability or the gfx name as the device's version. */
inline std::string name_without_handle(const sycl::device &device)
{
    aq_arch arch = own_answer(device);
    if (arch != AQ_ARCH_UNKNOWN || !device.is_gpu())
        return aq_arch_name(arch);
    std::string version = device.get_info<sycl::info::device::version>();
    std::size_t dot = version.find('.');
    if (device.get_backend() == sycl::backend::ext_oneapi_cuda && dot != std::string::npos)
        return "sm_" + version.erase(dot, 1);
    return device.get_backend() == sycl::backend::ext_oneapi_hip ? version : aq_arch_name(arch);
}

inline aq_status memory_without_handle(const sycl::device &device, aq_memory *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    auto total = static_cast<int64_t>(device.get_info<sycl::info::device::global_mem_size>());
    *out =
        aq_memory{total, AQ_SIZE_UNKNOWN, "this SYCL backend gives no free memory", AQ_UNKNOWN, 0};
    if (!device.has(sycl::aspect::ext_intel_free_memory))
        return AQ_NOT_REPORTED;
    auto free =
        static_cast<int64_t>(device.get_info<sycl::ext::intel::info::device::free_memory>());
    *out = aq_memory{total, free < total ? free : total, nullptr, AQ_UNKNOWN, 0};
    return AQ_OK;
}

/* Each entry holds its device for good, so no other can come to have its identity. */
struct remembered {
    sycl::device device;
    aq_arch arch;
};

constexpr std::size_t memo_bits = 8, memo_size = 1 << memo_bits, memo_probes = 4;
inline std::atomic<const remembered *> memo[memo_size + memo_probes];

inline std::atomic<const remembered *> *memo_home(const sycl::device &device)
{
    /* The hash is an aligned address. Multiplying by this spreads it into the top byte. */
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    return memo + (std::hash<sycl::device>{}(device)*golden_ratio >> (64 - memo_bits));
}

inline aq_arch find_arch(const sycl::device &device)
{
    std::atomic<const remembered *> *slot = memo_home(device), *end = slot + memo_probes;
    for (const remembered *entry; slot < end && (entry = slot->load()); slot++)
        if (entry->device == device)
            return entry->arch;
    aq_arch arch = dispatch(
        device, [](auto handle) { return aq_arch_of(handle); },
        [&] { return aq_arch_parse(name_without_handle(device).c_str()); });
    if (slot < end && arch != AQ_ARCH_UNKNOWN) {
        const remembered *none = nullptr, *entry = new (std::nothrow) remembered{device, arch};
        if (!slot->compare_exchange_strong(none, entry))
            delete entry;
    }
    return arch;
}

} // namespace aq_detail

inline aq_arch aq_arch_of(const sycl::device &device)
{
    const aq_detail::remembered *entry =
        aq_detail::memo_home(device)->load(std::memory_order_acquire);
    return entry && entry->device == device ? entry->arch : aq_detail::find_arch(device);
}

inline aq_status aq_memory_of(const sycl::device &device, aq_memory *out)
{
    return aq_detail::dispatch(
        device, [&](auto handle) { return aq_memory_of(handle, out); },
        [&] { return aq_detail::memory_without_handle(device, out); });
}

inline aq_status aq_features_of(const sycl::device &device, aq_features *out)
{
    return aq_detail::dispatch(
        device, [&](auto handle) { return aq_features_of(handle, out); },
        [&] { return aq_arch_features(aq_arch_of(device), out); });
}

inline std::size_t aq_describe(const sycl::device &device, char *buffer, std::size_t size)
{
    return aq_detail::dispatch(
        device, [&](auto handle) { return aq_describe(handle, buffer, size); },
        [&] {
            const char *name = aq_arch_name(aq_arch_of(device));
            return static_cast<std::size_t>(
                std::snprintf(buffer, buffer ? size : 0, "arch: %s\n", name));
        });
}

/* On a backend without a handle that we know, only the tables can answer. */
inline aq_status aq_check(const sycl::device &device, const char *expression, aq_answer *out)
{
    return aq_detail::dispatch(
        device, [&](auto handle) { return aq_check(handle, expression, out); },
        [&] {
            return aq_check_name(aq_detail::name_without_handle(device).c_str(), expression, out);
        });
}

#ifndef AQ_NO_SHORT_NAMES
inline aq_arch arch_of(const sycl::device &device)
{
    return aq_arch_of(device);
}
#endif

#endif
