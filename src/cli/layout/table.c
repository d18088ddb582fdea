#include "cli/layout/table.h"

#include "cli/layout/screen.h"
#include "cli/status.h"

#include <stdlib.h>

/* Text in a narrower column than this is harder to read than a block. */
enum { NARROWEST_WRAPPING = 12 };

static size_t row_count(const table *t)
{
    return t->cells.count / t->columns.count;
}

static const phrase *cell_at(const table *t, size_t row, size_t column)
{
    return &t->cells.items[row * t->columns.count + column];
}

void table_add_column(table *t, const char *heading, column_kind kind)
{
    table_column *column = must(AQI_APPEND(t->columns));
    *column = (table_column){.heading = phrase_of(STYLE_STRONG, heading), .kind = kind};
}

phrase *table_add_cell(table *t)
{
    phrase *cell = must(AQI_APPEND(t->cells));
    *cell = (phrase){0};
    return cell;
}

passage *table_add_notes(table *t)
{
    table_note *note = must(AQI_APPEND(t->notes));
    *note = (table_note){.row = row_count(t) - 1};
    return &note->text;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static size_t widest_line(const phrase *cell, size_t limit)
{
    size_t widest = 0;
    for (stretch rest = whole_of(cell); rest.start < rest.end;)
        widest = larger(widest, width_of_stretch(cell, take_line(cell, &rest, limit)));
    return widest;
}

/* What the column needs if its cells wrap at `limit`. */
static size_t width_needed(const table *t, size_t column, size_t limit)
{
    size_t widest = 0;
    for (size_t row = 0; row < row_count(t); row++)
        widest = larger(widest, widest_line(cell_at(t, row, column), limit));
    return widest ? larger(widest, widest_line(&t->columns.items[column].heading, limit)) : 0;
}

/* Sets each column's width, and gives that of the table. */
static size_t lay_out(table *t, size_t wrapping_limit)
{
    size_t total = 0;
    for (size_t i = 0; i < t->columns.count; i++) {
        table_column *column = &t->columns.items[i];
        bool wraps = column->kind == COLUMN_WRAPPING;
        column->width = width_needed(t, i, wraps ? wrapping_limit : UNLIMITED_WIDTH);
        if (column->kind == COLUMN_OPTIONAL && wrapping_limit != UNLIMITED_WIDTH)
            column->width = 0;
        if (column->width)
            total += column->width + (total ? COLUMN_GAP : 0);
    }
    return t->indent + total;
}

bool table_fits(table *t)
{
    size_t room = screen_of(stdout)->width;
    if (lay_out(t, UNLIMITED_WIDTH) <= room)
        return true;
    /* Bisection finds the widest limit that fits. */
    size_t fitting = NARROWEST_WRAPPING, too_wide = room + 1;
    while (fitting + 1 < too_wide) {
        size_t middle = (fitting + too_wide) / 2;
        if (lay_out(t, middle) <= room)
            fitting = middle;
        else
            too_wide = middle;
    }
    return lay_out(t, fitting) <= room;
}

/* Prints the next line of each cell. True if a cell has more. */
static bool print_line_of_cells(const table *t, const phrase *cells, stretch *rests)
{
    phrase line = {0};
    bool has_more = false;
    size_t left_edge = t->indent;
    for (size_t i = 0; i < t->columns.count; i++) {
        const table_column *column = &t->columns.items[i];
        if (!column->width)
            continue;
        stretch part = take_line(&cells[i], &rests[i], column->width);
        size_t width = width_of_stretch(&cells[i], part), start = left_edge;
        if (column->kind == COLUMN_NUMBER)
            start += column->width - width;
        if (width)
            phrase_add_spaces(&line, start - width_of_phrase(&line));
        phrase_add(&line, &cells[i], part);
        has_more |= rests[i].start < rests[i].end;
        left_edge += column->width + COLUMN_GAP;
    }
    if (line.text.length)
        print_unwrapped(stdout, &line);
    return has_more;
}

static void print_side_by_side(const table *t, const phrase *cells)
{
    stretch *rests = must(calloc(t->columns.count, sizeof *rests));
    for (size_t i = 0; i < t->columns.count; i++)
        rests[i] = whole_of(&cells[i]);
    for (bool has_more = true; has_more;)
        has_more = print_line_of_cells(t, cells, rests);
    free(rests);
}

static void print_headings(const table *t)
{
    phrase *headings = must(calloc(t->columns.count, sizeof *headings));
    for (size_t i = 0; i < t->columns.count; i++)
        headings[i] = t->columns.items[i].heading;
    print_side_by_side(t, headings);
    free(headings);
}

/* The first cell is the block's title, and the others are indented below it. */
static void print_as_block(const table *t, const phrase *cells)
{
    size_t indent = t->indent;
    for (size_t i = 0; i < t->columns.count; i++) {
        const phrase *heading = &t->columns.items[i].heading;
        phrase line = {0};
        if (!cells[i].text.length)
            continue;
        phrase_add(&line, heading, whole_of(heading));
        phrase_join(&line, ": ", STYLE_PLAIN, "");
        phrase_add(&line, &cells[i], whole_of(&cells[i]));
        print_paragraph(stdout, (indents){indent, indent + INDENT_STEP}, &line);
        indent = t->indent + INDENT_STEP;
    }
}

void print_table(table *t)
{
    bool fits = table_fits(t);
    size_t indent_of_notes = fits ? t->columns.items[0].width + COLUMN_GAP : INDENT_STEP;
    if (fits)
        print_headings(t);
    for (size_t row = 0, note = 0; row < row_count(t); row++) {
        (fits ? print_side_by_side : print_as_block)(t, cell_at(t, row, 0));
        for (; note < t->notes.count && t->notes.items[note].row == row; note++)
            print_passage(&t->notes.items[note].text, t->indent + indent_of_notes);
    }
    table_free(t);
}

void table_free(table *t)
{
    for (size_t i = 0; i < t->columns.count; i++)
        phrase_free(&t->columns.items[i].heading);
    for (size_t i = 0; i < t->cells.count; i++)
        phrase_free(&t->cells.items[i]);
    for (size_t i = 0; i < t->notes.count; i++)
        passage_free(&t->notes.items[i].text);
    AQI_FREE(t->columns);
    AQI_FREE(t->cells);
    AQI_FREE(t->notes);
}
