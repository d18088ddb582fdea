/* Records in files and folders. */
#include "facts/record.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

enum { READ_SIZE = 1 << 16, MAX_FILES = 1000000 };

static char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *name = copy_of(slash ? slash + 1 : path);
    /* Only these: a dot may also be part of a host's name. */
    char *dot = strrchr(name, '.');
    if (dot && dot != name && aqi_list_has(".record .rec .txt", aqi_fold(dot).text))
        *dot = '\0';
    return name;
}

static int compare_files(const void *left, const void *right)
{
    const record_file *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->path, b->path);
}

static void add_file(record_set *set, const char *path)
{
    record_file *file = APPEND(set->files, set->count);
    *file = (record_file){name_of(path), copy_of(path), set->is_folder};
}

bool record_set_open(record_set *set, const char *path)
{
    struct stat about;
    *set = (record_set){.is_folder = stat(path, &about) == 0 && S_ISDIR(about.st_mode)};
    if (!set->is_folder) {
        add_file(set, path);
        return true;
    }
    DIR *folder = opendir(path);
    if (!folder) {
        complain("%s: %s", path, strerror(errno));
        return false;
    }
    aqi_buffer full = {0};
    for (const struct dirent *entry; set->count <= MAX_FILES && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        full.length = 0;
        aqi_buffer_print(&full, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                         entry->d_name);
        add_file(set, full.text);
    }
    closedir(folder);
    aqi_buffer_free(&full);
    if (!set->count || set->count > MAX_FILES) {
        complain("%s: %s", path,
                 set->count ? "more than a million files" : "the folder has no records");
        record_set_free(set);
        return false;
    }
    qsort(set->files, set->count, sizeof *set->files, compare_files);
    return true;
}

void record_set_free(record_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->files[i].name);
        free(set->files[i].path);
    }
    free(set->files);
    *set = (record_set){0};
}

static const char *read_all(int descriptor, aqi_buffer *text)
{
    for (text->length = 0; text->length <= RECORD_MAX_BYTES;) {
        must_succeed(aqi_buffer_reserve(text, READ_SIZE));
        ssize_t length = read(descriptor, text->text + text->length, READ_SIZE);
        if (length < 0)
            return strerror(errno);
        text->length += (size_t)length;
        text->text[text->length] = '\0';
        if (length == 0)
            return NULL;
    }
    return "larger than 16 MiB, so not a record";
}

static const char *read_file(const record_file *file, aqi_buffer *text)
{
    struct stat about;
    if (strcmp(file->path, "-") == 0)
        return read_all(STDIN_FILENO, text);
    /* A pipe that lies in a folder would never end. */
    if (file->in_folder && stat(file->path, &about) == 0 && !S_ISREG(about.st_mode))
        return "not a plain file; records in subfolders are not read";
    int descriptor = open(file->path, O_RDONLY | O_BINARY);
    if (descriptor < 0)
        return strerror(errno);
    const char *problem = read_all(descriptor, text);
    close(descriptor);
    return problem;
}

bool record_load(const record_file *file, aqi_machine *machine)
{
    static aqi_buffer text; /* reused across a folder */
    aqi_sentence problem;
    const char *unreadable = read_file(file, &text);
    if (!unreadable && record_read(text.text, text.length, machine, &problem))
        return true;
    complain("%s: %s", file->path, unreadable ? unreadable : problem.text);
    return false;
}
