/* Expressions and compiler flags through the public header. */
#include "loaded.h"

#include <stdio.h>

#define NEWER_THAN_THE_TABLES RECORD(WORKING("cuda") NVIDIA_VIEW("1a", "0", "130"))
#define TWO_NVIDIA_GPUS WORKING("cuda") NVIDIA_VIEW("1a", "0", "80") NVIDIA_VIEW("1b", "1", "90")

static aq_answer answer;
static aq_flags flags;

static void assert_answer(aq_status status, aq_truth truth, const char *why)
{
    assert_int_equal(status, AQ_OK);
    assert_int_equal(answer.truth, truth);
    assert_int_equal(*answer.reason == '\0', truth == AQ_YES);
    assert_contains(answer.reason, why);
}

static void assert_no_answer(aq_status status, aq_status expected, const char *why)
{
    assert_int_equal(status, expected);
    assert_int_equal(answer.truth, AQ_UNKNOWN);
    assert_contains(answer.reason, why);
}

TEST(a_gpu_newer_than_the_tables_has_its_place_in_the_order)
{
    const aq_inventory *inventory = loaded(NEWER_THAN_THE_TABLES);
    const aq_device *gpu = aq_inventory_at(inventory, 0);
    assert_int_equal(arch_of(gpu), AQ_ARCH_UNKNOWN);
    assert_answer(aq_check_inventory(inventory, "arch >= sm_80", &answer), AQ_YES, "");
    assert_answer(aq_check(gpu, "arch >= sm_80", &answer), AQ_YES, "");
    assert_answer(aq_check(aq_device_view_at(gpu, 0), "arch < sm_80", &answer), AQ_NO, "sm_130");
    assert_answer(aq_check_name("sm_130", "arch >= sm_80", &answer), AQ_YES, "");
}

TEST(an_answer_counts_the_matching_devices)
{
    const aq_inventory *inventory = loaded(RECORD(TWO_NVIDIA_GPUS));
    assert_answer(aq_check_inventory(inventory, "arch >= sm_80", &answer), AQ_YES, "");
    assert_int_equal(answer.count, 2);
    assert_answer(aq_check(aq_inventory_at(inventory, 0), "sm_90", &answer), AQ_NO, "sm_90");
    assert_int_equal(answer.count, 0);
    assert_answer(aq_check_inventory(inventory, "memory > 1G", &answer), AQ_UNKNOWN, "memory");
}

TEST(the_selector_of_a_record_is_obeyed)
{
    const aq_inventory *narrowed =
        loaded(RECORD("variable ONEAPI_DEVICE_SELECTOR=cuda:0\n" TWO_NVIDIA_GPUS));
    assert_answer(aq_check_inventory(narrowed, "sm_90", &answer), AQ_NO, "");
    const aq_inventory *spoilt =
        loaded(RECORD("variable ONEAPI_DEVICE_SELECTOR=cuba:0\n" TWO_NVIDIA_GPUS));
    assert_no_answer(aq_check_inventory(spoilt, "sm_90", &answer), AQ_BAD_ARGUMENT,
                     "ONEAPI_DEVICE_SELECTOR");
    assert_int_equal(aq_flags_for_inventory(spoilt, "sycl", NULL, &flags), AQ_BAD_ARGUMENT);
    assert_int_equal(aq_flags_for_inventory(spoilt, "nvcc", NULL, &flags), AQ_OK);
}

