/* What `run` will do with its command, and on which devices. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "query/requirement.h"

/* What the options say of one view. */
typedef enum ruling { UNMET, UNDECIDED, PLAIN, EXPECTED_TO_FAIL } ruling;

typedef enum action { DO_RUN, DO_SKIP, DO_FAIL_STRICT, DO_REPORT_FAULT, DO_ASK_FOR_BACKEND } action;

typedef struct verdict {
    action action;
    ruling ruling;         /* if it runs */
    const aqi_entry *view; /* the first with that ruling; NULL where no device decides */
    aqi_sentence why;
} verdict;

/* verdict.c */
verdict reach_verdict(const options *o, const scope *s);
ruling rule_on_view(const options *o, const scope *s, const aqi_entry *view);
ruling rule_on_unseen(const options *o, const scope *s, const subject *about);

/* narrow.c: sets the variables that keep the command to the views with the verdict's ruling. */
void narrow_environment(const options *o, const scope *s, const verdict *v);

#endif
