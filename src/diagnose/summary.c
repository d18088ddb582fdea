/* A fleet by architecture and driver, and the machines that differ from their like. */
#include "cli/format/formats.h"

#include "cli/format/json.h"
#include "facts/record.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 4, RARE_ONE_IN = 20 };

/* What is kept of each machine. `kind` is its architectures, and `profile` all that is compared. */
typedef struct member {
    char *group, *kind, *profile, *name;
    bool healthy;
    const struct member *usual; /* set on an outlier: itself, if there is nothing to compare with */
} member;

/* One machine's GPUs of one architecture and driver. */
typedef struct holding {
    const char *group, *name;
    char *arch;
    const char *driver; /* in the same allocation as `arch` */
    size_t gpus;
} holding;

struct summary {
    const char *label;
    member *members;
    holding *holdings;
    size_t member_count, holding_count, gpu_count, labelled_count;
};

summary *summary_new(const char *label)
{
    summary *s = must(calloc(1, sizeof *s));
    s->label = label;
    return s;
}

/* "arch driver", with each backend's driver once. */
static void describe_gpu(aqi_buffer *out, const aqi_device *gpu)
{
    unsigned seen = 0;
    out->length = 0;
    aqi_buffer_join(out, "", gpu->arch_name.text);
    for (const aqi_entry *entry = gpu->entries; entry; entry = entry->next) {
        if (!entry->is_view || seen & 1U << entry->source)
            continue;
        aqi_buffer_join(out, seen ? ", " : " ", aqi_source_names[entry->source]);
        aqi_buffer_join(out, " ", *aqi_view_driver(entry) ? aqi_view_driver(entry) : "unknown");
        seen |= 1U << entry->source;
    }
    if (!seen)
        aqi_buffer_print(out, " %s%s%s", device_driver(gpu), *device_driver(gpu) ? ", " : "",
                         gpu->usable == AQ_NO ? "not usable" : "no runtime's answer");
}

static const char *label_value(const aqi_machine *machine, const char *label)
{
    aqi_name wanted = aqi_fold(label);
    for (size_t i = 0; i < machine->note_count; i++) {
        const char *pair = machine->notes[i].text;
        char key[AQI_NAME_SIZE];
        aqi_copy_text(key, sizeof key, pair, strcspn(pair, "="));
        if (machine->notes[i].kind == AQI_NOTE_LABEL &&
            strcmp(aqi_fold(key).text, wanted.text) == 0)
            return strchr(pair, '=') + 1;
    }
    return NULL;
}

static void add_holdings(summary *s, member *m, aqi_tally *gpus, aqi_buffer *profile)
{
    aqi_buffer kind = {0};
    for (size_t i = 0; i < gpus->count; i++) {
        char *arch = copy_of(gpus->items[i].word), *driver = strchr(arch, ' ');
        *driver++ = '\0';
        *APPEND(s->holdings, s->holding_count) =
            (holding){m->group, m->name, arch, driver, gpus->items[i].count};
        s->gpu_count += gpus->items[i].count;
        aqi_buffer_print(profile, "%s%zu x %s (%s)", i ? " and " : "", gpus->items[i].count, arch,
                         driver);
        if (!i || strcmp(s->holdings[s->holding_count - 2].arch, arch) != 0)
            aqi_buffer_join(&kind, " ", arch);
    }
    m->kind = copy_of(aqi_buffer_text(&kind));
    aqi_buffer_free(&kind);
}

void summary_add(summary *s, const listing *l)
{
    const char *group = s->label ? label_value(l->inventory->machine, s->label) : NULL;
    member *m = APPEND(s->members, s->member_count);
    *m = (member){.group = copy_of(group ? group : ""), .name = copy_of(l->name), .healthy = true};
    s->labelled_count += group != NULL;
    aqi_tally gpus = {0};
    aqi_buffer text = {0};
    size_t index = 0;
    for (const aqi_device *gpu; (gpu = next_gpu(l, &index));) {
        describe_gpu(&text, gpu);
        aqi_tally_add(&gpus, text.text);
    }
    aqi_tally_sort(&gpus);
    text.length = 0;
    add_holdings(s, m, &gpus, &text);
    if (!gpus.count)
        aqi_buffer_print(&text, "no GPU");
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++) {
        aqi_state state = l->inventory->sources[source].state;
        m->healthy &= state < AQI_ERROR;
        if (state >= AQI_ERROR)
            aqi_buffer_print(&text, "; %s %s", aqi_source_names[source], state_names[state]);
    }
    m->profile = copy_of(text.text);
    aqi_buffer_free(&text);
    aqi_tally_free(&gpus);
}

static int compare_texts(const char *const *a, const char *const *b, size_t count)
{
    int order = 0;
    for (size_t i = 0; i < count && !order; i++)
        order = strcmp(a[i], b[i]);
    return order;
}

/* By the first `depth` of group, kind, profile and name. */
static int compare_members_to(const member *a, const member *b, size_t depth)
{
    return compare_texts((const char *[]){a->group, a->kind, a->profile, a->name},
                         (const char *[]){b->group, b->kind, b->profile, b->name}, depth);
}

static int compare_holdings_to(const holding *a, const holding *b, size_t depth)
{
    return compare_texts((const char *[]){a->group, a->arch, a->driver, a->name},
                         (const char *[]){b->group, b->arch, b->driver, b->name}, depth);
}

