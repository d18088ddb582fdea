/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/command.h"
#include "cli/print.h"
#include "query/scope.h"

struct options {
    const verb *verb;
    char **arguments; /* ends with NULL */
    size_t argument_count;
    aqi_request request;
    aqi_pairs labels;
    const char *from, *output, *by, *reason, *choices, *arch, *built_for;
    const struct format *format;
    uint32_t sources;
    double timeout;
    const aqi_tool *tool;
    uint32_t tool_version; /* 0 if it was not given */
    aqi_ptx_rule ptx;
    bool all, dry_run, in_ctest, specific, verbose, anonymous, syntax_only, help, version;
};

/* option_values.c */
bool parse_expression(const char *what, const char *text, aqi_expression *out);
bool parse_seconds(const char *what, const char *text, options *out); /* into the timeout */

/* options.c */
bool options_parse(int argc, char **argv, options *out); /* false after a complaint */
void options_free(options *o);
bool wants_json(const options *o);
char *variable_unless_blank(const char *name); /* NULL if it is unset or has only blanks */

#endif
