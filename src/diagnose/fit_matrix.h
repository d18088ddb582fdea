/* The verdicts on several files, by architecture, and their reasons with each said once.
 * A site is a set of machines with like GPUs. Files and sites are the caller's numbers. */
#ifndef AQI_DIAGNOSE_FIT_MATRIX_H
#define AQI_DIAGNOSE_FIT_MATRIX_H

#include "diagnose/statements.h"
#include "targets/fit.h"

typedef struct aqi_fit_column {
    aqi_name arch; /* "" for the sites that have no GPU of a file's vendors */
    int64_t rank;
    aqi_numbers sites;
} aqi_fit_column;

/* One site's GPUs of one architecture. */
typedef struct aqi_fit_place {
    size_t column, site;
} aqi_fit_place;

/* A bit for each verdict. Machines with one architecture may differ, as in their drivers. */
typedef AQI_ARRAY(unsigned) aqi_verdict_row;

/* {0} is empty. */
typedef struct aqi_fit_matrix {
    AQI_ARRAY(aqi_fit_column) columns;
    AQI_ARRAY(aqi_verdict_row) rows; /* by file */
    aqi_set archs, places;
    aqi_statements reasons; /* files are their owners, and places their parts */
    /* Finishing fills these two. */
    aqi_numbers order;     /* of the columns: by vendor, and from old to new */
    aqi_groups like_files; /* those that have the same lines */
} aqi_fit_matrix;

typedef enum aqi_fit_line_kind {
    AQI_LINE_OF_TARGETS,
    AQI_LINE_OF_VERDICT,
    AQI_LINE_OF_NEEDS
} aqi_fit_line_kind;

/* One thing that is said of a group of like files. */
typedef struct aqi_fit_line {
    aqi_fit_line_kind kind;
    aq_verdict verdict; /* of a line of that kind */
    const char *text;
    const size_t *places;
    size_t place_count;
} aqi_fit_line;

/* Both give false when out of memory. The fits of one file must be added in a row. */
bool aqi_fit_matrix_add(aqi_fit_matrix *matrix, size_t file, size_t site, const aqi_code *code,
                        const aqi_fit *fit);
bool aqi_fit_matrix_finish(aqi_fit_matrix *matrix);
void aqi_fit_matrix_free(aqi_fit_matrix *matrix);

/* A bit for each verdict; 0 where the file was not judged for that architecture. */
unsigned aqi_verdicts_at(const aqi_fit_matrix *matrix, size_t file, size_t column);
aqi_fit_place aqi_fit_place_at(const aqi_fit_matrix *matrix, size_t number);
size_t aqi_fit_line_count(const aqi_fit_matrix *matrix, size_t group);
aqi_fit_line aqi_fit_line_at(const aqi_fit_matrix *matrix, size_t group, size_t index);

#endif
