/* Text from a driver or a user may hold anything. These find the part that is safe to show. */
#ifndef AQI_UTIL_PRINTABLE_H
#define AQI_UTIL_PRINTABLE_H

#include <stddef.h>

/* The length of the UTF-8 character that starts here, or 0 if it is invalid or a control. */
size_t aqi_printable_length(const char *text);
/* How many bytes of printable text come before the first byte that is not. */
size_t aqi_printable_run(const char *text);
/* Replaces each byte that is not printable with '?'. */
void aqi_make_printable(char *text);
/* How many characters there are in `size` bytes of printable text. */
size_t aqi_character_count(const char *text, size_t size);

#endif
