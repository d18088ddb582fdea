/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/drivers.h"

const aqi_variable_row aqi_variables[] = {
    {.name = "ZE_AFFINITY_MASK", .role = AQI_ROLE_MASK, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_DOTTED, .uuids = AQI_UUIDS_NONE, .rules = AQI_RULE_SKIPS_BAD_ENTRIES | AQI_RULE_SKIPS_REPEATS | AQI_RULE_KEEPS_ORDER | AQI_RULE_COUNTS_BY_ADDRESS | AQI_RULE_COUNTS_INTEGRATED_LAST | AQI_RULE_MAY_COUNT_TILES | AQI_RULE_MUST_LEAVE_ONE, .windows_rules = 0, .since = (const aqi_rule_start[]){{AQI_RULE_COUNTS_BY_ADDRESS, "23529"}, {AQI_RULE_COUNTS_INTEGRATED_LAST, "26516"}, {AQI_RULE_MAY_COUNT_TILES, "26918"}, {0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "ZE_ENABLE_PCI_ID_DEVICE_ORDER", .role = AQI_ROLE_ADDRESS_ORDER, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "ZE_FLAT_DEVICE_HIERARCHY", .role = AQI_ROLE_HIERARCHY, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "COMPOSITE", .other_values = "FLAT COMBINED", .fallback = ""},
    {.name = "CUDA_VISIBLE_DEVICES", .role = AQI_ROLE_MASK, .vendor = AQI_NVIDIA, .numbers = AQI_NUMBERS_LEADING, .uuids = AQI_UUIDS_HEX_DIGITS, .rules = AQI_RULE_EMPTY_HIDES_ALL | AQI_RULE_TAKES_UUIDS | AQI_RULE_FAILS_ON_REPEATS | AQI_RULE_ENDS_AT_ANOTHER_KIND | AQI_RULE_COUNTS_FASTEST_FIRST, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "-1", .other_values = "", .fallback = ""},
    {.name = "CUDA_DEVICE_ORDER", .role = AQI_ROLE_ADDRESS_ORDER, .vendor = AQI_NVIDIA, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "PCI_BUS_ID", .other_values = "", .fallback = ""},
    {.name = "ROCR_VISIBLE_DEVICES", .role = AQI_ROLE_MASK, .vendor = AQI_AMD, .numbers = AQI_NUMBERS_C_INTEGER, .uuids = AQI_UUIDS_ANY_CASE, .rules = AQI_RULE_EMPTY_HIDES_ALL | AQI_RULE_TAKES_UUIDS | AQI_RULE_FAILS_IF_ONE_IS_DENIED | AQI_RULE_COUNTS_UNSUPPORTED_GPUS, .windows_rules = AQI_RULE_IS_UNREAD, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "-1", .other_values = "", .fallback = ""},
    {.name = "HIP_VISIBLE_DEVICES", .role = AQI_ROLE_SECOND_MASK, .vendor = AQI_AMD, .numbers = AQI_NUMBERS_PLAIN, .uuids = AQI_UUIDS_EXACT_CASE, .rules = AQI_RULE_EMPTY_HIDES_ALL | AQI_RULE_TAKES_UUIDS | AQI_RULE_SKIPS_REPEATS | AQI_RULE_COUNTS_KFD_NODES | AQI_RULE_COUNTS_OMITTED_GPUS, .windows_rules = AQI_RULE_KEEPS_ORDER, .since = (const aqi_rule_start[]){{AQI_RULE_EMPTY_HIDES_ALL, "5.5"}, {AQI_RULE_TAKES_UUIDS, "6.2"}, {0, NULL}}, .value = "-1", .other_values = "", .fallback = "CUDA_VISIBLE_DEVICES"},
    {.name = "GPU_DEVICE_ORDINAL", .role = AQI_ROLE_OPENCL_MASK, .vendor = AQI_AMD, .numbers = AQI_NUMBERS_PLAIN, .uuids = AQI_UUIDS_EXACT_CASE, .rules = AQI_RULE_EMPTY_HIDES_ALL | AQI_RULE_TAKES_UUIDS | AQI_RULE_SKIPS_REPEATS | AQI_RULE_COUNTS_KFD_NODES | AQI_RULE_COUNTS_OMITTED_GPUS, .windows_rules = AQI_RULE_KEEPS_ORDER, .since = (const aqi_rule_start[]){{AQI_RULE_EMPTY_HIDES_ALL, "5.5"}, {AQI_RULE_TAKES_UUIDS, "6.2"}, {0, NULL}}, .value = "-1", .other_values = "", .fallback = ""},
    {.name = "HSA_OVERRIDE_GFX_VERSION", .role = AQI_ROLE_TARGET_OVERRIDE, .vendor = AQI_AMD, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = AQI_RULE_TAKES_SUFFIX, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "HSA_ENABLE_DXG_DETECTION", .role = AQI_ROLE_WSL_SWITCH, .vendor = AQI_AMD, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "NEOReadDebugKeys", .role = AQI_ROLE_DEBUG_SWITCH, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "ProductFamilyOverride", .role = AQI_ROLE_OVERRIDE, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "ForceDeviceId", .role = AQI_ROLE_OVERRIDE, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "OverrideDefaultFP64Settings", .role = AQI_ROLE_OVERRIDE, .vendor = AQI_INTEL, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "ONEAPI_DEVICE_SELECTOR", .role = AQI_ROLE_SELECTOR, .vendor = AQI_NO_VENDOR, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "SYCL_DEVICE_FILTER", .role = AQI_ROLE_IGNORED, .vendor = AQI_NO_VENDOR, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "", .other_values = "", .fallback = ""},
    {.name = "OCL_ICD_PLATFORM_SORT", .role = AQI_ROLE_LOADER_ORDER, .vendor = AQI_NO_VENDOR, .numbers = AQI_NUMBERS_NONE, .uuids = AQI_UUIDS_NONE, .rules = 0, .windows_rules = 0, .since = (const aqi_rule_start[]){{0, NULL}}, .value = "none", .other_values = "", .fallback = ""},
    {.name = NULL},
};

const aqi_source_row aqi_source_rows[] = {
    {"level_zero", "the Level Zero loader (libze1)", ""},
    {"opencl", "an OpenCL loader (ocl-icd-libopencl1)", ""},
    {"cuda", "NVIDIA's driver", ""},
    {"hip", "ROCm's HIP runtime (libamdhip64)", "$ROCM_PATH/lib /opt/rocm/lib /opt/rocm-*/lib"},
    {"nvml", "NVIDIA's driver", ""},
    {.name = NULL},
};

const aqi_version_shape aqi_version_shapes[] = {
    {"31.0.101.5522", "intel_windows", AQI_INTEL, 4, {{0U, 99U}, {0U, 4294967295U}, {100U, 199U}, {0U, 4294967295U}}, false, 2, 4},
    {"101.5522", "intel_windows", AQI_INTEL, 2, {{100U, 199U}, {1000U, 4294967295U}}, false, 0, 2},
    {"1.14.37020", "intel_build", AQI_INTEL, 3, {{0U, 99U}, {0U, 4294967295U}, {10000U, 4294967295U}}, true, 2, 3},
    {"37020", "intel_build", AQI_INTEL, 1, {{10000U, 4294967295U}}, false, 0, 1},
    {"580.178.04", "nvidia", AQI_NVIDIA, 1, {{200U, 999U}}, true, 0, 4},
    {"3649.0", "amd_runtime", AQI_AMD, 2, {{1000U, 9999U}, {0U, 4294967295U}}, false, 0, 2},
    {"6.3", "hip", AQI_AMD, 2, {{3U, 15U}, {0U, 99U}}, false, 0, 2},
    {.scheme = NULL},
};

const char *const aqi_third_party_drivers[] = {
    "rusticl",
    "mesaopencl",
    "clover",
    "pocl",
    "portable computing language",
    "clvk",
    "openclon12",
    NULL,
};
