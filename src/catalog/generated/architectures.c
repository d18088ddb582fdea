/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/catalog.h"

static aq_arch intel_gpu_from_key(uint32_t key)
{
    switch (key) {
    case 0x800: return AQ_ARCH_INTEL_GPU_BDW;
    case 0x900: return AQ_ARCH_INTEL_GPU_SKL;
    case 0x901: return AQ_ARCH_INTEL_GPU_KBL;
    case 0x902: return AQ_ARCH_INTEL_GPU_CFL;
    case 0x903: return AQ_ARCH_INTEL_GPU_APL;
    case 0x904: return AQ_ARCH_INTEL_GPU_GLK;
    case 0x905: return AQ_ARCH_INTEL_GPU_WHL;
    case 0x906: return AQ_ARCH_INTEL_GPU_AML;
    case 0x907: return AQ_ARCH_INTEL_GPU_CML;
    case 0xb00: return AQ_ARCH_INTEL_GPU_ICLLP;
    case 0xb01: return AQ_ARCH_INTEL_GPU_LKF;
    case 0xb02: return AQ_ARCH_INTEL_GPU_EHL;
    case 0xc00: return AQ_ARCH_INTEL_GPU_TGLLP;
    case 0xc01: return AQ_ARCH_INTEL_GPU_RKL;
    case 0xc02: return AQ_ARCH_INTEL_GPU_ADL_S;
    case 0xc03: return AQ_ARCH_INTEL_GPU_ADL_P;
    case 0xc04: return AQ_ARCH_INTEL_GPU_ADL_N;
    case 0xc0a: return AQ_ARCH_INTEL_GPU_DG1;
    case 0xc32: return AQ_ARCH_INTEL_GPU_XEHP_SDV;
    case 0xc37: return AQ_ARCH_INTEL_GPU_ACM_G10;
    case 0xc38: return AQ_ARCH_INTEL_GPU_ACM_G11;
    case 0xc39: return AQ_ARCH_INTEL_GPU_ACM_G12;
    case 0xc3c: return AQ_ARCH_INTEL_GPU_PVC;
    case 0xc3d: return AQ_ARCH_INTEL_GPU_PVC_VG;
    case 0xc46: return AQ_ARCH_INTEL_GPU_MTL_U;
    case 0xc47: return AQ_ARCH_INTEL_GPU_MTL_H;
    case 0xc4a: return AQ_ARCH_INTEL_GPU_ARL_H;
    case 0x1401: return AQ_ARCH_INTEL_GPU_BMG_G21;
    case 0x1402: return AQ_ARCH_INTEL_GPU_BMG_G31;
    case 0x1404: return AQ_ARCH_INTEL_GPU_LNL_M;
    case 0x1e00: return AQ_ARCH_INTEL_GPU_PTL_H;
    case 0x1e01: return AQ_ARCH_INTEL_GPU_PTL_U;
    case 0x1e03: return AQ_ARCH_INTEL_GPU_WCL;
    case 0x1e04: return AQ_ARCH_INTEL_GPU_NVL_S;
    case 0x1e05: return AQ_ARCH_INTEL_GPU_NVL_U;
    case 0x230a: return AQ_ARCH_INTEL_GPU_NVL_P;
    case 0x230b: return AQ_ARCH_INTEL_GPU_CRI;
    default: return AQ_ARCH_UNKNOWN;
    }
}

static aq_arch nvidia_gpu_from_key(uint32_t key)
{
    switch (key) {
    case 0x1e: return AQ_ARCH_NVIDIA_GPU_SM_30;
    case 0x20: return AQ_ARCH_NVIDIA_GPU_SM_32;
    case 0x23: return AQ_ARCH_NVIDIA_GPU_SM_35;
    case 0x25: return AQ_ARCH_NVIDIA_GPU_SM_37;
    case 0x32: return AQ_ARCH_NVIDIA_GPU_SM_50;
    case 0x34: return AQ_ARCH_NVIDIA_GPU_SM_52;
    case 0x35: return AQ_ARCH_NVIDIA_GPU_SM_53;
    case 0x3c: return AQ_ARCH_NVIDIA_GPU_SM_60;
    case 0x3d: return AQ_ARCH_NVIDIA_GPU_SM_61;
    case 0x3e: return AQ_ARCH_NVIDIA_GPU_SM_62;
    case 0x46: return AQ_ARCH_NVIDIA_GPU_SM_70;
    case 0x48: return AQ_ARCH_NVIDIA_GPU_SM_72;
    case 0x4b: return AQ_ARCH_NVIDIA_GPU_SM_75;
    case 0x50: return AQ_ARCH_NVIDIA_GPU_SM_80;
    case 0x56: return AQ_ARCH_NVIDIA_GPU_SM_86;
    case 0x57: return AQ_ARCH_NVIDIA_GPU_SM_87;
    case 0x58: return AQ_ARCH_NVIDIA_GPU_SM_88;
    case 0x59: return AQ_ARCH_NVIDIA_GPU_SM_89;
    case 0x5a: return AQ_ARCH_NVIDIA_GPU_SM_90;
    case 0x64: return AQ_ARCH_NVIDIA_GPU_SM_100;
    case 0x65: return AQ_ARCH_NVIDIA_GPU_SM_101;
    case 0x67: return AQ_ARCH_NVIDIA_GPU_SM_103;
    case 0x6b: return AQ_ARCH_NVIDIA_GPU_SM_107;
    case 0x6e: return AQ_ARCH_NVIDIA_GPU_SM_110;
    case 0x78: return AQ_ARCH_NVIDIA_GPU_SM_120;
    case 0x79: return AQ_ARCH_NVIDIA_GPU_SM_121;
    default: return AQ_ARCH_UNKNOWN;
    }
}

static aq_arch amd_gpu_from_key(uint32_t key)
{
    switch (key) {
    case 0xea60: return AQ_ARCH_AMD_GPU_GFX600;
    case 0xea61: return AQ_ARCH_AMD_GPU_GFX601;
    case 0xea62: return AQ_ARCH_AMD_GPU_GFX602;
    case 0x11170: return AQ_ARCH_AMD_GPU_GFX700;
    case 0x11171: return AQ_ARCH_AMD_GPU_GFX701;
    case 0x11172: return AQ_ARCH_AMD_GPU_GFX702;
    case 0x11173: return AQ_ARCH_AMD_GPU_GFX703;
    case 0x11174: return AQ_ARCH_AMD_GPU_GFX704;
    case 0x11175: return AQ_ARCH_AMD_GPU_GFX705;
    case 0x13881: return AQ_ARCH_AMD_GPU_GFX801;
    case 0x13882: return AQ_ARCH_AMD_GPU_GFX802;
    case 0x13883: return AQ_ARCH_AMD_GPU_GFX803;
    case 0x13885: return AQ_ARCH_AMD_GPU_GFX805;
    case 0x138e4: return AQ_ARCH_AMD_GPU_GFX810;
    case 0x15f90: return AQ_ARCH_AMD_GPU_GFX900;
    case 0x15f92: return AQ_ARCH_AMD_GPU_GFX902;
    case 0x15f94: return AQ_ARCH_AMD_GPU_GFX904;
    case 0x15f96: return AQ_ARCH_AMD_GPU_GFX906;
    case 0x15f98: return AQ_ARCH_AMD_GPU_GFX908;
    case 0x15f99: return AQ_ARCH_AMD_GPU_GFX909;
    case 0x15f9a: return AQ_ARCH_AMD_GPU_GFX90A;
    case 0x15f9c: return AQ_ARCH_AMD_GPU_GFX90C;
    case 0x16120: return AQ_ARCH_AMD_GPU_GFX940;
    case 0x16121: return AQ_ARCH_AMD_GPU_GFX941;
    case 0x16122: return AQ_ARCH_AMD_GPU_GFX942;
    case 0x16184: return AQ_ARCH_AMD_GPU_GFX950;
    case 0x18704: return AQ_ARCH_AMD_GPU_GFX1010;
    case 0x18705: return AQ_ARCH_AMD_GPU_GFX1011;
    case 0x18706: return AQ_ARCH_AMD_GPU_GFX1012;
    case 0x18707: return AQ_ARCH_AMD_GPU_GFX1013;
    case 0x187cc: return AQ_ARCH_AMD_GPU_GFX1030;
    case 0x187cd: return AQ_ARCH_AMD_GPU_GFX1031;
    case 0x187ce: return AQ_ARCH_AMD_GPU_GFX1032;
    case 0x187cf: return AQ_ARCH_AMD_GPU_GFX1033;
    case 0x187d0: return AQ_ARCH_AMD_GPU_GFX1034;
    case 0x187d1: return AQ_ARCH_AMD_GPU_GFX1035;
    case 0x187d2: return AQ_ARCH_AMD_GPU_GFX1036;
    case 0x1adb0: return AQ_ARCH_AMD_GPU_GFX1100;
    case 0x1adb1: return AQ_ARCH_AMD_GPU_GFX1101;
    case 0x1adb2: return AQ_ARCH_AMD_GPU_GFX1102;
    case 0x1adb3: return AQ_ARCH_AMD_GPU_GFX1103;
    case 0x1afa4: return AQ_ARCH_AMD_GPU_GFX1150;
    case 0x1afa5: return AQ_ARCH_AMD_GPU_GFX1151;
    case 0x1afa6: return AQ_ARCH_AMD_GPU_GFX1152;
    case 0x1afa7: return AQ_ARCH_AMD_GPU_GFX1153;
    case 0x1afa8: return AQ_ARCH_AMD_GPU_GFX1154;
    case 0x1b06c: return AQ_ARCH_AMD_GPU_GFX1170;
    case 0x1b06d: return AQ_ARCH_AMD_GPU_GFX1171;
    case 0x1b06e: return AQ_ARCH_AMD_GPU_GFX1172;
    case 0x1d4c0: return AQ_ARCH_AMD_GPU_GFX1200;
    case 0x1d4c1: return AQ_ARCH_AMD_GPU_GFX1201;
    case 0x1d6b4: return AQ_ARCH_AMD_GPU_GFX1250;
    case 0x1d6b5: return AQ_ARCH_AMD_GPU_GFX1251;
    case 0x1fc34: return AQ_ARCH_AMD_GPU_GFX1310;
    default: return AQ_ARCH_UNKNOWN;
    }
}

static aq_arch cpu_from_key(uint32_t key)
{
    switch (key) {
    case 0x8: return AQ_ARCH_INTEL_CPU_SPR;
    case 0x9: return AQ_ARCH_INTEL_CPU_GNR;
    case 0xa: return AQ_ARCH_INTEL_CPU_DMR;
    default: return AQ_ARCH_UNKNOWN;
    }
}

const aqi_vendor_row aqi_vendors[AQI_VENDOR_COUNT] = {
    [AQI_NO_VENDOR] = {
        .name = "unknown",
        .title = "",
        .opencl_library = "",
        .legacy_library = "",
        .sycl_backend = "",
        .target_prefix = "",
        .name_toolchain = "",
        .usual_tool = "",
        .package = "",
        .legacy_package = "",
        .npu_package = "",
        .kernel_drivers = "",
        .npu_kernel_drivers = "",
        .npu_libraries = "",
        .key_weight = 1,},
    [AQI_INTEL] = {
        .name = "intel_gpu",
        .pci_vendor = 0x8086,
        .title = "Intel",
        .opencl_library = "igdrcl",
        .legacy_library = "_legacy",
        .sycl_backend = "level_zero",
        .target_prefix = "",
        .name_toolchain = "ocloc",
        .usual_tool = "ocloc",
        .package = "Intel's compute runtime (intel-opencl-icd, libze-intel-gpu1)",
        .legacy_package = "Intel's legacy1 packages",
        .npu_package = "Intel's NPU driver",
        .kernel_drivers = "i915 xe",
        .npu_kernel_drivers = "intel_vpu",
        .npu_libraries = "_npu. _vpu.",
        .node_can_be_unknown = false,
        .code_fields = {{4194304, 1023}, {16384, 255}, {1, 63}},
        .key_weight = 16384,
        .from_key = intel_gpu_from_key,},
    [AQI_NVIDIA] = {
        .name = "nvidia_gpu",
        .pci_vendor = 0x10de,
        .title = "NVIDIA",
        .opencl_library = "nvidia",
        .legacy_library = "",
        .sycl_backend = "cuda",
        .target_prefix = "sm_",
        .name_toolchain = "",
        .usual_tool = "nvcc",
        .package = "NVIDIA's driver libraries",
        .legacy_package = "",
        .npu_package = "",
        .kernel_drivers = "nvidia",
        .npu_kernel_drivers = "",
        .npu_libraries = "",
        .node_can_be_unknown = true,
        .code_fields = {{10, 99}, {1, 9}},
        .key_weight = 1,
        .from_key = nvidia_gpu_from_key,},
    [AQI_AMD] = {
        .name = "amd_gpu",
        .pci_vendor = 0x1002,
        .title = "AMD",
        .opencl_library = "amdocl",
        .legacy_library = "",
        .sycl_backend = "hip",
        .target_prefix = "",
        .name_toolchain = "",
        .usual_tool = "hipcc",
        .package = "ROCm's HIP runtime (libamdhip64)",
        .legacy_package = "",
        .npu_package = "",
        .kernel_drivers = "amdgpu",
        .npu_kernel_drivers = "",
        .npu_libraries = "",
        .node_can_be_unknown = false,
        .code_fields = {{10000, 99}, {100, 15}, {1, 15}},
        .key_weight = 1,
        .from_key = amd_gpu_from_key,},
    [AQI_CPU] = {
        .name = "cpu",
        .pci_vendor = 0x0,
        .title = "",
        .opencl_library = "",
        .legacy_library = "",
        .sycl_backend = "",
        .target_prefix = "",
        .name_toolchain = "",
        .usual_tool = "",
        .package = "",
        .legacy_package = "",
        .npu_package = "",
        .kernel_drivers = "",
        .npu_kernel_drivers = "",
        .npu_libraries = "",
        .node_can_be_unknown = false,
        .code_fields = {{1, 255}},
        .key_weight = 1,
        .from_key = cpu_from_key,},
};

const char *const aqi_feature_names[12] = {
    "fp64",
    "fp16",
    "bf16",
    "matrix",
    "integrated",
    "graph",
    "limited_graph",
    "mutable_command_lists",
    "immediate_command_lists",
    "tf32",
    "fp8",
    "fp4",
};

_Static_assert(AQ_FEATURE_FP64 == 1 << 0, "fp64");
_Static_assert(AQ_FEATURE_FP16 == 1 << 1, "fp16");
_Static_assert(AQ_FEATURE_BF16 == 1 << 2, "bf16");
_Static_assert(AQ_FEATURE_MATRIX == 1 << 3, "matrix");
_Static_assert(AQ_FEATURE_INTEGRATED == 1 << 4, "integrated");
_Static_assert(AQ_FEATURE_GRAPH == 1 << 5, "graph");
_Static_assert(AQ_FEATURE_LIMITED_GRAPH == 1 << 6, "limited_graph");
_Static_assert(AQ_FEATURE_MUTABLE_COMMAND_LISTS == 1 << 7, "mutable_command_lists");
_Static_assert(AQ_FEATURE_IMMEDIATE_COMMAND_LISTS == 1 << 8, "immediate_command_lists");
_Static_assert(AQ_FEATURE_TF32 == 1 << 9, "tf32");
_Static_assert(AQ_FEATURE_FP8 == 1 << 10, "fp8");
_Static_assert(AQ_FEATURE_FP4 == 1 << 11, "fp4");

