/* Reasons and statements, laid out for people. */
#ifndef CLI_FORMAT_REASONS_H
#define CLI_FORMAT_REASONS_H

#include "cli/layout/passage.h"
#include "diagnose/digests.h"

/* reasons.c */
/* Starts a paragraph for a reason. The caller adds what leads up to the reason. */
phrase *start_reason(passage *p);
/* Ends that paragraph with the first clause and the code, which may be NULL. Each other clause and
 * each likely cause gets a line of its own. */
void add_message(passage *p, const char *what, const char *code);
void add_advice(passage *p, const char *next); /* nothing for "" */

/* subjects.c. These are for the statements of diagnose/digests.h. */
/* The first two add a few words to a headline, if there is anything to name. */
void name_machines(phrase *headline, const aqi_statements *digest, size_t statement);
void name_devices(phrase *headline, const aqi_statements *digest, size_t statement);
/* Lists what those two only counted, with at most `most` names in a list. */
void list_subjects(passage *p, const aqi_statements *digest, size_t statement, size_t most);

#endif
