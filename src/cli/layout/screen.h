/* Standard output and standard error, and how text for people is to be laid out on each. */
#ifndef CLI_LAYOUT_SCREEN_H
#define CLI_LAYOUT_SCREEN_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* The width of a pipe or a file, where text never wraps. */
#define UNLIMITED_WIDTH SIZE_MAX

typedef struct screen {
    FILE *stream;
    size_t width;
    bool is_terminal, has_colour;
} screen;

/* `stream` is stdout or stderr. The first answer is kept, so ask only after -o has taken effect. */
const screen *screen_of(FILE *stream);

/* A line of our own ASCII on stderr, which must be a terminal. It stays until it is erased. */
void show_status(const char *text);
void erase_status(void); /* if there is one */

#endif
