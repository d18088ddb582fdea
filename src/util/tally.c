#include "util/tally.h"

#include "util/text.h"

#include <stdlib.h>

bool aqi_tally_add(aqi_tally *tally, const char *word)
{
    for (size_t i = 0; i < tally->count; i++) {
        if (aqi_equal(tally->items[i].word, word)) {
            tally->items[i].count++;
            return true;
        }
    }
    char *copy = strdup(word);
    aqi_tallied *added = copy ? AQI_APPEND(*tally) : NULL;
    if (!added) {
        free(copy);
        tally->array.out_of_memory = true;
        return false;
    }
    *added = (aqi_tallied){copy, 1};
    return true;
}

static int compare_words(const void *a, const void *b)
{
    return strcmp(((const aqi_tallied *)a)->word, ((const aqi_tallied *)b)->word);
}

void aqi_tally_sort(aqi_tally *tally)
{
    AQI_SORT(*tally, compare_words);
}

void aqi_tally_free(aqi_tally *tally)
{
    for (size_t i = 0; i < tally->count; i++)
        free(tally->items[i].word);
    AQI_FREE(*tally);
}
