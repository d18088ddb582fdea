/* Whether a test should run, where, and when that can be said without waiting. */
#include "judged.h"

#include "query/narrowing.h"
#include "query/patience.h"

#define TWO_NVIDIA_GPUS WORKING("cuda") NVIDIA_VIEW("1a", "0", "80") NVIDIA_VIEW("1b", "1", "90")

static void assert_check(const char *record, const char *requirement, size_t count,
                         aqi_result result, aqi_cause cause)
{
    aqi_request request = {.requirement = parsed(requirement), .count = count};
    aqi_scope scope = aqi_scope_of(judged(record), &request);
    aqi_verdict verdict = aqi_check(&scope);
    assert_int_equal(verdict.result, result);
    assert_int_equal(verdict.cause, cause);
    aqi_request_free(&request);
}

TEST(a_check_counts_devices_and_not_views)
{
    const char *one_card =
        RECORD(WORKING("level_zero") PVC_VIEW("03") WORKING("opencl") PVC_VIEW("03"));
    assert_check(one_card, "pvc", 1, AQI_RESULT_YES, AQI_NO_CAUSE);
    assert_check(one_card, "pvc", 2, AQI_RESULT_NO, AQI_CAUSE_TOO_FEW_MATCHES);
    assert_check(one_card, "bmg", 0, AQI_RESULT_NO, AQI_CAUSE_NO_MATCH);
    assert_check(one_card, "memory > 1G", 0, AQI_RESULT_UNKNOWN, AQI_CAUSE_UNDECIDED_VIEW);
}

TEST(a_crash_matters_only_where_it_could_hide_a_match)
{
    const char *record = RECORD(WORKING("level_zero") PVC_VIEW("03") SOURCE("cuda", "crashed"));
    assert_check(record, "pvc", 0, AQI_RESULT_YES, AQI_NO_CAUSE);
    assert_check(record, "bmg", 0, AQI_RESULT_NO, AQI_CAUSE_NO_MATCH);
    assert_check(record, "sm_90", 0, AQI_RESULT_FAULT, AQI_CAUSE_FAILED_REPORT);
}

TEST(a_denied_node_is_a_fault_and_the_node_of_another_job_is_not)
{
#define H100_WITH(access)                                                                          \
    RECORD(SOURCE("cuda", "no_device") WORKING("kernel")                                           \
               FUNCTION("1a", "0x10de", "0x2330", "nvidia", access))
    assert_check(H100_WITH("denied"), "sm_90", 0, AQI_RESULT_FAULT, AQI_CAUSE_DENIED_DEVICE);
    assert_check(H100_WITH("blocked"), "sm_90", 0, AQI_RESULT_NO, AQI_CAUSE_MATCH_IS_UNUSABLE);
}

static void assert_test_gets(const char *record, const char *requirement, const char *expectation,
                             aqi_outlook outlook, const char *cuda_mask)
{
    aqi_request request = {.requirement = parsed(requirement), .expectation = parsed(expectation)};
    aqi_scope scope = aqi_scope_of(judged(record), &request);
    aqi_verdict verdict = aqi_judge_test(&scope);
    aqi_narrowing narrowing = {0};
    assert_int_equal(verdict.result, AQI_RESULT_YES);
    assert_int_equal(verdict.outlook, outlook);
    assert_true(aqi_narrow(&scope, &verdict, &narrowing));
    const char *mask = aqi_pairs_get(&narrowing.variables, "CUDA_VISIBLE_DEVICES");
    assert_string_equal(mask ? mask : "unchanged", cuda_mask);
    aqi_narrowing_free(&narrowing);
    aqi_request_free(&request);
}

TEST(a_test_is_left_only_the_gpus_that_share_its_outlook)
{
    assert_test_gets(RECORD(TWO_NVIDIA_GPUS), "cuda", NULL, AQI_SHOULD_PASS, "unchanged");
    assert_test_gets(RECORD(TWO_NVIDIA_GPUS), "sm_90", NULL, AQI_SHOULD_PASS, "1");
    assert_test_gets(RECORD(TWO_NVIDIA_GPUS), "sm_80", "sm_80", AQI_SHOULD_FAIL, "0");
    assert_test_gets(RECORD("variable CUDA_VISIBLE_DEVICES=6,4\n" TWO_NVIDIA_GPUS), "sm_90", NULL,
                     AQI_SHOULD_PASS, "4");
}

TEST(a_check_waits_only_for_a_driver_that_could_change_its_answer)
{
    const aqi_inventory *so_far = judged(RECORD(SOURCE("level_zero", "timed_out") TWO_NVIDIA_GPUS));
    aqi_request settled = {.requirement = parsed("sm_90")}, open = {.requirement = parsed("pvc")};
    assert_true(aqi_check_is_settled(&settled, so_far));
    assert_false(aqi_check_is_settled(&open, so_far));
    aqi_request_free(&settled);
    aqi_request_free(&open);
}

static bool starts_late(uint32_t held_sources, const char *record, const char *driver)
{
    const aqi_held_back held = {.sources = held_sources};
    return aqi_is_held_back(&held, judged(record)->machine, aqi_next_source(AQ_SCAN_OPENCL, NULL),
                            driver);
}

TEST(a_driver_that_a_mask_makes_necessary_starts_with_its_vendors_runtime)
{
    const char *masked = RECORD("variable HIP_VISIBLE_DEVICES=1\n");
    const uint32_t all_but_hip = AQ_SCAN_ALL & ~(uint32_t)AQ_SCAN_HIP;
    assert_true(starts_late(AQ_SCAN_ALL, masked, "libamdocl64.so"));
    assert_false(starts_late(all_but_hip, masked, ""));
    assert_false(starts_late(all_but_hip, masked, "libamdocl64.so"));
    assert_true(starts_late(all_but_hip, masked, "libnvidia-opencl.so.1"));
    assert_true(
        starts_late(all_but_hip, RECORD("variable ROCR_VISIBLE_DEVICES=1\n"), "libamdocl64.so"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_counts_devices_and_not_views),
        cmocka_unit_test(a_crash_matters_only_where_it_could_hide_a_match),
        cmocka_unit_test(a_denied_node_is_a_fault_and_the_node_of_another_job_is_not),
        cmocka_unit_test(a_test_is_left_only_the_gpus_that_share_its_outlook),
        cmocka_unit_test(a_check_waits_only_for_a_driver_that_could_change_its_answer),
        cmocka_unit_test(a_driver_that_a_mask_makes_necessary_starts_with_its_vendors_runtime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
