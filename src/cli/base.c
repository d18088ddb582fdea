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

void buffer_grow(buffer *b, size_t size)
{
    b->capacity = 2 * b->capacity + size + 1;
    b->text = must(realloc(b->text, b->capacity));
}

void buffer_print(buffer *b, const char *format, ...)
{
    for (size_t size = 128;;) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(buffer_room(b, size), size + 1, format, arguments);
        va_end(arguments);
        if (length < 0 || (size_t)length <= size) {
            b->length += length < 0 ? 0 : (size_t)length;
            return;
        }
        size = (size_t)length;
    }
}

void buffer_join(buffer *b, const char *separator, const char *text)
{
    if (b->length)
        buffer_add(b, separator, strlen(separator));
    buffer_add(b, text, strlen(text));
}

const char *buffer_text(const buffer *b)
{
    return b->length ? b->text : "";
}

void buffer_clear(buffer *b)
{
    free(b->text);
    *b = (buffer){0};
}

#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(array, sizeof(array), format, arguments);                                        \
        va_end(arguments);                                                                         \
    } while (0)

sentence say(const char *format, ...)
{
    sentence result;
    FORMAT_INTO(result.text, format);
    return result;
}

size_t printable_length(const char *text)
{
    static const uint32_t smallest[] = {0, 0, 0xa0, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] != 0x7f;
    size_t length = bytes[0] >= 0xf8   ? 0
                    : bytes[0] >= 0xf0 ? 4
                    : bytes[0] >= 0xe0 ? 3
                    : bytes[0] >= 0xc0 ? 2
                                       : 0;
    uint32_t code = bytes[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    bool reorders_text = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < smallest[length] || code > 0x10ffff || surrogate || reorders_text ? 0 : length;
}

size_t printable_run(const char *text, char stop, char other_stop)
{
    const char *at = text;
    for (size_t length; *at != stop && *at != other_stop; at += length)
        if (!(length = *at >= ' ' && *at <= '~' ? 1 : printable_length(at)))
            break;
    return (size_t)(at - text);
}

void put_safely(const char *text, FILE *stream)
{
    while (*text) {
        size_t run = printable_run(text, '\0', '\0');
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
    put_safely(say("  %.*s", 2 * CONTEXT, text + start).text, stderr);
    fprintf(stderr, "\n  %*s^\n", (int)(error->position - start), "");
}
