#include "facts/record_files.h"

#include "os/files.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_FILES = 1000000 };

/* Only these extensions are dropped, because a dot may also be part of a host's name. */
static void drop_extension(char *name)
{
    char *dot = strrchr(name, '.');
    if (dot && dot != name && aqi_list_has(".record .rec .txt", aqi_fold(dot).text))
        *dot = '\0';
}

static bool add_file(aqi_record_set *set, const char *path)
{
    const char *slash = strrchr(path, '/');
    aqi_record_file *file = AQI_APPEND(set->files);
    if (!file)
        return false;
    *file = (aqi_record_file){strdup(slash ? slash + 1 : path), strdup(path), set->is_folder};
    if (!file->name || !file->path)
        return false;
    drop_extension(file->name);
    return true;
}

static int compare_files(const void *left, const void *right)
{
    const aqi_record_file *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static aqi_result refuse_path(const char *path, const char *cause, aqi_sentence *problem)
{
    *problem = aqi_say("%s: %s", path, cause);
    return AQI_RESULT_BAD_INPUT;
}

static bool add_files_of(aqi_record_set *set, aqi_folder *folder, const char *path)
{
    const char *separator = path[strlen(path) - 1] == '/' ? "" : "/";
    aqi_buffer full = {0};
    bool added = true;
    for (const char *name;
         added && set->files.count <= MAX_FILES && (name = aqi_folder_next(folder));) {
        if (name[0] == '.')
            continue;
        full.length = 0;
        aqi_buffer_print(&full, "%s%s%s", path, separator, name);
        added = !full.out_of_memory && add_file(set, full.text);
    }
    aqi_buffer_free(&full);
    return added;
}

static aqi_result add_folder(aqi_record_set *set, const char *path, aqi_sentence *problem)
{
    aqi_folder *folder = aqi_folder_open(path);
    if (!folder)
        return refuse_path(path, strerror(errno), problem);
    bool added = add_files_of(set, folder, path);
    aqi_folder_close(folder);
    if (!added)
        return AQI_RESULT_NO_MEMORY;
    if (!set->files.count)
        return refuse_path(path, "the folder has no records", problem);
    if (set->files.count > MAX_FILES)
        return refuse_path(path, "more than a million files", problem);
    AQI_SORT(set->files, compare_files);
    return AQI_RESULT_YES;
}

aqi_result aqi_record_set_open(aqi_record_set *set, const char *path, aqi_sentence *problem)
{
    aqi_result result = AQI_RESULT_YES;
    *set = (aqi_record_set){.is_folder = aqi_file_kind_of(path) == AQI_FOLDER};
    if (set->is_folder)
        result = add_folder(set, path, problem);
    else if (!add_file(set, path))
        result = AQI_RESULT_NO_MEMORY;
    if (result != AQI_RESULT_YES)
        aqi_record_set_free(set);
    return result;
}

void aqi_record_set_free(aqi_record_set *set)
{
    for (size_t i = 0; i < set->files.count; i++) {
        free(set->files.items[i].name);
        free(set->files.items[i].path);
    }
    AQI_FREE(set->files);
    set->is_folder = false;
}

aqi_result aqi_record_load(const aqi_record_file *file, aqi_buffer *scratch, aqi_machine *machine,
                           aqi_sentence *problem)
{
    /* A pipe that lies in a folder would never end. */
    aqi_file_kind kind = file->is_in_folder ? aqi_file_kind_of(file->path) : AQI_PLAIN_FILE;
    if (kind == AQI_FOLDER || kind == AQI_SPECIAL_FILE)
        return refuse_path(file->path, "not a plain file; records in subfolders are not read",
                           problem);
    int error = aqi_file_read(file->path, AQI_RECORD_MAX_BYTES, scratch);
    if (error == ENOMEM)
        return AQI_RESULT_NO_MEMORY;
    if (error == EFBIG)
        return refuse_path(file->path, "larger than 16 MiB, so not a record", problem);
    if (error)
        return refuse_path(file->path, strerror(error), problem);
    aqi_sentence cause;
    aqi_result result = aqi_record_read(scratch, machine, &cause);
    return result == AQI_RESULT_BAD_INPUT ? refuse_path(file->path, cause.text, problem) : result;
}
