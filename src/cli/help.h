#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* For `help_verb`, both are about the overview. */
void print_help(const verb *subject);
void point_to_help(const verb *subject); /* on stderr, after a usage error */

#endif
