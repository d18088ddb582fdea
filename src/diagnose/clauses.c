/* Finds the places where a long reason can be spread over lines. */
#include "diagnose/reasons.h"

static bool starts_a_numbered_cause(const char *text)
{
    size_t digits = aqi_starts_with(text, " [") ? strspn(text + strlen(" ["), AQI_DIGITS) : 0;
    return digits && aqi_starts_with(text + strlen(" [") + digits, "] ");
}

/* What stands in brackets stays together. */
static int change_of_depth(char c)
{
    return (c == '(') - (c == ')');
}

aqi_sentence aqi_take_clause(const char **rest)
{
    const char *start = *rest, *end = start;
    bool is_cause = *start == '[';
    for (int depth = 0; *end; end++) {
        depth += change_of_depth(*end);
        if (depth > 0)
            continue;
        if (starts_a_numbered_cause(end) || (!is_cause && aqi_starts_with(end, "; ")))
            break;
    }
    *rest = end + strspn(end, "; ");
    return aqi_say("%.*s", (int)(end - start), start);
}

/* What was seen comes before the last colon, and its cause after it. */
aqi_sentence aqi_take_headline(const char **rest)
{
    enum { LONGEST_HEADLINE = 120 };
    const char *start = *rest, *colon = NULL;
    aqi_sentence clause = aqi_take_clause(rest);
    if (strlen(clause.text) <= LONGEST_HEADLINE)
        return clause;
    int depth = 0;
    for (const char *at = clause.text; *at; at++) {
        depth += change_of_depth(*at);
        if (depth <= 0 && aqi_starts_with(at, ": "))
            colon = at;
    }
    if (!colon)
        return clause;
    int length = (int)(colon - clause.text);
    *rest = start + length + strlen(": ");
    return aqi_say("%.*s", length, start);
}
