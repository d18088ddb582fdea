#include "cli/layout/paragraph.h"

#include "cli/layout/screen.h"

static size_t skip_spaces(const phrase *text, size_t at)
{
    return at + strspn(text->text.text + at, " ");
}

static size_t end_of_word(const phrase *text, size_t start)
{
    size_t end = start + strcspn(text->text.text + start, " ");
    while (end < text->text.length && text->styles.text[end] == STYLE_UNBROKEN)
        end += 1 + strcspn(text->text.text + end + 1, " ");
    return end;
}

static bool starts_with_unit(const char *text)
{
    static const char *const units[] = {" KiB", " MiB", " GiB", " KB", " MB", " GB"};
    for (size_t i = 0; i < AQI_COUNT(units); i++)
        if (aqi_starts_with(text, units[i]))
            return true;
    return false;
}

/* A size counts as one word with its unit. A command in backquotes does so if a line can hold it,
 * so that it can be copied. */
static size_t end_of_unbroken(const phrase *text, size_t start, size_t width)
{
    const char *all = text->text.text;
    const char *closing = all[start] == '`' ? strchr(all + start + 1, '`') : NULL;
    if (closing) {
        stretch command = {start, end_of_word(text, (size_t)(closing - all))};
        if (width_of_stretch(text, command) <= width)
            return command.end;
    }
    size_t end = end_of_word(text, start);
    return starts_with_unit(all + end) ? end_of_word(text, end + 1) : end;
}

stretch take_line(const phrase *text, stretch *rest, size_t width)
{
    stretch line = {rest->start, rest->start};
    for (size_t used = 0; rest->start < rest->end;) {
        stretch more = {line.end, end_of_unbroken(text, skip_spaces(text, line.end), width)};
        used += width_of_stretch(text, more);
        if (used > width && line.end > line.start)
            break;
        line.end = more.end;
        rest->start = skip_spaces(text, line.end);
    }
    return line;
}

/* On a narrow terminal, a deep indent would leave no room for the text. */
static size_t affordable_indent(size_t indent, size_t width)
{
    return indent < width / 2 ? indent : width / 2;
}

void print_paragraph(FILE *stream, indents indent, phrase *text)
{
    size_t width = screen_of(stream)->width;
    size_t spaces = affordable_indent(indent.first, width);
    stretch rest = whole_of(text);
    do {
        phrase line = {0};
        phrase_add_spaces(&line, spaces);
        phrase_add(&line, text, take_line(text, &rest, width - spaces));
        print_unwrapped(stream, &line);
        spaces = affordable_indent(indent.rest, width);
    } while (rest.start < rest.end);
    phrase_free(text);
}

void print_wrapped(indents indent, style look, const char *format, ...)
{
    phrase text = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_print_list(&text, look, format, arguments);
    va_end(arguments);
    print_paragraph(stdout, indent, &text);
}
