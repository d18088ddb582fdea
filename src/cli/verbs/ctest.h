/* The GPUs that CTest gave a test. CTest does not know what a test requires, so one that got the
 * wrong kind borrows another, once no other test is using that. */
#ifndef CLI_VERBS_CTEST_H
#define CLI_VERBS_CTEST_H

#include "query/allotment.h"

/* Keys between spaces. */
typedef struct allotment {
    aqi_buffer given;
    aqi_buffer withheld; /* the GPUs that were left out of the resource file */
} allotment;

allotment read_allotment(void);
void free_allotment(allotment *gpus);

/* Judges the test, and may change its allotment. If it is to run, its GPUs are then claimed. */
aqi_verdict judge_and_claim(const aqi_scope *scope, aqi_request *request, allotment *gpus);

#endif
