#include "os/walk.h"

#include "os/file_calls.h"
#include "util/set.h"

#include <errno.h>
#include <stdlib.h>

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

static bool visit_once(walk *w, const aqi_file_status *status)
{
    uint64_t identity[] = {status->device, status->inode};
    size_t seen_before = aqi_set_count(&w->seen);
    if (aqi_set_add(&w->seen, identity, sizeof identity) == AQI_NONE)
        return false;
    /* Windows gives every file the inode 0. */
    if (status->inode && aqi_set_count(&w->seen) == seen_before)
        return true;
    return w->visit(w->context, w->path.text, 0);
}

static bool walk_folder(walk *w, unsigned depth);

static bool walk_entry(walk *w, unsigned depth)
{
    aqi_file_status status;
    if (!aqi_status_of_entry(w->path.text, &status))
        return errno == ENOENT || w->visit(w->context, w->path.text, errno);
    if (status.kind == AQI_FOLDER)
        return walk_folder(w, depth + 1);
    if (status.kind != AQI_PLAIN_FILE && !aqi_status_of_path(w->path.text, &status))
        return true; /* a link to nothing */
    return status.kind != AQI_PLAIN_FILE || visit_once(w, &status);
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
