/* "Did you mean ...?" */
#include "cli/base.h"

#include <string.h>

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, changes, and swaps of neighbours. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t table[AQI_NAME_SIZE][AQI_NAME_SIZE];
    size_t rows = strlen(a), columns = strlen(b);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t cost = i + j;
            if (i && j)
                cost = least(least(table[i - 1][j], table[i][j - 1]) + 1,
                             table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost = least(cost, table[i - 2][j - 2] + 1);
            table[i][j] = cost;
        }
    }
    return table[rows][columns];
}

suggestion suggestion_for(const char *typed)
{
    suggestion state = {.typed = aqi_fold(typed)};
    state.distance = 2 + strlen(state.typed.text) / 4;
    return state;
}

void suggestion_offer(void *state, const char *word)
{
    suggestion *s = state;
    size_t distance = edit_distance(s->typed.text, aqi_fold(word).text);
    if (distance < s->distance) {
        s->distance = distance;
        AQI_COPY(s->best.text, word);
    }
}

void suggestion_offer_architectures(suggestion *state)
{
    for (size_t i = 0; i < aqi_alias_count; i++)
        suggestion_offer(state, aqi_aliases[i].name);
    for (size_t i = 0; i < aqi_row_count; i++) {
        suggestion_offer(state, aqi_rows[i].name);
        suggestion_offer(state, aqi_vendors[aqi_rows[i].vendor].name);
        aqi_each_item(aqi_rows[i].families, " ", suggestion_offer, state);
    }
}

sentence suggestion_text(const suggestion *state)
{
    return *state->best.text ? say("; did you mean '%s'?", state->best.text) : (sentence){""};
}

int index_of(const char *word, const char *const *names, size_t count)
{
    aqi_name folded = aqi_fold(word);
    for (size_t i = 0; i < count; i++)
        if (strcmp(folded.text, strchr(names[i], '-') ? aqi_fold(names[i]).text : names[i]) == 0)
            return (int)i;
    return -1;
}
