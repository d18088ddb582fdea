/* The matrix of files and architectures. A pipe gets it whole. A terminal that is too narrow gets
 * shorter paths, then shorter names, and then several tables with some architectures each. */
#include "cli/verbs/fit_report.h"

#include "cli/layout/screen.h"
#include "cli/layout/table.h"
#include "util/printable.h"

#define ELLIPSIS "..."

typedef struct layout {
    const fit_report *report;
    aqi_numbers files;    /* those that were judged */
    size_t folder_length; /* of what all paths begin with, if it is left out */
    size_t widest_path;   /* a path that is wider is cut, and given in full below the table */
    bool has_short_names;
} layout;

style style_of_verdict(aq_verdict verdict)
{
    switch (verdict) {
    case AQ_VERDICT_NATIVE:
    case AQ_VERDICT_JIT: return STYLE_GOOD;
    case AQ_VERDICT_NONE: return STYLE_BAD;
    default: return STYLE_WARNING;
    }
}

static const char *path_of_row(const layout *l, size_t row)
{
    return l->report->binaries->each.items[l->files.items[row]].path;
}

static size_t length_of_common_folder(const layout *l)
{
    const char *first = path_of_row(l, 0);
    size_t length = (size_t)(aqi_file_name(first) - first);
    for (size_t row = 1; row < l->files.count; row++)
        while (strncmp(path_of_row(l, row), first, length) != 0)
            length--;
    while (length && !strchr("/\\", first[length - 1]))
        length--;
    return length;
}

static bool is_cut(const layout *l, size_t row)
{
    return strlen(path_of_row(l, row) + l->folder_length) > l->widest_path;
}

/* A path that is cut keeps the end of its file's name, and gets a number to find it by. */
static void put_path(phrase *cell, const layout *l, size_t row, size_t *cut_count)
{
    const char *path = path_of_row(l, row) + l->folder_length;
    if (is_cut(l, row)) {
        phrase_print(cell, STYLE_FAINT, "[%zu] " ELLIPSIS, ++*cut_count);
        size_t room = l->widest_path > cell->text.length ? l->widest_path - cell->text.length : 0;
        const char *name = aqi_file_name(path);
        path += strlen(path) - room;
        if (path < name)
            path = name - strlen("/");
        while (*path && !aqi_printable_length(path))
            path++;
    }
    phrase_put(cell, STYLE_PLAIN, path);
}

static void put_verdicts(phrase *cell, unsigned verdicts)
{
    for (aq_verdict verdict = AQ_VERDICT_NONE; verdict >= AQ_VERDICT_NATIVE; verdict--)
        if (verdicts & 1U << verdict)
            phrase_join(cell, "/", style_of_verdict(verdict), aq_verdict_name(verdict));
    if (!verdicts)
        phrase_put(cell, STYLE_FAINT, "-");
}

const char *without_vendor(const char *arch)
{
    const char *end_of_vendor = strstr(arch, "_gpu_");
    return end_of_vendor ? end_of_vendor + strlen("_gpu_") : arch;
}

static const char *heading_for(const layout *l, size_t column)
{
    const char *arch = l->report->matrix.columns.items[column].arch.text;
    if (!*arch)
        return HEADING_OF_OTHERS;
    return l->has_short_names ? without_vendor(arch) : arch;
}

/* It has the columns from `first` to before `end`. */
static table make_table(const layout *l, size_t first, size_t end)
{
    const aqi_fit_matrix *matrix = &l->report->matrix;
    table t = {0};
    table_add_column(&t, "", COLUMN_TEXT);
    for (size_t i = first; i < end; i++)
        table_add_column(&t, heading_for(l, matrix->order.items[i]), COLUMN_TEXT);
    for (size_t row = 0, cut_count = 0; row < l->files.count; row++) {
        put_path(table_add_cell(&t), l, row, &cut_count);
        for (size_t i = first; i < end; i++)
            put_verdicts(table_add_cell(&t),
                         aqi_verdicts_at(matrix, l->files.items[row], matrix->order.items[i]));
    }
    return t;
}

static bool columns_fit(const layout *l, size_t first, size_t end)
{
    table t = make_table(l, first, end);
    bool fits = table_fits(&t);
    table_free(&t);
    return fits;
}

static void shorten_to_fit(layout *l, size_t columns)
{
    if (columns_fit(l, 0, columns))
        return;
    l->folder_length = length_of_common_folder(l);
    if (columns_fit(l, 0, columns))
        return;
    l->has_short_names = true;
    if (!columns_fit(l, 0, columns))
        l->widest_path = screen_of(stdout)->width / 2;
}

static void print_cut_paths(const layout *l)
{
    for (size_t row = 0, cut_count = 0; row < l->files.count; row++)
        if (is_cut(l, row))
            print_wrapped((indents){0, INDENT_STEP}, STYLE_FAINT, "[%zu] %s", ++cut_count,
                          path_of_row(l, row) + l->folder_length);
}

static void print_tables(layout *l)
{
    size_t columns = l->report->matrix.order.count;
    shorten_to_fit(l, columns);
    if (l->folder_length)
        print_wrapped((indents){0, INDENT_STEP}, STYLE_PLAIN, "In %.*s", (int)l->folder_length,
                      path_of_row(l, 0));
    for (size_t first = 0, end; first < columns; first = end) {
        for (end = columns; end > first + 1 && !columns_fit(l, first, end);)
            end--;
        table t = make_table(l, first, end);
        if (first)
            print_line("%s", "");
        print_table(&t);
    }
    print_cut_paths(l);
}

void print_fit_table(const fit_report *report)
{
    layout l = {.report = report, .widest_path = UNLIMITED_WIDTH};
    for (size_t file = 0; file < report->matrix.rows.count; file++)
        if (report->matrix.rows.items[file].count)
            must_succeed(aqi_numbers_add(&l.files, file));
    if (l.files.count)
        print_tables(&l);
    AQI_FREE(l.files);
}
