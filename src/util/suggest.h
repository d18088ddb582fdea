/* Finds the nearest of some words to a misspelt one. */
#ifndef AQI_UTIL_SUGGEST_H
#define AQI_UTIL_SUGGEST_H

#include "util/text.h"

typedef struct aqi_suggestion {
    aqi_name typed, best;
    size_t distance;
} aqi_suggestion;

aqi_suggestion aqi_suggestion_for(const char *typed);
void aqi_suggestion_offer(aqi_suggestion *suggestion, const char *word);
void aqi_suggestion_offer_list(aqi_suggestion *suggestion, const char *words); /* between spaces */
/* "; did you mean 'pvc'?", or "" if no word was near. */
aqi_sentence aqi_suggestion_text(const aqi_suggestion *suggestion);

#endif
