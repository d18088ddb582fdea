/* Text for people, built from pieces that each have a style. Every piece is made printable as it
 * is added, so text from a driver or a user cannot steer the terminal. */
#ifndef CLI_LAYOUT_PHRASE_H
#define CLI_LAYOUT_PHRASE_H

#include "util/buffer.h"

#include <stdarg.h>
#include <stdio.h>

typedef enum style {
    STYLE_PLAIN,
    STYLE_UNBROKEN, /* plain, and no line breaks at its spaces */
    STYLE_STRONG,   /* a heading */
    STYLE_FAINT,    /* what a reader may skip */
    STYLE_NAME,     /* what a user may type, such as an architecture or an option */
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD
} style;

/* {0} is empty. */
typedef struct phrase {
    aqi_buffer text;
    aqi_buffer styles; /* one for each byte of the text */
} phrase;

/* Some bytes of a phrase. */
typedef struct stretch {
    size_t start, end;
} stretch;

void phrase_put(phrase *p, style look, const char *text);
void phrase_print(phrase *p, style look, const char *format, ...) AQI_PRINTF_LIKE(3);
void phrase_print_list(phrase *p, style look, const char *format, va_list arguments);
/* Adds `separator` first, unless the phrase is empty. */
void phrase_join(phrase *p, const char *separator, style look, const char *text);
void phrase_add(phrase *p, const phrase *other, stretch part);
void phrase_add_spaces(phrase *p, size_t count);
void phrase_restyle(phrase *p, stretch part, style look);
phrase phrase_of(style look, const char *text);
void phrase_free(phrase *p);

static inline stretch whole_of(const phrase *p)
{
    return (stretch){0, p->text.length};
}

/* A width is a number of characters, not of bytes. */
size_t width_of_stretch(const phrase *p, stretch part);
size_t width_of_phrase(const phrase *p);

/* Prints the phrase as one line, however long, and frees it. */
void print_unwrapped(FILE *stream, phrase *line);

#endif
