/* The answer of `fits`, for people. */
#ifndef CLI_VERBS_FIT_REPORT_H
#define CLI_VERBS_FIT_REPORT_H

#include "cli/layout/passage.h"
#include "cli/verbs/sites.h"
#include "diagnose/fit_matrix.h"

/* Its files and sites are indices into these two. */
typedef struct fit_report {
    aqi_fit_matrix matrix;
    const aqi_binaries *binaries;
    const sites *sites;
} fit_report;

/* fit_table.c */
#define HEADING_OF_OTHERS                                                                          \
    "others" /* the column of the machines without a GPU of a file's vendors */
const char *without_vendor(const char *arch); /* sm_90 for nvidia_gpu_sm_90 */
style style_of_verdict(aq_verdict verdict);
void print_fit_table(const fit_report *report);

/* fit_reasons.c */
/* Prints each architecture's machines, and the reasons that say more than the table. */
void print_fit_reasons(const fit_report *report);
/* One verdict with its reason, where there is no table. `arch` is "" if there is no GPU. */
void print_fit(const char *path, aq_verdict verdict, const char *arch, const char *reason);

#endif
