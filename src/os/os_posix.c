#include "os/os.h"

#include "util/buffer.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/* Empty if the folder's variable is unset. A privileged program does not trust its environment. */
static aqi_sentence path_pattern(const char *folder, const char *name)
{
    if (!aqi_skip(&folder, "$"))
        return aqi_say("%s/%s", folder, name);
    int length = (int)strcspn(folder, "/");
    const char *start = secure_getenv(aqi_say("%.*s", length, folder).text);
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

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void aqi_host_traits(char *words, size_t size)
{
    char release[128];
    aqi_buffer traits = aqi_buffer_over(words, size);
    aqi_read_text(AT_FDCWD, "/proc/sys/kernel/osrelease", release, sizeof release);
    bool has_dxg = exists("/dev/dxg");
    if (has_dxg || strcasestr(release, "microsoft"))
        aqi_buffer_join(&traits, " ", "wsl");
    if (has_dxg)
        aqi_buffer_join(&traits, " ", "dxg");
    if (exists("/.dockerenv") || exists("/run/.containerenv") || exists("/.singularity.d"))
        aqi_buffer_join(&traits, " ", "container");
    if (exists("/etc/nv_tegra_release"))
        aqi_buffer_join(&traits, " ", "tegra");
}

static void read_kibibytes(const char *text, const char *key, int64_t *bytes)
{
    enum { KIB = 1024 };
    const char *line = strstr(text, key);
    long long kibibytes = line ? strtoll(line + strlen(key), NULL, 10) : 0;
    if (kibibytes > 0 && kibibytes <= INT64_MAX / KIB)
        *bytes = kibibytes * KIB;
}

void aqi_host_memory(int64_t *total, int64_t *available)
{
    char first_lines[256];
    aqi_read_text(AT_FDCWD, "/proc/meminfo", first_lines, sizeof first_lines);
    read_kibibytes(first_lines, "MemTotal:", total);
    read_kibibytes(first_lines, "MemAvailable:", available);
}
