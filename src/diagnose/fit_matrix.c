#include "diagnose/fit_matrix.h"

#include "diagnose/explain.h"
#include "diagnose/reasons.h"

#include <stdlib.h>

/* The fields of a statement. The first two are numbers, written as text. */
enum { KIND, VERDICT, TEXT };

/* The key of a group of like files is a list of these. */
typedef struct line_key {
    size_t statement, pattern;
} line_key;

/* Gives the column's number, or AQI_NONE when out of memory. */
static int64_t column_for(aqi_fit_matrix *matrix, const aqi_gpu *gpu)
{
    aqi_fit_column column = {.rank = INT64_MAX};
    if (gpu) {
        column.arch = aqi_part_name(&gpu->part);
        column.rank = (int64_t)gpu->part.vendor * UINT32_MAX + gpu->part.code;
    }
    int64_t number = aqi_set_add(&matrix->archs, column.arch.text, strlen(column.arch.text) + 1);
    if (number != (int64_t)matrix->columns.count)
        return number;
    aqi_fit_column *added = AQI_APPEND(matrix->columns);
    if (added)
        *added = column;
    return added ? number : AQI_NONE;
}

/* Gives the place's number, or AQI_NONE when out of memory. */
static int64_t add_place(aqi_fit_matrix *matrix, aqi_fit_place place)
{
    int64_t count_before = (int64_t)aqi_set_count(&matrix->places);
    int64_t number = aqi_set_add(&matrix->places, &place, sizeof place);
    if (number != count_before)
        return number;
    return aqi_numbers_add(&matrix->columns.items[place.column].sites, place.site) ? number
                                                                                   : AQI_NONE;
}

/* It grows the matrix as needed. */
static bool add_verdict(aqi_fit_matrix *matrix, size_t file, size_t column, aq_verdict verdict)
{
    while (matrix->rows.count <= file) {
        aqi_verdict_row *row = AQI_APPEND(matrix->rows);
        if (!row)
            return false;
        *row = (aqi_verdict_row){0};
    }
    aqi_verdict_row *row = &matrix->rows.items[file];
    while (row->count <= column) {
        unsigned *cell = AQI_APPEND(*row);
        if (!cell)
            return false;
        *cell = 0;
    }
    row->items[column] |= 1U << verdict;
    return true;
}

static void add_line(aqi_fit_matrix *matrix, size_t file, size_t place, aqi_fit_line line)
{
    const char kind[] = {(char)('0' + line.kind), '\0'},
               verdict[] = {(char)('0' + line.verdict), '\0'};
    const aqi_statement statement = {{[KIND] = kind, [VERDICT] = verdict, [TEXT] = line.text}};
    aqi_statements_add(&matrix->reasons, &statement, file, place);
}

/* Where all is well, a reason's first clause only counts the containers. */
static bool says_more_than_verdict(const aqi_fit *fit, size_t clause_count)
{
    if (fit->verdict != AQ_VERDICT_NATIVE && fit->verdict != AQ_VERDICT_JIT)
        return true;
    return fit->counts.for_run_time || clause_count > 1;
}

static void add_reason(aqi_fit_matrix *matrix, size_t file, size_t place, const aqi_fit *fit,
                       const char *reason)
{
    aqi_sentence text;
    aqi_buffer own = AQI_BUFFER_OVER(text.text);
    size_t own_count = 0;
    while (*reason) {
        aqi_sentence clause = aqi_take_clause(&reason);
        if (aqi_starts_with(clause.text, AQI_CLAUSE_OF_TARGETS)) {
            add_line(matrix, file, place, (aqi_fit_line){AQI_LINE_OF_TARGETS, .text = clause.text});
        } else if (aqi_starts_with(clause.text, AQI_CLAUSE_OF_NEEDS)) {
            add_line(matrix, file, place, (aqi_fit_line){AQI_LINE_OF_NEEDS, .text = clause.text});
        } else {
            aqi_buffer_join(&own, "; ", clause.text);
            own_count++;
        }
    }
    if (says_more_than_verdict(fit, own_count))
        add_line(matrix, file, place,
                 (aqi_fit_line){AQI_LINE_OF_VERDICT, fit->verdict, .text = text.text});
}

