/* One finding for one cause, however many GPUs and sources it affects. */
#include "diagnose/examination.h"

const char *const aqi_severity_names[] = {[AQI_NOTE] = "note", [AQI_PROBLEM] = "problem"};

/* Two messages that differ only in their device nodes become one that lists both. */
static bool add_node_to_finding(aqi_finding *earlier, const aqi_finding *later)
{
    if (!earlier->node || !later->node || !*later->node || !*earlier->node)
        return false;
    const char *text = earlier->reason.what.text, *other = later->reason.what.text;
    const char *own = strstr(text, earlier->node), *new = strstr(other, later->node);
    if (!own || !new || own - text != new - other)
        return false;
    const char *rest = new + strlen(later->node);
    if (strlen(rest) > strlen(own))
        return false;
    size_t end_of_nodes = strlen(text) - strlen(rest);
    if (!aqi_equal(text + end_of_nodes, rest))
        return false;
    aqi_sentence listed = aqi_say("%.*s,", (int)end_of_nodes, text);
    if (strstr(listed.text, aqi_say("%s,", later->node).text))
        return true;
    if (!earlier->more_nodes++)
        earlier->brief = earlier->reason.what;
    earlier->reason.what = aqi_say("%s %s%s", listed.text, later->node, rest);
    return true;
}

/* A source's fault that has a GPU's cure is that GPU's cause, seen from the other side. */
static bool absorbs(aqi_finding *earlier, const aqi_finding *later)
{
    const aqi_reason *a = &earlier->reason, *b = &later->reason;
    if (later->has_same_cause_as_its_like)
        return aqi_equal(aqi_likeliest_cure(a), aqi_likeliest_cure(b));
    if (a->code != b->code || !aqi_equal(a->next.text, b->next.text))
        return false;
    return aqi_equal(a->what.text, b->what.text) || add_node_to_finding(earlier, later);
}

static bool add_to(aqi_findings *findings, const aqi_finding *finding, const char *about)
{
    for (size_t i = 0; i < findings->count; i++)
        if (absorbs(&findings->items[i], finding))
            return aqi_tally_add(&findings->items[i].affects, about);
    aqi_finding *group = AQI_APPEND(*findings);
    if (!group)
        return false;
    *group = *finding;
    return aqi_tally_add(&group->affects, about);
}

void aqi_add_finding(aqi_examination *e, const char *about, const aqi_finding *finding)
{
    if (finding->reason.code)
        e->out_of_memory |= !add_to(&e->findings[finding->severity], finding, about);
}

aqi_sentence aqi_finding_in_brief(const aqi_finding *finding)
{
    if (!*finding->brief.text)
        return finding->reason.what;
    return aqi_with_more_nodes(finding->brief.text, finding->node, finding->more_nodes);
}

size_t aqi_count_subjects(const aqi_finding *finding)
{
    /* The sources come last, and add nothing to the GPUs that they failed to show. */
    size_t count = finding->affects.count;
    bool starts_with_source = aqi_source_named(finding->affects.items[0].word);
    while (!starts_with_source && aqi_source_named(finding->affects.items[count - 1].word))
        count--;
    return count;
}

aqi_sentence aqi_finding_about(const aqi_finding *finding)
{
    enum { MOST_NAMED = 3 };
    aqi_sentence text;
    aqi_buffer out = AQI_BUFFER_OVER(text.text);
    size_t count = aqi_count_subjects(finding);
    size_t named = count > MOST_NAMED ? 1 : count;
    for (size_t i = 0; i < named; i++)
        aqi_buffer_join(&out, ", ", finding->affects.items[i].word);
    if (named < count)
        aqi_buffer_print(&out, " and %zu more", count - named);
    return text;
}

void aqi_findings_free(aqi_findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        aqi_tally_free(&findings->items[i].affects);
    AQI_FREE(*findings);
}
