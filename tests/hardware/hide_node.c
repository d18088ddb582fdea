/* Preloaded into a command, this makes the device node HIDDEN_NODE fail with the errno
 * HIDDEN_ERROR, as if it were missing or denied. It leaves the machine's own nodes as they are. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool is_hidden(const char *path)
{
    const char *node = getenv("HIDDEN_NODE"), *error = getenv("HIDDEN_ERROR");
    if (!node || !error || strcmp(path, node) != 0)
        return false;
    errno = (int)strtol(error, NULL, 10);
    return true;
}

/* Each takes a path and at most two more words, which are passed on as they came. */
#define GUARD(name)                                                                                \
    int guarded_##name(const char *path, long first, long second) __asm__(#name);                  \
    int guarded_##name(const char *path, long first, long second)                                  \
    {                                                                                              \
        int (*real)(const char *, long, long) = dlsym(RTLD_NEXT, #name);                           \
        return is_hidden(path) ? -1 : real(path, first, second);                                   \
    }

GUARD(access)
GUARD(open)
GUARD(open64)
