#include "cli/verbs/doctor_report.h"

#include "cli/format/reasons.h"
#include "cli/print.h"

static void add_usable(passage *p, const aqi_statements *digest, const aqi_numbers *by_kind)
{
    phrase *line = passage_add_labelled(p, 0, STYLE_GOOD, "usable: ");
    phrase all = {0};
    for (size_t i = 0; i < by_kind->count; i++) {
        phrase devices = {0};
        name_devices(&devices, digest, by_kind->items[i]);
        phrase_join(&all, ", ", STYLE_NAME, aqi_buffer_text(&devices.text));
        phrase_free(&devices);
    }
    phrase_add(line, &all, whole_of(&all));
    phrase_free(&all);
}

static void add_finding(passage *p, const aqi_statements *digest, size_t number, size_t gpu_count)
{
    aqi_statement finding = aqi_statement_at(digest, number);
    bool is_problem = aqi_states_a_problem(&finding);
    phrase *headline = start_reason(p);
    name_machines(headline, digest, number);
    phrase_join(headline, ": ", is_problem ? STYLE_BAD : STYLE_WARNING,
                finding.fields[AQI_FINDING_SEVERITY]);
    name_devices(headline, digest, number);
    phrase_put(headline, STYLE_PLAIN, ": ");
    add_message(p, finding.fields[AQI_FINDING_WHAT], finding.fields[AQI_FINDING_CODE]);
    /* A note about every GPU need not say which they are. Devices without a name may be NPUs. */
    bool is_about_every_gpu =
        aqi_pattern_at(digest, number, 0).part_count == gpu_count &&
        !aqi_equal(finding.fields[AQI_KIND_OF_DEVICE], aq_arch_name(AQ_ARCH_UNKNOWN));
    if (is_problem || !is_about_every_gpu)
        list_subjects(p, digest, number, MOST_ITEMS);
}

/* These findings share their next step. */
static void print_together(const aqi_statements *digest, const aqi_numbers *numbers,
                           size_t gpu_count)
{
    aqi_statement first = aqi_statement_at(digest, *numbers->items);
    passage p = {0};
    if (aqi_states_usable(&first)) {
        add_usable(&p, digest, numbers);
    } else {
        for (size_t i = 0; i < numbers->count; i++)
            add_finding(&p, digest, numbers->items[i], gpu_count);
        add_advice(&p, first.fields[AQI_FINDING_NEXT]);
    }
    print_passage(&p, 0);
    if (aqi_states_a_problem(&first))
        print_line("%s", "");
}

void print_findings(const aqi_statements *digest, size_t gpu_count)
{
    aqi_groups by_advice = {0};
    size_t problems = 0;
    must_succeed(aqi_group_by_advice(digest, &by_advice));
    for (size_t i = 0; i < by_advice.members.count; i++)
        print_together(digest, &by_advice.members.items[i], gpu_count);
    aqi_groups_free(&by_advice);
    for (size_t i = 0; i < aqi_statement_count(digest); i++) {
        aqi_statement finding = aqi_statement_at(digest, i);
        problems += aqi_states_a_problem(&finding);
    }
    if (problems)
        print_wrapped((indents){0}, STYLE_BAD, "%zu problem%s found.", problems,
                      aqi_plural(problems));
    else
        print_wrapped((indents){0}, STYLE_GOOD, "No problems found.");
}