const aqi_row aqi_rows[] = {
    {AQ_ARCH_INTEL_GPU_BDW, AQI_INTEL, 0x2000000, "intel_gpu_bdw", "Broadwell",
     "", "gen8", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER | AQI_TRAIT_NO_LEVEL_ZERO, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "bdw", 0, 0}, {"sycl", "intel_gpu_bdw", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_SKL, AQI_INTEL, 0x2400009, "intel_gpu_skl", "Skylake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "skl", 0, 0}, {"sycl", "intel_gpu_skl", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_KBL, AQI_INTEL, 0x2404009, "intel_gpu_kbl", "Kaby Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "kbl", 0, 0}, {"sycl", "intel_gpu_kbl", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_CFL, AQI_INTEL, 0x2408009, "intel_gpu_cfl", "Coffee Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "cfl", 0, 0}, {"sycl", "intel_gpu_cfl", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_APL, AQI_INTEL, 0x240c000, "intel_gpu_apl", "Apollo Lake",
     "bxt", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER | AQI_TRAIT_NO_LEVEL_ZERO, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "apl", 0, 0}, {"sycl", "intel_gpu_apl", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_GLK, AQI_INTEL, 0x2410000, "intel_gpu_glk", "Gemini Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER | AQI_TRAIT_NO_LEVEL_ZERO, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "glk", 0, 0}, {"sycl", "intel_gpu_glk", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_WHL, AQI_INTEL, 0x2414000, "intel_gpu_whl", "Whiskey Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "whl", 0, 0}, {"sycl", "intel_gpu_whl", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_AML, AQI_INTEL, 0x2418000, "intel_gpu_aml", "Amber Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "aml", 0, 0}, {"sycl", "intel_gpu_aml", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_CML, AQI_INTEL, 0x241c000, "intel_gpu_cml", "Comet Lake",
     "", "gen9", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "cml", 0, 0}, {"sycl", "intel_gpu_cml", 0, 0}, {"kokkos", "INTEL_GEN9", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ICLLP, AQI_INTEL, 0x2c00000, "intel_gpu_icllp", "Ice Lake",
     "icl", "gen11", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "icllp", 0, 0}, {"sycl", "intel_gpu_icllp", 0, 0}, {"kokkos", "INTEL_GEN11", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_LKF, AQI_INTEL, 0x2c04000, "intel_gpu_lkf", "Lakefield",
     "", "gen11", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER | AQI_TRAIT_NO_LEVEL_ZERO, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "lkf", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_EHL, AQI_INTEL, 0x2c08000, "intel_gpu_ehl", "Elkhart Lake, Jasper Lake",
     "jsl", "gen11", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     56, AQI_TRAIT_LEGACY_DRIVER | AQI_TRAIT_NO_LEVEL_ZERO, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "ehl", 0, 0}, {"sycl", "intel_gpu_ehl", 0, 0}, {"kokkos", "INTEL_GEN11", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_TGLLP, AQI_INTEL, 0x3000000, "intel_gpu_tgllp", "Tiger Lake",
     "tgl", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "tgllp", 0, 0}, {"sycl", "intel_gpu_tgllp", 0, 0}, {"kokkos", "INTEL_GEN12LP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_RKL, AQI_INTEL, 0x3004000, "intel_gpu_rkl", "Rocket Lake",
     "", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "rkl", 0, 0}, {"sycl", "intel_gpu_rkl", 0, 0}, {"kokkos", "INTEL_GEN12LP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_S, AQI_INTEL, 0x3008000, "intel_gpu_adl_s", "Alder Lake S, Raptor Lake S",
     "rpl_s", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "adl-s", 0, 0}, {"sycl", "intel_gpu_adl_s", 0, 0}, {"kokkos", "INTEL_GEN12LP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_P, AQI_INTEL, 0x300c000, "intel_gpu_adl_p", "Alder Lake P, Raptor Lake P",
     "rpl_p", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "adl-p", 0, 0}, {"sycl", "intel_gpu_adl_p", 0, 0}, {"kokkos", "INTEL_GEN12LP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_N, AQI_INTEL, 0x3010000, "intel_gpu_adl_n", "Alder Lake N",
     "", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "adl-n", 0, 0}, {"sycl", "intel_gpu_adl_n", 0, 0}, {"kokkos", "INTEL_GEN12LP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_DG1, AQI_INTEL, 0x3028000, "intel_gpu_dg1", "DG1",
     "", "xe xe_lp gen12", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "dg1", 0, 0}, {"sycl", "intel_gpu_dg1", 0, 0}, {"kokkos", "INTEL_DG1", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_XEHP_SDV, AQI_INTEL, 0x30c8004, "intel_gpu_xehp_sdv", "Xe-HP SDV",
     "", "xe xe_hp", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS,
     56, AQI_TRAIT_MULTI_TILE, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "INTEL_XEHP", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G10, AQI_INTEL, 0x30dc008, "intel_gpu_acm_g10", "Alchemist G10",
     "dg2_g10 ats_m150 dg2_g10_c0 dg2_g10_a0 dg2_g10_a1 dg2_g10_b0", "xe xe_hpg dg2", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "acm-g10", 0, 0}, {"sycl", "intel_gpu_acm_g10", 0, 0}, {"kokkos", "INTEL_DG2", 40700, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G11, AQI_INTEL, 0x30e0005, "intel_gpu_acm_g11", "Alchemist G11",
     "dg2_g11 ats_m75 dg2_g11_b1 dg2_g11_a0 dg2_g11_b0", "xe xe_hpg dg2", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_ACM_G10, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "acm-g11", 0, 0}, {"sycl", "intel_gpu_acm_g11", 0, 0}, {"kokkos", "INTEL_DG2", 40700, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G12, AQI_INTEL, 0x30e4000, "intel_gpu_acm_g12", "Alchemist G12",
     "dg2_g12 dg2_g12_a0", "xe xe_hpg dg2", "",
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP64 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_ACM_G10, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "acm-g12", 0, 0}, {"sycl", "intel_gpu_acm_g12", 0, 0}, {"kokkos", "INTEL_DG2", 40700, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC, AQI_INTEL, 0x30f0007, "intel_gpu_pvc", "Ponte Vecchio",
     "pvc_xt_c0 pvc_xl_a0 pvc_sdv pvc_xl_a0p pvc_xt_a0 pvc_xt_b0 pvc_xt_b1", "xe xe_hpc", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED,
     48, AQI_TRAIT_MULTI_TILE, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "pvc", 0, 0}, {"sycl", "intel_gpu_pvc", 0, 0}, {"kokkos", "INTEL_PVC", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC_VG, AQI_INTEL, 0x30f4007, "intel_gpu_pvc_vg", "Ponte Vecchio VG",
     "pvc_xt_c0_vg", "xe xe_hpc_vg", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED,
     48, AQI_TRAIT_MULTI_TILE, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "pvc-vg", 0, 0}, {"sycl", "intel_gpu_pvc_vg", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_U, AQI_INTEL, 0x3118004, "intel_gpu_mtl_u", "Meteor Lake U, Arrow Lake S and U",
     "mtl_s mtl_m arl_u arl_s mtl_u_b0 mtl_u_a0", "xe xe_lpg mtl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "mtl-u", 0, 0}, {"sycl", "intel_gpu_mtl_u", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_H, AQI_INTEL, 0x311c004, "intel_gpu_mtl_h", "Meteor Lake H",
     "mtl_p mtl_h_b0 mtl_h_a0", "xe xe_lpg mtl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_MTL_U, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "mtl-h", 0, 0}, {"sycl", "intel_gpu_mtl_h", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_ARL_H, AQI_INTEL, 0x3128004, "intel_gpu_arl_h", "Arrow Lake H",
     "arl_h_b0 arl_h_a0", "xe xe_lpgplus", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH,
     56, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "arl-h", 0, 0}, {"sycl", "intel_gpu_arl_h", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_BMG_G21, AQI_INTEL, 0x5004000, "intel_gpu_bmg_g21", "Battlemage G21",
     "bmg_g21_a0 bmg_g21_a1 bmg_g21_b0", "xe2 xe2_hpg bmg", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "bmg-g21", 0, 0}, {"sycl", "intel_gpu_bmg_g21", 0, 0}, {"kokkos", "INTEL_BMG", 50300, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_BMG_G31, AQI_INTEL, 0x5008000, "intel_gpu_bmg_g31", "Battlemage G31",
     "bmg_g31_a0", "xe2 xe2_hpg bmg", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_BMG_G21, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "bmg-g31", 0, 0}, {"sycl", "intel_gpu_bmg_g31", 0, 0}, {"kokkos", "INTEL_BMG", 50300, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_LNL_M, AQI_INTEL, 0x5010004, "intel_gpu_lnl_m", "Lunar Lake",
     "lnl_b0 lnl lnl_a0 lnl_a1", "xe2 xe2_lpg", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_BMG_G21, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "lnl-m", 0, 0}, {"sycl", "intel_gpu_lnl_m", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_PTL_H, AQI_INTEL, 0x7800004, "intel_gpu_ptl_h", "Panther Lake H",
     "ptl_h_b0 ptl_h_a0", "xe3 xe3_lpg ptl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "ptl-h", 0, 0}, {"sycl", "intel_gpu_ptl_h", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_PTL_U, AQI_INTEL, 0x7804000, "intel_gpu_ptl_u", "Panther Lake U",
     "ptl_u_a0 ptl_u_a1", "xe3 xe3_lpg ptl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_PTL_H, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "ptl-u", 0, 0}, {"sycl", "intel_gpu_ptl_u", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_WCL, AQI_INTEL, 0x780c001, "intel_gpu_wcl", "Wildcat Lake",
     "wcl_a1 wcl_a0", "xe3 xe3_lpg", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_PTL_H, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "wcl", 0, 0}, {"sycl", "intel_gpu_wcl", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_S, AQI_INTEL, 0x7810004, "intel_gpu_nvl_s", "Nova Lake S",
     "nvl_hx nvl_ul nvl_s_b0 nvl_s_a0", "xe3 xe3_lpg nvl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_PTL_H, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "nvl-s", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_U, AQI_INTEL, 0x7814004, "intel_gpu_nvl_u", "Nova Lake U",
     "nvl_h nvl_u_b0 nvl_u_a0 nvl_u_a1", "xe3 xe3_lpg nvl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_INTEL_GPU_PTL_H, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "nvl-u", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_P, AQI_INTEL, 0x8c28004, "intel_gpu_nvl_p", "Nova Lake P",
     "nvl_p_b0 nvl_p_a0", "xe3p xe3p_lpg nvl", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_FP4,
     48, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "nvl-p", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_GPU_CRI, AQI_INTEL, 0x8c2c000, "intel_gpu_cri", "Crescent Island",
     "cri_a0", "xe3p xe3p_xpc", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     AQ_FEATURE_INTEGRATED,
     48, AQI_TRAIT_ANY_PCI_CLASS, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"ocloc", "cri", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_30, AQI_NVIDIA, 0x1e, "nvidia_gpu_sm_30", "Kepler",
     "", "kepler", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "KEPLER30", 0, 50200}, {"cuda", "", 50000, 100200}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_32, AQI_NVIDIA, 0x20, "nvidia_gpu_sm_32", "Kepler",
     "", "kepler tegra", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "KEPLER32", 0, 50200}, {"cuda", "", 50000, 100200}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_35, AQI_NVIDIA, 0x23, "nvidia_gpu_sm_35", "Kepler",
     "", "kepler", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "KEPLER35", 0, 50200}, {"cuda", "", 50000, 110800}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_37, AQI_NVIDIA, 0x25, "nvidia_gpu_sm_37", "Kepler",
     "", "kepler", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "KEPLER37", 0, 50200}, {"cuda", "", 60500, 110800}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_50, AQI_NVIDIA, 0x32, "nvidia_gpu_sm_50", "Maxwell",
     "", "maxwell", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_50", 0, 0}, {"kokkos", "MAXWELL50", 0, 0}, {"cuda", "", 60000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_52, AQI_NVIDIA, 0x34, "nvidia_gpu_sm_52", "Maxwell",
     "", "maxwell", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_52", 0, 0}, {"kokkos", "MAXWELL52", 0, 0}, {"cuda", "", 60500, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_53, AQI_NVIDIA, 0x35, "nvidia_gpu_sm_53", "Maxwell",
     "", "maxwell tegra", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_53", 0, 0}, {"kokkos", "MAXWELL53", 0, 0}, {"cuda", "", 60500, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_60, AQI_NVIDIA, 0x3c, "nvidia_gpu_sm_60", "Pascal",
     "", "pascal", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_60", 0, 0}, {"kokkos", "PASCAL60", 0, 0}, {"cuda", "", 80000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_61, AQI_NVIDIA, 0x3d, "nvidia_gpu_sm_61", "Pascal",
     "", "pascal", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_61", 0, 0}, {"kokkos", "PASCAL61", 0, 0}, {"cuda", "", 80000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_62, AQI_NVIDIA, 0x3e, "nvidia_gpu_sm_62", "Pascal",
     "", "pascal tegra", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_62", 0, 0}, {"cuda", "", 80000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_70, AQI_NVIDIA, 0x46, "nvidia_gpu_sm_70", "Volta",
     "", "volta", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_MATRIX | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_70", 0, 0}, {"kokkos", "VOLTA70", 0, 0}, {"cuda", "", 90000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_72, AQI_NVIDIA, 0x48, "nvidia_gpu_sm_72", "Volta",
     "", "volta tegra", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_72", 0, 0}, {"kokkos", "VOLTA72", 0, 0}, {"cuda", "", 90000, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_75, AQI_NVIDIA, 0x4b, "nvidia_gpu_sm_75", "Turing",
     "", "turing", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_BF16 | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_75", 0, 0}, {"kokkos", "TURING75", 0, 0}, {"cuda", "", 100000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_80, AQI_NVIDIA, 0x50, "nvidia_gpu_sm_80", "Ampere",
     "", "ampere", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_80", 0, 0}, {"kokkos", "AMPERE80", 0, 0}, {"cuda", "", 110000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_86, AQI_NVIDIA, 0x56, "nvidia_gpu_sm_86", "Ampere",
     "", "ampere", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_86", 0, 0}, {"kokkos", "AMPERE86", 0, 0}, {"cuda", "", 110100, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_87, AQI_NVIDIA, 0x57, "nvidia_gpu_sm_87", "Ampere",
     "", "ampere tegra", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_87", 0, 0}, {"kokkos", "AMPERE87", 40700, 0}, {"cuda", "", 110400, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_88, AQI_NVIDIA, 0x58, "nvidia_gpu_sm_88", "Ampere",
     "", "ampere", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"cuda", "", 130000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_89, AQI_NVIDIA, 0x59, "nvidia_gpu_sm_89", "Ada Lovelace",
     "", "ada", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_89", 0, 0}, {"kokkos", "ADA89", 40100, 0}, {"cuda", "", 110800, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_90, AQI_NVIDIA, 0x5a, "nvidia_gpu_sm_90", "Hopper",
     "", "hopper", "a",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "nvidia_gpu_sm_90", 0, 0}, {"kokkos", "HOPPER90", 40000, 0}, {"cuda", "", 110800, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_100, AQI_NVIDIA, 0x64, "nvidia_gpu_sm_100", "Blackwell",
     "", "blackwell", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "BLACKWELL100", 40700, 0}, {"cuda", "", 120800, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_101, AQI_NVIDIA, 0x65, "nvidia_gpu_sm_101", "Blackwell",
     "", "blackwell tegra", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_NVIDIA_GPU_SM_110,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"cuda", "", 120800, 120900}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_103, AQI_NVIDIA, 0x67, "nvidia_gpu_sm_103", "Blackwell",
     "", "blackwell", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "BLACKWELL103", 50100, 0}, {"cuda", "", 120900, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_107, AQI_NVIDIA, 0x6b, "nvidia_gpu_sm_107", "Rubin",
     "", "rubin", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "RUBIN107", 50300, 0}, {"cuda", "", 130400, 0}, {"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_110, AQI_NVIDIA, 0x6e, "nvidia_gpu_sm_110", "Blackwell",
     "", "blackwell tegra", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_NVIDIA_GPU_SM_101,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"cuda", "", 130000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_120, AQI_NVIDIA, 0x78, "nvidia_gpu_sm_120", "Blackwell",
     "", "blackwell", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "BLACKWELL120", 40700, 0}, {"cuda", "", 120800, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_121, AQI_NVIDIA, 0x79, "nvidia_gpu_sm_121", "Blackwell",
     "", "blackwell", "a f",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH,
     AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "BLACKWELL121", 50100, 0}, {"cuda", "", 120900, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX600, AQI_AMD, 0xea60, "amd_gpu_gfx600", "GCN1",
     "", "gcn1 gcn gfx6", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX601, AQI_AMD, 0xea61, "amd_gpu_gfx601", "GCN1",
     "", "gcn1 gcn gfx6", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX602, AQI_AMD, 0xea62, "amd_gpu_gfx602", "GCN1",
     "", "gcn1 gcn gfx6", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX700, AQI_AMD, 0x11170, "amd_gpu_gfx700", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx700", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX701, AQI_AMD, 0x11171, "amd_gpu_gfx701", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx701", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX702, AQI_AMD, 0x11172, "amd_gpu_gfx702", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx702", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX703, AQI_AMD, 0x11173, "amd_gpu_gfx703", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx703", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX704, AQI_AMD, 0x11174, "amd_gpu_gfx704", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx704", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX705, AQI_AMD, 0x11175, "amd_gpu_gfx705", "GCN2",
     "", "gcn2 gcn gfx7", "",
     AQ_FEATURE_FP64,
     AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx705", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX801, AQI_AMD, 0x13881, "amd_gpu_gfx801", "GCN3/4",
     "", "gcn3 gcn gfx8", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx801", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX802, AQI_AMD, 0x13882, "amd_gpu_gfx802", "GCN3/4",
     "iceland", "gcn3 gcn gfx8", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx802", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX803, AQI_AMD, 0x13883, "amd_gpu_gfx803", "GCN3/4",
     "", "gcn3 gcn gfx8", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx803", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX805, AQI_AMD, 0x13885, "amd_gpu_gfx805", "GCN3/4",
     "", "gcn3 gcn gfx8", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx805", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX810, AQI_AMD, 0x138e4, "amd_gpu_gfx810", "GCN3/4",
     "", "gcn3 gcn gfx8", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx810", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX900, AQI_AMD, 0x15f90, "amd_gpu_gfx900", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx900", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX902, AQI_AMD, 0x15f92, "amd_gpu_gfx902", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, AQI_TRAIT_MISREPORTED, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx902", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX904, AQI_AMD, 0x15f94, "amd_gpu_gfx904", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx904", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX906, AQI_AMD, 0x15f96, "amd_gpu_gfx906", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx906", 0, 0}, {"kokkos", "AMD_GFX906", 40200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX908, AQI_AMD, 0x15f98, "amd_gpu_gfx908", "CDNA1",
     "", "cdna1 cdna gfx9", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx908", 0, 0}, {"kokkos", "AMD_GFX908", 40200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX909, AQI_AMD, 0x15f99, "amd_gpu_gfx909", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx909", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX90A, AQI_AMD, 0x15f9a, "amd_gpu_gfx90a", "CDNA2",
     "", "cdna2 cdna gfx9", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx90a", 0, 0}, {"kokkos", "AMD_GFX90A", 40200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX90C, AQI_AMD, 0x15f9c, "amd_gpu_gfx90c", "GCN5 (Vega)",
     "", "gcn5 gcn gfx9 gfx9_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx90c", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX940, AQI_AMD, 0x16120, "amd_gpu_gfx940", "CDNA3",
     "", "cdna3 cdna gfx9", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8,
     AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "AMD_GFX940", 40201, 0}, {"clang", "", 0, 210000}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX941, AQI_AMD, 0x16121, "amd_gpu_gfx941", "CDNA3",
     "", "cdna3 cdna gfx9", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8,
     AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 0, 210000}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX942, AQI_AMD, 0x16122, "amd_gpu_gfx942", "CDNA3",
     "", "cdna3 cdna gfx9 gfx9_4_generic", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8,
     AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx942", 0, 0}, {"kokkos", "AMD_GFX942", 40200, 0}, {"kokkos_integrated", "AMD_GFX942_APU", 40500, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX950, AQI_AMD, 0x16184, "amd_gpu_gfx950", "CDNA4",
     "", "cdna4 cdna gfx9 gfx9_4_generic", "sramecc xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     AQ_FEATURE_TF32 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     64, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "AMD_GFX950", 50100, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1010, AQI_AMD, 0x18704, "amd_gpu_gfx1010", "RDNA1",
     "", "rdna1 rdna gfx10 gfx10_1_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1010", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1011, AQI_AMD, 0x18705, "amd_gpu_gfx1011", "RDNA1",
     "", "rdna1 rdna gfx10 gfx10_1_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1011", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1012, AQI_AMD, 0x18706, "amd_gpu_gfx1012", "RDNA1",
     "", "rdna1 rdna gfx10 gfx10_1_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1012", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1013, AQI_AMD, 0x18707, "amd_gpu_gfx1013", "RDNA1",
     "", "rdna1 rdna gfx10 gfx10_1_generic", "xnack",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1013", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1030, AQI_AMD, 0x187cc, "amd_gpu_gfx1030", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1030", 0, 0}, {"kokkos", "AMD_GFX1030", 40200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1031, AQI_AMD, 0x187cd, "amd_gpu_gfx1031", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1031", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1032, AQI_AMD, 0x187ce, "amd_gpu_gfx1032", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1032", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1033, AQI_AMD, 0x187cf, "amd_gpu_gfx1033", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1033", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1034, AQI_AMD, 0x187d0, "amd_gpu_gfx1034", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1034", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1035, AQI_AMD, 0x187d1, "amd_gpu_gfx1035", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1035", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1036, AQI_AMD, 0x187d2, "amd_gpu_gfx1036", "RDNA2",
     "", "rdna2 rdna gfx10 gfx10_3_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1036", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1100, AQI_AMD, 0x1adb0, "amd_gpu_gfx1100", "RDNA3",
     "", "rdna3 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1100", 0, 0}, {"kokkos", "AMD_GFX1100", 40200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1101, AQI_AMD, 0x1adb1, "amd_gpu_gfx1101", "RDNA3",
     "", "rdna3 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1101", 0, 0}, {"kokkos", "AMD_GFX1101", 50200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1102, AQI_AMD, 0x1adb2, "amd_gpu_gfx1102", "RDNA3",
     "", "rdna3 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1102", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1103, AQI_AMD, 0x1adb3, "amd_gpu_gfx1103", "RDNA3",
     "", "rdna3 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1103", 0, 0}, {"kokkos", "AMD_GFX1103", 40500, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1150, AQI_AMD, 0x1afa4, "amd_gpu_gfx1150", "RDNA3.5",
     "", "rdna3_5 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1150", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1151, AQI_AMD, 0x1afa5, "amd_gpu_gfx1151", "RDNA3.5",
     "", "rdna3_5 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1151", 0, 0}, {"kokkos", "AMD_GFX1151", 50200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1152, AQI_AMD, 0x1afa6, "amd_gpu_gfx1152", "RDNA3.5",
     "", "rdna3_5 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"kokkos", "AMD_GFX1152", 50200, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1153, AQI_AMD, 0x1afa7, "amd_gpu_gfx1153", "RDNA3.5",
     "", "rdna3_5 rdna gfx11 gfx11_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1154, AQI_AMD, 0x1afa8, "amd_gpu_gfx1154", "RDNA3.5",
     "", "rdna3_5 rdna gfx11", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1170, AQI_AMD, 0x1b06c, "amd_gpu_gfx1170", "GFX11.7",
     "", "gfx11_7 gfx11", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_FP8,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1171, AQI_AMD, 0x1b06d, "amd_gpu_gfx1171", "GFX11.7",
     "", "gfx11_7 gfx11", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_FP8,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1172, AQI_AMD, 0x1b06e, "amd_gpu_gfx1172", "GFX11.7",
     "", "gfx11_7 gfx11", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_FP8,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP4 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1200, AQI_AMD, 0x1d4c0, "amd_gpu_gfx1200", "RDNA4",
     "", "rdna4 rdna gfx12 gfx12_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_FP8,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1200", 0, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1201, AQI_AMD, 0x1d4c1, "amd_gpu_gfx1201", "RDNA4",
     "", "rdna4 rdna gfx12 gfx12_generic", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_FP8,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     96, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"sycl", "amd_gpu_gfx1201", 0, 0}, {"kokkos", "AMD_GFX1201", 50000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1250, AQI_AMD, 0x1d6b4, "amd_gpu_gfx1250", "GFX12.5",
     "", "gfx12_5 gfx12", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     AQ_FEATURE_TF32 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1251, AQI_AMD, 0x1d6b5, "amd_gpu_gfx1251", "GFX12.5",
     "", "gfx12_5 gfx12", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     AQ_FEATURE_TF32 | AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     32, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1310, AQI_AMD, 0x1fc34, "amd_gpu_gfx1310", "GFX13",
     "", "gfx13", "",
     AQ_FEATURE_FP64 | AQ_FEATURE_FP16,
     AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{"clang", "", 230000, 0}, {NULL, NULL, 0, 0}}},
    {AQ_ARCH_X86_64, AQI_CPU, 0x0, "x86_64", "x86-64 CPU",
     "", "x86", "",
     0,
     0,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_CPU_SPR, AQI_CPU, 0x8, "intel_cpu_spr", "Sapphire Rapids",
     "spr", "x86 intel_cpu", "",
     0,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_X86_64, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_CPU_GNR, AQI_CPU, 0x9, "intel_cpu_gnr", "Granite Rapids",
     "gnr", "x86 intel_cpu", "",
     0,
     AQ_FEATURE_TF32 | AQ_FEATURE_FP8 | AQ_FEATURE_FP4,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_X86_64, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_INTEL_CPU_DMR, AQI_CPU, 0xa, "intel_cpu_dmr", "Diamond Rapids",
     "dmr", "x86 intel_cpu", "",
     AQ_FEATURE_FP8,
     AQ_FEATURE_FP4,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_X86_64, AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
    {AQ_ARCH_AARCH64, AQI_CPU, 0x0, "aarch64", "64-bit Arm CPU",
     "", "arm", "",
     0,
     0,
     0, 0, AQ_ARCH_UNKNOWN,
     (const aq_arch[]){AQ_ARCH_UNKNOWN},
     (const aqi_spelling[]){{NULL, NULL, 0, 0}}},
};