TEST(a_misspelling_or_a_fault_is_never_a_no)
{
    const aq_inventory *crashed = loaded(RECORD(SOURCE("cuda", "crashed")));
    assert_no_answer(aq_check_inventory(crashed, "sm_90", &answer), AQ_DRIVER_ERROR, "crashed");
    assert_no_answer(aq_check_inventory(crashed, "hoper", &answer), AQ_BAD_ARGUMENT, "'hopper'");
    assert_no_answer(aq_check_name("pvcc", "fp64", &answer), AQ_BAD_ARGUMENT, "pvc");
    assert_no_answer(aq_check_name("pvc", " ", &answer), AQ_BAD_ARGUMENT, "expression");
    assert_no_answer(aq_check_name("pvc", NULL, &answer), AQ_BAD_ARGUMENT, "bad argument");
    assert_no_answer(aq_check_ze(NULL, "fp64", &answer), AQ_BAD_ARGUMENT, "bad argument");
    assert_no_answer(aq_check_cuda(0, "fp64", &answer), AQ_NO_RUNTIME, "not loaded");
}

TEST(a_reason_is_safe_to_print)
{
    const aq_inventory *inventory = loaded(RECORD(SOURCE("cuda", "error") "detail a\\x1b[2Jb\n"));
    assert_no_answer(aq_check_inventory(inventory, "cuda", &answer), AQ_DRIVER_ERROR, "a?[2Jb");
}

static void assert_flags(aq_status status, const char *text)
{
    assert_int_equal(status, AQ_OK);
    assert_string_equal(flags.text, text);
}

static void assert_no_flags(aq_status status, aq_status expected, const char *why)
{
    assert_int_equal(status, expected);
    assert_string_equal(flags.text, "");
    assert_contains(flags.reason, why);
}

TEST(flags_come_from_names_or_from_an_inventory)
{
    assert_flags(aq_flags_for_names("SM_90, sm_80", "torch", NULL, &flags), "8.0;9.0");
    assert_flags(aq_flags_for_inventory(loaded(RECORD(TWO_NVIDIA_GPUS)), "torch", "12.8", &flags),
                 "8.0;9.0");
    assert_flags(aq_flags_for_inventory(loaded(NEWER_THAN_THE_TABLES), "torch", NULL, &flags),
                 "13.0");
}

TEST(each_lack_of_flags_has_its_status_and_reason)
{
    assert_no_flags(aq_flags_for_names("sm_90", "nvc", NULL, &flags), AQ_BAD_ARGUMENT, "'nvcc'");
    assert_no_flags(aq_flags_for_names("hoper", "nvcc", NULL, &flags), AQ_BAD_ARGUMENT, "hopper");
    assert_no_flags(aq_flags_for_names("sm_90", "nvcc", "new", &flags), AQ_BAD_ARGUMENT, "'new'");
    assert_no_flags(aq_flags_for_names("sm_90", "nvcc", "11.0", &flags), AQ_UNSUPPORTED, "11.8");
    assert_no_flags(aq_flags_for_inventory(loaded(RECORD(TWO_NVIDIA_GPUS)), "kokkos", NULL, &flags),
                    AQ_AMBIGUOUS, "one architecture");
    assert_no_flags(aq_flags_for_inventory(loaded(RECORD(WORKING("kernel"))), "nvcc", NULL, &flags),
                    AQ_NO_DEVICE, "GPU");
    assert_no_flags(
        aq_flags_for_inventory(loaded(RECORD(SOURCE("cuda", "crashed"))), "nvcc", NULL, &flags),
        AQ_DRIVER_ERROR, "crashed");
}

TEST(the_header_and_the_library_have_one_version)
{
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", AQ_VERSION_MAJOR, AQ_VERSION_MINOR,
             AQ_VERSION_PATCH);
    assert_string_equal(aq_version(), version);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gpu_newer_than_the_tables_has_its_place_in_the_order),
        cmocka_unit_test(an_answer_counts_the_matching_devices),
        cmocka_unit_test(the_selector_of_a_record_is_obeyed),
        cmocka_unit_test(a_misspelling_or_a_fault_is_never_a_no),
        cmocka_unit_test(a_reason_is_safe_to_print),
        cmocka_unit_test(flags_come_from_names_or_from_an_inventory),
        cmocka_unit_test(each_lack_of_flags_has_its_status_and_reason),
        cmocka_unit_test(the_header_and_the_library_have_one_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
