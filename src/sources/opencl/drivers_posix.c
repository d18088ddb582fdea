/* Finds the OpenCL drivers where the loaders look for them, in the loaders' order. */
#include "sources/opencl/api.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* ocl-icd reads only the first. Khronos's loader takes a library only in the second. */
#define VENDORS_VARIABLE "OCL_ICD_VENDORS"
#define FILENAMES_VARIABLE "OCL_ICD_FILENAMES"
#define ICD_EXTENSION ".icd"

static void add_driver(aqi_cl_drivers *drivers, const char *library)
{
    aqi_cl_driver *added = AQI_APPEND(*drivers);
    if (added)
        AQI_COPY(added->library, library);
}

static aqi_items drivers_in_variable(void)
{
    return aqi_items_of(getenv(FILENAMES_VARIABLE), ":");
}

static bool is_icd_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && dot != name && aqi_equal(dot, ICD_EXTENSION);
}

static bool read_icd_file(aqi_cl_drivers *drivers, int folder, const char *name)
{
    char library[AQI_PATH_SIZE];
    if (aqi_read_text(folder, name, library, sizeof library) || !*library)
        return false;
    add_driver(drivers, library);
    return true;
}

static bool read_folder(aqi_cl_drivers *drivers, const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_icd_file(entry->d_name))
            read_icd_file(drivers, dirfd(folder), entry->d_name);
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
static void read_named(aqi_cl_drivers *drivers, const char *name, const char *folder)
{
    char path[3 * AQI_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    if (!is_icd_file(name))
        add_driver(drivers, name);
    else if (strchr(name, '/') || !read_icd_file(drivers, AT_FDCWD, path))
        read_icd_file(drivers, AT_FDCWD, name);
}

void aqi_cl_find_drivers(aqi_cl_drivers *drivers)
{
    char folder[2 * AQI_PATH_SIZE];
    const char *vendors = getenv(VENDORS_VARIABLE);
    default_folder(folder, sizeof folder);
    for (aqi_items named = drivers_in_variable(); aqi_next_item(&named);)
        add_driver(drivers, named.text);
    if (!vendors || !*vendors)
        read_folder(drivers, folder);
    else if (!read_folder(drivers, vendors))
        read_named(drivers, vendors, folder);
}

void aqi_cl_limit_to_driver(aqi_sink *sink, aqi_pairs *variables)
{
    const char *driver = sink->report.driver;
    if (!*driver)
        return;
    /* The drivers that the variable names were listed first. */
    sink->driver_is_from_variable = sink->driver_number < aqi_item_count(drivers_in_variable());
    aqi_pairs_add(variables, VENDORS_VARIABLE,
                  sink->driver_is_from_variable ? "/dev/null" : driver);
    aqi_pairs_add(variables, FILENAMES_VARIABLE, driver);
}
