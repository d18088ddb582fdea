/* What the loaders of all systems with dlopen share. */
#ifndef AQI_OS_DLOPEN_H
#define AQI_OS_DLOPEN_H

#include "os/os.h"

#include <dlfcn.h>
#include <stdio.h>

/* Each system tells in its own way whether the library itself is absent. */
static inline void *aqi_dlopen(const char *name, aqi_load_failure *failure,
                               bool (*is_missing)(const char *message, const char *name))
{
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        const char *message = dlerror();
        snprintf(failure->message, sizeof failure->message, "%s", message ? message : name);
        failure->missing = message && is_missing(message, name);
    }
    return library;
}

#endif