static int compare_members(const void *a, const void *b)
{
    return compare_members_to(a, b, 4);
}

static int compare_holdings(const void *a, const void *b)
{
    return compare_holdings_to(a, b, 4);
}

static size_t run_length(const member *first, size_t count, size_t depth)
{
    size_t length = 1;
    while (length < count && compare_members_to(first, first + length, depth) == 0)
        length++;
    return length;
}

/* A healthy profile beats a sick one. Of equals the last wins, which tends to be the newer driver.
 */
static const member *most_common(const member *first, size_t count)
{
    const member *best = first;
    size_t best_length = 0;
    for (size_t at = 0, length; at < count; at += length) {
        length = run_length(first + at, count - at, 3);
        if (first[at].healthy == best->healthy ? length >= best_length : first[at].healthy) {
            best = first + at;
            best_length = length;
        }
    }
    return best;
}

static void mark_outliers(member *group, size_t size)
{
    const member *of_group = most_common(group, size);
    size_t usual_count = run_length(of_group, size - (size_t)(of_group - group), 3);
    for (size_t at = 0, length; at < size; at += length) {
        length = run_length(group + at, size - at, 2);
        bool rare = length < usual_count &&
                    (length == 1 || length * RARE_ONE_IN <= size || !*group[at].kind);
        const member *usual = rare ? of_group : most_common(group + at, length);
        for (member *m = group + at; m < group + at + length; m++)
            m->usual = strcmp(m->profile, usual->profile) != 0 ? usual : m->healthy ? NULL : m;
    }
}

static void print_row(const summary *s, const holding *first, size_t count, bool as_json)
{
    size_t gpus = 0;
    aqi_buffer names = {0};
    for (size_t i = 0; i < count; i++) {
        gpus += first[i].gpus;
        if (count <= NAMES_SHOWN)
            aqi_buffer_join(&names, ", ", first[i].name);
    }
    if (as_json) {
        json_open(NULL, '{');
        if (s->label)
            json_text("group", first->group);
        json_text("arch", first->arch);
        json_text("driver", first->driver);
        json_number("machines", (int64_t)count);
        json_number("gpus", (int64_t)gpus);
        json_close('}');
    } else {
        print_line("%8zu %6zu  %-20s %s%s", count, gpus, first->arch, first->driver,
                   names.length ? aqi_say("  (%s)", names.text).text : "");
    }
    aqi_buffer_free(&names);
}

static void print_rows(const summary *s, bool as_json)
{
    for (size_t at = 0, end = 0; at < s->holding_count; at = end) {
        const holding *first = &s->holdings[at];
        while (end < s->holding_count && compare_holdings_to(first, &s->holdings[end], 3) == 0)
            end++;
        if (!as_json && (!at || compare_holdings_to(first - 1, first, 1) != 0)) {
            putchar('\n');
            if (s->label)
                print_line(*first->group ? "%s=%s" : "without %s%s", s->label, first->group);
            print_line("machines   GPUs  architecture         driver");
        }
        print_row(s, first, end - at, as_json);
    }
}

static void print_outliers(const summary *s, bool as_json)
{
    size_t printed = 0;
    for (const member *m = s->members; s->member_count && m < s->members + s->member_count; m++) {
        if (!m->usual)
            continue;
        const char *usual = m->usual == m ? NULL : m->usual->profile;
        if (as_json) {
            json_open(NULL, '{');
            json_text("name", m->name);
            json_text("has", m->profile);
            json_text("usual", usual);
            json_close('}');
            continue;
        }
        if (!printed++)
            puts("\nOutliers:");
        print_line("  %s: %s%s%s", m->name, m->profile, usual ? "; others have " : "",
                   usual ? usual : "");
    }
    if (!as_json && !printed)
        puts("\nNo outliers.");
}

void summary_print(summary *s, bool as_json)
{
    if (s->member_count)
        qsort(s->members, s->member_count, sizeof *s->members, compare_members);
    if (s->holding_count)
        qsort(s->holdings, s->holding_count, sizeof *s->holdings, compare_holdings);
    for (size_t at = 0, length; at < s->member_count; at += length) {
        length = run_length(s->members + at, s->member_count - at, 1);
        mark_outliers(s->members + at, length);
    }
    if (s->label && !s->labelled_count)
        complain("no record has the label '%s'; set it with `archquery record --label`", s->label);
    if (!as_json) {
        print_line("%zu machine%s, %zu GPU%s", s->member_count, s->member_count == 1 ? "" : "s",
                   s->gpu_count, s->gpu_count == 1 ? "" : "s");
        print_rows(s, false);
        print_outliers(s, false);
        return;
    }
    json_open("summary", '[');
    print_rows(s, true);
    json_close(']');
    json_open("outliers", '[');
    print_outliers(s, true);
    json_close(']');
}

void summary_free(summary *s)
{
    for (size_t i = 0; i < s->member_count; i++) {
        free(s->members[i].group);
        free(s->members[i].kind);
        free(s->members[i].profile);
        free(s->members[i].name);
    }
    for (size_t i = 0; i < s->holding_count; i++)
        free(s->holdings[i].arch);
    free(s->members);
    free(s->holdings);
    free(s);
}
