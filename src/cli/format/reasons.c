#include "cli/format/reasons.h"

phrase *start_reason(passage *p)
{
    return passage_add(p, (indents){0, HANGING_INDENT});
}

static void add_clause(passage *p, const char *clause)
{
    bool is_cause = *clause == '[';
    size_t indent = is_cause ? HANGING_INDENT : INDENT_STEP;
    size_t hang = is_cause ? strlen("[1] ") : INDENT_STEP;
    phrase_put(passage_add(p, (indents){indent, indent + hang}), STYLE_PLAIN, clause);
}

void add_message(passage *p, const char *what, const char *code)
{
    phrase *headline = &p->items[p->count - 1].text;
    phrase_put(headline, STYLE_PLAIN, aqi_take_headline(&what).text);
    if (code) {
        phrase_put(headline, STYLE_PLAIN, " ");
        phrase_print(headline, STYLE_FAINT, "[%s]", code);
    }
    while (*what)
        add_clause(p, aqi_take_clause(&what).text);
}

void add_advice(passage *p, const char *next)
{
    if (!*next)
        return;
    /* The commands that tell likely causes apart get one line, and the likeliest cure another. */
    const char *cure = aqi_start_of_cure(next);
    int checks_length = (int)(cure > next ? (size_t)(cure - next) - strlen(" ") : strlen(next));
    phrase *first = passage_add_labelled(p, INDENT_STEP, STYLE_STRONG, "next: ");
    phrase_print(first, STYLE_PLAIN, "%.*s", checks_length, next);
    if (cure == next)
        return;
    size_t indent = p->items[p->count - 1].indent.rest;
    phrase_put(passage_add(p, (indents){indent, indent}), STYLE_PLAIN, cure);
}
