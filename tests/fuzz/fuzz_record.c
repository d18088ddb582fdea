/* The record reader, and everything that a record which it accepts goes through. */
#include "cli/format/formats.h"
#include "diagnose/anonymise.h"
#include "diagnose/drift.h"
#include "diagnose/explain.h"
#include "diagnose/findings.h"
#include "query/narrowing.h"

#include <stdlib.h>

static void refuse_drift(void *context, const aqi_change *change)
{
    (void)context, (void)change;
    abort();
}

static void check_round_trip(const aqi_machine *machine)
{
    aqi_buffer first = {0}, copy = {0}, second = {0};
    aqi_machine again = {0};
    aqi_sentence problem;
    aqi_record_write(&first, machine);
    aqi_buffer_add(&copy, first.text, first.length);
    if (aqi_record_read(&copy, &again, &problem) != AQI_RESULT_YES)
        abort();
    aqi_record_write(&second, &again);
    if (!aqi_equal(first.text, second.text))
        abort();
    aqi_find_drift("", machine, &again, AQ_SCAN_ALL,
                   &(aqi_drift_handler){.on_change = refuse_drift});
    aqi_machine_free(&again);
    aqi_buffer_free(&first);
    aqi_buffer_free(&copy);
    aqi_buffer_free(&second);
}

static void judge_a_test(const aqi_inventory *inventory)
{
    aqi_request request = {0};
    aqi_syntax_error error;
    aqi_narrowing narrowing = {0};
    aqi_expression_parse("fp64 && memory >= 8G", &request.requirement, &error);
    aqi_expression_parse("known_ip_zero || gfx90a", &request.expectation, &error);
    aqi_scope scope = aqi_scope_of(inventory, &request);
    aqi_verdict verdict = aqi_judge_test(&scope);
    if (verdict.result == AQI_RESULT_YES)
        aqi_narrow(&scope, &verdict, &narrowing);
    else if (!*aqi_explain_verdict(&scope, &verdict).text)
        abort();
    aqi_narrowing_free(&narrowing);
    aqi_request_free(&request);
}

static void ask_everything(const aqi_machine *machine)
{
    static const aqi_request anything = {0};
    aqi_inventory *inventory = must(aqi_inventory_build(machine, AQ_SCAN_ALL));
    listing l = {.inventory = inventory,
                 .scope = aqi_scope_of(inventory, &anything),
                 .name = "name",
                 .verbose = true};
    aqi_findings findings = {0};
    l.scope.types = AQI_ALL_TYPES;
    for (const format *each = formats; each->name; each++)
        if (each->print)
            each->print(&l);
    l.verbose = false;
    print_text(&l);
    aqi_summary summary = {.is_for_jobs = true};
    if (aqi_summary_add(&summary, l.name, &l.scope) && aqi_summary_finish(&summary) &&
        summary.rows.count)
        print_matrix(&summary);
    aqi_summary_free(&summary);
    aqi_examine(&l.scope, &findings);
    judge_a_test(inventory);
    aqi_findings_free(&findings);
    aqi_inventory_free(inventory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    aqi_buffer text = {0};
    aqi_machine machine = {0};
    aqi_sentence problem;
    aqi_buffer_add(&text, (const char *)data, size);
    if (aqi_record_read(&text, &machine, &problem) == AQI_RESULT_YES) {
        check_round_trip(&machine);
        ask_everything(&machine);
        aqi_anonymise(&machine);
        check_round_trip(&machine);
    }
    aqi_machine_free(&machine);
    aqi_buffer_free(&text);
    return 0;
}
