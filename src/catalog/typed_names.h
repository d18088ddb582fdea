/* Architectures and families as a user types them, where a slip must be caught. */
#ifndef AQI_CATALOG_TYPED_NAMES_H
#define AQI_CATALOG_TYPED_NAMES_H

#include "catalog/catalog.h"
#include "util/suggest.h"

/* As aqi_part_parse, but a number that is not in the tables passes only if it looks meant. */
bool aqi_typed_part_parse(const char *text, aqi_part *part);
/* The first architecture of a family or a vendor, or NULL if the word is neither. */
const aqi_row *aqi_first_in_family(const char *word);
void aqi_suggest_architectures(aqi_suggestion *suggestion);
aqi_sentence aqi_no_such_architecture(const char *word); /* with the nearest name */

#endif
