#include "util/suggest.h"

/* One slip is forgiven, and one more for every four letters. */
enum { SLIPS_FORGIVEN = 1, LETTERS_FOR_ANOTHER_SLIP = 4 };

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

aqi_suggestion aqi_suggestion_for(const char *typed)
{
    aqi_suggestion suggestion = {.typed = aqi_fold(typed)};
    size_t slips = SLIPS_FORGIVEN + strlen(suggestion.typed.text) / LETTERS_FOR_ANOTHER_SLIP;
    suggestion.distance = slips + 1;
    return suggestion;
}

void aqi_suggestion_offer(aqi_suggestion *suggestion, const char *word)
{
    size_t distance = edit_distance(suggestion->typed.text, aqi_fold(word).text);
    if (distance < suggestion->distance) {
        suggestion->distance = distance;
        AQI_COPY(suggestion->best.text, word);
    }
}

void aqi_suggestion_offer_list(aqi_suggestion *suggestion, const char *words)
{
    for (aqi_items word = aqi_items_of(words, " "); aqi_next_item(&word);)
        aqi_suggestion_offer(suggestion, word.text);
}

aqi_sentence aqi_suggestion_text(const aqi_suggestion *suggestion)
{
    if (!*suggestion->best.text)
        return (aqi_sentence){""};
    return aqi_say("; did you mean '%s'?", suggestion->best.text);
}
