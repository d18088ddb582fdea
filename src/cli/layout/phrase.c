#include "cli/layout/phrase.h"

#include "cli/layout/screen.h"
#include "cli/status.h"
#include "util/printable.h"

/* These are the terminal's own basic colours, so they suit both light and dark themes. */
static const char *const escapes[] = {
    [STYLE_STRONG] = "\033[1m", [STYLE_FAINT] = "\033[2m",    [STYLE_NAME] = "\033[36m",
    [STYLE_GOOD] = "\033[32m",  [STYLE_WARNING] = "\033[33m", [STYLE_BAD] = "\033[1;31m"};
static const char back_to_plain[] = "\033[0m";

static void add_repeatedly(aqi_buffer *buffer, char byte, size_t count)
{
    must_succeed(aqi_buffer_reserve(buffer, count));
    memset(buffer->text + buffer->length, byte, count);
    buffer->length += count;
    buffer->text[buffer->length] = '\0';
}

/* Makes the text that was just added printable, and gives it its style. */
static void finish_piece(phrase *p, style look)
{
    size_t start = p->styles.length;
    must_succeed(!p->text.out_of_memory);
    if (p->text.length == start)
        return;
    aqi_make_printable(p->text.text + start);
    add_repeatedly(&p->styles, (char)look, p->text.length - start);
}

void phrase_put(phrase *p, style look, const char *text)
{
    aqi_buffer_put(&p->text, text);
    finish_piece(p, look);
}

void phrase_print_list(phrase *p, style look, const char *format, va_list arguments)
{
    aqi_buffer_print_list(&p->text, format, arguments);
    finish_piece(p, look);
}

void phrase_print(phrase *p, style look, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_print_list(p, look, format, arguments);
    va_end(arguments);
}

void phrase_join(phrase *p, const char *separator, style look, const char *text)
{
    if (p->text.length)
        phrase_put(p, STYLE_PLAIN, separator);
    phrase_put(p, look, text);
}

void phrase_add(phrase *p, const phrase *other, stretch part)
{
    if (part.start == part.end)
        return;
    aqi_buffer_add(&p->text, other->text.text + part.start, part.end - part.start);
    aqi_buffer_add(&p->styles, other->styles.text + part.start, part.end - part.start);
    must_succeed(!p->text.out_of_memory && !p->styles.out_of_memory);
}

void phrase_add_spaces(phrase *p, size_t count)
{
    add_repeatedly(&p->text, ' ', count);
    finish_piece(p, STYLE_PLAIN);
}

void phrase_restyle(phrase *p, stretch part, style look)
{
    memset(p->styles.text + part.start, (char)look, part.end - part.start);
}

phrase phrase_of(style look, const char *text)
{
    phrase p = {0};
    phrase_put(&p, look, text);
    return p;
}

void phrase_free(phrase *p)
{
    aqi_buffer_free(&p->text);
    aqi_buffer_free(&p->styles);
}

size_t width_of_stretch(const phrase *p, stretch part)
{
    return aqi_character_count(aqi_buffer_text(&p->text) + part.start, part.end - part.start);
}

size_t width_of_phrase(const phrase *p)
{
    return width_of_stretch(p, whole_of(p));
}

static aqi_buffer with_escapes(const phrase *p)
{
    aqi_buffer out = {0};
    for (size_t start = 0, end = 0; start < p->text.length; start = end) {
        style look = (style)p->styles.text[start];
        while (end < p->text.length && p->styles.text[end] == p->styles.text[start])
            end++;
        if (escapes[look])
            aqi_buffer_put(&out, escapes[look]);
        aqi_buffer_add(&out, p->text.text + start, end - start);
        if (escapes[look])
            aqi_buffer_put(&out, back_to_plain);
    }
    return out;
}

/* One write for a line keeps it whole where several commands share an unbuffered stderr. */
void print_unwrapped(FILE *stream, phrase *line)
{
    if (screen_of(stream)->has_colour) {
        aqi_buffer coloured = with_escapes(line);
        aqi_buffer_free(&line->text);
        line->text = coloured;
    }
    aqi_buffer_put(&line->text, "\n");
    must_succeed(!line->text.out_of_memory);
    erase_status();
    fwrite(line->text.text, 1, line->text.length, stream);
    phrase_free(line);
}
