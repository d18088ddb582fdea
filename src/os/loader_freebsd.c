/* Loads a library through FreeBSD's dlopen. */
#include "os/dlopen.h"

/* The first message is for a plain name and the second for a path. Where a dependency is absent,
 * the message has that one's name instead. */
static bool names_missing_library(const char *message, const char *name)
{
    return strstr(message, aqi_say("Shared object \"%s\" not found", name).text) ||
           strstr(message, aqi_say("Cannot open \"%s\"", name).text);
}

void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    return aqi_dlopen(name, failure, names_missing_library);
}