const size_t aqi_row_count = 122;

const aqi_alias aqi_aliases[] = {
    {"aarch64", AQ_ARCH_AARCH64, 0x0},
    {"acm_g10", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc008},
    {"acm_g11", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0005},
    {"acm_g12", AQ_ARCH_INTEL_GPU_ACM_G12, 0x30e4000},
    {"adl_n", AQ_ARCH_INTEL_GPU_ADL_N, 0x3010000},
    {"adl_p", AQ_ARCH_INTEL_GPU_ADL_P, 0x300c000},
    {"adl_s", AQ_ARCH_INTEL_GPU_ADL_S, 0x3008000},
    {"aml", AQ_ARCH_INTEL_GPU_AML, 0x2418000},
    {"apl", AQ_ARCH_INTEL_GPU_APL, 0x240c000},
    {"arl_h", AQ_ARCH_INTEL_GPU_ARL_H, 0x3128004},
    {"arl_h_a0", AQ_ARCH_INTEL_GPU_ARL_H, 0x3128000},
    {"arl_h_b0", AQ_ARCH_INTEL_GPU_ARL_H, 0x3128004},
    {"arl_s", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"arl_u", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"ats_m150", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc008},
    {"ats_m75", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0005},
    {"bdw", AQ_ARCH_INTEL_GPU_BDW, 0x2000000},
    {"bmg_g21", AQ_ARCH_INTEL_GPU_BMG_G21, 0x5004000},
    {"bmg_g21_a0", AQ_ARCH_INTEL_GPU_BMG_G21, 0x5004000},
    {"bmg_g21_a1", AQ_ARCH_INTEL_GPU_BMG_G21, 0x5004000},
    {"bmg_g21_b0", AQ_ARCH_INTEL_GPU_BMG_G21, 0x5004000},
    {"bmg_g31", AQ_ARCH_INTEL_GPU_BMG_G31, 0x5008000},
    {"bmg_g31_a0", AQ_ARCH_INTEL_GPU_BMG_G31, 0x5008000},
    {"bxt", AQ_ARCH_INTEL_GPU_APL, 0x240c000},
    {"cfl", AQ_ARCH_INTEL_GPU_CFL, 0x2408009},
    {"cml", AQ_ARCH_INTEL_GPU_CML, 0x241c000},
    {"cri", AQ_ARCH_INTEL_GPU_CRI, 0x8c2c000},
    {"cri_a0", AQ_ARCH_INTEL_GPU_CRI, 0x8c2c000},
    {"dg1", AQ_ARCH_INTEL_GPU_DG1, 0x3028000},
    {"dg2_g10", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc008},
    {"dg2_g10_a0", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc000},
    {"dg2_g10_a1", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc001},
    {"dg2_g10_b0", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc004},
    {"dg2_g10_c0", AQ_ARCH_INTEL_GPU_ACM_G10, 0x30dc008},
    {"dg2_g11", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0005},
    {"dg2_g11_a0", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0000},
    {"dg2_g11_b0", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0004},
    {"dg2_g11_b1", AQ_ARCH_INTEL_GPU_ACM_G11, 0x30e0005},
    {"dg2_g12", AQ_ARCH_INTEL_GPU_ACM_G12, 0x30e4000},
    {"dg2_g12_a0", AQ_ARCH_INTEL_GPU_ACM_G12, 0x30e4000},
    {"dmr", AQ_ARCH_INTEL_CPU_DMR, 0xa},
    {"ehl", AQ_ARCH_INTEL_GPU_EHL, 0x2c08000},
    {"gfx1010", AQ_ARCH_AMD_GPU_GFX1010, 0x18704},
    {"gfx1011", AQ_ARCH_AMD_GPU_GFX1011, 0x18705},
    {"gfx1012", AQ_ARCH_AMD_GPU_GFX1012, 0x18706},
    {"gfx1013", AQ_ARCH_AMD_GPU_GFX1013, 0x18707},
    {"gfx1030", AQ_ARCH_AMD_GPU_GFX1030, 0x187cc},
    {"gfx1031", AQ_ARCH_AMD_GPU_GFX1031, 0x187cd},
    {"gfx1032", AQ_ARCH_AMD_GPU_GFX1032, 0x187ce},
    {"gfx1033", AQ_ARCH_AMD_GPU_GFX1033, 0x187cf},
    {"gfx1034", AQ_ARCH_AMD_GPU_GFX1034, 0x187d0},
    {"gfx1035", AQ_ARCH_AMD_GPU_GFX1035, 0x187d1},
    {"gfx1036", AQ_ARCH_AMD_GPU_GFX1036, 0x187d2},
    {"gfx1100", AQ_ARCH_AMD_GPU_GFX1100, 0x1adb0},
    {"gfx1101", AQ_ARCH_AMD_GPU_GFX1101, 0x1adb1},
    {"gfx1102", AQ_ARCH_AMD_GPU_GFX1102, 0x1adb2},
    {"gfx1103", AQ_ARCH_AMD_GPU_GFX1103, 0x1adb3},
    {"gfx1150", AQ_ARCH_AMD_GPU_GFX1150, 0x1afa4},
    {"gfx1151", AQ_ARCH_AMD_GPU_GFX1151, 0x1afa5},
    {"gfx1152", AQ_ARCH_AMD_GPU_GFX1152, 0x1afa6},
    {"gfx1153", AQ_ARCH_AMD_GPU_GFX1153, 0x1afa7},
    {"gfx1154", AQ_ARCH_AMD_GPU_GFX1154, 0x1afa8},
    {"gfx1170", AQ_ARCH_AMD_GPU_GFX1170, 0x1b06c},
    {"gfx1171", AQ_ARCH_AMD_GPU_GFX1171, 0x1b06d},
    {"gfx1172", AQ_ARCH_AMD_GPU_GFX1172, 0x1b06e},
    {"gfx1200", AQ_ARCH_AMD_GPU_GFX1200, 0x1d4c0},
    {"gfx1201", AQ_ARCH_AMD_GPU_GFX1201, 0x1d4c1},
    {"gfx1250", AQ_ARCH_AMD_GPU_GFX1250, 0x1d6b4},
    {"gfx1251", AQ_ARCH_AMD_GPU_GFX1251, 0x1d6b5},
    {"gfx1310", AQ_ARCH_AMD_GPU_GFX1310, 0x1fc34},
    {"gfx600", AQ_ARCH_AMD_GPU_GFX600, 0xea60},
    {"gfx601", AQ_ARCH_AMD_GPU_GFX601, 0xea61},
    {"gfx602", AQ_ARCH_AMD_GPU_GFX602, 0xea62},
    {"gfx700", AQ_ARCH_AMD_GPU_GFX700, 0x11170},
    {"gfx701", AQ_ARCH_AMD_GPU_GFX701, 0x11171},
    {"gfx702", AQ_ARCH_AMD_GPU_GFX702, 0x11172},
    {"gfx703", AQ_ARCH_AMD_GPU_GFX703, 0x11173},
    {"gfx704", AQ_ARCH_AMD_GPU_GFX704, 0x11174},
    {"gfx705", AQ_ARCH_AMD_GPU_GFX705, 0x11175},
    {"gfx801", AQ_ARCH_AMD_GPU_GFX801, 0x13881},
    {"gfx802", AQ_ARCH_AMD_GPU_GFX802, 0x13882},
    {"gfx803", AQ_ARCH_AMD_GPU_GFX803, 0x13883},
    {"gfx805", AQ_ARCH_AMD_GPU_GFX805, 0x13885},
    {"gfx810", AQ_ARCH_AMD_GPU_GFX810, 0x138e4},
    {"gfx900", AQ_ARCH_AMD_GPU_GFX900, 0x15f90},
    {"gfx902", AQ_ARCH_AMD_GPU_GFX902, 0x15f92},
    {"gfx904", AQ_ARCH_AMD_GPU_GFX904, 0x15f94},
    {"gfx906", AQ_ARCH_AMD_GPU_GFX906, 0x15f96},
    {"gfx908", AQ_ARCH_AMD_GPU_GFX908, 0x15f98},
    {"gfx909", AQ_ARCH_AMD_GPU_GFX909, 0x15f99},
    {"gfx90a", AQ_ARCH_AMD_GPU_GFX90A, 0x15f9a},
    {"gfx90c", AQ_ARCH_AMD_GPU_GFX90C, 0x15f9c},
    {"gfx940", AQ_ARCH_AMD_GPU_GFX940, 0x16120},
    {"gfx941", AQ_ARCH_AMD_GPU_GFX941, 0x16121},
    {"gfx942", AQ_ARCH_AMD_GPU_GFX942, 0x16122},
    {"gfx950", AQ_ARCH_AMD_GPU_GFX950, 0x16184},
    {"glk", AQ_ARCH_INTEL_GPU_GLK, 0x2410000},
    {"gnr", AQ_ARCH_INTEL_CPU_GNR, 0x9},
    {"iceland", AQ_ARCH_AMD_GPU_GFX802, 0x13882},
    {"icl", AQ_ARCH_INTEL_GPU_ICLLP, 0x2c00000},
    {"icllp", AQ_ARCH_INTEL_GPU_ICLLP, 0x2c00000},
    {"intel_cpu_dmr", AQ_ARCH_INTEL_CPU_DMR, 0xa},
    {"intel_cpu_gnr", AQ_ARCH_INTEL_CPU_GNR, 0x9},
    {"intel_cpu_spr", AQ_ARCH_INTEL_CPU_SPR, 0x8},
    {"jsl", AQ_ARCH_INTEL_GPU_EHL, 0x2c08000},
    {"kbl", AQ_ARCH_INTEL_GPU_KBL, 0x2404009},
    {"lkf", AQ_ARCH_INTEL_GPU_LKF, 0x2c04000},
    {"lnl", AQ_ARCH_INTEL_GPU_LNL_M, 0x5010004},
    {"lnl_a0", AQ_ARCH_INTEL_GPU_LNL_M, 0x5010000},
    {"lnl_a1", AQ_ARCH_INTEL_GPU_LNL_M, 0x5010001},
    {"lnl_b0", AQ_ARCH_INTEL_GPU_LNL_M, 0x5010004},
    {"lnl_m", AQ_ARCH_INTEL_GPU_LNL_M, 0x5010004},
    {"mtl_h", AQ_ARCH_INTEL_GPU_MTL_H, 0x311c004},
    {"mtl_h_a0", AQ_ARCH_INTEL_GPU_MTL_H, 0x311c000},
    {"mtl_h_b0", AQ_ARCH_INTEL_GPU_MTL_H, 0x311c004},
    {"mtl_m", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"mtl_p", AQ_ARCH_INTEL_GPU_MTL_H, 0x311c004},
    {"mtl_s", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"mtl_u", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"mtl_u_a0", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118000},
    {"mtl_u_b0", AQ_ARCH_INTEL_GPU_MTL_U, 0x3118004},
    {"nvl_h", AQ_ARCH_INTEL_GPU_NVL_U, 0x7814004},
    {"nvl_hx", AQ_ARCH_INTEL_GPU_NVL_S, 0x7810004},
    {"nvl_p", AQ_ARCH_INTEL_GPU_NVL_P, 0x8c28004},
    {"nvl_p_a0", AQ_ARCH_INTEL_GPU_NVL_P, 0x8c28000},
    {"nvl_p_b0", AQ_ARCH_INTEL_GPU_NVL_P, 0x8c28004},
    {"nvl_s", AQ_ARCH_INTEL_GPU_NVL_S, 0x7810004},
    {"nvl_s_a0", AQ_ARCH_INTEL_GPU_NVL_S, 0x7810000},
    {"nvl_s_b0", AQ_ARCH_INTEL_GPU_NVL_S, 0x7810004},
    {"nvl_u", AQ_ARCH_INTEL_GPU_NVL_U, 0x7814004},
    {"nvl_u_a0", AQ_ARCH_INTEL_GPU_NVL_U, 0x7814000},
    {"nvl_u_a1", AQ_ARCH_INTEL_GPU_NVL_U, 0x7814001},
    {"nvl_u_b0", AQ_ARCH_INTEL_GPU_NVL_U, 0x7814004},
    {"nvl_ul", AQ_ARCH_INTEL_GPU_NVL_S, 0x7810004},
    {"ptl_h", AQ_ARCH_INTEL_GPU_PTL_H, 0x7800004},
    {"ptl_h_a0", AQ_ARCH_INTEL_GPU_PTL_H, 0x7800000},
    {"ptl_h_b0", AQ_ARCH_INTEL_GPU_PTL_H, 0x7800004},
    {"ptl_u", AQ_ARCH_INTEL_GPU_PTL_U, 0x7804000},
    {"ptl_u_a0", AQ_ARCH_INTEL_GPU_PTL_U, 0x7804000},
    {"ptl_u_a1", AQ_ARCH_INTEL_GPU_PTL_U, 0x7804001},
    {"pvc", AQ_ARCH_INTEL_GPU_PVC, 0x30f0007},
    {"pvc_sdv", AQ_ARCH_INTEL_GPU_PVC, 0x30f0001},
    {"pvc_vg", AQ_ARCH_INTEL_GPU_PVC_VG, 0x30f4007},
    {"pvc_xl_a0", AQ_ARCH_INTEL_GPU_PVC, 0x30f0000},
    {"pvc_xl_a0p", AQ_ARCH_INTEL_GPU_PVC, 0x30f0001},
    {"pvc_xt_a0", AQ_ARCH_INTEL_GPU_PVC, 0x30f0003},
    {"pvc_xt_b0", AQ_ARCH_INTEL_GPU_PVC, 0x30f0005},
    {"pvc_xt_b1", AQ_ARCH_INTEL_GPU_PVC, 0x30f0006},
    {"pvc_xt_c0", AQ_ARCH_INTEL_GPU_PVC, 0x30f0007},
    {"pvc_xt_c0_vg", AQ_ARCH_INTEL_GPU_PVC_VG, 0x30f4007},
    {"rkl", AQ_ARCH_INTEL_GPU_RKL, 0x3004000},
    {"rpl_p", AQ_ARCH_INTEL_GPU_ADL_P, 0x300c000},
    {"rpl_s", AQ_ARCH_INTEL_GPU_ADL_S, 0x3008000},
    {"skl", AQ_ARCH_INTEL_GPU_SKL, 0x2400009},
    {"sm_100", AQ_ARCH_NVIDIA_GPU_SM_100, 0x64},
    {"sm_101", AQ_ARCH_NVIDIA_GPU_SM_101, 0x65},
    {"sm_103", AQ_ARCH_NVIDIA_GPU_SM_103, 0x67},
    {"sm_107", AQ_ARCH_NVIDIA_GPU_SM_107, 0x6b},
    {"sm_110", AQ_ARCH_NVIDIA_GPU_SM_110, 0x6e},
    {"sm_120", AQ_ARCH_NVIDIA_GPU_SM_120, 0x78},
    {"sm_121", AQ_ARCH_NVIDIA_GPU_SM_121, 0x79},
    {"sm_30", AQ_ARCH_NVIDIA_GPU_SM_30, 0x1e},
    {"sm_32", AQ_ARCH_NVIDIA_GPU_SM_32, 0x20},
    {"sm_35", AQ_ARCH_NVIDIA_GPU_SM_35, 0x23},
    {"sm_37", AQ_ARCH_NVIDIA_GPU_SM_37, 0x25},
    {"sm_50", AQ_ARCH_NVIDIA_GPU_SM_50, 0x32},
    {"sm_52", AQ_ARCH_NVIDIA_GPU_SM_52, 0x34},
    {"sm_53", AQ_ARCH_NVIDIA_GPU_SM_53, 0x35},
    {"sm_60", AQ_ARCH_NVIDIA_GPU_SM_60, 0x3c},
    {"sm_61", AQ_ARCH_NVIDIA_GPU_SM_61, 0x3d},
    {"sm_62", AQ_ARCH_NVIDIA_GPU_SM_62, 0x3e},
    {"sm_70", AQ_ARCH_NVIDIA_GPU_SM_70, 0x46},
    {"sm_72", AQ_ARCH_NVIDIA_GPU_SM_72, 0x48},
    {"sm_75", AQ_ARCH_NVIDIA_GPU_SM_75, 0x4b},
    {"sm_80", AQ_ARCH_NVIDIA_GPU_SM_80, 0x50},
    {"sm_86", AQ_ARCH_NVIDIA_GPU_SM_86, 0x56},
    {"sm_87", AQ_ARCH_NVIDIA_GPU_SM_87, 0x57},
    {"sm_88", AQ_ARCH_NVIDIA_GPU_SM_88, 0x58},
    {"sm_89", AQ_ARCH_NVIDIA_GPU_SM_89, 0x59},
    {"sm_90", AQ_ARCH_NVIDIA_GPU_SM_90, 0x5a},
    {"spr", AQ_ARCH_INTEL_CPU_SPR, 0x8},
    {"tgl", AQ_ARCH_INTEL_GPU_TGLLP, 0x3000000},
    {"tgllp", AQ_ARCH_INTEL_GPU_TGLLP, 0x3000000},
    {"wcl", AQ_ARCH_INTEL_GPU_WCL, 0x780c001},
    {"wcl_a0", AQ_ARCH_INTEL_GPU_WCL, 0x780c000},
    {"wcl_a1", AQ_ARCH_INTEL_GPU_WCL, 0x780c001},
    {"whl", AQ_ARCH_INTEL_GPU_WHL, 0x2414000},
    {"x86_64", AQ_ARCH_X86_64, 0x0},
    {"xehp_sdv", AQ_ARCH_INTEL_GPU_XEHP_SDV, 0x30c8004},
};

