/* Loads a library through glibc's or musl's dlopen. */
#include "os/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

/* The same errno stands for a library that is absent and for one whose dependency is. */
static bool names_missing_library(const char *message, const char *name)
{
    const char *at = strstr(message, name);
    return at && at[strlen(name)] == ':' && strstr(message, strerror(ENOENT)) &&
           !strstr(message, "needed by");
}

void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        const char *message = dlerror();
        snprintf(failure->message, sizeof failure->message, "%s", message ? message : name);
        failure->missing = message && names_missing_library(message, name);
    }
    return library;
}
