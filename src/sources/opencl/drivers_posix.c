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
#define VENDORS_FOLDER "etc/OpenCL/vendors"

enum { DEEPEST_SUBFOLDER = 4 };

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

/* `depth` is how many levels of sub-folders to read too. */
static bool read_folder(aqi_cl_drivers *drivers, const char *path, int depth)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (is_icd_file(entry->d_name))
            read_icd_file(drivers, dirfd(folder), entry->d_name);
        else if (depth && entry->d_name[0] != '.')
            read_folder(drivers, aqi_say("%s/%s", path, entry->d_name).text, depth - 1);
    }
    closedir(folder);
    return true;
}

/* A path under the prefix that the loader is installed in. */
static aqi_sentence beside_loader(const char *path)
{
    char loader[AQI_PATH_SIZE];
    aqi_library_path((aqi_function)aqi_cl.platforms, loader);
    if (!*loader)
        return (aqi_sentence){""};
    return aqi_say("%.*s../%s", (int)(aqi_file_name(loader) - loader), loader, path);
}

/* conda-forge's ocl-icd also reads sub-folders, and its ocl-icd-system links the system's folder in
 * as one. To ask a loader who it is would start every driver, so this looks at conda's files. */
static bool loader_reads_subfolders(void)
{
    DIR *packages = opendir(beside_loader("conda-meta").text);
    bool found = false;
    for (const struct dirent *entry; packages && !found && (entry = readdir(packages));) {
        const char *version = entry->d_name;
        found = aqi_skip(&version, "ocl-icd-") && strspn(version, AQI_DIGITS);
    }
    if (packages)
        closedir(packages);
    return found;
}

/* A loader under a prefix of its own, such as conda's, has its folder there. */
static aqi_sentence default_folder(void)
{
    const char *chosen = getenv("OPENCL_VENDOR_PATH");
    if (chosen && *chosen)
        return aqi_say("%s", chosen);
    aqi_sentence own = beside_loader(VENDORS_FOLDER);
    return access(own.text, F_OK) == 0 ? own : aqi_say("/" VENDORS_FOLDER);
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
    aqi_sentence folder = default_folder();
    int depth = loader_reads_subfolders() ? DEEPEST_SUBFOLDER : 0;
    const char *vendors = getenv(VENDORS_VARIABLE);
    for (aqi_items named = drivers_in_variable(); aqi_next_item(&named);)
        add_driver(drivers, named.text);
    if (!vendors || !*vendors)
        read_folder(drivers, folder.text, depth);
    else if (!read_folder(drivers, vendors, depth))
        read_named(drivers, vendors, folder.text);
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
