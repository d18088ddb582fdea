/* Fails each allocation in turn. A call must then say so, or give its usual answer, and it must
 * free what it took. The linker sends the library's allocations here. */
#include "judged.h"

#include "diagnose/anonymise.h"
#include "diagnose/device_groups.h"
#include "diagnose/digests.h"
#include "diagnose/fit_matrix.h"
#include "diagnose/summary.h"
#include "query/narrowing.h"

#include <stdlib.h>

static long allocations, doomed_allocation = AQI_NONE, live_blocks;

static bool may_allocate(void)
{
    return allocations++ != doomed_allocation;
}

static void *counted(void *block)
{
    live_blocks += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), __real_free(void *block);
char *__real_strdup(const char *text);

void *__wrap_malloc(size_t size)
{
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!block)
        return __wrap_malloc(size);
    return may_allocate() ? __real_realloc(block, size) : NULL;
}

char *__wrap_strdup(const char *text)
{
    return may_allocate() ? counted(__real_strdup(text)) : NULL;
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const char record[] =
    RECORD("label pool=a\nvariable ONEAPI_DEVICE_SELECTOR=*:gpu\n"
           "variable CUDA_VISIBLE_DEVICES=0,1\n" WORKING("level_zero") PVC_VIEW("03")
               WORKING("cuda") NVIDIA_VIEW("1a", "0", "80") NVIDIA_VIEW("1b", "1", "90")
                   WORKING("kernel") PVC_FUNCTION("03"));

/* It describes its answer, or gives false if it was told that memory ran out. */
typedef bool job(aqi_buffer *answer);

static void fail_each_allocation(job *run)
{
    char usual[4096], actual[4096];
    aqi_buffer answer = AQI_BUFFER_OVER(usual);
    allocations = 0;
    assert_true(run(&answer));
    long count = allocations, live_before = live_blocks;
    assert_true(count > 0);
    for (long doomed = 0; doomed < count; doomed++) {
        answer = AQI_BUFFER_OVER(actual);
        allocations = 0;
        doomed_allocation = doomed;
        bool answered = run(&answer);
        doomed_allocation = AQI_NONE;
        if (answered)
            assert_string_equal(actual, usual);
        assert_int_equal(live_blocks, live_before);
    }
}

static bool had_memory(aq_status status)
{
    if (status != AQ_NO_MEMORY)
        assert_int_equal(status, AQ_OK);
    return status == AQ_OK;
}

static bool ask_in_public(aqi_buffer *out)
{
    aq_inventory *inventory;
    aq_answer answer;
    aq_flags here, named;
    bool answered = had_memory(aq_inventory_parse(record, strlen(record), &inventory, NULL)) &&
                    had_memory(aq_check_inventory(inventory, "known_ip_zero || sm_75", &answer)) &&
                    had_memory(aq_flags_for_inventory(inventory, "sycl", NULL, &here)) &&
                    had_memory(aq_flags_for_names("xe2,sm_90", "sycl", NULL, &named));
    if (answered)
        aqi_buffer_print(out, "%d %s %s %s", answer.truth, answer.reason, here.text, named.text);
    aq_inventory_free(inventory);
    return answered;
}

static const char *sample;

static bool judge_a_binary(aqi_buffer *out)
{
    aq_binary *binary;
    aq_fit fit;
    bool answered = had_memory(aq_inspect(sample, &binary, NULL)) &&
                    had_memory(aq_fits_names(binary, "sm_75 gfx942 lnl", &fit));
    if (answered)
        aqi_buffer_print(out, "%d %s", fit.verdict, aq_binary_target_at(binary, 0)->name);
    aq_binary_free(binary);
    return answered;
}

TEST(the_public_functions)
{
    fail_each_allocation(ask_in_public);
    for (aqi_items name = aqi_items_of("nv-thin.a nv-in-rodata.so nv124.o amd-ccob-mixed.so "
                                       "amd-openmp.so sycl-lld.so sycl-compressed.exe",
                                       " ");
         aqi_next_item(&name);) {
        aqi_sentence path = aqi_say("tests/data/binaries/%s", name.text);
        sample = path.text;
        fail_each_allocation(judge_a_binary);
    }
}

static aqi_scope scope;

static bool narrow(aqi_buffer *out)
{
    aqi_narrowing narrowing = {0};
    aqi_verdict verdict = aqi_judge_test(&scope);
    bool answered = verdict.result == AQI_RESULT_YES && aqi_narrow(&scope, &verdict, &narrowing);
    const aqi_pairs variables = narrowing.variables;
    for (size_t i = 0; i < variables.count; i++)
        aqi_buffer_print(out, "%s=%s ", variables.items[i].key, variables.items[i].value);
    aqi_narrowing_free(&narrowing);
    return answered;
}

static bool examine(aqi_buffer *out)
{
    aqi_findings findings = {0};
    bool answered = aqi_examine(&scope, &findings);
    aqi_buffer_print(out, "%zu", findings.count);
    aqi_findings_free(&findings);
    return answered;
}

static bool group_devices(aqi_buffer *out)
{
    aqi_device_groups groups = {0};
    bool answered = aqi_group_devices(&scope, &scope.variable, &groups);
    aqi_buffer_print(out, "%zu", groups.count);
    aqi_device_groups_free(&groups);
    return answered;
}

static bool digest_findings(aqi_buffer *out)
{
    aqi_findings findings = {0};
    aqi_statements digest = {0};
    aqi_groups by_advice = {0};
    bool answered = aqi_examine(&scope, &findings);
    for (aqi_items machine = aqi_items_of("a b", " "); answered && aqi_next_item(&machine);)
        for (size_t i = 0; i < findings.count; i++)
            aqi_digest_finding(&digest, machine.text, &findings.items[i]);
    answered =
        answered && aqi_statements_finish(&digest) && aqi_group_by_advice(&digest, &by_advice);
    if (answered)
        aqi_buffer_print(out, "%zu %zu %zu", aqi_statement_count(&digest),
                         aqi_owner_count(&digest, 0), by_advice.members.count);
    aqi_groups_free(&by_advice);
    aqi_statements_free(&digest);
    aqi_findings_free(&findings);
    return answered;
}

static bool fill_a_matrix(aqi_buffer *out)
{
    const aqi_code code = {.doubt = "its code is kept elsewhere"};
    const aqi_fit fit = {.verdict = AQ_VERDICT_UNKNOWN};
    aqi_fit_matrix matrix = {0};
    bool answered = aqi_fit_matrix_add(&matrix, 0, 0, &code, &fit) &&
                    aqi_fit_matrix_add(&matrix, 1, 0, &code, &fit) &&
                    aqi_fit_matrix_finish(&matrix);
    if (answered)
        aqi_buffer_print(out, "%zu %s", matrix.like_files.members.items[0].count,
                         aqi_fit_line_at(&matrix, 0, 0).text);
    aqi_fit_matrix_free(&matrix);
    return answered;
}

static bool summarise(aqi_buffer *out)
{
    aqi_summary summary = {.label = "pool"};
    bool answered = aqi_summary_add(&summary, "a", &scope) && aqi_summary_finish(&summary);
    if (answered)
        aqi_buffer_print(out, "%zu %s", summary.rows.count, summary.members.items[0].profile);
    aqi_summary_free(&summary);
    return answered;
}

static bool anonymise(aqi_buffer *out)
{
    aqi_machine machine = {0};
    aqi_sentence problem;
    bool answered =
        read_machine(record, &machine, &problem) == AQI_RESULT_YES && aqi_anonymise(&machine);
    if (answered)
        aqi_record_write(out, &machine);
    aqi_machine_free(&machine);
    return answered && !out->out_of_memory;
}

TEST(the_logic_behind_the_command)
{
    aqi_request request = {.requirement = parsed("sm_90")};
    scope = aqi_scope_of(judged(record), &request);
    fail_each_allocation(narrow);
    fail_each_allocation(examine);
    fail_each_allocation(group_devices);
    fail_each_allocation(digest_findings);
    fail_each_allocation(fill_a_matrix);
    fail_each_allocation(summarise);
    fail_each_allocation(anonymise);
    aqi_request_free(&request);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_public_functions),
        cmocka_unit_test(the_logic_behind_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
