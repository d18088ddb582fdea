/* `archquery --complete WORD...` tells the scripts in this folder what may be typed. The words are
 * those after the program's name, and the last is the one at the cursor, even if it is empty.
 *
 *     First line   Second line                                 Further lines
 *     words        The end of the last word, to be completed   WORD or WORD<tab>DESCRIPTION
 *     files        The same
 *     command      How many of the words come before it
 *
 * The words are not filtered, because each shell has its own rules for what matches. */
#ifndef CLI_COMPLETION_COMPLETE_H
#define CLI_COMPLETION_COMPLETE_H

#define COMPLETE_OPTION "--complete"

void print_completions(char **words); /* they end with NULL */

#endif
