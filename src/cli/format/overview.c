/* `list` for people: a row for each group of equal devices, and what is wrong below it. */
#include "cli/format/formats.h"

#include "cli/format/reasons.h"
#include "cli/layout/table.h"
#include "diagnose/explain.h"

#include <ctype.h>

typedef struct overview {
    const listing *listing;
    aqi_device_groups groups;
    aqi_set cures; /* those that have been given, so that none is repeated */
} overview;

static bool is_new_cure(overview *o, const aqi_reason *reason)
{
    const char *cure = aqi_likeliest_cure(reason);
    return !*cure || is_added(&o->cures, cure, strlen(cure));
}

static void add_reason(overview *o, passage *notes, style look, const char *lead,
                       const aqi_reason *reason)
{
    if (!reason->code)
        return;
    phrase_print(start_reason(notes), look, "%s: ", lead);
    add_message(notes, reason->what.text, NULL);
    if (is_new_cure(o, reason))
        add_advice(notes, reason->next.text);
}

static void add_addresses(const overview *o, passage *notes, const aqi_numbers *members)
{
    passage_add_labelled(notes, 0, STYLE_FAINT, "at ");
    for (size_t i = 0; i < members->count; i++) {
        const aqi_device *device = o->listing->inventory->devices[members->items[i]];
        if (!passage_add_item(notes, aqi_device_id(device).text, i, members->count, MOST_ITEMS))
            break;
    }
}

static void add_notes(overview *o, passage *notes, const aqi_device_group *group)
{
    const aqi_device *device = group->first;
    const char *own_runtime = aqi_main_runtime(aqi_vendor_of(device))->name;
    if (group->is_troubled || group->is_exception)
        add_addresses(o, notes, &group->members);
    add_reason(o, notes, STYLE_BAD, lead_of_obstacle(device), &group->obstacle);
    if (*group->hiding.text)
        phrase_put(start_reason(notes), STYLE_WARNING, group->hiding.text);
    add_reason(o, notes, STYLE_WARNING, "architecture", &group->no_name);
    if (aqi_part_is_named(&device->identity.conflict))
        phrase_put(start_reason(notes), STYLE_WARNING, conflict_text(device).text);
    add_reason(o, notes, STYLE_WARNING, aqi_say("without %s", own_runtime).text,
               &group->missing_runtime);
}

/* As in "8 GPUs". */
static aqi_sentence count_text(const aqi_device_group *group)
{
    aqi_name type;
    AQI_COPY(type.text, aqi_type_names[group->first->identity.type]);
    for (char *letter = type.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return aqi_say("%zu %s%s", group->members.count, type.text, aqi_plural(group->members.count));
}

static void put_product(phrase *cell, const aqi_device_group *group)
{
    aqi_sentence name = aqi_device_name(group->first);
    bool has_mig = group->first->facts.mig_mode == AQI_SWITCH_ON;
    phrase_put(cell, STYLE_PLAIN, *name.text ? name.text : "unknown");
    if (group->tiles)
        phrase_print(cell, STYLE_FAINT, " (%zu tile%s)", group->tiles, aqi_plural(group->tiles));
    if (group->partitions > 1)
        phrase_print(cell, STYLE_FAINT, " (%zu %s)", group->partitions,
                     has_mig ? "MIG instances" : "partitions");
    else if (has_mig)
        phrase_put(cell, STYLE_FAINT, " (MIG)");
}

static void put_memory(phrase *cell, const aq_memory *memory)
{
    bool is_known = memory->total != AQ_SIZE_UNKNOWN;
    phrase_put(cell, is_known ? STYLE_PLAIN : STYLE_FAINT, aqi_short_size_text(memory->total).text);
    if (is_known && memory->shared == AQ_YES)
        phrase_put(cell, STYLE_FAINT, " shared with the host");
}

static void put_free_memory(phrase *cell, const aqi_device_group *group)
{
    aqi_name least = aqi_short_size_text(group->least_free);
    aqi_name most = aqi_short_size_text(group->most_free);
    if (!aqi_equal(least.text, most.text)) {
        char *unit = strchr(least.text, ' ');
        if (strstr(most.text, unit))
            *unit = '\0';
        phrase_print(cell, STYLE_PLAIN, "%s-", least.text);
    }
    phrase_put(cell, group->most_free == AQ_SIZE_UNKNOWN ? STYLE_FAINT : STYLE_PLAIN, most.text);
}

static void put_runtimes(phrase *cell, const aqi_device_group *group)
{
    for (uint32_t left = group->runtimes; left; left &= ~aqi_most_trusted(left)->bit)
        phrase_join(cell, ", ", STYLE_GOOD, aqi_most_trusted(left)->name);
    if (group->runtimes)
        return;
    if (group->first->obstacle == AQI_NOT_ASKED)
        phrase_put(cell, STYLE_FAINT, "not asked");
    else if (group->first->usable == AQ_UNKNOWN)
        phrase_put(cell, STYLE_WARNING, "unknown");
    else
        phrase_put(cell, STYLE_BAD, "none");
}

/* A CPU's long name would push the GPUs' columns apart, so it has a row only if it was asked for.
 */
static bool has_row(const overview *o, const aqi_device_group *group)
{
    return group->first->identity.type != AQI_TYPE_CPU ||
           aqi_request_filters(o->listing->scope.request);
}

static bool any_free_memory_is_known(const overview *o)
{
    for (size_t i = 0; i < o->groups.count; i++)
        if (has_row(o, &o->groups.items[i]) && o->groups.items[i].most_free != AQ_SIZE_UNKNOWN)
            return true;
    return false;
}

static void add_row(overview *o, table *t, const aqi_device_group *group, bool shows_free_memory)
{
    phrase_put(table_add_cell(t), STYLE_STRONG, count_text(group).text);
    put_product(table_add_cell(t), group);
    phrase_put(table_add_cell(t), STYLE_NAME, group->first->arch_name.text);
    put_memory(table_add_cell(t), &group->first->memory);
    phrase *free_memory = table_add_cell(t);
    if (shows_free_memory)
        put_free_memory(free_memory, group);
    put_runtimes(table_add_cell(t), group);
    add_notes(o, table_add_notes(t), group);
}

static void print_rows(overview *o)
{
    table t = {0};
    bool shows_free_memory = any_free_memory_is_known(o);
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "product", COLUMN_WRAPPING);
    table_add_column(&t, "architecture", COLUMN_TEXT);
    table_add_column(&t, "memory", COLUMN_WRAPPING);
    table_add_column(&t, "free", COLUMN_OPTIONAL);
    table_add_column(&t, "runtimes", COLUMN_WRAPPING);
    for (size_t i = 0; i < o->groups.count; i++)
        if (has_row(o, &o->groups.items[i]))
            add_row(o, &t, &o->groups.items[i], shows_free_memory);
    print_table(&t);
}

