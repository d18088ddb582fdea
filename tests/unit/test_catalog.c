/* The public API that needs no driver. This program links no loader. */
#include "testing.h"

#include <archquery/archquery.h>
#include <dlfcn.h>
#include <string.h>

TEST(every_name_parses_back)
{
    size_t count = 0;
    for (aq_arch arch; (arch = aq_arch_at(count)); count++) {
        assert_int_equal(aq_arch_parse(aq_arch_name(arch)), arch);
        assert_true(aq_arch_at_least(arch, arch));
        assert_true(aq_arch_runs(arch, arch));
    }
    assert_true(count > 100);
    assert_string_equal(aq_arch_name((aq_arch)0x12345678), "unknown");
}

TEST(aliases_ignore_case_dashes_and_blanks)
{
    const char *const pvc[] = {"pvc",     "PVC",     " xe-pvc\r\n", "Intel-GPU-PVC",
                               "12.60.7", "12.60.3", "0x030F0007",  "intel_gpu_12_60_7",
                               "pvc-sdv"};
    for (size_t i = 0; i < sizeof pvc / sizeof *pvc; i++)
        assert_int_equal(aq_arch_parse(pvc[i]), AQ_ARCH_INTEL_GPU_PVC);
    assert_int_equal(aq_arch_parse("arl_s"), AQ_ARCH_INTEL_GPU_MTL_U);
    assert_int_equal(aq_arch_parse("12.10.0"), AQ_ARCH_INTEL_GPU_DG1);
    assert_int_equal(aq_arch_parse("sm_90a"), AQ_ARCH_NVIDIA_GPU_SM_90);
    assert_int_equal(aq_arch_parse("gfx90a:sramecc+:xnack-"), AQ_ARCH_AMD_GPU_GFX90A);
}

