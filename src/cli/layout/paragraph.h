/* Text that wraps at the terminal's width, and never in a pipe. Lines break only at spaces, so a
 * path or a flag is never split, even if it is wider than the terminal. */
#ifndef CLI_LAYOUT_PARAGRAPH_H
#define CLI_LAYOUT_PARAGRAPH_H

#include "cli/layout/phrase.h"

/* How many spaces come before the first line, and before each of the others. */
typedef struct indents {
    size_t first, rest;
} indents;

/* Prints the phrase, and frees it. */
void print_paragraph(FILE *stream, indents indent, phrase *text);
/* The same for text in one style, on stdout. */
void print_wrapped(indents indent, style look, const char *format, ...) AQI_PRINTF_LIKE(3);

/* Takes from `rest` the words that fit in `width`, and at least one. */
stretch take_line(const phrase *text, stretch *rest, size_t width);

#endif
