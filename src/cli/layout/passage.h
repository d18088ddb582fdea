/* Paragraphs for stdout that are gathered first and printed together. */
#ifndef CLI_LAYOUT_PASSAGE_H
#define CLI_LAYOUT_PASSAGE_H

#include "cli/layout/paragraph.h"
#include "util/array.h"

/* How much deeper a paragraph lies than the one that it belongs to. */
enum { INDENT_STEP = 2, HANGING_INDENT = 2 * INDENT_STEP };

typedef struct paragraph {
    indents indent;
    phrase text;
} paragraph;

typedef AQI_ARRAY(paragraph) passage;

/* Starts a paragraph, and gives its phrase to fill before the next call. */
phrase *passage_add(passage *p, indents indent);
/* The same with a label, such as "next: ", under whose end the other lines begin. */
phrase *passage_add_labelled(passage *p, size_t indent, style look, const char *label);

/* Adds the item at `index` of a list of `count` to the last paragraph. A pipe never wraps, so there
 * a long list goes on in a new paragraph. After `most` items it counts the rest and gives false. */
bool passage_add_item(passage *p, const char *item, size_t index, size_t count, size_t most);
/* Enough for the GPUs of any usual machine, and for the machines of a rack. */
enum { MOST_ITEMS = 24 };

/* Prints the passage, moved to the right by `indent`, and frees it. */
void print_passage(passage *p, size_t indent);
void passage_free(passage *p);

#endif
