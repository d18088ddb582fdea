/* The files that `inspect` and `fits` are about. */
#ifndef CLI_VERBS_BINARIES_H
#define CLI_VERBS_BINARIES_H

#include "binary/binary.h"
#include "cli/options.h"

/* Reads the arguments, and complains about each that cannot be read. It gives YES or BAD_INPUT. */
aqi_result read_binaries(const options *o, aqi_binaries *binaries);

#endif