TEST(near_misses_are_unknown)
{
    const char *const wrong[] = {NULL,          "",           "pv",     "12.60", "12.60.64",
                                 "20.3.0",      "0x000c0801", "sm_80a", "sm_12", "gfx1030:xnack+",
                                 "amd_gpu_pvc", "xe2"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_int_equal(aq_arch_parse(wrong[i]), AQ_ARCH_UNKNOWN);
}

TEST(only_exact_pci_ids_name_a_part)
{
    assert_int_equal(aq_arch_from_pci(0x8086, 0xe20b), AQ_ARCH_INTEL_GPU_BMG_G21);
    assert_int_equal(aq_arch_from_pci(0x8086, 0xb090), AQ_ARCH_UNKNOWN);
    assert_int_equal(aq_arch_from_pci(0x10de, 0xe20b), AQ_ARCH_UNKNOWN);
    assert_int_equal(aq_arch_from_intel_ip(0x0500403f), AQ_ARCH_INTEL_GPU_BMG_G21);
    assert_int_equal(aq_arch_from_intel_ip(0x05004000 | 0x3fc0), AQ_ARCH_INTEL_GPU_BMG_G21);
}

TEST(order_stays_within_a_vendor)
{
    assert_true(aq_arch_at_least(AQ_ARCH_NVIDIA_GPU_SM_100, AQ_ARCH_NVIDIA_GPU_SM_90));
    assert_true(aq_arch_at_least(AQ_ARCH_AMD_GPU_GFX1030, AQ_ARCH_AMD_GPU_GFX90A));
    assert_false(aq_arch_at_least(AQ_ARCH_INTEL_GPU_DG1, AQ_ARCH_INTEL_GPU_PVC));
    assert_false(aq_arch_at_least(AQ_ARCH_INTEL_GPU_PVC, AQ_ARCH_NVIDIA_GPU_SM_30));
    assert_false(aq_arch_at_least(AQ_ARCH_NVIDIA_GPU_SM_30, AQ_ARCH_INTEL_GPU_PVC));
    assert_false(aq_arch_at_least(AQ_ARCH_INTEL_CPU_SPR, AQ_ARCH_AARCH64));
    assert_false(aq_arch_at_least(AQ_ARCH_UNKNOWN, AQ_ARCH_UNKNOWN));
}

TEST(compatibility_is_one_way_and_not_order)
{
    assert_true(aq_arch_runs(AQ_ARCH_INTEL_GPU_LNL_M, AQ_ARCH_INTEL_GPU_BMG_G21));
    assert_false(aq_arch_runs(AQ_ARCH_INTEL_GPU_BMG_G21, AQ_ARCH_INTEL_GPU_LNL_M));
    assert_true(aq_arch_runs(AQ_ARCH_NVIDIA_GPU_SM_89, AQ_ARCH_NVIDIA_GPU_SM_80));
    assert_false(aq_arch_runs(AQ_ARCH_NVIDIA_GPU_SM_90, AQ_ARCH_NVIDIA_GPU_SM_80));
    assert_false(aq_arch_runs(AQ_ARCH_NVIDIA_GPU_SM_87, AQ_ARCH_NVIDIA_GPU_SM_80));
}

TEST(families_features_and_targets)
{
    aq_features features;
    assert_true(aq_arch_in(AQ_ARCH_INTEL_GPU_LNL_M, "Xe2"));
    assert_true(aq_arch_in(AQ_ARCH_NVIDIA_GPU_SM_120, "nvidia_gpu"));
    assert_true(aq_arch_in(AQ_ARCH_NVIDIA_GPU_SM_90, "sm_90"));
    assert_true(aq_arch_in(AQ_ARCH_INTEL_GPU_PVC, " Intel-GPU-PVC"));
    assert_false(aq_arch_in(AQ_ARCH_NVIDIA_GPU_SM_90, "sm_80"));
    assert_false(aq_arch_in(AQ_ARCH_UNKNOWN, "no such word"));
    assert_false(aq_arch_in(AQ_ARCH_INTEL_GPU_LNL_M, "xe"));
    assert_int_equal(aq_arch_features(AQ_ARCH_INTEL_GPU_ACM_G10, &features), AQ_OK);
    assert_int_equal(aq_has(&features, AQ_FEATURE_FP64), AQ_NO);
    assert_int_equal(aq_has(&features, AQ_FEATURE_MATRIX), AQ_YES);
    aq_arch_features(AQ_ARCH_NVIDIA_GPU_SM_75, &features);
    assert_int_equal(aq_has(&features, AQ_FEATURE_MATRIX), AQ_UNKNOWN);
    assert_string_equal(aq_arch_target(AQ_ARCH_INTEL_GPU_BMG_G21, "ocloc"), "bmg-g21");
    assert_null(aq_arch_target(AQ_ARCH_INTEL_GPU_LNL_M, "kokkos"));
}

TEST(a_missing_loader_gives_a_status_and_stays_unloaded)
{
    aq_identity identity;
    aq_memory memory;
    void *handle = &identity;
    assert_int_equal(aq_identify_ze(handle, NULL, &identity), AQ_NO_RUNTIME);
    assert_int_equal(aq_identify_cl(handle, NULL, &identity), AQ_NO_RUNTIME);
    assert_int_equal(aq_identify_cuda(0, &identity), AQ_NO_RUNTIME);
    assert_int_equal(arch_of((struct _cl_device_id *)handle), AQ_ARCH_UNKNOWN);
    assert_int_equal(aq_memory_of_ze(handle, &memory), AQ_NO_RUNTIME);
    assert_true(memory.free == AQ_SIZE_UNKNOWN && memory.total == AQ_SIZE_UNKNOWN && memory.reason);
    assert_null(dlopen("libze_loader.so.1", RTLD_LAZY | RTLD_NOLOAD));
    assert_null(dlopen("libOpenCL.so.1", RTLD_LAZY | RTLD_NOLOAD));
}

TEST(null_arguments_give_a_status)
{
    aq_identity identity;
    aq_inventory *inventory;
    char text[8];
    assert_int_equal(aq_identify_ze(NULL, NULL, &identity), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_identify_cl(NULL, NULL, NULL), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_identify_cuda(-1, &identity), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_device_identity(NULL, &identity), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_scan(0, &inventory), AQ_BAD_ARGUMENT);
    assert_int_equal(arch_of((struct _ze_device_handle_t *)NULL), AQ_ARCH_UNKNOWN);
    assert_int_equal(arch_of((aq_device *)NULL), AQ_ARCH_UNKNOWN);
    assert_int_equal(aq_describe_ze(NULL, text, sizeof text), aq_describe_ze(NULL, NULL, 0));
    assert_string_equal(text, "arch: u");
}

TEST(only_an_unreported_architecture_is_a_skip)
{
    assert_int_equal(aq_test_exit_code(AQ_OK), 0);
    assert_int_equal(aq_test_exit_code(AQ_NOT_REPORTED), 77);
    assert_int_equal(aq_test_exit_code(AQ_DRIVER_ERROR), 99);
    assert_int_equal(aq_test_exit_code(AQ_NO_RUNTIME), 99);
}

TEST(released_structs_are_frozen)
{
#define FROZEN(type, member, offset) assert_int_equal(offsetof(type, member), offset)
    assert_int_equal(sizeof(aq_identity), 32);
    FROZEN(aq_identity, source, 4);
    FROZEN(aq_identity, code, 8);
    FROZEN(aq_identity, pci_vendor, 12);
    FROZEN(aq_identity, pci_device, 14);
    FROZEN(aq_identity, driver_error, 16);
    FROZEN(aq_identity, conflict, 20);
    assert_int_equal(sizeof(aq_memory), 32);
    FROZEN(aq_memory, free, 8);
    FROZEN(aq_memory, reason, 16);
    assert_int_equal(sizeof(aq_features), 16);
    FROZEN(aq_features, lacks, 4);
    FROZEN(aq_features, sub_group_sizes, 8);
    assert_int_equal(sizeof(aq_reason), 1024);
    assert_int_equal(sizeof(aq_value), 1032);
    FROZEN(aq_value, text, 8);
    assert_int_equal(sizeof(aq_answer), 1032);
    FROZEN(aq_answer, reason, 8);
    assert_int_equal(sizeof(aq_flags), 9216);
    FROZEN(aq_flags, reason, 8192);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_parses_back),
        cmocka_unit_test(aliases_ignore_case_dashes_and_blanks),
        cmocka_unit_test(near_misses_are_unknown),
        cmocka_unit_test(only_exact_pci_ids_name_a_part),
        cmocka_unit_test(order_stays_within_a_vendor),
        cmocka_unit_test(compatibility_is_one_way_and_not_order),
        cmocka_unit_test(families_features_and_targets),
        cmocka_unit_test(a_missing_loader_gives_a_status_and_stays_unloaded),
        cmocka_unit_test(null_arguments_give_a_status),
        cmocka_unit_test(only_an_unreported_architecture_is_a_skip),
        cmocka_unit_test(released_structs_are_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
