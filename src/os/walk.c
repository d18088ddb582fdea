#include "os/walk.h"

#include "os/files.h"
#include "util/set.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef _WIN32
#define lstat stat
#endif

typedef struct walk {
    aqi_visit_file *visit;
    void *context;
    aqi_buffer path;
    aqi_set seen; /* the device and inode of each file */
} walk;

typedef AQI_ARRAY(char *) names;

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool list_names(aqi_folder *folder, names *out)
{
    for (const char *name; (name = aqi_folder_next(folder));) {
        if (aqi_equal(name, ".") || aqi_equal(name, ".."))
            continue;
        char **copy = AQI_APPEND(*out);
        if (!copy)
            return false;
        *copy = strdup(name);
        if (!*copy)
            return false;
    }
    AQI_SORT(*out, compare_names);
    return true;
}

static bool visit_once(walk *w, const struct stat *about)
{
    uint64_t identity[] = {(uint64_t)about->st_dev, (uint64_t)about->st_ino};
    size_t seen_before = aqi_set_count(&w->seen);
    if (aqi_set_add(&w->seen, identity, sizeof identity) == AQI_NONE)
        return false;
    /* Windows gives every file the inode 0. */
    if (about->st_ino && aqi_set_count(&w->seen) == seen_before)
        return true;
    return w->visit(w->context, w->path.text, 0);
}

static bool walk_folder(walk *w, unsigned depth);

static bool walk_entry(walk *w, unsigned depth)
{
    struct stat about;
    if (lstat(w->path.text, &about) != 0)
        return errno == ENOENT || w->visit(w->context, w->path.text, errno);
    if (S_ISDIR(about.st_mode))
        return walk_folder(w, depth + 1);
    if (!S_ISREG(about.st_mode) && stat(w->path.text, &about) != 0)
        return true; /* a link to nothing */
    return !S_ISREG(about.st_mode) || visit_once(w, &about);
}

static bool walk_folder(walk *w, unsigned depth)
{
    if (depth > AQI_DEEPEST_FOLDER)
        return w->visit(w->context, w->path.text, ELOOP);
    aqi_folder *folder = aqi_folder_open(w->path.text);
    if (!folder)
        return w->visit(w->context, w->path.text, errno);
    names entries = {0};
    bool goes_on = list_names(folder, &entries);
    aqi_folder_close(folder);
    size_t length = w->path.length;
    const char *slash = w->path.text[length - 1] == '/' ? "" : "/";
    for (size_t i = 0; i < entries.count; i++) {
        w->path.length = length;
        if (goes_on)
            aqi_buffer_print(&w->path, "%s%s", slash, entries.items[i]);
        goes_on = goes_on && !w->path.out_of_memory && walk_entry(w, depth);
        free(entries.items[i]);
    }
    AQI_FREE(entries);
    return goes_on;
}

bool aqi_walk_folder(const char *folder, aqi_visit_file *visit, void *context)
{
    walk w = {.visit = visit, .context = context};
    aqi_buffer_put(&w.path, folder);
    bool has_finished = !w.path.out_of_memory && walk_folder(&w, 0);
    aqi_buffer_free(&w.path);
    aqi_set_free(&w.seen);
    return has_finished;
}