static void add_devices_without_rows(const overview *o, passage *p)
{
    for (size_t i = 0; i < o->groups.count; i++) {
        const aqi_device_group *group = &o->groups.items[i];
        if (!has_row(o, group))
            phrase_print(start_reason(p), STYLE_FAINT, "Also %s (%s); see --verbose.",
                         count_text(group).text, group->first->arch_name.text);
    }
}

static void start_failure(passage *p, const aqi_report *report, aqi_state state)
{
    phrase *headline = start_reason(p);
    phrase_print(headline, STYLE_STRONG, "%s ", aqi_report_name(report));
    phrase_print(headline, STYLE_BAD, "%s: ", aqi_state_names[state]);
}

/* A cure that has been given came with its likely causes, so neither is repeated. */
static void explain_failure(overview *o, passage *p, aqi_reason why, const aqi_device *omitted)
{
    const char *what = why.what.text;
    if (is_new_cure(o, &why)) {
        add_message(p, what, NULL);
        add_advice(p, why.next.text);
    } else if (omitted && omitted->obstacle &&
               aqi_scope_has_device(&o->listing->scope, omitted) == AQ_YES) {
        add_message(p, "it does not offer a GPU, for the reason above", NULL);
    } else {
        add_message(p, aqi_take_headline(&what).text, NULL);
    }
}

static void add_failures(overview *o, passage *p)
{
    const aqi_inventory *inventory = o->listing->inventory;
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
        if (aqi_has_failed(outcome->state)) {
            start_failure(p, outcome->report, outcome->state);
            explain_failure(o, p, aqi_reason_for_outcome(inventory, source), outcome->omitted);
        }
        for (const aqi_report *other = NULL;
             (other = next_other_failure(inventory, source, other));) {
            start_failure(p, other, other->state);
            explain_failure(o, p, aqi_reason_for_report(inventory, other), NULL);
        }
    }
}

/* Where sources have failed, their own lines say what to do. */
static void print_absence(const listing *l)
{
    passage p = {0};
    phrase *headline = start_reason(&p);
    phrase_put(headline, STYLE_STRONG, no_gpu_text(l).text);
    if (l->inventory->gpu_count) {
        add_advice(&p, "run `archquery list` without --where and --select to see every GPU");
    } else if (aqi_inventory_is_complete(l->inventory)) {
        aqi_reason why = aqi_reason_for_no_gpu(l->inventory);
        const char *more = why.what.text;
        aqi_sentence seen = aqi_take_clause(&more);
        *seen.text = (char)toupper((unsigned char)*seen.text);
        phrase_print(headline, STYLE_PLAIN, " %s.", seen.text);
        add_advice(&p, *more ? "run `archquery doctor` for the likely causes" : why.next.text);
    }
    print_passage(&p, 0);
}

void print_text(const listing *l)
{
    if (l->verbose) {
        print_details(l);
        return;
    }
    overview o = {.listing = l};
    passage below = {0};
    bool has_gpu = listing_has_gpu(l);
    must_succeed(aqi_group_devices(&l->scope, &l->variable, &o.groups));
    if (!has_gpu && !(o.groups.count && aqi_request_filters(l->scope.request)))
        print_absence(l);
    print_rows(&o);
    if (has_gpu)
        add_devices_without_rows(&o, &below);
    add_failures(&o, &below);
    if (has_gpu && below.count)
        print_line("%s", "");
    print_passage(&below, 0);
    aqi_device_groups_free(&o.groups);
    aqi_set_free(&o.cures);
}
