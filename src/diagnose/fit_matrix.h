/* The verdicts on several files, by architecture. A site is a set of machines with like GPUs. */
#ifndef AQI_DIAGNOSE_FIT_MATRIX_H
#define AQI_DIAGNOSE_FIT_MATRIX_H

#include "diagnose/statements.h"
#include "targets/fit.h"

enum { AQI_FIT_VERDICT, AQI_FIT_ARCH, AQI_FIT_REASON };

/* A bit for each verdict. Machines with one architecture may differ, as in their drivers. */
typedef AQI_ARRAY(unsigned) aqi_verdict_row;

/* {0} is empty. Files and sites are the caller's numbers. */
typedef struct aqi_fit_matrix {
    /* The sites, by architecture. The key "" is for sites that have no GPU of a file's vendors. */
    aqi_groups columns;
    aqi_set placed;                  /* the pairs of a column and a site that `columns` has */
    AQI_ARRAY(aqi_verdict_row) rows; /* by file */
    /* The reasons that say more than their verdicts. Files are their owners, and sites their parts.
     */
    aqi_statements reasons;
} aqi_fit_matrix;

/* Both give false when out of memory. The fits of one file must be added in a row. */
bool aqi_fit_matrix_add(aqi_fit_matrix *matrix, size_t file, size_t site, const aqi_code *code,
                        const aqi_fit *fit);
bool aqi_fit_matrix_finish(aqi_fit_matrix *matrix);
void aqi_fit_matrix_free(aqi_fit_matrix *matrix);

/* A bit for each verdict; 0 where the file was not judged for that architecture. */
unsigned aqi_verdicts_at(const aqi_fit_matrix *matrix, size_t file, size_t column);
const char *aqi_arch_of_column(const aqi_fit_matrix *matrix, size_t column);

#endif
