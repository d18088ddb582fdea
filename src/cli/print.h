/* Lines for a terminal. Text from a driver or a user cannot steer it through these. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "cli/layout/phrase.h"
#include "cli/status.h"
#include "query/syntax.h"

#include <stdio.h>

void print_line(const char *format, ...) AQI_PRINTF_LIKE(1); /* on stdout, and never wrapped */
/* Prints lines of the form "key: value", each wrapped under its key. */
void print_indented(size_t indent, const char *lines);
/* The same for one value, unless that is empty. It frees the value. */
void print_keyed(size_t indent, const char *key, phrase *value);
void complain(const char *format, ...) AQI_PRINTF_LIKE(1); /* on stderr, wrapped on a terminal */
/* Shows where `text` is malformed, if the parser's result says that it is. True if it is not. */
bool check_syntax(aqi_result parsed, const char *what, const char *text,
                  const aqi_syntax_error *error);

#endif
