/* The words that the command line takes, for its messages, its help and shell completion.
 * A `list` is verb, option, format, source, tool or name. */
#ifndef CLI_CHOICES_H
#define CLI_CHOICES_H

#include "cli/command.h"
#include "util/buffer.h"
#include "util/pairs.h"

/* Each word with its description, which may be empty. The caller frees both results. */
aqi_pairs choices_of(const operand *wanted);
aqi_buffer joined_choices(const aqi_pairs *choices); /* as "a, b, c" */

void complain_about_choice(const char *list, const char *word);
aqi_sentence suggest_choice(const char *list, const char *word);
aqi_result print_choices(const char *list);

#endif
