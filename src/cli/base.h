/* What every part of the CLI uses: exit statuses, memory, text and messages. */
#ifndef CLI_BASE_H
#define CLI_BASE_H

#include "inventory/inventory.h"
#include "util/buffer.h"
#include "util/printable.h"
#include "util/suggest.h"
#include "util/tally.h"
#include "util/truth.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_TRUE = 0, EXIT_FALSE = 1, EXIT_USAGE = 2, EXIT_CANNOT_TELL = 77, EXIT_FAULT = 99 };

/* These end the program with a message when memory has run out. */
void must_succeed(bool had_memory);
void *must(void *memory);
char *copy_of(const char *text);
/* An array with room for item `count`. It grows by doubling, so it needs no capacity. */
void *grown(void *items, size_t count, size_t item_size);
#define APPEND(array, count) ((array) = grown(array, count, sizeof *(array)), &(array)[(count)++])

/* Writes text from a driver or a user so that it cannot steer a terminal. */
void put_safely(const char *text, FILE *stream);
void print_line(const char *format, ...) AQI_PRINTF_LIKE(1); /* safely, on stdout */
void complain(const char *format, ...) AQI_PRINTF_LIKE(1);   /* safely, on stderr */

/* A fault at one place in what the user typed. */
typedef struct syntax_error {
    size_t position;
    aqi_sentence message;
} syntax_error;

void complain_at(const char *what, const char *text, const syntax_error *error);

#endif
