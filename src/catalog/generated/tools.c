/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/tools.h"

const aqi_tool aqi_tools[] = {
    {"sycl", "-fsycl-targets=", ",", "", "", AQI_TAKES_ANY, true, false, 6, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, "{sycl}", "", "", "", "", ""},
        {1U << AQI_INTEL, false, false, "spir64_gen", " -Xsycl-target-backend=spir64_gen -device -Xsycl-target-backend=spir64_gen ", "{name}", ",", "", ""},
        {1U << AQI_NVIDIA, false, false, "{sycl}", "", "", "", "", ""},
        {1U << AQI_NVIDIA, false, false, "nvptx64-nvidia-cuda", "", " -Xsycl-target-backend=nvptx64-nvidia-cuda --offload-arch={name}", "", "", ""},
        {1U << AQI_AMD, false, false, "{sycl}", "", "", "", "", ""},
        {1U << AQI_AMD, false, false, "amdgcn-amd-amdhsa", "", " -Xsycl-target-backend=amdgcn-amd-amdhsa --offload-arch={name}", "", "", ""},}},
    {"sycl-jit", "-fsycl-targets=", ",", "", "", AQI_TAKES_ANY, false, false, 1, (const aqi_form[]){
        {1U << AQI_INTEL | 1U << AQI_CPU, false, false, "spir64", "", "", "", "", ""},}},
    {"openmp", "", "", "", "", AQI_TAKES_ONE_COMPILER, false, false, 2, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, "", "-fiopenmp -fopenmp-targets=spir64_gen -Xopenmp-target-backend -device -Xopenmp-target-backend ", "{name}", ",", "", ""},
        {1U << AQI_NVIDIA | 1U << AQI_AMD, false, false, "", "-fopenmp --offload-arch=", "{name}", ",", "", ""},}},
    {"ocloc", "", "", "", "", AQI_TAKES_ANY, false, false, 1, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, "", "-device ", "{name}", ",", "", ""},}},
    {"nvcc", "", "", "", "cuda", AQI_TAKES_ANY, false, false, 2, (const aqi_form[]){
        {1U << AQI_NVIDIA, true, false, "", "", "-arch={name}", "", "", ""},
        {1U << AQI_NVIDIA, false, false, "", "", "-gencode arch=compute_{number},code={name}", " ", " -gencode arch=compute_{number},code=compute_{number}", ""},}},
    {"clang", "", "", "", "clang", AQI_TAKES_ONE_COMPILER, false, false, 2, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, "", "--offload-arch=", "{name}", ",", "", ""},
        {1U << AQI_AMD, false, false, "", "--offload-arch=", "{name}", ",", "", ""},}},
    {"hipcc", "", "", "", "", AQI_TAKES_ANY, false, false, 1, (const aqi_form[]){
        {1U << AQI_AMD, false, false, "", "", "--offload-arch={name}", " ", "", ""},}},
    {"acpp", "--acpp-targets=", "", ";", "", AQI_TAKES_ANY, false, false, 3, (const aqi_form[]){
        {1U << AQI_INTEL, false, true, "generic", "", "", "", "", "AdaptiveCpp has no ahead-of-time flow for Intel GPUs; generic compiles at run time"},
        {1U << AQI_NVIDIA, false, false, "", "cuda:", "{name}", ",", "", ""},
        {1U << AQI_AMD, false, false, "", "hip:", "{name}", ",", "", ""},}},
    {"cmake-cuda", "", "", "", "cuda", AQI_TAKES_ANY, false, false, 1, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, "", "", "{number}", ";", "", ""},}},
    {"cmake-hip", "", "", "", "", AQI_TAKES_ANY, false, false, 1, (const aqi_form[]){
        {1U << AQI_AMD, false, false, "", "", "{name}", ";", "", ""},}},
    {"kokkos", "", "", "", "", AQI_TAKES_ONE_ARCHITECTURE, false, true, 2, (const aqi_form[]){
        {1U << AQI_INTEL | 1U << AQI_NVIDIA | 1U << AQI_AMD, false, false, "-DKokkos_ARCH_{kokkos}=ON", "", "", "", "", ""},
        {1U << AQI_INTEL, false, false, "-DKokkos_ARCH_INTEL_GEN=ON", "", "", "", "", "Kokkos has no option for this Intel GPU; INTEL_GEN is its JIT option"},}},
    {"torch", "", "", "", "", AQI_TAKES_ONE_COMPILER, false, false, 3, (const aqi_form[]){
        {1U << AQI_INTEL, false, false, "", "", "{name}", ",", "", ""},
        {1U << AQI_NVIDIA, false, false, "", "", "{dotted}", ";", "", ""},
        {1U << AQI_AMD, false, false, "", "", "{name}", ";", "", ""},}},
    {"spack", "", "", " ", "", AQI_TAKES_ANY, false, false, 2, (const aqi_form[]){
        {1U << AQI_NVIDIA, false, false, "", "+cuda cuda_arch=", "{number}", ",", "", ""},
        {1U << AQI_AMD, false, false, "", "+rocm amdgpu_target=", "{name}", ",", "", ""},}},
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