const size_t aqi_alias_count = 189;

const aqi_row *aqi_row_of(aq_arch arch)
{
    switch (arch) {
    case AQ_ARCH_INTEL_GPU_BDW: return &aqi_rows[0];
    case AQ_ARCH_INTEL_GPU_SKL: return &aqi_rows[1];
    case AQ_ARCH_INTEL_GPU_KBL: return &aqi_rows[2];
    case AQ_ARCH_INTEL_GPU_CFL: return &aqi_rows[3];
    case AQ_ARCH_INTEL_GPU_APL: return &aqi_rows[4];
    case AQ_ARCH_INTEL_GPU_GLK: return &aqi_rows[5];
    case AQ_ARCH_INTEL_GPU_WHL: return &aqi_rows[6];
    case AQ_ARCH_INTEL_GPU_AML: return &aqi_rows[7];
    case AQ_ARCH_INTEL_GPU_CML: return &aqi_rows[8];
    case AQ_ARCH_INTEL_GPU_ICLLP: return &aqi_rows[9];
    case AQ_ARCH_INTEL_GPU_LKF: return &aqi_rows[10];
    case AQ_ARCH_INTEL_GPU_EHL: return &aqi_rows[11];
    case AQ_ARCH_INTEL_GPU_TGLLP: return &aqi_rows[12];
    case AQ_ARCH_INTEL_GPU_RKL: return &aqi_rows[13];
    case AQ_ARCH_INTEL_GPU_ADL_S: return &aqi_rows[14];
    case AQ_ARCH_INTEL_GPU_ADL_P: return &aqi_rows[15];
    case AQ_ARCH_INTEL_GPU_ADL_N: return &aqi_rows[16];
    case AQ_ARCH_INTEL_GPU_DG1: return &aqi_rows[17];
    case AQ_ARCH_INTEL_GPU_XEHP_SDV: return &aqi_rows[18];
    case AQ_ARCH_INTEL_GPU_ACM_G10: return &aqi_rows[19];
    case AQ_ARCH_INTEL_GPU_ACM_G11: return &aqi_rows[20];
    case AQ_ARCH_INTEL_GPU_ACM_G12: return &aqi_rows[21];
    case AQ_ARCH_INTEL_GPU_PVC: return &aqi_rows[22];
    case AQ_ARCH_INTEL_GPU_PVC_VG: return &aqi_rows[23];
    case AQ_ARCH_INTEL_GPU_MTL_U: return &aqi_rows[24];
    case AQ_ARCH_INTEL_GPU_MTL_H: return &aqi_rows[25];
    case AQ_ARCH_INTEL_GPU_ARL_H: return &aqi_rows[26];
    case AQ_ARCH_INTEL_GPU_BMG_G21: return &aqi_rows[27];
    case AQ_ARCH_INTEL_GPU_BMG_G31: return &aqi_rows[28];
    case AQ_ARCH_INTEL_GPU_LNL_M: return &aqi_rows[29];
    case AQ_ARCH_INTEL_GPU_PTL_H: return &aqi_rows[30];
    case AQ_ARCH_INTEL_GPU_PTL_U: return &aqi_rows[31];
    case AQ_ARCH_INTEL_GPU_WCL: return &aqi_rows[32];
    case AQ_ARCH_INTEL_GPU_NVL_S: return &aqi_rows[33];
    case AQ_ARCH_INTEL_GPU_NVL_U: return &aqi_rows[34];
    case AQ_ARCH_INTEL_GPU_NVL_P: return &aqi_rows[35];
    case AQ_ARCH_INTEL_GPU_CRI: return &aqi_rows[36];
    case AQ_ARCH_NVIDIA_GPU_SM_30: return &aqi_rows[37];
    case AQ_ARCH_NVIDIA_GPU_SM_32: return &aqi_rows[38];
    case AQ_ARCH_NVIDIA_GPU_SM_35: return &aqi_rows[39];
    case AQ_ARCH_NVIDIA_GPU_SM_37: return &aqi_rows[40];
    case AQ_ARCH_NVIDIA_GPU_SM_50: return &aqi_rows[41];
    case AQ_ARCH_NVIDIA_GPU_SM_52: return &aqi_rows[42];
    case AQ_ARCH_NVIDIA_GPU_SM_53: return &aqi_rows[43];
    case AQ_ARCH_NVIDIA_GPU_SM_60: return &aqi_rows[44];
    case AQ_ARCH_NVIDIA_GPU_SM_61: return &aqi_rows[45];
    case AQ_ARCH_NVIDIA_GPU_SM_62: return &aqi_rows[46];
    case AQ_ARCH_NVIDIA_GPU_SM_70: return &aqi_rows[47];
    case AQ_ARCH_NVIDIA_GPU_SM_72: return &aqi_rows[48];
    case AQ_ARCH_NVIDIA_GPU_SM_75: return &aqi_rows[49];
    case AQ_ARCH_NVIDIA_GPU_SM_80: return &aqi_rows[50];
    case AQ_ARCH_NVIDIA_GPU_SM_86: return &aqi_rows[51];
    case AQ_ARCH_NVIDIA_GPU_SM_87: return &aqi_rows[52];
    case AQ_ARCH_NVIDIA_GPU_SM_88: return &aqi_rows[53];
    case AQ_ARCH_NVIDIA_GPU_SM_89: return &aqi_rows[54];
    case AQ_ARCH_NVIDIA_GPU_SM_90: return &aqi_rows[55];
    case AQ_ARCH_NVIDIA_GPU_SM_100: return &aqi_rows[56];
    case AQ_ARCH_NVIDIA_GPU_SM_101: return &aqi_rows[57];
    case AQ_ARCH_NVIDIA_GPU_SM_103: return &aqi_rows[58];
    case AQ_ARCH_NVIDIA_GPU_SM_107: return &aqi_rows[59];
    case AQ_ARCH_NVIDIA_GPU_SM_110: return &aqi_rows[60];
    case AQ_ARCH_NVIDIA_GPU_SM_120: return &aqi_rows[61];
    case AQ_ARCH_NVIDIA_GPU_SM_121: return &aqi_rows[62];
    case AQ_ARCH_AMD_GPU_GFX600: return &aqi_rows[63];
    case AQ_ARCH_AMD_GPU_GFX601: return &aqi_rows[64];
    case AQ_ARCH_AMD_GPU_GFX602: return &aqi_rows[65];
    case AQ_ARCH_AMD_GPU_GFX700: return &aqi_rows[66];
    case AQ_ARCH_AMD_GPU_GFX701: return &aqi_rows[67];
    case AQ_ARCH_AMD_GPU_GFX702: return &aqi_rows[68];
    case AQ_ARCH_AMD_GPU_GFX703: return &aqi_rows[69];
    case AQ_ARCH_AMD_GPU_GFX704: return &aqi_rows[70];
    case AQ_ARCH_AMD_GPU_GFX705: return &aqi_rows[71];
    case AQ_ARCH_AMD_GPU_GFX801: return &aqi_rows[72];
    case AQ_ARCH_AMD_GPU_GFX802: return &aqi_rows[73];
    case AQ_ARCH_AMD_GPU_GFX803: return &aqi_rows[74];
    case AQ_ARCH_AMD_GPU_GFX805: return &aqi_rows[75];
    case AQ_ARCH_AMD_GPU_GFX810: return &aqi_rows[76];
    case AQ_ARCH_AMD_GPU_GFX900: return &aqi_rows[77];
    case AQ_ARCH_AMD_GPU_GFX902: return &aqi_rows[78];
    case AQ_ARCH_AMD_GPU_GFX904: return &aqi_rows[79];
    case AQ_ARCH_AMD_GPU_GFX906: return &aqi_rows[80];
    case AQ_ARCH_AMD_GPU_GFX908: return &aqi_rows[81];
    case AQ_ARCH_AMD_GPU_GFX909: return &aqi_rows[82];
    case AQ_ARCH_AMD_GPU_GFX90A: return &aqi_rows[83];
    case AQ_ARCH_AMD_GPU_GFX90C: return &aqi_rows[84];
    case AQ_ARCH_AMD_GPU_GFX940: return &aqi_rows[85];
    case AQ_ARCH_AMD_GPU_GFX941: return &aqi_rows[86];
    case AQ_ARCH_AMD_GPU_GFX942: return &aqi_rows[87];
    case AQ_ARCH_AMD_GPU_GFX950: return &aqi_rows[88];
    case AQ_ARCH_AMD_GPU_GFX1010: return &aqi_rows[89];
    case AQ_ARCH_AMD_GPU_GFX1011: return &aqi_rows[90];
    case AQ_ARCH_AMD_GPU_GFX1012: return &aqi_rows[91];
    case AQ_ARCH_AMD_GPU_GFX1013: return &aqi_rows[92];
    case AQ_ARCH_AMD_GPU_GFX1030: return &aqi_rows[93];
    case AQ_ARCH_AMD_GPU_GFX1031: return &aqi_rows[94];
    case AQ_ARCH_AMD_GPU_GFX1032: return &aqi_rows[95];
    case AQ_ARCH_AMD_GPU_GFX1033: return &aqi_rows[96];
    case AQ_ARCH_AMD_GPU_GFX1034: return &aqi_rows[97];
    case AQ_ARCH_AMD_GPU_GFX1035: return &aqi_rows[98];
    case AQ_ARCH_AMD_GPU_GFX1036: return &aqi_rows[99];
    case AQ_ARCH_AMD_GPU_GFX1100: return &aqi_rows[100];
    case AQ_ARCH_AMD_GPU_GFX1101: return &aqi_rows[101];
    case AQ_ARCH_AMD_GPU_GFX1102: return &aqi_rows[102];
    case AQ_ARCH_AMD_GPU_GFX1103: return &aqi_rows[103];
    case AQ_ARCH_AMD_GPU_GFX1150: return &aqi_rows[104];
    case AQ_ARCH_AMD_GPU_GFX1151: return &aqi_rows[105];
    case AQ_ARCH_AMD_GPU_GFX1152: return &aqi_rows[106];
    case AQ_ARCH_AMD_GPU_GFX1153: return &aqi_rows[107];
    case AQ_ARCH_AMD_GPU_GFX1154: return &aqi_rows[108];
    case AQ_ARCH_AMD_GPU_GFX1170: return &aqi_rows[109];
    case AQ_ARCH_AMD_GPU_GFX1171: return &aqi_rows[110];
    case AQ_ARCH_AMD_GPU_GFX1172: return &aqi_rows[111];
    case AQ_ARCH_AMD_GPU_GFX1200: return &aqi_rows[112];
    case AQ_ARCH_AMD_GPU_GFX1201: return &aqi_rows[113];
    case AQ_ARCH_AMD_GPU_GFX1250: return &aqi_rows[114];
    case AQ_ARCH_AMD_GPU_GFX1251: return &aqi_rows[115];
    case AQ_ARCH_AMD_GPU_GFX1310: return &aqi_rows[116];
    case AQ_ARCH_X86_64: return &aqi_rows[117];
    case AQ_ARCH_INTEL_CPU_SPR: return &aqi_rows[118];
    case AQ_ARCH_INTEL_CPU_GNR: return &aqi_rows[119];
    case AQ_ARCH_INTEL_CPU_DMR: return &aqi_rows[120];
    case AQ_ARCH_AARCH64: return &aqi_rows[121];
    default: return NULL;
    }
}

