#include "util/printable.h"

#include <stdbool.h>
#include <stdint.h>

enum { FIRST_NON_ASCII = 0x80, TAIL_MARK = 0x80, TAIL_MASK = 0xc0, TAIL_BITS = 6 };

/* UTF-8's longer forms. A code below `smallest` has a shorter form, or is a control. */
static const struct {
    unsigned char mask, mark;
    size_t length;
    uint32_t smallest;
} forms[] = {{0xe0, 0xc0, 2, 0xa0}, {0xf0, 0xe0, 3, 0x800}, {0xf8, 0xf0, 4, 0x10000}};

static const struct {
    uint32_t first, last;
} unprintable[] = {
    {0x2028, 0x202e},      /* line breaks, and marks that reverse the text after them */
    {0x2066, 0x2069},      /* more such marks */
    {0xd800, 0xdfff},      /* surrogates */
    {0x110000, UINT32_MAX} /* beyond Unicode */
};

static bool is_printable_ascii(char c)
{
    return c >= ' ' && c <= '~';
}

static bool is_printable_code(uint32_t code)
{
    for (size_t i = 0; i < sizeof unprintable / sizeof *unprintable; i++)
        if (code >= unprintable[i].first && code <= unprintable[i].last)
            return false;
    return true;
}

/* Gives 0 if a byte of the tail is missing. */
static uint32_t decode(const unsigned char *bytes, size_t length, unsigned char mask)
{
    uint32_t code = bytes[0] & ~(uint32_t)mask;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & TAIL_MASK) != TAIL_MARK)
            return 0;
        code = code << TAIL_BITS | (bytes[i] & ~(uint32_t)TAIL_MASK);
    }
    return code;
}

size_t aqi_printable_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < FIRST_NON_ASCII)
        return is_printable_ascii(*text);
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if ((bytes[0] & forms[i].mask) != forms[i].mark)
            continue;
        uint32_t code = decode(bytes, forms[i].length, forms[i].mask);
        return code >= forms[i].smallest && is_printable_code(code) ? forms[i].length : 0;
    }
    return 0;
}

size_t aqi_printable_run(const char *text)
{
    for (size_t run = 0;;) {
        while (is_printable_ascii(text[run]))
            run++;
        size_t length = aqi_printable_length(text + run);
        if (!length)
            return run;
        run += length;
    }
}

void aqi_make_printable(char *text)
{
    for (text += aqi_printable_run(text); *text; text += aqi_printable_run(text))
        *text = '?';
}

size_t aqi_character_count(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += ((unsigned char)text[i] & TAIL_MASK) != TAIL_MARK;
    return count;
}
