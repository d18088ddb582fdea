/* Loads a library through glibc's or musl's dlopen. */
#include "os/dlopen.h"

#include <errno.h>

/* The same errno stands for a library that is absent and for one whose dependency is. */
static bool names_missing_library(const char *message, const char *name)
{
    const char *at = strstr(message, name);
    return at && at[strlen(name)] == ':' && strstr(message, strerror(ENOENT)) &&
           !strstr(message, "needed by");
}

void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    return aqi_dlopen(name, failure, names_missing_library);
}
