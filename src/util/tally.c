#include "util/tally.h"

#include "util/text.h"

#include <stdlib.h>

enum { MOST_WORDS_WITHOUT_INDEX = 16 };

static bool update_index(aqi_tally *tally)
{
    for (size_t i = aqi_set_count(&tally->index); i < tally->count; i++) {
        const char *word = tally->items[i].word;
        if (aqi_set_add(&tally->index, word, strlen(word)) == AQI_NONE)
            return false;
    }
    return true;
}

static int64_t place_of(aqi_tally *tally, const char *word)
{
    if (tally->count > MOST_WORDS_WITHOUT_INDEX && update_index(tally))
        return aqi_set_find(&tally->index, word, strlen(word));
    for (size_t i = 0; i < tally->count; i++)
        if (aqi_equal(tally->items[i].word, word))
            return (int64_t)i;
    return AQI_NONE;
}

bool aqi_tally_add(aqi_tally *tally, const char *word)
{
    int64_t place = place_of(tally, word);
    if (place != AQI_NONE) {
        tally->items[place].count++;
        return true;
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
    aqi_set_free(&tally->index);
}

void aqi_tally_free(aqi_tally *tally)
{
    for (size_t i = 0; i < tally->count; i++)
        free(tally->items[i].word);
    AQI_FREE(*tally);
    aqi_set_free(&tally->index);
}
