/* Loads a library through macOS's dlopen. */
#include "os/os.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

/* Only a full path is loaded. For a plain name dlopen also searches the working folder, where
 * anyone may have put a library. */
void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    if (name[0] != '/') {
        snprintf(failure->message, sizeof failure->message, "%s is not a full path", name);
        failure->missing = true;
        return NULL;
    }
    /* The system's own libraries load although they have no file, so the file is looked for last.
     */
    void *library = dlopen(name, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        const char *message = dlerror();
        snprintf(failure->message, sizeof failure->message, "%s", message ? message : name);
        failure->missing = access(name, F_OK) != 0;
    }
    return library;
}
