#include "cli/layout/passage.h"

#include "cli/layout/screen.h"
#include "cli/status.h"

/* It has room for eight PCI addresses. */
enum { LONGEST_LIST_IN_A_PIPE = 120 };

phrase *passage_add(passage *p, indents indent)
{
    paragraph *added = must(AQI_APPEND(*p));
    *added = (paragraph){.indent = indent};
    return &added->text;
}

phrase *passage_add_labelled(passage *p, size_t indent, style look, const char *label)
{
    phrase *text = passage_add(p, (indents){indent, indent + strlen(label)});
    phrase_put(text, look, label);
    return text;
}

static void add_after_space(passage *p, const char *item)
{
    paragraph *last = &p->items[p->count - 1];
    bool is_full = last->text.text.length + strlen(item) > LONGEST_LIST_IN_A_PIPE;
    if (is_full && !screen_of(stdout)->is_terminal)
        phrase_put(passage_add(p, (indents){last->indent.rest, last->indent.rest}), STYLE_PLAIN,
                   item);
    else
        phrase_join(&last->text, " ", STYLE_PLAIN, item);
}

bool passage_add_item(passage *p, const char *item, size_t index, size_t count, size_t most)
{
    phrase *text = &p->items[p->count - 1].text;
    if (index == most) {
        phrase_print(text, STYLE_PLAIN, " and %zu more (see --json)", count - most);
        return false;
    }
    phrase_put(text, STYLE_PLAIN, index ? "," : item);
    if (index)
        add_after_space(p, item);
    return true;
}

void print_passage(passage *p, size_t indent)
{
    for (size_t i = 0; i < p->count; i++) {
        indents own = p->items[i].indent;
        print_paragraph(stdout, (indents){indent + own.first, indent + own.rest},
                        &p->items[i].text);
    }
    passage_free(p);
}

void passage_free(passage *p)
{
    for (size_t i = 0; i < p->count; i++)
        phrase_free(&p->items[i].text);
    AQI_FREE(*p);
}
