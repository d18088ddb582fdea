#include "cli/print.h"

#include "util/printable.h"

#include <stdarg.h>

enum { LONGEST_LINE = 8192 };

static void write_line(FILE *stream, const char *start, const char *format, va_list arguments)
{
    char line[LONGEST_LINE];
    vsnprintf(line, sizeof line, format, arguments);
    aqi_make_printable(line);
    fprintf(stream, "%s%s\n", start, line);
}

void print_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, "", format, arguments);
    va_end(arguments);
}

void print_indented(const char *indent, const char *lines)
{
    for (aqi_items line = aqi_items_of(lines, "\n"); aqi_next_item(&line);)
        print_line("%s%s", indent, line.text);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "archquery: ", format, arguments);
    va_end(arguments);
}

bool check_syntax(aqi_result parsed, const char *what, const char *text,
                  const aqi_syntax_error *error)
{
    enum { CONTEXT = 60 };
    if (exit_status_of(parsed) == EXIT_TRUE)
        return true;
    size_t start = error->position > CONTEXT ? error->position - CONTEXT : 0;
    aqi_sentence excerpt = aqi_say("%.*s", 2 * CONTEXT, text + start);
    aqi_make_printable(excerpt.text);
    complain("%s", aqi_syntax_error_text(what, error).text);
    fprintf(stderr, "  %s\n  %*s^\n", excerpt.text, (int)(error->position - start), "");
    return false;
}
