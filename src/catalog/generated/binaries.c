/* Generated from tables/ by gen/. Do not edit. */
/* clang-format off */
#include "catalog/binaries.h"

const aqi_cuda_step aqi_cuda_branches[] = {
    {384, 90000},
    {390, 90100},
    {396, 90200},
    {410, 100000},
    {418, 100100},
    {440, 100200},
    {450, 110000},
    {455, 110100},
    {460, 110200},
    {465, 110300},
    {470, 110400},
    {495, 110500},
    {510, 110600},
    {515, 110700},
    {520, 110800},
    {525, 120000},
    {530, 120100},
    {535, 120200},
    {545, 120300},
    {550, 120400},
    {555, 120500},
    {560, 120600},
    {570, 120800},
    {575, 120900},
    {580, 130000},
    {590, 130100},
    {595, 130200},
    {610, 130300},
    {0, 0},
};

const aqi_cuda_step aqi_ptx_versions[] = {
    {60000, 90000},
    {60300, 100000},
    {70000, 110000},
    {80000, 120000},
    {80600, 120700},
    {90000, 130000},
    {0, 0},
};

const uint32_t aqi_cuda_for_zstd = 120400;

const aqi_dispute aqi_disputed_cubins = {"sm_87", "sm_80 sm_86", 130200};

const aqi_numbered_target aqi_amd_processors[] = {
    {32, "gfx600", ""},
    {33, "gfx601", ""},
    {34, "gfx700", ""},
    {35, "gfx701", ""},
    {36, "gfx702", ""},
    {37, "gfx703", ""},
    {38, "gfx704", ""},
    {40, "gfx801", ""},
    {41, "gfx802", ""},
    {42, "gfx803", ""},
    {43, "gfx810", ""},
    {44, "gfx900", ""},
    {45, "gfx902", ""},
    {46, "gfx904", ""},
    {47, "gfx906", ""},
    {48, "gfx908", ""},
    {49, "gfx909", ""},
    {50, "gfx90c", ""},
    {51, "gfx1010", ""},
    {52, "gfx1011", ""},
    {53, "gfx1012", ""},
    {54, "gfx1030", ""},
    {55, "gfx1031", ""},
    {56, "gfx1032", ""},
    {57, "gfx1033", ""},
    {58, "gfx602", ""},
    {59, "gfx705", ""},
    {60, "gfx805", ""},
    {61, "gfx1035", ""},
    {62, "gfx1034", ""},
    {63, "gfx90a", ""},
    {65, "gfx1100", ""},
    {66, "gfx1013", ""},
    {67, "gfx1150", ""},
    {68, "gfx1103", ""},
    {69, "gfx1036", ""},
    {70, "gfx1101", ""},
    {71, "gfx1102", ""},
    {72, "gfx1200", ""},
    {73, "gfx1250", ""},
    {74, "gfx1151", ""},
    {76, "gfx942", ""},
    {78, "gfx1201", ""},
    {79, "gfx950", ""},
    {81, "gfx9-generic", ""},
    {82, "gfx10-1-generic", ""},
    {83, "gfx10-3-generic", ""},
    {84, "gfx11-generic", ""},
    {85, "gfx1152", ""},
    {88, "gfx1153", ""},
    {89, "gfx12-generic", ""},
    {90, "gfx1251", ""},
    {95, "gfx9-4-generic", ""},
    {80, "gfx1310", ""},
    {87, "gfx1154", ""},
    {91, "gfx12-5-generic", ""},
    {92, "gfx1172", ""},
    {93, "gfx1170", ""},
    {94, "gfx1171", ""},
    {98, "gfx11-7-generic", ""},
    {99, "gfx13-generic", ""},
    {0, NULL, NULL},
};

const uint32_t aqi_rocm_for_compression = 60200;

const uint32_t aqi_rocm_for_code_object_6 = 60300;

const uint32_t aqi_rocm_for_generic_targets = 60400;

const uint32_t aqi_rocm_for_spirv = 60400;

const uint32_t aqi_portable_steppings[] = {
    0x5004001,
    0x5004004,
    0,
};

const char aqi_gpus_without_fallback[] = "nvl_s nvl_u";

const aqi_numbered_target aqi_intel_cores[] = {
    {11, "gen8", "gen8"},
    {12, "gen9", "gen9"},
    {15, "gen11", "gen11"},
    {18, "gen12lp", "xe_lp"},
    {3077, "xe-hp", "xe_hp"},
    {3079, "xe-hpg", "xe_hpg"},
    {3080, "xe-hpc", "pvc pvc_vg"},
    {0, NULL, NULL},
};

const aqi_numbered_target aqi_intel_products[] = {
    {16, "bdw", "bdw"},
    {18, "skl", "skl"},
    {19, "kbl", "kbl aml"},
    {20, "cfl", "cfl whl cml"},
    {22, "apl", "apl"},
    {23, "glk", "glk"},
    {26, "icllp", "icllp"},
    {27, "lkf", "lkf"},
    {28, "ehl", "ehl"},
    {29, "tgllp", "tgllp"},
    {30, "rkl", "rkl"},
    {31, "adl-s", "adl_s"},
    {32, "adl-p", "adl_p"},
    {33, "adl-n", "adl_n"},
    {1210, "dg1", "dg1"},
    {1270, "dg2", "dg2"},
    {1271, "pvc", "pvc pvc_vg"},
    {0, NULL, NULL},
};