bool aqi_fit_matrix_add(aqi_fit_matrix *matrix, size_t file, size_t site, const aqi_code *code,
                        const aqi_fit *fit)
{
    int64_t column = column_for(matrix, fit->gpu);
    if (column == AQI_NONE)
        return false;
    int64_t place = add_place(matrix, (aqi_fit_place){(size_t)column, site});
    if (place == AQI_NONE)
        return false;
    add_reason(matrix, file, (size_t)place, fit, aqi_explain_fit(code, fit).text);
    return add_verdict(matrix, file, (size_t)column, fit->verdict);
}

/* There are few architectures, so each is moved down to its place. */
static bool order_columns(aqi_fit_matrix *matrix)
{
    const aqi_fit_column *columns = matrix->columns.items;
    for (size_t column = 0; column < matrix->columns.count; column++) {
        if (!aqi_numbers_add(&matrix->order, column))
            return false;
        size_t *order = matrix->order.items, at = column;
        for (; at && columns[order[at - 1]].rank > columns[column].rank; at--)
            order[at] = order[at - 1];
        order[at] = column;
    }
    return true;
}

static void gather_lines(const aqi_statements *reasons, aqi_buffer *lines_by_file)
{
    for (line_key line = {0}; line.statement < aqi_statement_count(reasons); line.statement++) {
        for (line.pattern = 0; line.pattern < aqi_pattern_count(reasons, line.statement);
             line.pattern++) {
            aqi_pattern pattern = aqi_pattern_at(reasons, line.statement, line.pattern);
            for (size_t i = 0; i < pattern.owner_count; i++)
                aqi_buffer_add(&lines_by_file[pattern.owners[i]], (const char *)&line, sizeof line);
        }
    }
}

static bool group_like_files(aqi_fit_matrix *matrix)
{
    aqi_buffer *lines_by_file = calloc(matrix->rows.count + 1, sizeof *lines_by_file);
    if (!lines_by_file)
        return false;
    bool had_memory = true;
    gather_lines(&matrix->reasons, lines_by_file);
    for (size_t file = 0; file < matrix->rows.count; file++) {
        aqi_buffer *lines = &lines_by_file[file];
        had_memory &= !lines->out_of_memory;
        if (had_memory && lines->length)
            had_memory =
                aqi_groups_add(&matrix->like_files, lines->text, lines->length, file) != AQI_NONE;
        aqi_buffer_free(lines);
    }
    free(lines_by_file);
    return had_memory;
}

bool aqi_fit_matrix_finish(aqi_fit_matrix *matrix)
{
    return aqi_statements_finish(&matrix->reasons) && order_columns(matrix) &&
           group_like_files(matrix);
}

void aqi_fit_matrix_free(aqi_fit_matrix *matrix)
{
    for (size_t i = 0; i < matrix->columns.count; i++)
        AQI_FREE(matrix->columns.items[i].sites);
    for (size_t i = 0; i < matrix->rows.count; i++)
        AQI_FREE(matrix->rows.items[i]);
    AQI_FREE(matrix->columns);
    AQI_FREE(matrix->rows);
    AQI_FREE(matrix->order);
    aqi_set_free(&matrix->archs);
    aqi_set_free(&matrix->places);
    aqi_statements_free(&matrix->reasons);
    aqi_groups_free(&matrix->like_files);
}

unsigned aqi_verdicts_at(const aqi_fit_matrix *matrix, size_t file, size_t column)
{
    if (file >= matrix->rows.count || column >= matrix->rows.items[file].count)
        return 0;
    return matrix->rows.items[file].items[column];
}

aqi_fit_place aqi_fit_place_at(const aqi_fit_matrix *matrix, size_t number)
{
    return *(const aqi_fit_place *)aqi_set_key(&matrix->places, number, NULL);
}

size_t aqi_fit_line_count(const aqi_fit_matrix *matrix, size_t group)
{
    size_t size;
    aqi_set_key(&matrix->like_files.keys, group, &size);
    return size / sizeof(line_key);
}

aqi_fit_line aqi_fit_line_at(const aqi_fit_matrix *matrix, size_t group, size_t index)
{
    const line_key *lines = aqi_set_key(&matrix->like_files.keys, group, NULL);
    aqi_statement statement = aqi_statement_at(&matrix->reasons, lines[index].statement);
    aqi_pattern pattern =
        aqi_pattern_at(&matrix->reasons, lines[index].statement, lines[index].pattern);
    return (aqi_fit_line){.kind = (aqi_fit_line_kind)(*statement.fields[KIND] - '0'),
                          .verdict = (aq_verdict)(*statement.fields[VERDICT] - '0'),
                          .text = statement.fields[TEXT],
                          .places = pattern.parts,
                          .place_count = pattern.part_count};
}
