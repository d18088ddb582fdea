/* Puts verdicts and remarks into words, for the command and the C API alike. */
#ifndef AQI_DIAGNOSE_EXPLAIN_H
#define AQI_DIAGNOSE_EXPLAIN_H

#include "query/verdict.h"
#include "targets/fit.h"

/* explain_verdict.c */
aqi_sentence aqi_explain_verdict(const aqi_scope *scope,
                                 const aqi_verdict *verdict); /* "" for YES */
/* Why one view or architecture does not satisfy an expression, or may not. */
aqi_sentence aqi_explain_subject(const aqi_expression *expression, const aqi_subject *subject,
                                 aq_truth value);
/* Why a test should fail. `reason` is the user's own, or NULL. */
aqi_sentence aqi_explain_expectation(const aqi_scope *scope, const aqi_verdict *verdict,
                                     const char *reason);
/* Why a failure was not the expected one: a later scan lacks a view that the test was given. */
aqi_sentence aqi_explain_lost_view(const aqi_sighting *view, const aqi_inventory *later);

/* explain_figures.c */
aqi_name aqi_short_size_text(int64_t bytes); /* "79.6 GiB", rounded down; or "unknown" */
/* It gives "" where the expression compares nothing that is known. */
aqi_sentence aqi_explain_figures(const aqi_expression *expression, const aqi_subject *subject);
/* The same for each kind of view that fails the requirement, each after "; ". */
aqi_sentence aqi_explain_misses(const aqi_scope *scope);

/* explain_remark.c. The inventory is NULL for a remark that is about no machine. */
aqi_sentence aqi_explain_remark(const aqi_build *build, const aqi_inventory *inventory,
                                const aqi_remark *remark);

/* explain_fit.c. The clauses that begin with these words are about the file more than the GPU. */
#define AQI_CLAUSE_OF_TARGETS "it is built for"
#define AQI_CLAUSE_OF_NEEDS "it needs "
aqi_sentence aqi_explain_fit(const aqi_code *code, const aqi_fit *fit);

#endif