bool aqi_intel_stepping_is_listed(uint32_t ip)
{
    switch (ip) {
    case 0x2000000: case 0x2400009: case 0x2404009: case 0x2408009: case 0x240c000: case 0x2410000:
    case 0x2414000: case 0x2418000: case 0x241c000: case 0x2c00000: case 0x2c04000: case 0x2c08000:
    case 0x3000000: case 0x3004000: case 0x3008000: case 0x300c000: case 0x3010000: case 0x3028000:
    case 0x30c8004: case 0x30dc000: case 0x30dc001: case 0x30dc004: case 0x30dc008: case 0x30e0000:
    case 0x30e0004: case 0x30e0005: case 0x30e4000: case 0x30f0000: case 0x30f0001: case 0x30f0003:
    case 0x30f0005: case 0x30f0006: case 0x30f0007: case 0x30f4007: case 0x3118000: case 0x3118004:
    case 0x311c000: case 0x311c004: case 0x3128000: case 0x3128004: case 0x5004000: case 0x5004001:
    case 0x5004004: case 0x5008000: case 0x5010000: case 0x5010001: case 0x5010004: case 0x7800000:
    case 0x7800004: case 0x7804000: case 0x7804001: case 0x780c000: case 0x780c001: case 0x7810000:
    case 0x7810004: case 0x7814000: case 0x7814001: case 0x7814004: case 0x8c28000: case 0x8c28004:
    case 0x8c2c000: return true;
    default: return false;
    }
}

aq_arch aqi_amd_gpu_from_gc_ip(uint32_t version)
{
    switch (version) {
    case 0x90001: return AQ_ARCH_AMD_GPU_GFX900;
    case 0x90100: case 0x90202: return AQ_ARCH_AMD_GPU_GFX902;
    case 0x90201: return AQ_ARCH_AMD_GPU_GFX904;
    case 0x90400: return AQ_ARCH_AMD_GPU_GFX906;
    case 0x90401: return AQ_ARCH_AMD_GPU_GFX908;
    case 0x90402: return AQ_ARCH_AMD_GPU_GFX90A;
    case 0x90300: return AQ_ARCH_AMD_GPU_GFX90C;
    case 0x90403: case 0x90404: return AQ_ARCH_AMD_GPU_GFX942;
    case 0x90500: return AQ_ARCH_AMD_GPU_GFX950;
    case 0xa010a: return AQ_ARCH_AMD_GPU_GFX1010;
    case 0xa0102: return AQ_ARCH_AMD_GPU_GFX1011;
    case 0xa0101: return AQ_ARCH_AMD_GPU_GFX1012;
    case 0xa0103: case 0xa0104: return AQ_ARCH_AMD_GPU_GFX1013;
    case 0xa0300: return AQ_ARCH_AMD_GPU_GFX1030;
    case 0xa0302: return AQ_ARCH_AMD_GPU_GFX1031;
    case 0xa0304: return AQ_ARCH_AMD_GPU_GFX1032;
    case 0xa0301: return AQ_ARCH_AMD_GPU_GFX1033;
    case 0xa0305: return AQ_ARCH_AMD_GPU_GFX1034;
    case 0xa0303: return AQ_ARCH_AMD_GPU_GFX1035;
    case 0xa0306: case 0xa0307: return AQ_ARCH_AMD_GPU_GFX1036;
    case 0xb0000: return AQ_ARCH_AMD_GPU_GFX1100;
    case 0xb0003: return AQ_ARCH_AMD_GPU_GFX1101;
    case 0xb0002: return AQ_ARCH_AMD_GPU_GFX1102;
    case 0xb0001: case 0xb0004: return AQ_ARCH_AMD_GPU_GFX1103;
    case 0xb0500: return AQ_ARCH_AMD_GPU_GFX1150;
    case 0xb0501: return AQ_ARCH_AMD_GPU_GFX1151;
    case 0xb0502: return AQ_ARCH_AMD_GPU_GFX1152;
    case 0xb0503: return AQ_ARCH_AMD_GPU_GFX1153;
    case 0xb0504: case 0xb0506: return AQ_ARCH_AMD_GPU_GFX1154;
    case 0xb0700: return AQ_ARCH_AMD_GPU_GFX1170;
    case 0xb0701: return AQ_ARCH_AMD_GPU_GFX1171;
    case 0xc0000: return AQ_ARCH_AMD_GPU_GFX1200;
    case 0xc0001: return AQ_ARCH_AMD_GPU_GFX1201;
    case 0xc0100: return AQ_ARCH_AMD_GPU_GFX1250;
    case 0xd0001: return AQ_ARCH_AMD_GPU_GFX1310;
    default: return AQ_ARCH_UNKNOWN;
    }
}

static const aqi_pci_row pci_rows[] = {
    {AQ_ARCH_INTEL_GPU_BDW, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_SKL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_KBL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_CFL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_CFL, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_APL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_GLK, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_WHL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_AML, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_AML, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_CML, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_ICLLP, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_LKF, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_EHL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_TGLLP, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_RKL, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_S, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_P, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_ADL_N, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_DG1, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_XEHP_SDV, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G10, true, false, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x30dc000}, {1, 0x30dc001}, {4, 0x30dc004}, {8, 0x30dc008}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G11, true, false, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x30e0000}, {4, 0x30e0004}, {5, 0x30e0005}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_ACM_G12, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC, true, false, false, 0x7, 0,
     AQ_FEATURE_TF32, (const aqi_revision[]){{0, 0x30f0000}, {1, 0x30f0001}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC, true, false, false, 0x7, 0,
     0, (const aqi_revision[]){{3, 0x30f0003}, {5, 0x30f0005}, {6, 0x30f0006}, {7, 0x30f0007}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC, true, false, true, 0x7, 0,
     0, (const aqi_revision[]){{3, 0x30f0003}, {5, 0x30f0005}, {6, 0x30f0006}, {7, 0x30f0007}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_PVC_VG, true, false, false, 0x7, 0,
     0, (const aqi_revision[]){{7, 0x30f4007}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_U, true, true, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x3118000}, {2, 0x3118000}, {3, 0x3118004}, {8, 0x3118004}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_U, true, true, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x3118000}, {3, 0x3118004}, {6, 0x3118004}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_U, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_MTL_H, true, true, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x311c000}, {2, 0x311c000}, {3, 0x311c004}, {8, 0x311c004}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_ARL_H, true, true, false, 0xff, 0,
     0, (const aqi_revision[]){{0, 0x3128000}, {3, 0x3128004}, {6, 0x3128004}, {0, 0}}},
    {AQ_ARCH_INTEL_GPU_BMG_G21, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_BMG_G31, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_LNL_M, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_PTL_H, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_PTL_H, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_PTL_U, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_WCL, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_S, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_S, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_U, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_U, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_NVL_P, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_INTEL_GPU_CRI, true, true, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_30, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_35, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_35, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_37, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_50, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_52, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_52, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_60, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_61, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_70, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_75, true, false, false, 0x0, AQ_FEATURE_MATRIX,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_75, true, false, false, 0x0, 0,
     AQ_FEATURE_MATRIX, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_80, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_86, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_89, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_90, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_90, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_100, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_103, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_103, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_107, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_110, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_120, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_121, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_NVIDIA_GPU_SM_121, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX600, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX601, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX602, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX700, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX701, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX701, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX703, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX704, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX801, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX802, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX802, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX803, true, false, false, 0x0, 0,
     AQ_FEATURE_INTEGRATED, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX803, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX803, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX810, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX900, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX902, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX904, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX906, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX908, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX90A, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX90C, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX942, true, false, false, 0x0, 0,
     AQ_FEATURE_INTEGRATED, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX942, true, false, false, 0x0, AQ_FEATURE_INTEGRATED,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX950, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX950, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1010, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1011, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1012, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1012, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1013, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1030, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1030, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1031, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1032, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1033, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1033, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1034, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1035, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1036, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1100, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1101, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1101, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1102, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1102, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1103, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1103, false, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1150, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1151, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1152, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1153, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1200, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
    {AQ_ARCH_AMD_GPU_GFX1201, true, false, false, 0x0, 0,
     0, (const aqi_revision[]){{0, 0}}},
};

