/* A line on stderr that counts the files of work which has taken over a second. It appears only on
 * a terminal, and any other line for people erases it first. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli/layout/screen.h"
#include "cli/options.h"

/* `total` is 0 if it is not known. Call erase_status when the work ends. */
void show_progress(const char *doing, size_t done, size_t total);
/* The same for a verb that may print a machine format while it reads. */
void show_progress_of_records(const options *o, size_t done, size_t total);

#endif
