/* Splits a command line into options and other words, for the parser and for completion.
 * getopt_long is not used: it takes abbreviations, which the next new option would break, and
 * MSVC has none. */
#ifndef CLI_TOKENS_H
#define CLI_TOKENS_H

#include "cli/command.h"

typedef struct token {
    enum { TOKEN_WORD, TOKEN_OPTION, TOKEN_UNKNOWN_OPTION, TOKEN_END_OF_OPTIONS } kind;
    char *word; /* the one in which the token starts */
    const option *option;
    const char *value; /* NULL if the option takes none, or if the line ends before it */
} token;

typedef struct tokens {
    char **next; /* the words still to read; they end with NULL */
    bool options_have_ended;
    token current;
    const char *letters; /* what is left of a word such as -vo, or NULL */
} tokens;

bool next_token(tokens *line); /* false at the end */

#endif
