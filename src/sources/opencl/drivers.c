/* Finds the OpenCL drivers where the loaders look for them, in the loaders' order. */
#include "sources/opencl/api.h"

#ifdef _WIN32

/* The Windows loader starts every registered driver, whatever the environment says. */
bool aqi_cl_find_drivers(aqi_sink *sink)
{
    (void)sink;
    return false;
}

#else

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct search {
    aqi_sink *sink;
    size_t found;
} search;

static void found(void *context, const char *driver)
{
    search *state = context;
    state->sink->on_installed(state->sink, driver);
    state->found++;
}

static bool is_icd_file(const char *name)
{
    size_t length = strlen(name);
    return length > 4 && strcmp(name + length - 4, ".icd") == 0;
}

static bool read_icd_file(search *state, int folder, const char *name)
{
    char driver[AQI_PATH_SIZE];
    if (aqi_read_text(folder, name, driver, sizeof driver) || !*driver)
        return false;
    found(state, driver);
    return true;
}

static bool read_folder(search *state, const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_icd_file(entry->d_name))
            read_icd_file(state, dirfd(folder), entry->d_name);
    closedir(folder);
    return true;
}

/* A loader under a prefix of its own, such as conda's, has its folder there. */
static void default_folder(char *path, size_t size)
{
    const char *chosen = getenv("OPENCL_VENDOR_PATH");
    char loader[AQI_PATH_SIZE];
    aqi_library_path((aqi_function)aqi_cl.platforms, loader);
    char *slash = strrchr(loader, '/');
    if (slash)
        *slash = '\0';
    snprintf(path, size, "%s/../etc/OpenCL/vendors", loader);
    if (chosen && *chosen)
        snprintf(path, size, "%s", chosen);
    else if (!slash || access(path, F_OK))
        snprintf(path, size, "/etc/OpenCL/vendors");
}

/* For ocl-icd, OCL_ICD_VENDORS may also name an .icd file or a library. */
static void read_named(search *state, const char *name, const char *folder)
{
    char path[3 * AQI_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (!is_icd_file(name))
        found(state, name);
    else if (strchr(name, '/') || !read_icd_file(state, AT_FDCWD, path))
        read_icd_file(state, AT_FDCWD, name);
}

bool aqi_cl_find_drivers(aqi_sink *sink)
{
    if (!aqi_bind_for_scan(&aqi_cl_binding, sink))
        return true;
    search state = {sink, 0};
    char folder[2 * AQI_PATH_SIZE];
    default_folder(folder, sizeof folder);
    const char *filenames = getenv("OCL_ICD_FILENAMES"), *vendors = getenv("OCL_ICD_VENDORS");
    aqi_each_item(filenames ? filenames : "", ":", found, &state);
    if (!vendors || !*vendors)
        read_folder(&state, folder);
    else if (!read_folder(&state, vendors))
        read_named(&state, vendors, folder);
    aqi_sink_conclude(sink, AQI_ABSENT,
                      state.found ? "" : "the loader is installed, but no driver");
    return true;
}

#endif
