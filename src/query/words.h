/* What the words and comparisons of an expression mean. */
#ifndef AQI_QUERY_WORDS_H
#define AQI_QUERY_WORDS_H

#include "query/expression.h"

bool aqi_parse_word(const char *word, aqi_node *out);
aqi_sentence aqi_no_such_word(const char *word); /* with the nearest one */

/* The left side of a comparison, which sets the node's kind; and then its right side. */
bool aqi_parse_compared(const char *word, aqi_node *out, aqi_sentence *problem);
bool aqi_parse_bound(const char *text, aqi_node *node, aqi_sentence *problem);

#endif
