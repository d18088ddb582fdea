/* The findings of `doctor`, for people. */
#ifndef CLI_VERBS_DOCTOR_REPORT_H
#define CLI_VERBS_DOCTOR_REPORT_H

#include "diagnose/digests.h"

/* Only a single machine has notes, and `gpu_count` is that machine's. */
void print_findings(const aqi_statements *digest, size_t gpu_count);

#endif