const aqi_pci_row *aqi_pci_row_of(uint16_t vendor, uint16_t device)
{
    switch ((uint32_t)vendor << 16 | device) {
    case 0x80861602: case 0x80861606: case 0x8086160a: case 0x8086160b: case 0x8086160d:
    case 0x8086160e: case 0x80861612: case 0x80861616: case 0x8086161a: case 0x8086161b:
    case 0x8086161d: case 0x8086161e: case 0x80861622: case 0x80861626: case 0x8086162a:
    case 0x8086162b: case 0x8086162d: case 0x8086162e: case 0x80861632: case 0x80861636:
    case 0x8086163a: case 0x8086163b: case 0x8086163d: case 0x8086163e: return &pci_rows[0];
    case 0x80861902: case 0x80861906: case 0x8086190a: case 0x8086190b: case 0x8086190e:
    case 0x80861912: case 0x80861913: case 0x80861915: case 0x80861916: case 0x80861917:
    case 0x8086191a: case 0x8086191b: case 0x8086191d: case 0x8086191e: case 0x80861921:
    case 0x80861923: case 0x80861926: case 0x80861927: case 0x8086192a: case 0x8086192b:
    case 0x8086192d: case 0x80861932: case 0x8086193a: case 0x8086193b: case 0x8086193d:
    case 0x80869905: return &pci_rows[1];
    case 0x80865902: case 0x80865906: case 0x80865908: case 0x8086590a: case 0x8086590b:
    case 0x8086590e: case 0x80865912: case 0x80865913: case 0x80865915: case 0x80865916:
    case 0x80865917: case 0x8086591a: case 0x8086591b: case 0x8086591d: case 0x8086591e:
    case 0x80865921: case 0x80865923: case 0x80865926: case 0x80865927: case 0x8086592a:
    case 0x8086592b: case 0x80865932: case 0x8086593a: case 0x8086593b: case 0x8086593d:
    return &pci_rows[2];
    case 0x80863e90: case 0x80863e91: case 0x80863e92: case 0x80863e93: case 0x80863e94:
    case 0x80863e95: case 0x80863e96: case 0x80863e98: case 0x80863e99: case 0x80863e9a:
    case 0x80863e9b: case 0x80863e9c: case 0x80863ea5: case 0x80863ea6: case 0x80863ea7:
    case 0x80863ea8: case 0x80863ea9: return &pci_rows[3];
    case 0x80869ba0: case 0x80869bab: case 0x80869bc0: return &pci_rows[4];
    case 0x80860a84: case 0x80861a84: case 0x80861a85: case 0x80865a84: case 0x80865a85:
    case 0x80869906: case 0x80869907: case 0x80869908: return &pci_rows[5];
    case 0x80863184: case 0x80863185: return &pci_rows[6];
    case 0x80863ea0: case 0x80863ea1: case 0x80863ea2: case 0x80863ea3: case 0x80863ea4:
    return &pci_rows[7];
    case 0x8086591c: return &pci_rows[8];
    case 0x808687c0: case 0x808687ca: return &pci_rows[9];
    case 0x80869b21: case 0x80869b41: case 0x80869ba2: case 0x80869ba4: case 0x80869ba5:
    case 0x80869ba8: case 0x80869baa: case 0x80869bac: case 0x80869bc2: case 0x80869bc4:
    case 0x80869bc5: case 0x80869bc6: case 0x80869bc8: case 0x80869bca: case 0x80869bcb:
    case 0x80869bcc: case 0x80869be6: case 0x80869bf6: return &pci_rows[10];
    case 0x80868a50: case 0x80868a51: case 0x80868a52: case 0x80868a53: case 0x80868a54:
    case 0x80868a56: case 0x80868a57: case 0x80868a58: case 0x80868a59: case 0x80868a5a:
    case 0x80868a5b: case 0x80868a5c: case 0x80868a5d: case 0x80868a70: case 0x80868a71:
    case 0x8086ff05: return &pci_rows[11];
    case 0x80869840: return &pci_rows[12];
    case 0x80864500: case 0x80864541: case 0x80864551: case 0x80864555: case 0x80864557:
    case 0x80864570: case 0x80864571: case 0x80864e51: case 0x80864e55: case 0x80864e57:
    case 0x80864e61: case 0x80864e71: return &pci_rows[13];
    case 0x80869a40: case 0x80869a49: case 0x80869a59: case 0x80869a60: case 0x80869a68:
    case 0x80869a70: case 0x80869a78: case 0x80869ac0: case 0x80869ac9: case 0x80869ad9:
    case 0x80869af8: case 0x8086ff20: return &pci_rows[14];
    case 0x80864c80: case 0x80864c8a: case 0x80864c8b: case 0x80864c8c: case 0x80864c90:
    case 0x80864c9a: return &pci_rows[15];
    case 0x80864680: case 0x80864682: case 0x80864688: case 0x8086468a: case 0x8086468b:
    case 0x80864690: case 0x80864692: case 0x80864693: case 0x8086a780: case 0x8086a781:
    case 0x8086a782: case 0x8086a783: case 0x8086a788: case 0x8086a789: case 0x8086a78a:
    case 0x8086a78b: return &pci_rows[16];
    case 0x80864626: case 0x80864628: case 0x8086462a: case 0x808646a0: case 0x808646a1:
    case 0x808646a2: case 0x808646a3: case 0x808646a6: case 0x808646a8: case 0x808646aa:
    case 0x808646b0: case 0x808646b1: case 0x808646b2: case 0x808646b3: case 0x808646c0:
    case 0x808646c1: case 0x808646c2: case 0x808646c3: case 0x8086a720: case 0x8086a721:
    case 0x8086a7a0: case 0x8086a7a1: case 0x8086a7a8: case 0x8086a7a9: case 0x8086a7aa:
    case 0x8086a7ab: case 0x8086a7ac: case 0x8086a7ad: return &pci_rows[17];
    case 0x808646d0: case 0x808646d1: case 0x808646d2: case 0x808646d3: case 0x808646d4:
    return &pci_rows[18];
    case 0x80864905: case 0x80864906: case 0x80864907: case 0x80864908: case 0x80864909:
    return &pci_rows[19];
    case 0x80860201: case 0x80860202: case 0x80860203: case 0x80860204: case 0x80860205:
    case 0x80860206: case 0x80860207: case 0x80860208: case 0x80860209: case 0x8086020a:
    case 0x8086020b: case 0x8086020c: case 0x8086020d: case 0x8086020e: case 0x8086020f:
    case 0x80860210: return &pci_rows[20];
    case 0x80864f80: case 0x80864f81: case 0x80864f82: case 0x80864f83: case 0x80864f84:
    case 0x80865690: case 0x80865691: case 0x80865692: case 0x808656a0: case 0x808656a1:
    case 0x808656a2: case 0x808656af: case 0x808656be: case 0x808656bf: case 0x808656c0:
    case 0x808656c2: return &pci_rows[21];
    case 0x80864f87: case 0x80864f88: case 0x80865693: case 0x80865694: case 0x80865695:
    case 0x808656a5: case 0x808656a6: case 0x808656b0: case 0x808656b1: case 0x808656ba:
    case 0x808656bb: case 0x808656bc: case 0x808656bd: case 0x808656c1: return &pci_rows[22];
    case 0x80864f85: case 0x80864f86: case 0x80865696: case 0x80865697: case 0x808656a3:
    case 0x808656a4: case 0x808656b2: case 0x808656b3: return &pci_rows[23];
    case 0x80860bd0: return &pci_rows[24];
    case 0x80860b69: case 0x80860bd1: case 0x80860bd2: case 0x80860bd5: case 0x80860bd6:
    case 0x80860bd7: case 0x80860bd8: return &pci_rows[25];
    case 0x80860b6e: case 0x80860bd9: case 0x80860bda: case 0x80860bdb: return &pci_rows[26];
    case 0x80860bd4: return &pci_rows[27];
    case 0x80867d40: case 0x80867d45: return &pci_rows[28];
    case 0x80867d41: case 0x80867d67: return &pci_rows[29];
    case 0x80867d60: case 0x8086b640: return &pci_rows[30];
    case 0x80867d55: case 0x80867dd5: return &pci_rows[31];
    case 0x80867d51: case 0x80867dd1: return &pci_rows[32];
    case 0x8086e202: case 0x8086e209: case 0x8086e20b: case 0x8086e20c: case 0x8086e20d:
    case 0x8086e210: case 0x8086e211: case 0x8086e212: case 0x8086e215: case 0x8086e216:
    return &pci_rows[33];
    case 0x8086e220: case 0x8086e221: case 0x8086e222: case 0x8086e223: return &pci_rows[34];
    case 0x80866420: case 0x808664a0: case 0x808664b0: return &pci_rows[35];
    case 0x8086b080: case 0x8086b081: case 0x8086b082: case 0x8086b083: return &pci_rows[36];
    case 0x8086b084: case 0x8086b085: case 0x8086b086: case 0x8086b087: case 0x8086b08f:
    case 0x8086b0a0: case 0x8086b0b0: return &pci_rows[37];
    case 0x8086b090: return &pci_rows[38];
    case 0x8086fd80: case 0x8086fd81: return &pci_rows[39];
    case 0x8086d740: case 0x8086d743: return &pci_rows[40];
    case 0x8086d744: return &pci_rows[41];
    case 0x8086d741: case 0x8086d742: return &pci_rows[42];
    case 0x8086d745: return &pci_rows[43];
    case 0x8086d750: case 0x8086d751: case 0x8086d752: case 0x8086d753: case 0x8086d754:
    case 0x8086d755: case 0x8086d756: case 0x8086d757: case 0x8086d75f: return &pci_rows[44];
    case 0x8086674c: case 0x8086674d: case 0x8086674e: case 0x8086674f: case 0x80866750:
    return &pci_rows[45];
    case 0x10de0fc0: case 0x10de0fc1: case 0x10de0fc2: case 0x10de0fc4: case 0x10de0fc5:
    case 0x10de0fc6: case 0x10de0fc8: case 0x10de0fc9: case 0x10de0fcb: case 0x10de0fcc:
    case 0x10de0fcd: case 0x10de0fce: case 0x10de0fcf: case 0x10de0fd0: case 0x10de0fd1:
    case 0x10de0fd2: case 0x10de0fd3: case 0x10de0fd4: case 0x10de0fd5: case 0x10de0fd6:
    case 0x10de0fd7: case 0x10de0fd8: case 0x10de0fd9: case 0x10de0fda: case 0x10de0fdb:
    case 0x10de0fdc: case 0x10de0fdd: case 0x10de0fde: case 0x10de0fdf: case 0x10de0fe0:
    case 0x10de0fe1: case 0x10de0fe2: case 0x10de0fe3: case 0x10de0fe4: case 0x10de0fe5:
    case 0x10de0fe6: case 0x10de0fe7: case 0x10de0fe8: case 0x10de0fe9: case 0x10de0fea:
    case 0x10de0fec: case 0x10de0fed: case 0x10de0fee: case 0x10de0fef: case 0x10de0ff0:
    case 0x10de0ff1: case 0x10de0ff2: case 0x10de0ff3: case 0x10de0ff5: case 0x10de0ff6:
    case 0x10de0ff7: case 0x10de0ff8: case 0x10de0ff9: case 0x10de0ffa: case 0x10de0ffb:
    case 0x10de0ffc: case 0x10de0ffd: case 0x10de0ffe: case 0x10de0fff: case 0x10de1180:
    case 0x10de1182: case 0x10de1183: case 0x10de1184: case 0x10de1185: case 0x10de1186:
    case 0x10de1187: case 0x10de1188: case 0x10de1189: case 0x10de118a: case 0x10de118b:
    case 0x10de118c: case 0x10de118d: case 0x10de118e: case 0x10de118f: case 0x10de1191:
    case 0x10de1193: case 0x10de1194: case 0x10de1195: case 0x10de1198: case 0x10de1199:
    case 0x10de119a: case 0x10de119d: case 0x10de119e: case 0x10de119f: case 0x10de11a0:
    case 0x10de11a1: case 0x10de11a2: case 0x10de11a3: case 0x10de11a4: case 0x10de11a5:
    case 0x10de11a7: case 0x10de11a8: case 0x10de11a9: case 0x10de11aa: case 0x10de11ac:
    case 0x10de11af: case 0x10de11b0: case 0x10de11b1: case 0x10de11b4: case 0x10de11b6:
    case 0x10de11b7: case 0x10de11b8: case 0x10de11b9: case 0x10de11ba: case 0x10de11bb:
    case 0x10de11bc: case 0x10de11bd: case 0x10de11be: case 0x10de11bf: case 0x10de11c0:
    case 0x10de11c1: case 0x10de11c2: case 0x10de11c3: case 0x10de11c4: case 0x10de11c5:
    case 0x10de11c6: case 0x10de11c7: case 0x10de11c8: case 0x10de11cb: case 0x10de11d0:
    case 0x10de11d1: case 0x10de11d2: case 0x10de11d3: case 0x10de11e0: case 0x10de11e1:
    case 0x10de11e2: case 0x10de11e3: case 0x10de11e7: case 0x10de11fa: case 0x10de11fc:
    case 0x10de11ff: return &pci_rows[46];
    case 0x10de1001: case 0x10de1003: case 0x10de1004: case 0x10de1005: case 0x10de1007:
    case 0x10de1008: case 0x10de100a: case 0x10de100c: case 0x10de101e: case 0x10de101f:
    case 0x10de1020: case 0x10de1021: case 0x10de1022: case 0x10de1023: case 0x10de1024:
    case 0x10de1026: case 0x10de1027: case 0x10de1028: case 0x10de1029: case 0x10de102a:
    case 0x10de102e: case 0x10de102f: case 0x10de103a: case 0x10de103c: case 0x10de103f:
    case 0x10de1280: case 0x10de1281: case 0x10de1282: case 0x10de1283: case 0x10de1284:
    case 0x10de1285: case 0x10de1286: case 0x10de1287: case 0x10de1288: case 0x10de1289:
    case 0x10de128a: case 0x10de128b: case 0x10de128c: case 0x10de1290: case 0x10de1291:
    case 0x10de1292: case 0x10de1293: case 0x10de1294: case 0x10de1295: case 0x10de1296:
    case 0x10de1298: case 0x10de1299: case 0x10de129a: case 0x10de12a0: case 0x10de12ad:
    case 0x10de12ae: case 0x10de12af: case 0x10de12b0: case 0x10de12b1: case 0x10de12b9:
    case 0x10de12ba: return &pci_rows[47];
    case 0x10de130b: return &pci_rows[48];
    case 0x10de102d: return &pci_rows[49];
    case 0x10de1340: case 0x10de1341: case 0x10de1344: case 0x10de1346: case 0x10de1347:
    case 0x10de1348: case 0x10de1349: case 0x10de134b: case 0x10de134d: case 0x10de134e:
    case 0x10de134f: case 0x10de137a: case 0x10de137b: case 0x10de137d: case 0x10de1380:
    case 0x10de1381: case 0x10de1382: case 0x10de1389: case 0x10de1390: case 0x10de1391:
    case 0x10de1392: case 0x10de1393: case 0x10de1398: case 0x10de1399: case 0x10de139a:
    case 0x10de139b: case 0x10de139c: case 0x10de139d: case 0x10de13b0: case 0x10de13b1:
    case 0x10de13b2: case 0x10de13b3: case 0x10de13b4: case 0x10de13b6: case 0x10de13b9:
    case 0x10de13ba: case 0x10de13bb: case 0x10de13bc: case 0x10de13bd: case 0x10de174d:
    case 0x10de174e: case 0x10de1789: case 0x10de179c: return &pci_rows[50];
    case 0x10de13c0: case 0x10de13c1: case 0x10de13c2: case 0x10de13c3: case 0x10de13c4:
    case 0x10de13d7: case 0x10de13d8: case 0x10de13d9: case 0x10de13da: case 0x10de13e4:
    case 0x10de13e7: case 0x10de13f0: case 0x10de13f1: case 0x10de13f2: case 0x10de13f3:
    case 0x10de13f8: case 0x10de13f9: case 0x10de13fa: case 0x10de13fb: case 0x10de1401:
    case 0x10de1402: case 0x10de1404: case 0x10de1406: case 0x10de1407: case 0x10de1427:
    case 0x10de1430: case 0x10de1431: case 0x10de1436: case 0x10de1613: case 0x10de1617:
    case 0x10de1618: case 0x10de1619: case 0x10de161a: case 0x10de1667: case 0x10de1676:
    case 0x10de17c2: case 0x10de17c8: case 0x10de17f0: case 0x10de17f1: case 0x10de17fd:
    return &pci_rows[51];
    case 0x10de13ad: case 0x10de13ae: case 0x10de13be: case 0x10de13bf: return &pci_rows[52];
    case 0x10de15c2: case 0x10de15f0: case 0x10de15f1: case 0x10de15f7: case 0x10de15f8:
    case 0x10de15f9: case 0x10de15fa: case 0x10de15fb: case 0x10de15fc: case 0x10de15ff:
    case 0x10de1725: case 0x10de172e: case 0x10de172f: return &pci_rows[53];
    case 0x10de1b00: case 0x10de1b01: case 0x10de1b02: case 0x10de1b04: case 0x10de1b06:
    case 0x10de1b07: case 0x10de1b30: case 0x10de1b38: case 0x10de1b39: case 0x10de1b70:
    case 0x10de1b78: case 0x10de1b80: case 0x10de1b81: case 0x10de1b82: case 0x10de1b83:
    case 0x10de1b84: case 0x10de1b87: case 0x10de1ba0: case 0x10de1ba1: case 0x10de1ba2:
    case 0x10de1ba9: case 0x10de1baa: case 0x10de1bad: case 0x10de1bb0: case 0x10de1bb1:
    case 0x10de1bb3: case 0x10de1bb4: case 0x10de1bb5: case 0x10de1bb6: case 0x10de1bb7:
    case 0x10de1bb8: case 0x10de1bb9: case 0x10de1bbb: case 0x10de1bc7: case 0x10de1be0:
    case 0x10de1be1: case 0x10de1c00: case 0x10de1c01: case 0x10de1c02: case 0x10de1c03:
    case 0x10de1c04: case 0x10de1c06: case 0x10de1c07: case 0x10de1c09: case 0x10de1c20:
    case 0x10de1c21: case 0x10de1c22: case 0x10de1c23: case 0x10de1c2d: case 0x10de1c30:
    case 0x10de1c31: case 0x10de1c35: case 0x10de1c36: case 0x10de1c60: case 0x10de1c61:
    case 0x10de1c62: case 0x10de1c70: case 0x10de1c81: case 0x10de1c82: case 0x10de1c83:
    case 0x10de1c8c: case 0x10de1c8d: case 0x10de1c8e: case 0x10de1c8f: case 0x10de1c90:
    case 0x10de1c91: case 0x10de1c92: case 0x10de1c94: case 0x10de1c96: case 0x10de1ca7:
    case 0x10de1ca8: case 0x10de1caa: case 0x10de1cb1: case 0x10de1cb2: case 0x10de1cb3:
    case 0x10de1cb6: case 0x10de1cba: case 0x10de1cbb: case 0x10de1cbc: case 0x10de1cbd:
    case 0x10de1ccc: case 0x10de1ccd: case 0x10de1cfa: case 0x10de1cfb: case 0x10de1d01:
    case 0x10de1d02: case 0x10de1d10: case 0x10de1d11: case 0x10de1d12: case 0x10de1d13:
    case 0x10de1d16: case 0x10de1d33: case 0x10de1d34: case 0x10de1d52: case 0x10de1d56:
    return &pci_rows[54];
    case 0x10de1d81: case 0x10de1d83: case 0x10de1d84: case 0x10de1db0: case 0x10de1db1:
    case 0x10de1db2: case 0x10de1db3: case 0x10de1db4: case 0x10de1db5: case 0x10de1db6:
    case 0x10de1db7: case 0x10de1db8: case 0x10de1dba: case 0x10de1dbd: case 0x10de1dbe:
    case 0x10de1dc1: case 0x10de1df0: case 0x10de1df2: case 0x10de1df4: case 0x10de1df5:
    case 0x10de1df6: return &pci_rows[55];
    case 0x10de1e02: case 0x10de1e03: case 0x10de1e04: case 0x10de1e07: case 0x10de1e09:
    case 0x10de1e2d: case 0x10de1e2e: case 0x10de1e30: case 0x10de1e35: case 0x10de1e36:
    case 0x10de1e37: case 0x10de1e38: case 0x10de1e3c: case 0x10de1e3d: case 0x10de1e3e:
    case 0x10de1e78: case 0x10de1e81: case 0x10de1e82: case 0x10de1e84: case 0x10de1e87:
    case 0x10de1e89: case 0x10de1e90: case 0x10de1e91: case 0x10de1e93: case 0x10de1eab:
    case 0x10de1eae: case 0x10de1eb0: case 0x10de1eb1: case 0x10de1eb4: case 0x10de1eb5:
    case 0x10de1eb6: case 0x10de1eb8: case 0x10de1eb9: case 0x10de1eba: case 0x10de1ebe:
    case 0x10de1ec2: case 0x10de1ec7: case 0x10de1ed0: case 0x10de1ed1: case 0x10de1ed3:
    case 0x10de1ef5: case 0x10de1f02: case 0x10de1f03: case 0x10de1f04: case 0x10de1f06:
    case 0x10de1f07: case 0x10de1f08: case 0x10de1f09: case 0x10de1f0a: case 0x10de1f0b:
    case 0x10de1f10: case 0x10de1f11: case 0x10de1f12: case 0x10de1f14: case 0x10de1f15:
    case 0x10de1f2e: case 0x10de1f36: case 0x10de1f42: case 0x10de1f47: case 0x10de1f50:
    case 0x10de1f51: case 0x10de1f54: case 0x10de1f55: case 0x10de1f76: return &pci_rows[56];
    case 0x10de1f81: case 0x10de1f82: case 0x10de1f83: case 0x10de1f91: case 0x10de1f92:
    case 0x10de1f94: case 0x10de1f95: case 0x10de1f96: case 0x10de1f97: case 0x10de1f98:
    case 0x10de1f99: case 0x10de1f9c: case 0x10de1f9d: case 0x10de1f9f: case 0x10de1fa0:
    case 0x10de1fa1: case 0x10de1fae: case 0x10de1fb0: case 0x10de1fb1: case 0x10de1fb2:
    case 0x10de1fb6: case 0x10de1fb7: case 0x10de1fb8: case 0x10de1fb9: case 0x10de1fba:
    case 0x10de1fbb: case 0x10de1fbc: case 0x10de1fbf: case 0x10de1fd9: case 0x10de1fdd:
    case 0x10de1ff0: case 0x10de1ff2: case 0x10de1ff9: case 0x10de2182: case 0x10de2183:
    case 0x10de2184: case 0x10de2186: case 0x10de2187: case 0x10de2188: case 0x10de2189:
    case 0x10de2191: case 0x10de2192: case 0x10de21ae: case 0x10de21bf: case 0x10de21c2:
    case 0x10de21c3: case 0x10de21c4: case 0x10de21d1: return &pci_rows[57];
    case 0x10de2080: case 0x10de2081: case 0x10de2082: case 0x10de20b0: case 0x10de20b1:
    case 0x10de20b2: case 0x10de20b3: case 0x10de20b4: case 0x10de20b5: case 0x10de20b6:
    case 0x10de20b7: case 0x10de20b8: case 0x10de20b9: case 0x10de20bb: case 0x10de20bd:
    case 0x10de20be: case 0x10de20bf: case 0x10de20c0: case 0x10de20c2: case 0x10de20f0:
    case 0x10de20f1: case 0x10de20f2: case 0x10de20f3: case 0x10de20f5: case 0x10de20f6:
    case 0x10de20fd: case 0x10de20fe: case 0x10de20ff: return &pci_rows[58];
    case 0x10de2200: case 0x10de2203: case 0x10de2204: case 0x10de2205: case 0x10de2206:
    case 0x10de2207: case 0x10de2208: case 0x10de220a: case 0x10de220d: case 0x10de2216:
    case 0x10de222b: case 0x10de222f: case 0x10de2230: case 0x10de2231: case 0x10de2232:
    case 0x10de2233: case 0x10de2235: case 0x10de2236: case 0x10de2237: case 0x10de2238:
    case 0x10de223f: case 0x10de2414: case 0x10de2420: case 0x10de2438: case 0x10de2460:
    case 0x10de2480: case 0x10de2482: case 0x10de2483: case 0x10de2484: case 0x10de2486:
    case 0x10de2487: case 0x10de2488: case 0x10de2489: case 0x10de248a: case 0x10de248c:
    case 0x10de248d: case 0x10de248e: case 0x10de249c: case 0x10de249d: case 0x10de249f:
    case 0x10de24a0: case 0x10de24a4: case 0x10de24ac: case 0x10de24ad: case 0x10de24af:
    case 0x10de24b0: case 0x10de24b1: case 0x10de24b6: case 0x10de24b7: case 0x10de24b8:
    case 0x10de24b9: case 0x10de24ba: case 0x10de24bb: case 0x10de24bf: case 0x10de24c0:
    case 0x10de24c7: case 0x10de24c8: case 0x10de24c9: case 0x10de24dc: case 0x10de24dd:
    case 0x10de24df: case 0x10de24e0: case 0x10de24fa: case 0x10de2501: case 0x10de2503:
    case 0x10de2504: case 0x10de2505: case 0x10de2507: case 0x10de2508: case 0x10de2509:
    case 0x10de2520: case 0x10de2521: case 0x10de2523: case 0x10de252f: case 0x10de2531:
    case 0x10de2544: case 0x10de2560: case 0x10de2561: case 0x10de2563: case 0x10de2571:
    case 0x10de2582: case 0x10de2583: case 0x10de2584: case 0x10de25a0: case 0x10de25a2:
    case 0x10de25a3: case 0x10de25a4: case 0x10de25a5: case 0x10de25a6: case 0x10de25a7:
    case 0x10de25a9: case 0x10de25aa: case 0x10de25ab: case 0x10de25ac: case 0x10de25ad:
    case 0x10de25af: case 0x10de25b0: case 0x10de25b2: case 0x10de25b5: case 0x10de25b6:
    case 0x10de25b8: case 0x10de25b9: case 0x10de25ba: case 0x10de25bb: case 0x10de25bc:
    case 0x10de25bd: case 0x10de25e0: case 0x10de25e2: case 0x10de25e5: case 0x10de25ec:
    case 0x10de25ed: case 0x10de25f9: case 0x10de25fa: case 0x10de25fb: return &pci_rows[59];
    case 0x10de2681: case 0x10de2684: case 0x10de2685: case 0x10de2689: case 0x10de26af:
    case 0x10de26b1: case 0x10de26b2: case 0x10de26b3: case 0x10de26b5: case 0x10de26b7:
    case 0x10de26b8: case 0x10de26b9: case 0x10de26ba: case 0x10de26bb: case 0x10de26f5:
    case 0x10de2702: case 0x10de2703: case 0x10de2704: case 0x10de2705: case 0x10de2709:
    case 0x10de2717: case 0x10de2730: case 0x10de2757: case 0x10de2770: case 0x10de2782:
    case 0x10de2783: case 0x10de2785: case 0x10de2786: case 0x10de2788: case 0x10de27a0:
    case 0x10de27b0: case 0x10de27b1: case 0x10de27b2: case 0x10de27b6: case 0x10de27b7:
    case 0x10de27b8: case 0x10de27ba: case 0x10de27bb: case 0x10de27e0: case 0x10de27fa:
    case 0x10de27fb: case 0x10de2803: case 0x10de2805: case 0x10de2808: case 0x10de2820:
    case 0x10de2822: case 0x10de2838: case 0x10de2860: case 0x10de2878: case 0x10de2882:
    case 0x10de28a0: case 0x10de28a1: case 0x10de28a3: case 0x10de28b0: case 0x10de28b8:
    case 0x10de28b9: case 0x10de28ba: case 0x10de28bb: case 0x10de28e0: case 0x10de28e1:
    case 0x10de28e3: case 0x10de28f8: return &pci_rows[60];
    case 0x10de2302: case 0x10de230c: case 0x10de230e: case 0x10de2313: case 0x10de2321:
    case 0x10de2322: case 0x10de2324: case 0x10de2328: case 0x10de2329: case 0x10de232c:
    case 0x10de2330: case 0x10de2331: case 0x10de2335: case 0x10de2336: case 0x10de2337:
    case 0x10de2338: case 0x10de2339: case 0x10de233a: case 0x10de233b: case 0x10de233d:
    case 0x10de2342: case 0x10de2343: case 0x10de2345: case 0x10de2348: case 0x10de237e:
    case 0x10de237f: return &pci_rows[61];
    case 0x10de23b0: case 0x10de23f0: return &pci_rows[62];
    case 0x10de2900: case 0x10de2901: case 0x10de2909: case 0x10de290a: case 0x10de2920:
    case 0x10de2924: case 0x10de2925: case 0x10de293d: case 0x10de2940: case 0x10de2941:
    case 0x10de297e: case 0x10de2980: case 0x10de29bb: case 0x10de29bc: case 0x10de29c0:
    case 0x10de29f1: return &pci_rows[63];
    case 0x10de3180: case 0x10de3182: case 0x10de3183: case 0x10de3184: case 0x10de31a1:
    case 0x10de31c0: case 0x10de31c2: case 0x10de31c3: case 0x10de31fe: return &pci_rows[64];
    case 0x10de3200: case 0x10de3224: case 0x10de323e: return &pci_rows[65];
    case 0x10de3000: case 0x10de3002: case 0x10de3021: case 0x10de3040: case 0x10de3041:
    case 0x10de307e: case 0x10de307f: case 0x10de3080: case 0x10de30c0: case 0x10de30ff:
    return &pci_rows[66];
    case 0x10de2b00: return &pci_rows[67];
    case 0x10de2b85: case 0x10de2b87: case 0x10de2b8c: case 0x10de2bb1: case 0x10de2bb2:
    case 0x10de2bb3: case 0x10de2bb4: case 0x10de2bb5: case 0x10de2bb9: case 0x10de2bbc:
    case 0x10de2c02: case 0x10de2c05: case 0x10de2c09: case 0x10de2c18: case 0x10de2c19:
    case 0x10de2c2c: case 0x10de2c31: case 0x10de2c33: case 0x10de2c34: case 0x10de2c38:
    case 0x10de2c39: case 0x10de2c3a: case 0x10de2c58: case 0x10de2c59: case 0x10de2c77:
    case 0x10de2c79: case 0x10de2d04: case 0x10de2d05: case 0x10de2d18: case 0x10de2d19:
    case 0x10de2d2c: case 0x10de2d30: case 0x10de2d39: case 0x10de2d58: case 0x10de2d59:
    case 0x10de2d79: case 0x10de2d83: case 0x10de2d98: case 0x10de2db8: case 0x10de2db9:
    case 0x10de2dd8: case 0x10de2df9: case 0x10de2f04: case 0x10de2f06: case 0x10de2f18:
    case 0x10de2f38: case 0x10de2f58: return &pci_rows[68];
    case 0x10de2e02: case 0x10de2e03: case 0x10de2e06: case 0x10de2e12: case 0x10de2e13:
    case 0x10de2e2a: return &pci_rows[69];
    case 0x10de22d1: return &pci_rows[70];
    case 0x10026780: case 0x10026784: case 0x10026788: case 0x1002678a: case 0x10026790:
    case 0x10026791: case 0x10026792: case 0x10026798: case 0x10026799: case 0x1002679a:
    case 0x1002679b: case 0x1002679e: case 0x1002679f: return &pci_rows[71];
    case 0x10026800: case 0x10026801: case 0x10026802: case 0x10026806: case 0x10026808:
    case 0x10026809: case 0x10026810: case 0x10026811: case 0x10026816: case 0x10026817:
    case 0x10026818: case 0x10026819: case 0x10026820: case 0x10026821: case 0x10026822:
    case 0x10026823: case 0x10026824: case 0x10026825: case 0x10026826: case 0x10026827:
    case 0x10026828: case 0x10026829: case 0x1002682a: case 0x1002682b: case 0x1002682c:
    case 0x1002682d: case 0x1002682f: case 0x10026830: case 0x10026831: case 0x10026835:
    case 0x10026837: case 0x10026838: case 0x10026839: case 0x1002683b: case 0x1002683d:
    case 0x1002683f: case 0x1002684c: return &pci_rows[72];
    case 0x10026600: case 0x10026601: case 0x10026602: case 0x10026603: case 0x10026604:
    case 0x10026605: case 0x10026606: case 0x10026607: case 0x10026608: case 0x10026610:
    case 0x10026611: case 0x10026613: case 0x10026617: case 0x10026620: case 0x10026621:
    case 0x10026623: case 0x10026631: case 0x10026660: case 0x10026663: case 0x10026664:
    case 0x10026665: case 0x10026667: case 0x1002666f: return &pci_rows[73];
    case 0x10021304: case 0x10021305: case 0x10021306: case 0x10021307: case 0x10021309:
    case 0x1002130a: case 0x1002130b: case 0x1002130c: case 0x1002130d: case 0x1002130e:
    case 0x1002130f: case 0x10021310: case 0x10021311: case 0x10021312: case 0x10021313:
    case 0x10021315: case 0x10021316: case 0x10021317: case 0x10021318: case 0x1002131b:
    case 0x1002131c: case 0x1002131d: return &pci_rows[74];
    case 0x100267a0: case 0x100267a1: case 0x100267a2: case 0x100267a8: case 0x100267a9:
    case 0x100267aa: return &pci_rows[75];
    case 0x100267b0: case 0x100267b1: case 0x100267b8: case 0x100267b9: case 0x100267ba:
    case 0x100267be: return &pci_rows[76];
    case 0x10029830: case 0x10029831: case 0x10029832: case 0x10029833: case 0x10029834:
    case 0x10029835: case 0x10029836: case 0x10029837: case 0x10029838: case 0x10029839:
    case 0x1002983a: case 0x1002983b: case 0x1002983c: case 0x1002983d: case 0x1002983e:
    case 0x1002983f: case 0x10029850: case 0x10029851: case 0x10029852: case 0x10029853:
    case 0x10029854: case 0x10029855: case 0x10029856: case 0x10029857: case 0x10029858:
    case 0x10029859: case 0x1002985a: case 0x1002985b: case 0x1002985c: case 0x1002985d:
    case 0x1002985e: case 0x1002985f: return &pci_rows[77];
    case 0x10026640: case 0x10026641: case 0x10026646: case 0x10026647: case 0x10026649:
    case 0x1002664d: case 0x10026650: case 0x10026651: case 0x10026658: case 0x1002665c:
    case 0x1002665d: case 0x1002665f: return &pci_rows[78];
    case 0x10029870: case 0x10029874: case 0x10029875: case 0x10029876: case 0x10029877:
    return &pci_rows[79];
    case 0x10026900: case 0x10026901: case 0x10026902: case 0x10026903: case 0x10026907:
    case 0x10026920: case 0x10026921: case 0x10026928: case 0x10026930: case 0x10026938:
    case 0x10026939: return &pci_rows[80];
    case 0x10026929: case 0x1002692b: case 0x1002692f: case 0x1002693b: return &pci_rows[81];
    case 0x100267c0: case 0x100267c1: case 0x100267c2: case 0x100267c4: case 0x100267c7:
    case 0x100267c8: case 0x100267c9: case 0x100267ca: case 0x100267cc: case 0x100267cf:
    case 0x100267d0: case 0x100267d4: case 0x100267df: case 0x100267e0: case 0x100267e1:
    case 0x100267e3: case 0x100267e7: case 0x100267e8: case 0x100267e9: case 0x100267eb:
    case 0x100267ef: case 0x100267ff: case 0x10026980: case 0x10026981: case 0x10026985:
    case 0x10026986: case 0x10026987: case 0x1002698f: case 0x10026995: case 0x10026997:
    case 0x1002699f: case 0x10026fdf: case 0x10027300: case 0x1002730f: return &pci_rows[82];
    case 0x1002694c: case 0x1002694e: case 0x1002694f: return &pci_rows[83];
    case 0x100267d7: return &pci_rows[84];
    case 0x100298e4: return &pci_rows[85];
    case 0x10026860: case 0x10026861: case 0x10026862: case 0x10026863: case 0x10026864:
    case 0x10026867: case 0x10026868: case 0x10026869: case 0x1002686a: case 0x1002686b:
    case 0x1002686c: case 0x1002686d: case 0x1002686e: case 0x1002686f: case 0x1002687f:
    return &pci_rows[86];
    case 0x100215d8: case 0x100215d9: case 0x100215dd: return &pci_rows[87];
    case 0x100269a0: case 0x100269a1: case 0x100269a2: case 0x100269a3: case 0x100269af:
    return &pci_rows[88];
    case 0x100266a0: case 0x100266a1: case 0x100266a2: case 0x100266a3: case 0x100266a4:
    case 0x100266a7: case 0x100266af: return &pci_rows[89];
    case 0x10027388: case 0x1002738c: case 0x1002738e: case 0x10027390: return &pci_rows[90];
    case 0x10027408: case 0x1002740c: case 0x1002740f: case 0x10027410: return &pci_rows[91];
    case 0x100215e7: case 0x10021636: case 0x10021638: case 0x1002164c: return &pci_rows[92];
    case 0x100274a1: case 0x100274a2: case 0x100274a5: case 0x100274a8: case 0x100274a9:
    case 0x100274b5: case 0x100274b6: case 0x100274b9: case 0x100274bc: case 0x100274bd:
    return &pci_rows[93];
    case 0x100274a0: return &pci_rows[94];
    case 0x100275a0: case 0x100275a3: case 0x100275a8: case 0x100275b0: case 0x100275b3:
    case 0x100275b8: return &pci_rows[95];
    case 0x100275a1: return &pci_rows[96];
    case 0x10027310: case 0x10027312: case 0x10027318: case 0x10027319: case 0x1002731a:
    case 0x1002731b: case 0x1002731e: case 0x1002731f: return &pci_rows[97];
    case 0x10027360: case 0x10027362: return &pci_rows[98];
    case 0x10027340: case 0x10027341: case 0x10027347: case 0x1002734f: return &pci_rows[99];
    case 0x10027343: return &pci_rows[100];
    case 0x100213db: case 0x100213f9: case 0x100213fa: case 0x100213fb: case 0x100213fc:
    case 0x100213fe: case 0x1002143f: return &pci_rows[101];
    case 0x100273a0: case 0x100273a1: case 0x100273a2: case 0x100273a3: case 0x100273a5:
    case 0x100273a9: case 0x100273ab: case 0x100273ac: case 0x100273ad: case 0x100273ae:
    case 0x100273af: case 0x100273bf: return &pci_rows[102];
    case 0x100273a8: return &pci_rows[103];
    case 0x100273c0: case 0x100273c1: case 0x100273c3: case 0x100273ce: case 0x100273da:
    case 0x100273db: case 0x100273dc: case 0x100273dd: case 0x100273de: case 0x100273df:
    return &pci_rows[104];
    case 0x100273e0: case 0x100273e1: case 0x100273e2: case 0x100273e3: case 0x100273e8:
    case 0x100273e9: case 0x100273ea: case 0x100273eb: case 0x100273ec: case 0x100273ed:
    case 0x100273ef: case 0x100273ff: return &pci_rows[105];
    case 0x1002163f: return &pci_rows[106];
    case 0x10021435: return &pci_rows[107];
    case 0x10027420: case 0x10027421: case 0x10027422: case 0x10027423: case 0x10027424:
    case 0x1002743f: return &pci_rows[108];
    case 0x1002164d: case 0x10021681: return &pci_rows[109];
    case 0x100213c0: case 0x10021506: case 0x1002164e: return &pci_rows[110];
    case 0x10027448: case 0x10027449: case 0x1002744a: case 0x1002744b: case 0x1002744c:
    case 0x1002745e: return &pci_rows[111];
    case 0x10027460: case 0x10027461: case 0x10027470: case 0x1002747e: return &pci_rows[112];
    case 0x100273c5: case 0x100273c8: case 0x10027478: return &pci_rows[113];
    case 0x100273f0: case 0x10027480: case 0x10027481: case 0x10027483: case 0x10027487:
    case 0x10027489: case 0x1002748b: case 0x10027499: return &pci_rows[114];
    case 0x1002749f: return &pci_rows[115];
    case 0x100215bf: case 0x100215c8: case 0x10021900: case 0x10021901: return &pci_rows[116];
    case 0x1002164f: return &pci_rows[117];
    case 0x1002150e: return &pci_rows[118];
    case 0x10021586: return &pci_rows[119];
    case 0x10021114: return &pci_rows[120];
    case 0x10021902: return &pci_rows[121];
    case 0x10027590: return &pci_rows[122];
    case 0x10027550: case 0x10027551: return &pci_rows[123];
    default: return NULL;
    }
}

