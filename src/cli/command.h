/* The verbs and options of the command, with their help. tables/command.yaml defines them.
 * Each array here ends with an empty row, and a text may have several lines. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "util/result.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct options options;

typedef enum operand_kind {
    OPERAND_NONE,
    OPERAND_TEXT,
    OPERAND_PATH,
    OPERAND_WORD,
    OPERAND_WORDS, /* between commas */
    OPERAND_EXPRESSION,
    OPERAND_COMMAND /* so the words after its first are not ours */
} operand_kind;

/* An option's value, or a verb's arguments. */
typedef struct operand {
    operand_kind kind;
    const char *name;
    const char *list;  /* of --choices, or NULL */
    const char *words; /* its own choices between spaces, or NULL */
} operand;

typedef struct option {
    const char *name;
    char letter; /* or 0 */
    bool takes_value, repeats;
    bool is_general; /* every verb accepts it, even one that does not show it */
    /* Without `parse`, the option sets the bool or the text at this offset in `options`. */
    size_t member;
    bool (*parse)(const char *value, options *out); /* false after a complaint */
} option;

/* An option as one verb takes it. */
typedef struct option_use {
    const option *option;
    operand value;
    const char *says;
} option_use;

typedef struct help_row {
    const char *term, *says;
} help_row;

typedef struct verb {
    const char *name;
    aqi_result (*run)(const options *o);
    operand arguments;
    const option_use *options;
    bool always_answers; /* it prints a whole answer even where its result is not YES */
    const char *summary, *about, *usage;
    const help_row *examples, *statuses, *variables;
    bool explains_expressions;
} verb;

extern const option known_options[];
extern const verb verbs[];   /* the first is the default */
extern const verb help_verb; /* it has no `run`, and its help is the overview */

extern const char expression_syntax[];
extern const char expression_words[]; /* between spaces, and without architectures */
extern const help_row expression_rows[];

/* These two give NULL if there is none. */
const verb *verb_named(const char *name);
const option_use *use_of_option(const verb *user, const option *wanted);

#endif
