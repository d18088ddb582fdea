/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/drivers.h"

const aqi_variable_row aqi_variables[] = {
    {"ZE_AFFINITY_MASK", AQI_ROLE_MASK, AQI_INTEL, AQI_RULE_EMPTY_IS_UNSET | AQI_RULE_SKIPS_BAD_ENTRIES | AQI_RULE_KEEPS_ORDER, "9999", ""},
    {"ZE_FLAT_DEVICE_HIERARCHY", AQI_ROLE_RECORDED, AQI_INTEL, 0, "", ""},
    {"CUDA_VISIBLE_DEVICES", AQI_ROLE_MASK, AQI_NVIDIA, AQI_RULE_TAKES_UUIDS, "-1", ""},
    {"CUDA_DEVICE_ORDER", AQI_ROLE_ADDRESS_ORDER, AQI_NVIDIA, 0, "PCI_BUS_ID", ""},
    {"ROCR_VISIBLE_DEVICES", AQI_ROLE_MASK, AQI_AMD, 0, "-1", ""},
    {"HIP_VISIBLE_DEVICES", AQI_ROLE_SECOND_MASK, AQI_AMD, AQI_RULE_EMPTY_IS_UNSET, "", "CUDA_VISIBLE_DEVICES"},
    {"GPU_DEVICE_ORDINAL", AQI_ROLE_OPENCL_MASK, AQI_AMD, 0, "", ""},
    {"HSA_OVERRIDE_GFX_VERSION", AQI_ROLE_TARGET_OVERRIDE, AQI_AMD, AQI_RULE_TAKES_SUFFIX, "", ""},
    {"NEOReadDebugKeys", AQI_ROLE_DEBUG_SWITCH, AQI_INTEL, 0, "", ""},
    {"ProductFamilyOverride", AQI_ROLE_OVERRIDE, AQI_INTEL, 0, "", ""},
    {"ForceDeviceId", AQI_ROLE_OVERRIDE, AQI_INTEL, 0, "", ""},
    {"OverrideDefaultFP64Settings", AQI_ROLE_OVERRIDE, AQI_INTEL, 0, "", ""},
    {"ONEAPI_DEVICE_SELECTOR", AQI_ROLE_SELECTOR, AQI_NO_VENDOR, 0, "", ""},
    {"SYCL_DEVICE_FILTER", AQI_ROLE_IGNORED, AQI_NO_VENDOR, 0, "", ""},
    {"OCL_ICD_PLATFORM_SORT", AQI_ROLE_LOADER_ORDER, AQI_NO_VENDOR, 0, "none", ""},
    {.name = NULL},
};

const aqi_source_row aqi_source_rows[] = {
    {"level_zero", "the Level Zero loader (libze1)", "", (const aqi_error_row[]){
        {0x70010000, AQI_FINDING_NO_PERMISSION, "no permission", "add this user to the group that owns the device nodes"},
        {0x70020000, AQI_FINDING_DRIVER_ERROR, "", "install the libraries that it needs, in matching versions"},{.next = NULL}}},
    {"opencl", "an OpenCL loader (ocl-icd-libopencl1)", "", (const aqi_error_row[]){{.next = NULL}}},
    {"cuda", "NVIDIA's driver", "", (const aqi_error_row[]){
        {0x322, AQI_FINDING_DRIVER_ERROR, "", "start nvidia-fabricmanager"},
        {0x323, AQI_FINDING_VERSION_MISMATCH, "a version mismatch between NVIDIA's kernel module and its libraries", "reboot after a driver update, or install matching versions"},
        {0x324, AQI_FINDING_VERSION_MISMATCH, "a version mismatch between NVIDIA's kernel module and its libraries", "reboot after a driver update, or install matching versions"},{.next = NULL}}},
    {"hip", "ROCm's HIP runtime (libamdhip64)", "$ROCM_PATH/lib /opt/rocm/lib /opt/rocm-*/lib", (const aqi_error_row[]){{.next = NULL}}},
    {"nvml", "NVIDIA's driver", "", (const aqi_error_row[]){
        {0x4, AQI_FINDING_NO_PERMISSION, "no permission", "add this user to the group that owns the device nodes"},
        {0x12, AQI_FINDING_VERSION_MISMATCH, "a version mismatch between NVIDIA's kernel module and its libraries", "reboot after a driver update, or install matching versions"},{.next = NULL}}},
    {.name = NULL},
};

const aqi_version_shape aqi_version_shapes[] = {
    {"31.0.101.5522", "intel_windows", AQI_INTEL, 4, {{0U, 99U}, {0U, 4294967295U}, {100U, 199U}, {0U, 4294967295U}}, false, 2, 4},
    {"101.5522", "intel_windows", AQI_INTEL, 2, {{100U, 199U}, {1000U, 4294967295U}}, false, 0, 2},
    {"1.14.37020", "intel_build", AQI_INTEL, 3, {{0U, 99U}, {0U, 4294967295U}, {10000U, 4294967295U}}, true, 2, 3},
    {"37020", "intel_build", AQI_INTEL, 1, {{10000U, 4294967295U}}, false, 0, 1},
    {"580.178.04", "nvidia", AQI_NVIDIA, 1, {{200U, 999U}}, true, 0, 4},
    {"3649.0", "amd_runtime", AQI_AMD, 2, {{1000U, 9999U}, {0U, 4294967295U}}, false, 0, 2},
    {"6.3", "hip", AQI_AMD, 2, {{1U, 99U}, {0U, 99U}}, false, 0, 2},
    {.scheme = NULL},
};
