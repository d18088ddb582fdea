/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "query/scope.h"

typedef enum verb { LIST, ARCH, LOOKUP, CHECK, RUN, DOCTOR, RECORD, DIFF, VERB_COUNT } verb;

typedef enum format {
    FORMAT_TEXT,
    FORMAT_IDS,
    FORMAT_JSON,
    FORMAT_LIT,
    FORMAT_NFD,
    FORMAT_SLURM,
    FORMAT_PROMETHEUS,
    FORMAT_CTEST,
    FORMAT_COUNT
} format;

typedef struct options {
    verb verb;
    char **arguments; /* ends with NULL */
    size_t argument_count;
    char **labels;
    size_t label_count;
    const char *from, *output, *by, *reason;
    format format;
    unsigned sources;
    double timeout;
    size_t count; /* 0 if not given */
    selector select;
    expression where, requires, xfail;
    const aqi_tool *tool;
    uint32_t tool_version; /* as in aqi_spelling; 0 if not given */
    bool all, verbose, strict, anonymous, syntax_only, help, version;
} options;

extern const char *const verb_names[VERB_COUNT];

/* False after a complaint. */
bool options_parse(int argc, char **argv, options *out);
void options_free(options *o);
bool parse_or_complain(const char *what, const char *text, expression *out);

/* help.c */
void print_help(void);

#endif
