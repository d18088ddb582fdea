/* Finds the places where a long reason can be spread over lines. */
#include "diagnose/reasons.h"

static bool starts_a_numbered_cause(const char *text)
{
    size_t digits = aqi_starts_with(text, " [") ? strspn(text + strlen(" ["), AQI_DIGITS) : 0;
    return digits && aqi_starts_with(text + strlen(" [") + digits, "] ");
}

aqi_sentence aqi_take_clause(const char **rest)
{
    const char *start = *rest, *end = start;
    bool is_cause = *start == '[';
    for (int depth = 0; *end; end++) {
        depth += (*end == '(') - (*end == ')');
        if (depth > 0)
            continue;
        if (starts_a_numbered_cause(end) || (!is_cause && aqi_starts_with(end, "; ")))
            break;
    }
    *rest = end + strspn(end, "; ");
    return aqi_say("%.*s", (int)(end - start), start);
}
