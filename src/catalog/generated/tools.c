/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/tools.h"

const aqi_tool aqi_tools[] = {
    {"sycl", "-fsycl-targets=", ",", "", "", {[AQI_INTEL] = "icpx", [AQI_NVIDIA] = "icpx", [AQI_AMD] = "icpx"}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, true, false, 10, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, 0, "{sycl}", "", "", "", {"", "", "", ""}},
        {1U << AQI_INTEL, false, false, 0, "spir64_gen", " -Xsycl-target-backend=spir64_gen -device -Xsycl-target-backend=spir64_gen ", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_NVIDIA, true, false, 0, "{sycl}", "", "", "", {"", "", "", ""}},
        {1U << AQI_NVIDIA, true, false, 0, "nvptx64-nvidia-cuda", "", "", "", {" -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch={name}", "", "", ""}},
        {1U << AQI_NVIDIA, false, false, 20250300, "{sycl}", "", "", "", {"", "", "", ""}},
        {1U << AQI_NVIDIA, false, false, 20250300, "nvptx64-nvidia-cuda", "", "", "", {" -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch={name}", "", "", ""}},
        {1U << AQI_AMD, true, false, 0, "{sycl}", "", "", "", {"", "", "", ""}},
        {1U << AQI_AMD, true, false, 0, "amdgcn-amd-amdhsa", "", "", "", {" -Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch={name}", "", "", ""}},
        {1U << AQI_AMD, false, false, 20250300, "{sycl}", "", "", "", {"", "", "", ""}},
        {1U << AQI_AMD, false, false, 20250300, "amdgcn-amd-amdhsa", "", "", "", {" -Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch={name}", "", "", ""}},}},
    {"sycl-jit", "-fsycl-targets=", ",", "", "", {NULL}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, false, 1, (const aqi_form[]){
        {1U << AQI_INTEL | 1U << AQI_CPU, false, false, 0, "spir64", "", "", "", {"", "", "", ""}},}},
    {"openmp", "", "", "", "17", {[AQI_INTEL] = "icpx", [AQI_NVIDIA] = "clang", [AQI_AMD] = "clang"}, AQI_TAKES_ONE_COMPILER, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_OPTION, false, false, 2, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, 0, "", "-fiopenmp -fopenmp-targets=spir64_gen -Xopenmp-target-backend -device -Xopenmp-target-backend ", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_NVIDIA | 1U << AQI_AMD, false, false, 150000, "", "-fopenmp --offload-arch=", ",", "", {"{name}", "", "", ""}},}},
    {"ocloc", "", "", "", "", {[AQI_INTEL] = "ocloc"}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, false, 1, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, 0, "", "-device ", ",", "", {"{name}", "", "", ""}},}},
    {"ocloc-device", "", "", "", "", {[AQI_INTEL] = "ocloc"}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, false, 1, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, 0, "", "", ",", "", {"{name}", "", "", ""}},}},
    {"nvcc", "", "", "", "", {[AQI_NVIDIA] = "cuda"}, AQI_TAKES_ANY, AQI_PTX_FOR_NEWEST, AQI_GENERIC_AS_MEMBERS, false, false, 2, (const aqi_form[]){
        {1U << AQI_NVIDIA, true, false, 0, "", "", "", "", {"", "", "-arch={name}", ""}},
        {1U << AQI_NVIDIA, false, false, 0, "", "", " ", "", {"", "-gencode arch=compute_{number},code={name}", "-gencode arch=compute_{number},code={name} -gencode arch=compute_{number},code=compute_{number}", "-gencode arch=compute_{number},code=compute_{number}"}},}},
    {"clang", "", "", "", "", {[AQI_NVIDIA] = "clang", [AQI_AMD] = "clang"}, AQI_TAKES_ONE_COMPILER, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_OPTION, false, false, 4, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, 150000, "", "--offload-arch=", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_NVIDIA, false, false, 110000, "", "", " ", "", {"--offload-arch={name}", "--offload-arch={name} --no-cuda-include-ptx={name}", "--offload-arch={name} --cuda-include-ptx={name}", "--offload-arch={name} --cuda-include-ptx={name}"}},
        {1U << AQI_AMD, false, false, 150000, "", "--offload-arch=", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_AMD, false, false, 110000, "", "", " ", "", {"--offload-arch={name}", "", "", ""}},}},
    {"hipcc", "", "", "", "", {[AQI_AMD] = "clang"}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_OPTION, false, false, 1, (const aqi_form[]){
        {1U << AQI_AMD, false, false, 110000, "", "", " ", "", {"--offload-arch={name}", "", "", ""}},}},
    {"acpp", "--acpp-targets=", "", ";", "", {NULL}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, false, 3, (const aqi_form[]){
        {1U << AQI_INTEL, false, true, 0, "generic", "", "", "AdaptiveCpp has no ahead-of-time flow for Intel GPUs; generic compiles at run time", {"", "", "", ""}},
        {1U << AQI_NVIDIA, false, false, 0, "", "cuda:", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_AMD, false, false, 0, "", "hip:", ",", "", {"{name}", "", "", ""}},}},
    {"cmake-cuda", "", "", "", "", {[AQI_NVIDIA] = "cuda"}, AQI_TAKES_ANY, AQI_PTX_FOR_ALL, AQI_GENERIC_AS_MEMBERS, false, false, 1, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, 0, "", "", ";", "", {"", "{number}-real", "{number}", "{number}-virtual"}},}},
    {"cmake-hip", "", "", "", "", {[AQI_AMD] = "clang"}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_NAME, false, false, 1, (const aqi_form[]){
        {1U << AQI_AMD, false, false, 0, "", "", ";", "", {"{name}", "", "", ""}},}},
    {"kokkos", "", "", "", "", {[AQI_INTEL] = "kokkos", [AQI_NVIDIA] = "kokkos", [AQI_AMD] = "kokkos"}, AQI_TAKES_ONE_ARCHITECTURE, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, true, 2, (const aqi_form[]){
        {1U << AQI_INTEL | 1U << AQI_NVIDIA | 1U << AQI_AMD, false, false, 0, "-DKokkos_ARCH_{kokkos}=ON", "", "", "", {"", "", "", ""}},
        {1U << AQI_INTEL, false, false, 0, "-DKokkos_ARCH_INTEL_GEN=ON", "", "", "Kokkos has no option for this Intel GPU; INTEL_GEN is its JIT option", {"", "", "", ""}},}},
    {"torch", "", "", "", "", {[AQI_NVIDIA] = "torch"}, AQI_TAKES_ONE_COMPILER, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_NAME, false, false, 3, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, 0, "", "", ",", "", {"{name}", "", "", ""}},
        {1U << AQI_NVIDIA, false, false, 0, "", "", ";", "", {"{dotted}", "{dotted}", "{dotted}+PTX", "{dotted}+PTX"}},
        {1U << AQI_AMD, false, false, 0, "", "", ";", "", {"{name}", "", "", ""}},}},
    {"spack", "", "", " ", "", {NULL}, AQI_TAKES_ANY, AQI_PTX_FOR_DEFAULT, AQI_GENERIC_AS_MEMBERS, false, false, 2, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, 0, "", "+cuda cuda_arch=", ",", "", {"{number}", "", "", ""}},
        {1U << AQI_AMD, false, false, 0, "", "+rocm amdgpu_target=", ",", "", {"{name}", "", "", ""}},}},
    {.name = NULL},
};

const aqi_xfail_rule aqi_xfail_rules[] = {
    {"ip_zero_linux_level_zero",
     "known_ip_zero",
     "intel_gpu && linux && level_zero && (driver < 26032)",
     "Level Zero drivers before 23.13 (build 26032) lack the IP version extension"},
    {"ip_zero_windows_level_zero",
     "known_ip_zero",
     "intel_gpu && windows && level_zero && (driver < 28044)",
     "Windows Level Zero drivers of mid-2023 report IP 0; build 28044 is the oldest seen to work"},
    {"old_ip_linux_opencl",
     "known_old_ip",
     "intel_gpu && linux && opencl && (driver < 25812)",
     "OpenCL drivers before 23.09 (build 25812) give only the generation, in an older encoding"},
    {.name = NULL},
};
