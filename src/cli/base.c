#include "cli/base.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void must_succeed(bool had_memory)
{
    if (!had_memory) {
        fputs("archquery: out of memory\n", stderr);
        exit(EXIT_FAULT);
    }
}

void *must(void *memory)
{
    must_succeed(memory != NULL);
    return memory;
}

char *copy_of(const char *text)
{
    return must(strdup(text));
}

void *grown(void *items, size_t count, size_t item_size)
{
    return count & (count - 1) ? items : must(realloc(items, (count ? 2 * count : 1) * item_size));
}

#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

void put_safely(const char *text, FILE *stream)
{
    while (*text) {
        size_t run = aqi_printable_run(text);
        fwrite(text, 1, run, stream);
        text += run;
        if (*text) {
            fputc('?', stream);
            text++;
        }
    }
}

enum { LONGEST_LINE = 8192 };

void print_line(const char *format, ...)
{
    char line[LONGEST_LINE];
    FORMAT_INTO(line, format);
    put_safely(line, stdout);
    putchar('\n');
}

void complain(const char *format, ...)
{
    char line[LONGEST_LINE];
    FORMAT_INTO(line, format);
    fputs("archquery: ", stderr);
    put_safely(line, stderr);
    fputc('\n', stderr);
}

void complain_at(const char *what, const char *text, const syntax_error *error)
{
    enum { CONTEXT = 60 };
    size_t start = error->position > CONTEXT ? error->position - CONTEXT : 0;
    complain("%s, position %zu: %s", what, error->position + 1, error->message.text);
    put_safely(aqi_say("  %.*s", 2 * CONTEXT, text + start).text, stderr);
    fprintf(stderr, "\n  %*s^\n", (int)(error->position - start), "");
}
