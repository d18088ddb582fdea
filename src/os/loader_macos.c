/* Loads a library through macOS's dlopen. */
#include "os/dlopen.h"

#include <unistd.h>

/* The system's own libraries load although they have no file, so the file is looked for only after
 * a load has failed. */
static bool has_no_file(const char *message, const char *name)
{
    (void)message;
    return access(name, F_OK) != 0;
}

/* Only a full path is loaded. For a plain name dlopen also searches the working folder, where
 * anyone may have put a library. */
void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    if (name[0] != '/') {
        snprintf(failure->message, sizeof failure->message, "%s is not a full path", name);
        failure->missing = true;
        return NULL;
    }
    return aqi_dlopen(name, failure, has_no_file);
}
