#include "os/os.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

static void *load(const char *name, DWORD where, aqi_load_failure *failure)
{
    HMODULE library = LoadLibraryExA(name, NULL, where);
    if (!library) {
        DWORD error = GetLastError();
        failure->missing = error == ERROR_MOD_NOT_FOUND;
        snprintf(failure->message, sizeof failure->message, "%s: Windows error %lu", name, error);
    }
    return library;
}

/* The working folder and PATH are not searched: anyone may have put a DLL there. */
void *aqi_library_load(const char *name, aqi_load_failure *failure)
{
    return load(name, LOAD_LIBRARY_SEARCH_SYSTEM32, failure);
}

/* The folders in the tables are Linux's. On Windows, a driver puts its runtime into System32. */
void *aqi_library_load_from(const char *folder, const char *name, aqi_load_failure *failure)
{
    failure->missing = true;
    if (!aqi_equal(folder, AQI_BESIDE_THE_PROGRAM))
        return NULL;
    return load(name, LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32, failure);
}

void *aqi_library_find(const char *name)
{
    HMODULE library;
    return GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_PIN, name, &library) ? library : NULL;
}

aqi_function aqi_library_symbol(void *library, const char *name)
{
    return (aqi_function)GetProcAddress(library, name);
}

void aqi_library_path(aqi_function function, char path[AQI_PATH_SIZE])
{
    DWORD flags =
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    HMODULE library;
    const char *address;
    memcpy(&address, &function, sizeof address);
    if (!GetModuleHandleExA(flags, address, &library) ||
        !GetModuleFileNameA(library, path, AQI_PATH_SIZE))
        path[0] = '\0';
}

void aqi_each_variable(void (*visit)(void *context, const char *entry), void *context)
{
    char *block = GetEnvironmentStringsA();
    if (!block)
        return;
    for (const char *entry = block; *entry; entry += strlen(entry) + 1)
        visit(context, entry);
    FreeEnvironmentStringsA(block);
}

aqi_name aqi_boot_id(void)
{
    return (aqi_name){""};
}

void aqi_host_traits(char *words, size_t size)
{
    aqi_copy_text(words, size, "", 0);
}

/* Here the drivers' own figures for shared memory are the ones to use. */
void aqi_host_memory(int64_t *total,
                     int64_t *available) /* NOLINT(readability-non-const-parameter) */
{
    (void)total, (void)available;
}
