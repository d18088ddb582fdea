#include "cli/print.h"

#include "cli/layout/paragraph.h"
#include "cli/layout/screen.h"

void print_line(const char *format, ...)
{
    phrase line = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_print_list(&line, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    print_unwrapped(stdout, &line);
}

void print_indented(const char *indent, const char *lines)
{
    for (aqi_items line = aqi_items_of(lines, "\n"); aqi_next_item(&line);)
        print_line("%s%s", indent, line.text);
}

void complain(const char *format, ...)
{
    phrase message = phrase_of(STYLE_FAINT, "archquery: ");
    const indents under_the_message = {0, width_of_phrase(&message)};
    va_list arguments;
    va_start(arguments, format);
    phrase_print_list(&message, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    print_paragraph(stderr, under_the_message, &message);
}

/* The excerpt must fit on one line, or the mark below it would point at the wrong place. */
static void point_at(const char *text, size_t position)
{
    enum { INDENT = 2, WIDEST_EXCERPT = 120 };
    size_t width = screen_of(stderr)->width, length = WIDEST_EXCERPT;
    if (width > INDENT && width - INDENT < length)
        length = width - INDENT;
    size_t start = position > length / 2 ? position - length / 2 : 0;
    phrase excerpt = {0}, mark = {0};
    phrase_print(&excerpt, STYLE_PLAIN, "%*s%.*s", INDENT, "", (int)length, text + start);
    phrase_add_spaces(&mark, width_of_stretch(&excerpt, (stretch){0, INDENT + position - start}));
    phrase_put(&mark, STYLE_BAD, "^");
    print_unwrapped(stderr, &excerpt);
    print_unwrapped(stderr, &mark);
}

bool check_syntax(aqi_result parsed, const char *what, const char *text,
                  const aqi_syntax_error *error)
{
    if (exit_status_of(parsed) == EXIT_TRUE)
        return true;
    complain("%s", aqi_syntax_error_text(what, error).text);
    point_at(text, error->position);
    return false;
}
