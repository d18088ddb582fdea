/* Binaries through the public header. */
#include "testing.h"

#include <archquery/archquery.h>

#define SAMPLES "tests/data/binaries/"

static aq_binary *inspected(const char *path)
{
    aq_binary *binary;
    assert_int_equal(aq_inspect(path, &binary, NULL), AQ_OK);
    return binary;
}

TEST(a_binary_lists_its_targets)
{
    aq_binary *binary = inspected(SAMPLES "nv-two.so");
    assert_string_equal(aq_binary_target_at(binary, 0)->name, "sm_80");
    const aq_target *last = aq_binary_target_at(binary, 2);
    assert_string_equal(last->name, "compute_90");
    assert_string_equal(aq_code_kind_name(last->kind), "jit");
    assert_int_equal(last->containers, 1);
    assert_null(aq_binary_target_at(binary, 3));
    assert_null(aq_binary_doubt(binary));
    aq_binary_free(binary);
    binary = inspected(SAMPLES "nv-rdc-unlinked.so");
    assert_contains(aq_binary_doubt(binary), "not linked");
    aq_binary_free(binary);
}

TEST(of_several_names_the_worst_decides)
{
    aq_binary *binary = inspected(SAMPLES "nv-mixed.so");
    aq_fit fit;
    assert_int_equal(aq_fits_names(binary, "sm_86, sm_120, pvc", &fit), AQ_OK);
    assert_string_equal(aq_verdict_name(fit.verdict), "partial");
    assert_int_equal(fit.arch, AQ_ARCH_NVIDIA_GPU_SM_120);
    assert_true(fit.containers == 2 && fit.native == 0 && fit.jit == 1);
    assert_contains(fit.reason, "rebuild with -arch=sm_120");
    assert_int_equal(aq_fits_names(binary, "sm_91", &fit), AQ_BAD_ARGUMENT);
    assert_int_equal(fit.verdict, AQ_VERDICT_UNKNOWN);
    assert_contains(fit.reason, "sm_91");
    aq_binary_free(binary);
}

TEST(an_inventory_and_its_devices_are_judged)
{
    aq_inventory *inventory;
    aq_binary *cuda, *hip = inspected(SAMPLES "amd-two.o");
    aq_fit fit;
    assert_int_equal(aq_inventory_load("docs/examples/fleet/h100-01.record", &inventory, NULL),
                     AQ_OK);
    assert_int_equal(aq_binary_from_targets("sm_80,compute_80", &cuda, NULL), AQ_OK);
    assert_int_equal(aq_fits_inventory(cuda, inventory, &fit), AQ_OK);
    assert_int_equal(fit.verdict, AQ_VERDICT_JIT);
    assert_int_equal(aq_fits_inventory(hip, inventory, &fit), AQ_OK);
    assert_int_equal(fit.verdict, AQ_VERDICT_NONE);
    const aq_device *view = aq_device_view_at(aq_inventory_at(inventory, 0), 0);
    assert_int_equal(aq_fits_device(cuda, view, &fit), AQ_OK);
    assert_int_equal(fit.verdict, AQ_VERDICT_JIT);
    assert_int_equal(aq_fits_device(cuda, aq_inventory_at(inventory, 1), &fit), AQ_UNSUPPORTED);
    aq_binary_free(cuda);
    aq_binary_free(hip);
    aq_inventory_free(inventory);
}

TEST(bad_arguments_have_reasons)
{
    aq_binary *binary = inspected(SAMPLES "host-only.exe");
    aq_reason reason;
    aq_fit fit;
    assert_int_equal(aq_fits_names(binary, "sm_90", &fit), AQ_OK);
    assert_int_equal(fit.verdict, AQ_VERDICT_UNKNOWN);
    assert_int_equal(aq_fits_names(binary, NULL, &fit), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_fits_device(NULL, NULL, NULL), AQ_BAD_ARGUMENT);
    aq_binary_free(binary);
    assert_int_equal(aq_inspect(SAMPLES, &binary, &reason), AQ_BAD_ARGUMENT);
    assert_contains(reason.text, "not a regular file");
    assert_null(binary);
    assert_int_equal(aq_binary_from_targets("sm_9000", &binary, &reason), AQ_BAD_ARGUMENT);
    assert_contains(reason.text, "sm_9000");
    assert_int_equal(aq_inspect(NULL, &binary, NULL), AQ_BAD_ARGUMENT);
    aq_binary_free(NULL);
}

TEST(aq_arch_runs_agrees_with_a_binary_for_each_pair)
{
    aq_arch built, gpu;
    size_t pairs = 0;
    for (size_t i = 0; (built = aq_arch_at(i)); i++) {
        aq_binary *binary;
        if (aq_binary_from_targets(aq_arch_name(built), &binary, NULL) != AQ_OK)
            continue; /* a CPU */
        for (size_t n = 0; (gpu = aq_arch_at(n)); n++, pairs++) {
            aq_fit fit;
            assert_int_equal(aq_fits_names(binary, aq_arch_name(gpu), &fit), AQ_OK);
            assert_int_equal(fit.verdict == AQ_VERDICT_NATIVE, aq_arch_runs(gpu, built));
        }
        aq_binary_free(binary);
    }
    assert_true(pairs > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_binary_lists_its_targets),
        cmocka_unit_test(of_several_names_the_worst_decides),
        cmocka_unit_test(an_inventory_and_its_devices_are_judged),
        cmocka_unit_test(bad_arguments_have_reasons),
        cmocka_unit_test(aq_arch_runs_agrees_with_a_binary_for_each_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
