/* Aligned columns on stdout. On a terminal that is too narrow, the columns that may wrap do so.
 * If that is not enough, each row becomes a block with a line for each cell. */
#ifndef CLI_LAYOUT_TABLE_H
#define CLI_LAYOUT_TABLE_H

#include "cli/layout/passage.h"

enum { COLUMN_GAP = 2 };

typedef enum column_kind {
    COLUMN_TEXT,
    COLUMN_NUMBER,
    COLUMN_WRAPPING,
    COLUMN_OPTIONAL /* it is left out before any other wraps */
} column_kind;

typedef struct table_column {
    phrase heading;
    column_kind kind;
    size_t width;
} table_column;

typedef struct table_note {
    size_t row;
    passage text;
} table_note;

/* {0} is empty. Add the columns, and then the cells, row by row. */
typedef struct table {
    size_t indent;
    AQI_ARRAY(table_column) columns;
    AQI_ARRAY(phrase) cells;
    AQI_ARRAY(table_note) notes;
} table;

/* A table whose headings are all empty has no line for them. A column without any text below its
 * heading is left out. */
void table_add_column(table *t, const char *heading, column_kind kind);
/* Both give something empty to fill before the next call. Notes go under the last whole row, from
 * its second column on. */
phrase *table_add_cell(table *t);
passage *table_add_notes(table *t);

/* Whether the terminal has room for the columns side by side. */
bool table_fits(table *t);
/* Prints the table, and frees it. */
void print_table(table *t);
void table_free(table *t);

#endif
