/* The parsers that tables/command.yaml names. Each gives false after a complaint. */
#ifndef CLI_OPTION_VALUES_H
#define CLI_OPTION_VALUES_H

#include "cli/options.h"

bool choose_json(const char *unused, options *out);
bool parse_count(const char *text, options *out);
bool parse_format(const char *text, options *out);
bool parse_label(const char *text, options *out);
bool parse_ptx(const char *text, options *out);
bool parse_requires(const char *text, options *out);
bool parse_select(const char *text, options *out);
bool parse_sources(const char *text, options *out);
bool parse_timeout(const char *text, options *out);
bool parse_tool(const char *text, options *out);
bool parse_tool_version(const char *text, options *out);
bool parse_where(const char *text, options *out);
bool parse_xfail(const char *text, options *out);

#endif
