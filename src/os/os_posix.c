#include "os/os.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef __linux__
extern char **environ; /* which only Linux's headers declare */
#endif

/* Empty if the folder's variable is unset. */
static aqi_sentence path_pattern(const char *folder, const char *name)
{
    if (!aqi_skip(&folder, "$"))
        return aqi_say("%s/%s", folder, name);
    int length = (int)strcspn(folder, "/");
    const char *start = aqi_trusted_variable(aqi_say("%.*s", length, folder).text);
    return start && *start ? aqi_say("%s%s/%s", start, folder + length, name) : (aqi_sentence){""};
}

void *aqi_library_load_from(const char *folder, const char *name, aqi_load_failure *failure)
{
    glob_t matches;
    failure->missing = true;
    if (glob(path_pattern(folder, name).text, 0, NULL, &matches))
        return NULL;
    void *library = aqi_library_load(matches.gl_pathv[matches.gl_pathc - 1], failure);
    globfree(&matches);
    return library;
}

void *aqi_library_find(const char *name)
{
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL | RTLD_NOLOAD);
}

aqi_function aqi_library_symbol(void *library, const char *name)
{
    void *symbol = dlsym(library, name);
    aqi_function function;
    memcpy(&function, &symbol, sizeof function);
    return function;
}

void aqi_library_path(aqi_function function, char path[AQI_PATH_SIZE])
{
    Dl_info info;
    void *address;
    memcpy(&address, &function, sizeof address);
    char resolved[PATH_MAX];
    path[0] = '\0';
    if (dladdr(address, &info) && info.dli_fname && realpath(info.dli_fname, resolved) &&
        strlen(resolved) < AQI_PATH_SIZE)
        memcpy(path, resolved, strlen(resolved) + 1);
}

void aqi_each_variable(void (*visit)(void *context, const char *assignment), void *context)
{
    for (char **entry = environ; entry && *entry; entry++)
        visit(context, *entry);
}

int aqi_read_text(int folder, const char *path, char *text, size_t size)
{
    text[0] = '\0';
    int file = openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    ssize_t length = read(file, text, size - 1);
    int error = length < 0 ? errno : 0;
    close(file);
    while (length > 0 && text[length - 1] == '\n')
        length--;
    text[length > 0 ? length : 0] = '\0';
    return error;
}
