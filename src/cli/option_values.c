/* How the value of each option is read. */
#include "cli/option_values.h"

#include "cli/choices.h"
#include "cli/format/formats.h"
#include "targets/targets.h"

#include <stdlib.h>

enum {
    LONGEST_TIMEOUT = 86400,
    LARGEST_COUNT = 1000000,
    MOST_LABELS = 256,
    LONGEST_LABEL_VALUE = 255
};

bool parse_expression(const char *what, const char *text, aqi_expression *out)
{
    aqi_syntax_error error;
    return check_syntax(aqi_expression_parse(text, out, &error), what, text, &error);
}

bool parse_where(const char *text, options *out)
{
    return parse_expression("--where", text, &out->request.where);
}

bool parse_requires(const char *text, options *out)
{
    return parse_expression("--requires", text, &out->request.requirement);
}

bool parse_xfail(const char *text, options *out)
{
    return parse_expression("--xfail", text, &out->request.expectation);
}

bool parse_select(const char *text, options *out)
{
    aqi_syntax_error error;
    aqi_result parsed =
        aqi_selector_parse(text, AQI_DPCPP_GRAMMAR_OR_IDS, &out->request.select, &error);
    return check_syntax(parsed, "--select", text, &error);
}

bool parse_sources(const char *text, options *out)
{
    out->sources = 0;
    for (aqi_items name = aqi_items_of(text, "," AQI_BLANKS); aqi_next_item(&name);) {
        const aqi_source *source = aqi_source_named(name.text);
        if (!source) {
            complain_about_choice("source", name.text);
            return false;
        }
        out->sources |= source->bit;
    }
    if (!out->sources)
        complain_about_choice("source", text);
    return out->sources != 0;
}

bool parse_format(const char *text, options *out)
{
    out->format = format_named(text);
    if (!out->format)
        complain_about_choice("format", text);
    return out->format != NULL;
}

bool choose_json(const char *unused, options *out)
{
    (void)unused;
    return parse_format("json", out);
}

bool parse_tool(const char *text, options *out)
{
    out->tool = aqi_tool_named(text);
    if (!out->tool)
        complain_about_choice("tool", text);
    return out->tool != NULL;
}

bool parse_tool_version(const char *text, options *out)
{
    out->tool_version = aqi_version_parse(text);
    if (!out->tool_version)
        complain("--tool-version needs a version such as 12.8, not '%s'", text);
    return out->tool_version != 0;
}

bool parse_ptx(const char *text, options *out)
{
    static const char *const rules[] = {
        [AQI_PTX_FOR_NONE] = "none", [AQI_PTX_FOR_NEWEST] = "newest", [AQI_PTX_FOR_ALL] = "all"};
    int rule = aqi_index_of(text, rules, AQI_COUNT(rules));
    if (rule == AQI_NONE)
        complain("--ptx needs none, newest or all, not '%s'", text);
    else
        out->ptx = (aqi_ptx_rule)rule;
    return rule != AQI_NONE;
}

bool parse_seconds(const char *what, const char *text, options *out)
{
    char *end;
    out->timeout = strtod(text, &end);
    bool has_other_unit =
        aqi_trimmed_length(end, strlen(end)) && !aqi_equal(aqi_fold(end).text, "s");
    if (out->timeout > 0 && out->timeout <= (double)LONGEST_TIMEOUT && !has_other_unit)
        return true;
    complain("%s needs seconds above 0 and up to %d, not '%s'", what, LONGEST_TIMEOUT, text);
    return false;
}

bool parse_timeout(const char *text, options *out)
{
    return parse_seconds("--timeout", text, out);
}

bool parse_count(const char *text, options *out)
{
    char *end;
    long number = strtol(text, &end, 10);
    out->request.count = (size_t)number;
    if (number >= 1 && number <= LARGEST_COUNT && !end[strspn(end, AQI_BLANKS)])
        return true;
    complain("--count needs a whole number from 1 to %d, not '%s'", LARGEST_COUNT, text);
    return false;
}

static aqi_sentence trimmed(const char *text, size_t length)
{
    aqi_sentence copy;
    aqi_copy_text(copy.text, sizeof copy.text, text, aqi_trimmed_length(text, length));
    return aqi_say("%s", copy.text + strspn(copy.text, AQI_BLANKS));
}

static bool is_label_key(const char *key)
{
    aqi_name folded = aqi_fold(key);
    return *folded.text &&
           !folded.text[strspn(folded.text, "abcdefghijklmnopqrstuvwxyz0123456789_./")];
}

bool parse_label(const char *text, options *out)
{
    const char *equals = strchr(text, '=');
    if (equals && out->labels.count < MOST_LABELS && strlen(equals + 1) <= LONGEST_LABEL_VALUE) {
        aqi_sentence key = trimmed(text, (size_t)(equals - text));
        aqi_sentence value = trimmed(equals + 1, strlen(equals + 1));
        if (is_label_key(key.text)) {
            must_succeed(aqi_pairs_add(&out->labels, key.text, value.text));
            return true;
        }
    }
    complain("--label needs KEY=VALUE, not '%s'; a key has letters, digits and _-./ only, and "
             "there may be %d values of %d bytes",
             text, MOST_LABELS, LONGEST_LABEL_VALUE);
    return false;
}
