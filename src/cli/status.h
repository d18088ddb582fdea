/* Exit statuses. docs/cli.md promises them. */
#ifndef CLI_STATUS_H
#define CLI_STATUS_H

#include "util/result.h"
#include "util/set.h"

#include <stdbool.h>

enum { EXIT_TRUE = 0, EXIT_FALSE = 1, EXIT_USAGE = 2, EXIT_CANNOT_TELL = 77, EXIT_FAULT = 99 };

/* These three end the program with a message when memory has run out. */
int exit_status_of(aqi_result result);
void must_succeed(bool had_memory);
void *must(void *memory);
/* Adds the key, and tells whether it is new. It also ends the program when memory has run out. */
bool is_added(aqi_set *set, const void *key, size_t size);

#endif
