#include "diagnose/digests.h"

/* A device's label is its address, a space and its kind. No other subject has a space. */
static const char *kind_in(const char *subject)
{
    const char *space = strchr(subject, ' ');
    return space ? space + 1 : "";
}

bool aqi_is_device_label(const char *subject)
{
    return *kind_in(subject) != '\0';
}

static aqi_name address_in(const char *subject)
{
    aqi_name address;
    aqi_copy_text(address.text, sizeof address.text, subject, strcspn(subject, " "));
    return address;
}

static void add(aqi_statements *digest, const aqi_statement *statement, const char *machine,
                const char *part)
{
    size_t owner = aqi_number_for_text(digest, machine);
    aqi_statements_add(digest, statement, owner, aqi_number_for_text(digest, part));
}

void aqi_digest_change(aqi_statements *digest, const aqi_change *change)
{
    aqi_name address = address_in(change->about);
    aqi_statement statement = {{[AQI_KIND_OF_DEVICE] = kind_in(change->about),
                                [AQI_CHANGE_KIND] = change->kind,
                                [AQI_CHANGE_BEFORE] = change->before,
                                [AQI_CHANGE_AFTER] = change->after}};
    if (!change->node || !*change->node || !strstr(change->after, change->node)) {
        add(digest, &statement, change->machine, address.text);
        return;
    }
    /* The node moves next to the address, so that GPUs with different nodes share a statement. */
    aqi_sentence after = aqi_replace_node(change->after, change->node, "its device node");
    statement.fields[AQI_CHANGE_AFTER] = after.text;
    add(digest, &statement, change->machine, aqi_say("%s (%s)", address.text, change->node).text);
}

static bool are_of_one_kind(const aqi_tallied *subjects, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (!aqi_equal(kind_in(subjects[i].word), kind_in(subjects[0].word)))
            return false;
    return true;
}

void aqi_digest_finding(aqi_statements *digest, const char *machine, const aqi_finding *finding)
{
    const aqi_tallied *subjects = finding->affects.items;
    size_t count = aqi_count_subjects(finding);
    aqi_sentence what = aqi_finding_in_brief(finding);
    aqi_statement statement = {{[AQI_FINDING_SEVERITY] = aqi_severity_names[finding->severity],
                                [AQI_FINDING_CODE] = aqi_finding_codes[finding->reason.code],
                                [AQI_FINDING_WHAT] = what.text,
                                [AQI_FINDING_NEXT] = finding->reason.next.text}};
    /* Usable GPUs are counted by kind. Any other message would be too long to repeat for each. */
    bool goes_by_kind =
        finding->reason.code == AQI_FINDING_USABLE || are_of_one_kind(subjects, count);
    for (size_t i = 0; i < count; i++) {
        const char *subject = subjects[i].word;
        statement.fields[AQI_KIND_OF_DEVICE] = goes_by_kind ? kind_in(subject) : "";
        add(digest, &statement, machine, goes_by_kind ? address_in(subject).text : subject);
    }
}

bool aqi_states_a_problem(const aqi_statement *finding)
{
    return aqi_equal(finding->fields[AQI_FINDING_SEVERITY], aqi_severity_names[AQI_PROBLEM]);
}

bool aqi_states_usable(const aqi_statement *finding)
{
    return aqi_equal(finding->fields[AQI_FINDING_CODE], aqi_finding_codes[AQI_FINDING_USABLE]);
}

/* The order of the groups. One without advice must not seem to share that of the next. */
typedef enum rank { PROBLEM, ADVISED_NOTE, OTHER_NOTE, USABLE, RANK_COUNT } rank;

static rank rank_of(const aqi_statement *finding)
{
    if (aqi_states_a_problem(finding))
        return PROBLEM;
    if (aqi_states_usable(finding))
        return USABLE;
    return *finding->fields[AQI_FINDING_NEXT] ? ADVISED_NOTE : OTHER_NOTE;
}

static bool add_by_advice(aqi_groups *groups, const aqi_statement *finding, size_t number)
{
    const char *key = finding->fields[AQI_FINDING_NEXT];
    if (!*key)
        key = finding->fields[AQI_FINDING_WHAT];
    return aqi_groups_add(groups, key, strlen(key) + 1, number) != AQI_NONE;
}

bool aqi_group_by_advice(const aqi_statements *findings, aqi_groups *groups)
{
    for (rank wanted = PROBLEM; wanted < RANK_COUNT; wanted++) {
        for (size_t i = 0; i < aqi_statement_count(findings); i++) {
            aqi_statement finding = aqi_statement_at(findings, i);
            if (rank_of(&finding) == wanted && !add_by_advice(groups, &finding, i))
                return false;
        }
    }
    return true;
}
