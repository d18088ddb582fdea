/* Prints the library's remarks on targets, with advice on the command's options. */
#ifndef CLI_VERBS_REMARKS_H
#define CLI_VERBS_REMARKS_H

#include "cli/options.h"
#include "targets/targets.h"

/* The inventory may be NULL. The remarks are taken off `targets`. */
void print_remarks(const options *o, const char *prefix, const aqi_inventory *inventory,
                   aqi_targets *targets);
aqi_build build_of(const options *o);
aqi_buffer names_in_arguments(const options *o); /* as one list, which the caller frees */

#endif
