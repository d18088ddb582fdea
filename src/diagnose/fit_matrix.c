#include "diagnose/fit_matrix.h"

#include "diagnose/explain.h"

/* Gives the column's number, or AQI_NONE when out of memory. */
static int64_t place_site(aqi_fit_matrix *matrix, const char *arch, size_t site)
{
    size_t size = strlen(arch) + 1, placed_before = aqi_set_count(&matrix->placed);
    int64_t column = aqi_set_add(&matrix->columns.keys, arch, size);
    const size_t pair[] = {(size_t)column, site};
    if (column == AQI_NONE || aqi_set_add(&matrix->placed, pair, sizeof pair) == AQI_NONE)
        return AQI_NONE;
    if (aqi_set_count(&matrix->placed) == placed_before)
        return column;
    return aqi_groups_add(&matrix->columns, arch, size, site);
}

/* It grows the matrix as needed. NULL when out of memory. */
static unsigned *cell_for(aqi_fit_matrix *matrix, size_t file, size_t column)
{
    while (matrix->rows.count <= file) {
        aqi_verdict_row *row = AQI_APPEND(matrix->rows);
        if (!row)
            return NULL;
        *row = (aqi_verdict_row){0};
    }
    aqi_verdict_row *row = &matrix->rows.items[file];
    while (row->count <= column) {
        unsigned *cell = AQI_APPEND(*row);
        if (!cell)
            return NULL;
        *cell = 0;
    }
    return &row->items[column];
}

/* Where all is well, the first clause of the reason only counts the containers. */
static bool says_more_than_verdict(const aqi_fit *fit, const char *reason)
{
    if (fit->verdict != AQ_VERDICT_NATIVE && fit->verdict != AQ_VERDICT_JIT)
        return true;
    return fit->counts.for_run_time || strchr(reason, ';');
}

bool aqi_fit_matrix_add(aqi_fit_matrix *matrix, size_t file, size_t site, const aqi_code *code,
                        const aqi_fit *fit)
{
    aqi_name arch = fit->gpu ? aqi_part_name(&fit->gpu->part) : (aqi_name){""};
    int64_t column = place_site(matrix, arch.text, site);
    unsigned *cell = column == AQI_NONE ? NULL : cell_for(matrix, file, (size_t)column);
    if (!cell)
        return false;
    *cell |= 1U << fit->verdict;
    aqi_sentence reason = aqi_explain_fit(code, fit);
    const aqi_statement statement = {{[AQI_FIT_VERDICT] = aq_verdict_name(fit->verdict),
                                      [AQI_FIT_ARCH] = arch.text,
                                      [AQI_FIT_REASON] = reason.text}};
    if (says_more_than_verdict(fit, reason.text))
        aqi_statements_add(&matrix->reasons, &statement, file, site);
    return true;
}

bool aqi_fit_matrix_finish(aqi_fit_matrix *matrix)
{
    return aqi_statements_finish(&matrix->reasons);
}

void aqi_fit_matrix_free(aqi_fit_matrix *matrix)
{
    for (size_t i = 0; i < matrix->rows.count; i++)
        AQI_FREE(matrix->rows.items[i]);
    AQI_FREE(matrix->rows);
    aqi_groups_free(&matrix->columns);
    aqi_set_free(&matrix->placed);
    aqi_statements_free(&matrix->reasons);
}

unsigned aqi_verdicts_at(const aqi_fit_matrix *matrix, size_t file, size_t column)
{
    if (file >= matrix->rows.count || column >= matrix->rows.items[file].count)
        return 0;
    return matrix->rows.items[file].items[column];
}

const char *aqi_arch_of_column(const aqi_fit_matrix *matrix, size_t column)
{
    return aqi_set_key(&matrix->columns.keys, column, NULL);
}
