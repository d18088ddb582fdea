/* Findings, drift, summaries and anonymous records, as data. */
#include "judged.h"

#include "diagnose/anonymise.h"
#include "diagnose/drift.h"
#include "diagnose/findings.h"
#include "diagnose/inquiry.h"
#include "diagnose/summary.h"

static const aqi_request every_gpu = {0};

#define PVC_WITH_DRIVER(version)                                                                   \
    RECORD(WORKING("level_zero") PVC_VIEW("03") "driver_version " version "\n")

static void assert_problem(const char *record, aqi_finding_code code, const char *next)
{
    aqi_scope scope = aqi_scope_of(judged(record), &every_gpu);
    aqi_findings findings = {0};
    size_t found = 0;
    assert_true(aqi_examine(&scope, &findings));
    for (size_t i = 0; i < findings.count; i++) {
        const aqi_finding *finding = &findings.items[i];
        if (finding->reason.code != code)
            continue;
        assert_int_equal(finding->severity, AQI_PROBLEM);
        assert_contains(finding->reason.next.text, next);
        found++;
    }
    assert_true(found);
    aqi_findings_free(&findings);
}

TEST(all_evidence_is_for_a_cause_of_the_tables)
{
    for (size_t i = 0; aqi_all_evidence[i]; i++)
        for (const aqi_cause_evidence *evidence = aqi_all_evidence[i]; evidence->cause; evidence++)
            assert_non_null(aqi_cause_named(evidence->cause));
}

TEST(an_error_code_means_what_the_row_of_its_own_source_says)
{
    assert_problem(RECORD(SOURCE("cuda", "error") "step init\nerror 803\n"),
                   AQI_FINDING_VERSION_MISMATCH, "libcuda");
    assert_problem(RECORD(SOURCE("nvml", "error") "step init\nerror 803\n"),
                   AQI_FINDING_DRIVER_ERROR, "");
}

static void note_change(void *changes, const aqi_change *change)
{
    aqi_buffer_print(changes, "%s: %s to %s;", change->kind, change->before, change->after);
}

static void assert_drift(const char *before, const char *after, const char *expected)
{
    aqi_machine old = {0}, new = {0};
    aqi_sentence problem;
    aqi_buffer changes = {0};
    assert_int_equal(read_machine(before, &old, &problem), AQI_RESULT_YES);
    assert_int_equal(read_machine(after, &new, &problem), AQI_RESULT_YES);
    assert_true(
        aqi_find_drift("", &old, &new, AQ_SCAN_ALL,
                       &(aqi_drift_handler){.on_change = note_change, .context = &changes}));
    assert_string_equal(aqi_buffer_text(&changes), expected);
    aqi_buffer_free(&changes);
    aqi_machine_free(&old);
    aqi_machine_free(&new);
}

TEST(a_new_driver_is_drift_and_free_memory_is_not)
{
    assert_drift(PVC_WITH_DRIVER("1.3.30000"), PVC_WITH_DRIVER("1.3.30000\nmemory_free 1"), "");
    assert_drift(PVC_WITH_DRIVER("1.3.30000"), PVC_WITH_DRIVER("1.3.31000"),
                 "driver_changed: 1.3.30000 to 1.3.31000;");
}

TEST(the_machine_that_differs_from_its_like_is_the_outlier)
{
    const char *names[] = {"a", "b", "odd", "c", "d"};
    const char *bmg = RECORD(WORKING("level_zero") BMG_VIEW("03"));
    const char *records[] = {PVC_WITH_DRIVER("1.3.30000"), PVC_WITH_DRIVER("1.3.30000"),
                             PVC_WITH_DRIVER("1.3.31000"), bmg, bmg};
    aqi_summary summary = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        aqi_scope scope = aqi_scope_of(judged(records[i]), &every_gpu);
        assert_true(aqi_summary_add(&summary, names[i], &scope));
    }
    assert_true(aqi_summary_finish(&summary));
    assert_int_equal(summary.rows.count, 3);
    assert_int_equal(summary.members.count, COUNT_OF(names));
    for (size_t i = 0; i < summary.members.count; i++) {
        const aqi_member *member = &summary.members.items[i];
        assert_int_equal(member->is_outlier, aqi_equal(member->name, "odd"));
    }
    aqi_summary_free(&summary);
}

TEST(no_uuid_survives_in_an_anonymous_mask_however_it_is_typed)
{
    const char *masks[] = {"GPU-5ec2e7aa",     "0, GPU-5ec2e7aa", "gpu-5ec2e7aa",
                           "MIG-GPU-5ec2e7aa", "5ec2e7aa-0000",   "GPU-00;GPU-5ec2e7aa"};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        aqi_machine machine = {0};
        aqi_buffer text = {0};
        assert_true(aqi_pairs_add(&machine.variables, "CUDA_VISIBLE_DEVICES", masks[i]));
        assert_true(aqi_anonymise(&machine));
        aqi_record_write(&text, &machine);
        assert_contains(text.text, "CUDA_VISIBLE_DEVICES=");
        if (strstr(text.text, "ec2e7aa"))
            fail_msg("%s", text.text);
        aqi_buffer_free(&text);
        aqi_machine_free(&machine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_evidence_is_for_a_cause_of_the_tables),
        cmocka_unit_test(an_error_code_means_what_the_row_of_its_own_source_says),
        cmocka_unit_test(a_new_driver_is_drift_and_free_memory_is_not),
        cmocka_unit_test(the_machine_that_differs_from_its_like_is_the_outlier),
        cmocka_unit_test(no_uuid_survives_in_an_anonymous_mask_however_it_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
