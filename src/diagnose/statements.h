/* Statements that hold many times over, each kept once with all that it holds for.
 *
 * A statement holds for some parts of an owner: a change for some GPUs of a machine, or a verdict
 * for a file on some machines. Owners for which it holds of the same parts share a pattern. Time
 * is linear in what is added. */
#ifndef AQI_DIAGNOSE_STATEMENTS_H
#define AQI_DIAGNOSE_STATEMENTS_H

#include "util/groups.h"

enum { AQI_STATEMENT_FIELDS = 6 };

/* What each field means is up to the caller. One that is left NULL comes back as "". */
typedef struct aqi_statement {
    const char *fields[AQI_STATEMENT_FIELDS];
} aqi_statement;

/* {0} is empty. Adding never fails: aqi_statements_finish tells whether memory ran out. */
typedef struct aqi_statements {
    aqi_set texts;
    aqi_groups patterns;   /* the owners, by a statement and its parts */
    aqi_groups statements; /* the patterns, by their statement */
    aqi_groups pending;    /* the current owner's parts, by their statement */
    size_t owner;
    bool out_of_memory;
} aqi_statements;

typedef struct aqi_pattern {
    const size_t *owners, *parts;
    size_t owner_count, part_count;
} aqi_pattern;

/* Owners and parts are numbers. These two turn a name into one, and back. */
size_t aqi_number_for_text(aqi_statements *all, const char *text);
const char *aqi_text_for_number(const aqi_statements *all, size_t number);

/* All that holds for one owner must be added in a row. */
void aqi_statements_add(aqi_statements *all, const aqi_statement *statement, size_t owner,
                        size_t part);
bool aqi_statements_finish(aqi_statements *all); /* false if memory has run out */
void aqi_statements_free(aqi_statements *all);

/* The rest read what is finished. Statements are numbered in the order of their first use. */
size_t aqi_statement_count(const aqi_statements *all);
aqi_statement aqi_statement_at(const aqi_statements *all, size_t number);
size_t aqi_pattern_count(const aqi_statements *all, size_t statement);
aqi_pattern aqi_pattern_at(const aqi_statements *all, size_t statement, size_t index);
size_t aqi_owner_count(const aqi_statements *all, size_t statement);

#endif