bool aqi_pci_is_npu(uint16_t vendor, uint16_t device)
{
    switch ((uint32_t)vendor << 16 | device) {
    case 0x80867d1d: case 0x8086ad1d: case 0x8086643e: case 0x8086b03e: case 0x8086fd3e:
    case 0x8086d71d: return true;
    default: return false;
    }
}

const aqi_pci_range aqi_obsolete_ranges[] = {
    {0x8086, 0x42, 0x42},
    {0x8086, 0x46, 0x46},
    {0x8086, 0x102, 0x102},
    {0x8086, 0x106, 0x106},
    {0x8086, 0x10a, 0x10a},
    {0x8086, 0x112, 0x112},
    {0x8086, 0x116, 0x116},
    {0x8086, 0x122, 0x122},
    {0x8086, 0x126, 0x126},
    {0x8086, 0x152, 0x152},
    {0x8086, 0x156, 0x156},
    {0x8086, 0x15a, 0x15a},
    {0x8086, 0x162, 0x162},
    {0x8086, 0x166, 0x166},
    {0x8086, 0x16a, 0x16a},
    {0x8086, 0x402, 0x402},
    {0x8086, 0x406, 0x406},
    {0x8086, 0x40a, 0x40b},
    {0x8086, 0x40e, 0x40e},
    {0x8086, 0x412, 0x412},
    {0x8086, 0x416, 0x416},
    {0x8086, 0x41a, 0x41b},
    {0x8086, 0x41e, 0x41e},
    {0x8086, 0x422, 0x422},
    {0x8086, 0x426, 0x426},
    {0x8086, 0x42a, 0x42b},
    {0x8086, 0x42e, 0x42e},
    {0x8086, 0x8cf, 0x8cf},
    {0x8086, 0xa02, 0xa02},
    {0x8086, 0xa06, 0xa06},
    {0x8086, 0xa0a, 0xa0b},
    {0x8086, 0xa0e, 0xa0e},
    {0x8086, 0xa12, 0xa12},
    {0x8086, 0xa16, 0xa16},
    {0x8086, 0xa1a, 0xa1b},
    {0x8086, 0xa1e, 0xa1e},
    {0x8086, 0xa22, 0xa22},
    {0x8086, 0xa26, 0xa26},
    {0x8086, 0xa2a, 0xa2b},
    {0x8086, 0xa2e, 0xa2e},
    {0x8086, 0xbe2, 0xbe4},
    {0x8086, 0xbe6, 0xbef},
    {0x8086, 0xc02, 0xc02},
    {0x8086, 0xc06, 0xc06},
    {0x8086, 0xc0a, 0xc0b},
    {0x8086, 0xc0e, 0xc0e},
    {0x8086, 0xc12, 0xc12},
    {0x8086, 0xc16, 0xc16},
    {0x8086, 0xc1a, 0xc1b},
    {0x8086, 0xc1e, 0xc1e},
    {0x8086, 0xc22, 0xc22},
    {0x8086, 0xc26, 0xc26},
    {0x8086, 0xc2a, 0xc2b},
    {0x8086, 0xc2e, 0xc2e},
    {0x8086, 0xd02, 0xd02},
    {0x8086, 0xd06, 0xd06},
    {0x8086, 0xd0a, 0xd0b},
    {0x8086, 0xd0e, 0xd0e},
    {0x8086, 0xd12, 0xd12},
    {0x8086, 0xd16, 0xd16},
    {0x8086, 0xd1a, 0xd1b},
    {0x8086, 0xd1e, 0xd1e},
    {0x8086, 0xd22, 0xd22},
    {0x8086, 0xd26, 0xd26},
    {0x8086, 0xd2a, 0xd2b},
    {0x8086, 0xd2e, 0xd2e},
    {0x8086, 0xf30, 0xf33},
    {0x8086, 0x1132, 0x1132},
    {0x8086, 0x1240, 0x1240},
    {0x8086, 0x22b0, 0x22b3},
    {0x8086, 0x2562, 0x2562},
    {0x8086, 0x2572, 0x2572},
    {0x8086, 0x2582, 0x2582},
    {0x8086, 0x258a, 0x258a},
    {0x8086, 0x2592, 0x2592},
    {0x8086, 0x2772, 0x2772},
    {0x8086, 0x27a2, 0x27a2},
    {0x8086, 0x27ae, 0x27ae},
    {0x8086, 0x2972, 0x2972},
    {0x8086, 0x2982, 0x2982},
    {0x8086, 0x2992, 0x2992},
    {0x8086, 0x29a2, 0x29a2},
    {0x8086, 0x29b2, 0x29b2},
    {0x8086, 0x29c2, 0x29c2},
    {0x8086, 0x29d2, 0x29d2},
    {0x8086, 0x2a02, 0x2a02},
    {0x8086, 0x2a12, 0x2a12},
    {0x8086, 0x2a42, 0x2a42},
    {0x8086, 0x2e02, 0x2e02},
    {0x8086, 0x2e12, 0x2e12},
    {0x8086, 0x2e22, 0x2e22},
    {0x8086, 0x2e32, 0x2e32},
    {0x8086, 0x2e42, 0x2e42},
    {0x8086, 0x2e92, 0x2e92},
    {0x8086, 0x3577, 0x3577},
    {0x8086, 0x3582, 0x3582},
    {0x8086, 0x358e, 0x358e},
    {0x8086, 0x4100, 0x4100},
    {0x8086, 0x4108, 0x410f},
    {0x8086, 0x5a40, 0x5a42},
    {0x8086, 0x5a44, 0x5a44},
    {0x8086, 0x5a49, 0x5a4a},
    {0x8086, 0x5a4c, 0x5a4c},
    {0x8086, 0x5a50, 0x5a52},
    {0x8086, 0x5a54, 0x5a54},
    {0x8086, 0x5a59, 0x5a5a},
    {0x8086, 0x5a5c, 0x5a5c},
    {0x8086, 0x7121, 0x7121},
    {0x8086, 0x7123, 0x7123},
    {0x8086, 0x7125, 0x7125},
    {0x8086, 0x7800, 0x7800},
    {0x8086, 0x8108, 0x8109},
    {0x8086, 0x8182, 0x8182},
    {0x8086, 0xa001, 0xa002},
    {0x8086, 0xa011, 0xa012},
    {0x10de, 0x8, 0xdff},
    {0x10de, 0xe22, 0xf9f},
    {0x10de, 0x1040, 0x10df},
    {0x10de, 0x1140, 0x1140},
    {0x10de, 0x1200, 0x127f},
    {0x1002, 0x3150, 0x3152},
    {0x1002, 0x3154, 0x3155},
    {0x1002, 0x3e50, 0x3e50},
    {0x1002, 0x3e54, 0x3e54},
    {0x1002, 0x4136, 0x4137},
    {0x1002, 0x4144, 0x414b},
    {0x1002, 0x4150, 0x4158},
    {0x1002, 0x4237, 0x4237},
    {0x1002, 0x4242, 0x4242},
    {0x1002, 0x4336, 0x4337},
    {0x1002, 0x4354, 0x4354},
    {0x1002, 0x4358, 0x4358},
    {0x1002, 0x4437, 0x4437},
    {0x1002, 0x4554, 0x4554},
    {0x1002, 0x4654, 0x4654},
    {0x1002, 0x4742, 0x4742},
    {0x1002, 0x4744, 0x4744},
    {0x1002, 0x4749, 0x4749},
    {0x1002, 0x474d, 0x4750},
    {0x1002, 0x4752, 0x475a},
    {0x1002, 0x4966, 0x4967},
    {0x1002, 0x4a48, 0x4a50},
    {0x1002, 0x4a54, 0x4a54},
    {0x1002, 0x4b48, 0x4b4c},
    {0x1002, 0x4c42, 0x4c42},
    {0x1002, 0x4c46, 0x4c47},
    {0x1002, 0x4c49, 0x4c49},
    {0x1002, 0x4c4d, 0x4c4e},
    {0x1002, 0x4c50, 0x4c50},
    {0x1002, 0x4c52, 0x4c52},
    {0x1002, 0x4c54, 0x4c54},
    {0x1002, 0x4c57, 0x4c5a},
    {0x1002, 0x4c64, 0x4c64},
    {0x1002, 0x4c66, 0x4c67},
    {0x1002, 0x4d46, 0x4d46},
    {0x1002, 0x4e44, 0x4e4b},
    {0x1002, 0x4e50, 0x4e54},
    {0x1002, 0x4e56, 0x4e56},
    {0x1002, 0x4f72, 0x4f72},
    {0x1002, 0x5044, 0x5044},
    {0x1002, 0x5046, 0x5046},
    {0x1002, 0x5050, 0x5050},
    {0x1002, 0x5052, 0x5052},
    {0x1002, 0x5144, 0x5148},
    {0x1002, 0x514c, 0x514d},
    {0x1002, 0x5157, 0x515a},
    {0x1002, 0x515e, 0x515e},
    {0x1002, 0x5245, 0x5246},
    {0x1002, 0x524b, 0x524c},
    {0x1002, 0x534d, 0x534d},
    {0x1002, 0x5354, 0x5354},
    {0x1002, 0x5446, 0x5446},
    {0x1002, 0x5452, 0x5452},
    {0x1002, 0x5460, 0x5462},
    {0x1002, 0x5464, 0x5464},
    {0x1002, 0x5548, 0x5552},
    {0x1002, 0x5554, 0x5554},
    {0x1002, 0x564a, 0x564b},
    {0x1002, 0x564f, 0x564f},
    {0x1002, 0x5652, 0x5657},
    {0x1002, 0x5834, 0x5835},
    {0x1002, 0x5944, 0x5944},
    {0x1002, 0x5954, 0x5955},
    {0x1002, 0x5960, 0x5962},
    {0x1002, 0x5964, 0x5965},
    {0x1002, 0x5969, 0x5969},
    {0x1002, 0x5974, 0x5975},
    {0x1002, 0x5a41, 0x5a42},
    {0x1002, 0x5a61, 0x5a62},
    {0x1002, 0x5b60, 0x5b60},
    {0x1002, 0x5b62, 0x5b65},
    {0x1002, 0x5b70, 0x5b70},
    {0x1002, 0x5c61, 0x5c61},
    {0x1002, 0x5c63, 0x5c63},
    {0x1002, 0x5d48, 0x5d4a},
    {0x1002, 0x5d4c, 0x5d50},
    {0x1002, 0x5d52, 0x5d52},
    {0x1002, 0x5d57, 0x5d57},
    {0x1002, 0x5e48, 0x5e4d},
    {0x1002, 0x5e4f, 0x5e4f},
    {0x1002, 0x5f57, 0x5f57},
    {0x1002, 0x6700, 0x6709},
    {0x1002, 0x6718, 0x6719},
    {0x1002, 0x671c, 0x671d},
    {0x1002, 0x671f, 0x6729},
    {0x1002, 0x6738, 0x6739},
    {0x1002, 0x673e, 0x673e},
    {0x1002, 0x6740, 0x674a},
    {0x1002, 0x6750, 0x6751},
    {0x1002, 0x6758, 0x6759},
    {0x1002, 0x675b, 0x675b},
    {0x1002, 0x675d, 0x675d},
    {0x1002, 0x675f, 0x6768},
    {0x1002, 0x6770, 0x6772},
    {0x1002, 0x6778, 0x6779},
    {0x1002, 0x677b, 0x677b},
    {0x1002, 0x6840, 0x6843},
    {0x1002, 0x6849, 0x6849},
    {0x1002, 0x6850, 0x6850},
    {0x1002, 0x6858, 0x6859},
    {0x1002, 0x6880, 0x6880},
    {0x1002, 0x6888, 0x688a},
    {0x1002, 0x688c, 0x688d},
    {0x1002, 0x6898, 0x6899},
    {0x1002, 0x689b, 0x689e},
    {0x1002, 0x68a0, 0x68a1},
    {0x1002, 0x68a8, 0x68a9},
    {0x1002, 0x68b0, 0x68b0},
    {0x1002, 0x68b8, 0x68ba},
    {0x1002, 0x68be, 0x68c1},
    {0x1002, 0x68c7, 0x68c9},
    {0x1002, 0x68d8, 0x68da},
    {0x1002, 0x68de, 0x68de},
    {0x1002, 0x68e0, 0x68e1},
    {0x1002, 0x68e4, 0x68e5},
    {0x1002, 0x68e8, 0x68e9},
    {0x1002, 0x68f1, 0x68f2},
    {0x1002, 0x68f8, 0x68fa},
    {0x1002, 0x68fe, 0x68fe},
    {0x1002, 0x7100, 0x7106},
    {0x1002, 0x7108, 0x710c},
    {0x1002, 0x710e, 0x710f},
    {0x1002, 0x7140, 0x7147},
    {0x1002, 0x7149, 0x714f},
    {0x1002, 0x7151, 0x7153},
    {0x1002, 0x715e, 0x715f},
    {0x1002, 0x7180, 0x7181},
    {0x1002, 0x7183, 0x7183},
    {0x1002, 0x7186, 0x7188},
    {0x1002, 0x718a, 0x718d},
    {0x1002, 0x718f, 0x718f},
    {0x1002, 0x7193, 0x7193},
    {0x1002, 0x7196, 0x7196},
    {0x1002, 0x719b, 0x719b},
    {0x1002, 0x719f, 0x719f},
    {0x1002, 0x71c0, 0x71c7},
    {0x1002, 0x71cd, 0x71ce},
    {0x1002, 0x71d2, 0x71d2},
    {0x1002, 0x71d4, 0x71d6},
    {0x1002, 0x71da, 0x71da},
    {0x1002, 0x71de, 0x71de},
    {0x1002, 0x7200, 0x7200},
    {0x1002, 0x7210, 0x7211},
    {0x1002, 0x7240, 0x7240},
    {0x1002, 0x7243, 0x724f},
    {0x1002, 0x7280, 0x7281},
    {0x1002, 0x7283, 0x7284},
    {0x1002, 0x7287, 0x7289},
    {0x1002, 0x728b, 0x728c},
    {0x1002, 0x7290, 0x7291},
    {0x1002, 0x7293, 0x7293},
    {0x1002, 0x7297, 0x7297},
    {0x1002, 0x7834, 0x7835},
    {0x1002, 0x791e, 0x791f},
    {0x1002, 0x793f, 0x793f},
    {0x1002, 0x7941, 0x7942},
    {0x1002, 0x796c, 0x796f},
    {0x1002, 0x9400, 0x9403},
    {0x1002, 0x9405, 0x9405},
    {0x1002, 0x940a, 0x940b},
    {0x1002, 0x940f, 0x940f},
    {0x1002, 0x9440, 0x9444},
    {0x1002, 0x9446, 0x9446},
    {0x1002, 0x944a, 0x944c},
    {0x1002, 0x944e, 0x944e},
    {0x1002, 0x9450, 0x9450},
    {0x1002, 0x9452, 0x9452},
    {0x1002, 0x9456, 0x9456},
    {0x1002, 0x945a, 0x945b},
    {0x1002, 0x945e, 0x945e},
    {0x1002, 0x9460, 0x9460},
    {0x1002, 0x9462, 0x9462},
    {0x1002, 0x946a, 0x946b},
    {0x1002, 0x947a, 0x947b},
    {0x1002, 0x9480, 0x9480},
    {0x1002, 0x9487, 0x948a},
    {0x1002, 0x948f, 0x9491},
    {0x1002, 0x9495, 0x9495},
    {0x1002, 0x9498, 0x9498},
    {0x1002, 0x949c, 0x949c},
    {0x1002, 0x949e, 0x94a1},
    {0x1002, 0x94a3, 0x94a3},
    {0x1002, 0x94b1, 0x94b1},
    {0x1002, 0x94b3, 0x94b5},
    {0x1002, 0x94b9, 0x94b9},
    {0x1002, 0x94c0, 0x94c1},
    {0x1002, 0x94c3, 0x94c9},
    {0x1002, 0x94cb, 0x94cd},
    {0x1002, 0x9500, 0x9501},
    {0x1002, 0x9504, 0x9509},
    {0x1002, 0x950f, 0x950f},
    {0x1002, 0x9511, 0x9511},
    {0x1002, 0x9513, 0x9513},
    {0x1002, 0x9515, 0x9515},
    {0x1002, 0x9517, 0x9517},
    {0x1002, 0x9519, 0x9519},
    {0x1002, 0x9540, 0x9542},
    {0x1002, 0x954e, 0x954f},
    {0x1002, 0x9552, 0x9553},
    {0x1002, 0x9555, 0x9555},
    {0x1002, 0x9557, 0x9557},
    {0x1002, 0x955f, 0x955f},
    {0x1002, 0x9580, 0x9581},
    {0x1002, 0x9583, 0x9583},
    {0x1002, 0x9586, 0x9591},
    {0x1002, 0x9593, 0x9593},
    {0x1002, 0x9595, 0x9599},
    {0x1002, 0x959b, 0x959b},
    {0x1002, 0x95c0, 0x95c0},
    {0x1002, 0x95c2, 0x95c2},
    {0x1002, 0x95c4, 0x95c7},
    {0x1002, 0x95c9, 0x95c9},
    {0x1002, 0x95cc, 0x95cf},
    {0x1002, 0x9610, 0x9616},
    {0x1002, 0x9640, 0x9645},
    {0x1002, 0x9647, 0x964c},
    {0x1002, 0x964e, 0x964f},
    {0x1002, 0x9710, 0x9715},
    {0x1002, 0x9802, 0x980a},
    {0x1002, 0x9900, 0x9901},
    {0x1002, 0x9903, 0x9910},
    {0x1002, 0x9913, 0x9913},
    {0x1002, 0x9917, 0x9919},
    {0x1002, 0x9990, 0x999d},
    {0x1002, 0x99a0, 0x99a0},
    {0x1002, 0x99a2, 0x99a2},
    {0x1002, 0x99a4, 0x99a4},
};

const size_t aqi_obsolete_range_count = 347;
