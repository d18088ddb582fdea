#include "cli/format/json.h"
#include "cli/verbs/doctor_report.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"

static void print_finding_as_json(const machines *m, const aqi_finding *finding)
{
    json_open(NULL, '{');
    if (m->is_fleet)
        json_text("machine", m->name);
    json_text("severity", aqi_severity_names[finding->severity]);
    json_text("code", aqi_finding_codes[finding->reason.code]);
    json_text("about", aqi_finding_about(finding).text);
    json_open("affects", '[');
    for (size_t i = 0; i < finding->affects.count; i++)
        json_text(NULL, finding->affects.items[i].word);
    json_close(']');
    json_text("message", finding->reason.what.text);
    json_text("next", finding->reason.next.text);
    json_close('}');
}

/* Prints JSON at once, and keeps text for the end. Gives the number of problems. */
static size_t examine(const machines *m, aqi_statements *digest)
{
    const options *o = m->options;
    aqi_findings findings = {0};
    size_t problems = 0;
    aqi_scope scope = aqi_scope_of(m->inventory, &o->request);
    if (!o->request.where.text)
        scope.types = AQI_ALL_TYPES;
    must_succeed(aqi_examine(&scope, &findings));
    for (size_t i = 0; i < findings.count; i++) {
        const aqi_finding *finding = &findings.items[i];
        problems += finding->severity == AQI_PROBLEM;
        if (wants_json(o))
            print_finding_as_json(m, finding);
        else if (finding->severity == AQI_PROBLEM || !m->is_fleet)
            aqi_digest_finding(digest, m->is_fleet ? m->name : "", finding);
    }
    aqi_findings_free(&findings);
    return problems;
}

aqi_result verb_doctor(const options *o)
{
    machines m;
    aqi_statements digest = {0};
    size_t problems = 0;
    bool has_fault = false;
    machines_open(&m, o, (probe_plan){.wants_properties = true});
    if (!machines_next(&m))
        return machines_close(&m, AQI_RESULT_BAD_INPUT);
    size_t gpu_count = m.inventory->gpu_count;
    if (wants_json(o)) {
        json_open_document();
        json_open("findings", '[');
    }
    do {
        problems += examine(&m, &digest);
        has_fault |= aqi_any_source_gave_no_answer(m.inventory);
    } while (machines_next(&m));
    if (wants_json(o)) {
        json_close(']');
        json_close('}');
    } else {
        must_succeed(aqi_statements_finish(&digest));
        print_findings(&digest, gpu_count);
    }
    aqi_statements_free(&digest);
    if (has_fault)
        return machines_close(&m, AQI_RESULT_FAULT);
    return machines_close(&m, o->request.is_strict && problems ? AQI_RESULT_NO : AQI_RESULT_YES);
}
