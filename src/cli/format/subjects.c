/* The machines and devices that a statement is about. A headline names one, and counts many. */
#include "cli/format/reasons.h"

enum { LONGEST_IN_HEADLINE = 40 };

static const char *kind_of(const aqi_statements *digest, size_t statement)
{
    return aqi_statement_at(digest, statement).fields[AQI_KIND_OF_DEVICE];
}

static bool parts_fit_in_headline(const aqi_statements *digest, size_t statement)
{
    aqi_pattern pattern = aqi_pattern_at(digest, statement, 0);
    size_t length = 0;
    if (pattern.part_count == 1)
        return true;
    if (*kind_of(digest, statement) ||
        aqi_is_device_label(aqi_text_for_number(digest, *pattern.parts)))
        return false;
    for (size_t i = 0; i < pattern.part_count; i++)
        length += strlen(aqi_text_for_number(digest, pattern.parts[i]));
    return length <= LONGEST_IN_HEADLINE;
}

void name_machines(phrase *headline, const aqi_statements *digest, size_t statement)
{
    size_t count = aqi_owner_count(digest, statement);
    const char *first = aqi_text_for_number(digest, *aqi_pattern_at(digest, statement, 0).owners);
    if (count > 1)
        phrase_join(headline, ": ", STYLE_STRONG, aqi_say("%zu machines", count).text);
    else if (*first)
        phrase_join(headline, ": ", STYLE_STRONG, first);
}

static aqi_sentence devices_in_short(const aqi_statements *digest, size_t statement)
{
    const char *kind = kind_of(digest, statement);
    if (aqi_pattern_count(digest, statement) > 1)
        return aqi_say("%s", kind);
    aqi_pattern pattern = aqi_pattern_at(digest, statement, 0);
    const char *first = aqi_text_for_number(digest, *pattern.parts);
    if (*kind && pattern.part_count > 1)
        return aqi_say("%zu x %s", pattern.part_count, kind);
    if (*kind)
        return aqi_say("%s %s", first, kind);
    if (pattern.part_count > 1 && aqi_is_device_label(first))
        return aqi_say("%zu devices", pattern.part_count);
    if (!parts_fit_in_headline(digest, statement))
        return aqi_say("%s and %zu more", first, pattern.part_count - 1);
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; i < pattern.part_count; i++)
        aqi_buffer_join(&names, ", ", aqi_text_for_number(digest, pattern.parts[i]));
    return text;
}

void name_devices(phrase *headline, const aqi_statements *digest, size_t statement)
{
    aqi_sentence devices = devices_in_short(digest, statement);
    if (*devices.text)
        phrase_join(headline, ": ", STYLE_NAME, devices.text);
}

typedef struct lister {
    passage *passage;
    const aqi_statements *digest;
    size_t most;
} lister;

static void add_list(const lister *l, size_t indent, const char *label, const size_t *names,
                     size_t count)
{
    passage_add_labelled(l->passage, indent, STYLE_FAINT, label);
    for (size_t i = 0; i < count; i++)
        if (!passage_add_item(l->passage, aqi_text_for_number(l->digest, names[i]), i, count,
                              l->most))
            break;
}

void list_subjects(passage *p, const aqi_statements *digest, size_t statement, size_t most)
{
    const lister l = {p, digest, most};
    size_t patterns = aqi_pattern_count(digest, statement);
    size_t machines_left = aqi_owner_count(digest, statement);
    bool lists_machines = machines_left > 1;
    bool lists_parts = patterns > 1 || !parts_fit_in_headline(digest, statement);
    const char *label_of_parts = *kind_of(digest, statement) ? "at " : "for ";
    size_t indent_of_parts = patterns > 1 ? 2 * INDENT_STEP : INDENT_STEP;
    for (size_t i = 0; i < patterns && i < most; i++) {
        aqi_pattern pattern = aqi_pattern_at(digest, statement, i);
        if (lists_machines)
            add_list(&l, INDENT_STEP, "on ", pattern.owners, pattern.owner_count);
        if (lists_parts)
            add_list(&l, indent_of_parts, label_of_parts, pattern.parts, pattern.part_count);
        machines_left -= pattern.owner_count;
    }
    if (machines_left)
        phrase_print(passage_add_labelled(p, INDENT_STEP, STYLE_FAINT, "on "), STYLE_PLAIN,
                     "%zu more", machines_left);
}
