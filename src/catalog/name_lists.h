/* Splits a list of names. A comma, a semicolon, a slash or a line's end always ends a name. A blank
 * does too, unless it is inside a product's name:
 *     for (aqi_name_list list = aqi_name_list_of("RTX 4090 sm_80"); aqi_next_name(&list);)
 *         use(list.name.text); */
#ifndef AQI_CATALOG_NAME_LISTS_H
#define AQI_CATALOG_NAME_LISTS_H

#include "util/text.h"

#define AQI_NAME_SEPARATORS ",;/" AQI_BLANKS

typedef struct aqi_name_list {
    const char *rest;
    const char *checked_until; /* the words before this are known to be products */
    aqi_sentence name;
} aqi_name_list;

aqi_name_list aqi_name_list_of(const char *text);
bool aqi_next_name(aqi_name_list *list);

#endif
