/* What every part of the CLI uses: exit statuses, memory, text and messages. */
#ifndef CLI_BASE_H
#define CLI_BASE_H

#include "inventory/inventory.h"

#include <stdio.h>
#include <string.h>

#ifdef __MINGW32__
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define PRINTF_LIKE(index)
#endif

enum { EXIT_TRUE = 0, EXIT_FALSE = 1, EXIT_USAGE = 2, EXIT_CANNOT_TELL = 77, EXIT_FAULT = 99 };

/* These end the program with a message when memory has run out. */
void must_succeed(bool had_memory);
void *must(void *memory);
char *copy_of(const char *text);
/* An array with room for item `count`. It grows by doubling, so it needs no capacity. */
void *grown(void *items, size_t count, size_t item_size);
#define APPEND(array, count) ((array) = grown(array, count, sizeof *(array)), &(array)[(count)++])

typedef struct buffer {
    char *text; /* NULL until something is added */
    size_t length, capacity;
} buffer;

void buffer_grow(buffer *b, size_t size);

static inline char *buffer_room(buffer *b, size_t size)
{
    if (!b->text || b->length + size >= b->capacity)
        buffer_grow(b, size);
    return b->text + b->length;
}

static inline void buffer_add(buffer *b, const char *text, size_t length)
{
    memcpy(buffer_room(b, length), text, length);
    b->length += length;
    b->text[b->length] = '\0';
}

void buffer_print(buffer *b, const char *format, ...) PRINTF_LIKE(2);
/* Adds `separator` first, unless the buffer is empty. */
void buffer_join(buffer *b, const char *separator, const char *text);
const char *buffer_text(const buffer *b);
void buffer_clear(buffer *b);

/* A message of bounded length, passed by value. */
typedef struct sentence {
    char text[1024];
} sentence;

sentence say(const char *format, ...) PRINTF_LIKE(1);

/* The length of the UTF-8 character that starts here, or 0 if it is invalid or a control. */
size_t printable_length(const char *text);
/* How many bytes of printable text come before either of two characters. */
size_t printable_run(const char *text, char stop, char other_stop);
/* Writes text from a driver or a user so that it cannot steer a terminal. */
void put_safely(const char *text, FILE *stream);
void print_line(const char *format, ...) PRINTF_LIKE(1); /* safely, on stdout */
void complain(const char *format, ...) PRINTF_LIKE(1);   /* safely, on stderr */

/* A fault at one place in what the user typed. */
typedef struct syntax_error {
    size_t position;
    sentence message;
} syntax_error;

void complain_at(const char *what, const char *text, const syntax_error *error);

/* Finds the nearest of some words to a misspelt one. */
typedef struct suggestion {
    aqi_name typed, best;
    size_t distance;
} suggestion;

suggestion suggestion_for(const char *typed);
void suggestion_offer(void *state, const char *word);
void suggestion_offer_architectures(suggestion *state);
sentence suggestion_text(const suggestion *state); /* "; did you mean 'pvc'?" or "" */
/* The index of a word among `names`, whatever its case; or -1. */
int index_of(const char *word, const char *const *names, size_t count);

#endif
