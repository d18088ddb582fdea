#include "cli/print.h"

#include "cli/layout/passage.h"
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

void print_keyed(size_t indent, const char *key, phrase *value)
{
    if (value->text.length) {
        phrase line = {0};
        phrase_print(&line, STYLE_FAINT, "%s:", key);
        phrase_add_spaces(&line, 1);
        phrase_add(&line, value, whole_of(value));
        print_paragraph(stdout, (indents){indent, indent + INDENT_STEP}, &line);
    }
    phrase_free(value);
}

void print_indented(size_t indent, const char *lines)
{
    for (aqi_items line = aqi_items_of(lines, "\n"); aqi_next_item(&line);) {
        char *colon = strstr(line.text, ": ");
        if (!colon) {
            print_wrapped((indents){indent, indent}, STYLE_PLAIN, "%s", line.text);
            continue;
        }
        *colon = '\0';
        phrase value = phrase_of(STYLE_PLAIN, colon + strlen(": "));
        print_keyed(indent, line.text, &value);
    }
}

/* What became of a test is the first word of a message, and what a reader looks for. */
static void colour_outcome(phrase *message, size_t start)
{
    static const struct {
        const char *word;
        style look;
    } outcomes[] = {{"SKIP:", STYLE_WARNING},
                    {"XFAIL:", STYLE_WARNING},
                    {"XPASS:", STYLE_BAD},
                    {"FAIL:", STYLE_BAD},
                    {"ERROR:", STYLE_BAD}};
    for (size_t i = 0; i < AQI_COUNT(outcomes); i++)
        if (aqi_starts_with(message->text.text + start, outcomes[i].word))
            phrase_restyle(message, (stretch){start, start + strlen(outcomes[i].word)},
                           outcomes[i].look);
}

void complain(const char *format, ...)
{
    static const char start[] = "archquery: ";
    phrase message = phrase_of(STYLE_FAINT, start);
    va_list arguments;
    va_start(arguments, format);
    phrase_print_list(&message, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    colour_outcome(&message, strlen(start));
    print_paragraph(stderr, (indents){0, strlen(start)}, &message);
}

/* The excerpt must fit on one line, or the mark below it would point at the wrong place. */
static void point_at(const char *text, size_t position)
{
    enum { WIDEST_EXCERPT = 120 };
    size_t width = screen_of(stderr)->width, length = WIDEST_EXCERPT;
    if (width > INDENT_STEP && width - INDENT_STEP < length)
        length = width - INDENT_STEP;
    size_t start = position > length / 2 ? position - length / 2 : 0;
    phrase excerpt = {0}, mark = {0};
    phrase_print(&excerpt, STYLE_PLAIN, "%*s%.*s", INDENT_STEP, "", (int)length, text + start);
    phrase_add_spaces(&mark,
                      width_of_stretch(&excerpt, (stretch){0, INDENT_STEP + position - start}));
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
