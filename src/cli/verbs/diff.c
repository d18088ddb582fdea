#include "cli/format/json.h"
#include "cli/verbs/verbs.h"
#include "diagnose/drift.h"

#include <stdlib.h>
#include <string.h>

/* A record that has no namesake in the other folder. */
typedef struct stray {
    const record_file *file;
    char *host;
    bool is_new;
} stray;

typedef struct differ {
    const options *options;
    aqi_machine old, new;
    const char *machine; /* "" when two files are compared */
    stray *strays;
    size_t stray_count, changes;
    bool unreadable;
} differ;

static void print_change(void *context, const change *c)
{
    differ *d = context;
    d->changes++;
    if (d->options->format == FORMAT_JSON) {
        json_open(NULL, '{');
        json_text("machine", d->machine);
        json_text("kind", c->kind);
        json_text("about", c->about);
        json_text("old", c->before);
        json_text("new", c->after);
        json_close('}');
        return;
    }
    aqi_buffer line = {0};
    aqi_buffer_join(&line, "", d->machine);
    aqi_buffer_join(&line, ": ", c->kind);
    for (char *at = line.text + strlen(d->machine); (at = strchr(at, '_'));)
        *at = ' ';
    if (*c->about)
        aqi_buffer_join(&line, ": ", c->about);
    if (*c->before || *c->after)
        aqi_buffer_print(&line, ": %s%s%s", c->before, *c->before && *c->after ? " -> " : "",
                         c->after);
    print_line("%s", line.text);
    aqi_buffer_free(&line);
}

static bool load(differ *d, const record_file *file, aqi_machine *machine)
{
    bool loaded = record_load(file, machine);
    d->unreadable |= !loaded;
    return loaded;
}

static void compare_files(differ *d, const record_file *old, const record_file *new)
{
    bool has_old = load(d, old, &d->old);
    d->machine = new->name;
    if (load(d, new, &d->new) && has_old)
        find_drift(&d->old, &d->new, d->options->sources, print_change, d);
}

static void add_stray(differ *d, const record_file *file, bool is_new)
{
    if (load(d, file, &d->old))
        *APPEND(d->strays, d->stray_count) = (stray){file, copy_of(d->old.host), is_new};
}

static int compare_strays(const void *left, const void *right)
{
    const stray *a = left, *b = right;
    int order = strcmp(a->host, b->host);
    order = order ? order : a->is_new - b->is_new;
    return order ? order : strcmp(a->file->name, b->file->name);
}

/* Files may be named by date, so one old and one new record of a host are a pair too. */
static void settle_strays(differ *d)
{
    if (d->stray_count)
        qsort(d->strays, d->stray_count, sizeof *d->strays, compare_strays);
    for (size_t at = 0, end = 0; at < d->stray_count; at = end) {
        const stray *first = &d->strays[at];
        while (end < d->stray_count && strcmp(first->host, d->strays[end].host) == 0)
            end++;
        if (*first->host && end - at == 2 && first[0].is_new != first[1].is_new) {
            compare_files(d, first[0].file, first[1].file);
            continue;
        }
        for (; at < end; at++) {
            d->machine = d->strays[at].file->name;
            print_change(d, &(change){d->strays[at].is_new ? "machine_added" : "machine_missing",
                                      "", "", ""});
        }
    }
    for (size_t i = 0; i < d->stray_count; i++)
        free(d->strays[i].host);
    free(d->strays);
}

static void compare_folders(differ *d, const record_set *old, const record_set *new)
{
    for (size_t i = 0, j = 0; i < old->count || j < new->count;) {
        int order = i == old->count   ? 1
                    : j == new->count ? -1
                                      : strcmp(old->files[i].name, new->files[j].name);
        if (order < 0)
            add_stray(d, &old->files[i++], false);
        else if (order > 0)
            add_stray(d, &new->files[j++], true);
        else
            compare_files(d, &old->files[i++], &new->files[j++]);
    }
    settle_strays(d);
}

static int compare_sets(const options *o, const record_set *old, const record_set *new)
{
    differ d = {.options = o};
    bool as_json = o->format == FORMAT_JSON;
    /* Two files that cannot both be read leave nothing to print. */
    bool ready = old->is_folder || (load(&d, old->files, &d.old) && load(&d, new->files, &d.new));
    if (ready && as_json) {
        json_open_document();
        json_open("changes", '[');
    }
    d.machine = "";
    if (old->is_folder)
        compare_folders(&d, old, new);
    else if (ready)
        find_drift(&d.old, &d.new, o->sources, print_change, &d);
    if (ready && as_json) {
        json_close(']');
        json_truth("drift", d.changes ? AQ_YES : d.unreadable ? AQ_UNKNOWN : AQ_NO);
        json_close('}');
    }
    aqi_machine_free(&d.old);
    aqi_machine_free(&d.new);
    return d.unreadable ? EXIT_USAGE : d.changes ? EXIT_FALSE : EXIT_TRUE;
}

int verb_diff(const options *o)
{
    record_set old = {0}, new = {0};
    int status = EXIT_USAGE;
    if (o->argument_count != 2) {
        complain("diff takes two records, or two folders of them: archquery diff OLD NEW");
    } else if (record_set_open(&old, o->arguments[0]) && record_set_open(&new, o->arguments[1])) {
        if (old.is_folder == new.is_folder)
            status = compare_sets(o, &old, &new);
        else
            complain("%s is a folder and %s is not; give two of a kind",
                     o->arguments[!old.is_folder], o->arguments[old.is_folder]);
    }
    record_set_free(&old);
    record_set_free(&new);
    return status;
}
