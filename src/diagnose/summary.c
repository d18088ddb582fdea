#include "diagnose/summary.h"

#include "util/buffer.h"

#include <stdlib.h>

/* Each runtime's driver, as in "level_zero 1.3.26032, opencl 23.13.26032". */
static void describe_drivers(aqi_buffer *out, const aqi_device *gpu)
{
    uint32_t described = 0;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(gpu, view));) {
        if (described & view->source->bit)
            continue;
        described |= view->source->bit;
        aqi_buffer_join(out, ", ", view->source->name);
        aqi_buffer_join(out, " ", *aqi_view_driver(view) ? aqi_view_driver(view) : "unknown");
    }
    if (described)
        return;
    aqi_buffer_put(out, aqi_device_driver(gpu));
    aqi_buffer_join(out, ", ", gpu->usable == AQ_NO ? "not usable" : "no runtime's answer");
}

static int compare_kinds(const aqi_gpu_set *a, const aqi_gpu_set *b)
{
    int order = strcmp(a->group, b->group);
    if (!order)
        order = strcmp(a->arch, b->arch);
    if (!order)
        order = strcmp(a->product, b->product);
    return order ? order : strcmp(a->driver, b->driver);
}

static int compare_sets(const void *left, const void *right)
{
    const aqi_gpu_set *a = left, *b = right;
    int order = compare_kinds(a, b);
    return order ? order : strcmp(a->machine, b->machine);
}

/* The member's sets are those from `first_set` on. */
static bool add_gpu(aqi_summary *summary, const aqi_member *member, size_t first_set,
                    const aqi_device *gpu)
{
    aqi_sentence text;
    aqi_buffer drivers = AQI_BUFFER_OVER(text.text);
    aqi_sentence product = aqi_device_product(gpu);
    if (!summary->is_for_jobs)
        describe_drivers(&drivers, gpu);
    summary->gpu_count++;
    for (size_t i = first_set; i < summary->sets.count; i++) {
        aqi_gpu_set *set = &summary->sets.items[i];
        if (aqi_equal(set->arch, gpu->arch_name.text) && aqi_equal(set->product, product.text) &&
            aqi_equal(set->driver, text.text)) {
            set->gpus++;
            return true;
        }
    }
    aqi_gpu_set *set = AQI_APPEND(summary->sets);
    if (!set)
        return false;
    *set = (aqi_gpu_set){member->name,
                         member->group,
                         strdup(gpu->arch_name.text),
                         strdup(product.text),
                         strdup(text.text),
                         gpu->facts.device_id,
                         1};
    return set->arch && set->product && set->driver;
}

static char *take_text(aqi_buffer *buffer)
{
    char *text = buffer->out_of_memory ? NULL : strdup(aqi_buffer_text(buffer));
    aqi_buffer_free(buffer);
    return text;
}

static bool describe_member(aqi_member *member, const aqi_gpu_set *sets, size_t count,
                            const aqi_inventory *inventory)
{
    aqi_buffer hardware = {0}, profile = {0};
    for (size_t i = 0; i < count; i++) {
        aqi_buffer_print(&profile, "%s%zu x %s (%s%s%s)", i ? " and " : "", sets[i].gpus,
                         sets[i].arch, sets[i].product, *sets[i].product ? "; " : "",
                         sets[i].driver);
        /* A product's name and memory depend on its driver, and its id does not. */
        aqi_sentence kind = aqi_say("%s:%x", sets[i].arch, (unsigned)sets[i].device_id);
        if (!aqi_list_has(aqi_buffer_text(&hardware), kind.text))
            aqi_buffer_join(&hardware, " ", kind.text);
    }
    if (!count)
        aqi_buffer_put(&profile, "no GPU");
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
        if (aqi_has_failed(outcome->state))
            aqi_buffer_print(&profile, "; %s %s", aqi_report_name(outcome->report),
                             aqi_state_names[outcome->state]);
    }
    member->is_healthy = aqi_inventory_is_complete(inventory);
    member->hardware = take_text(&hardware);
    member->profile = take_text(&profile);
    return member->hardware && member->profile;
}

static const char *label_value(const aqi_pairs *labels, const char *key)
{
    for (size_t i = 0; key && i < labels->count; i++)
        if (aqi_equal(aqi_fold(labels->items[i].key).text, aqi_fold(key).text))
            return labels->items[i].value;
    return NULL;
}

/* A chip that only drives a console is no part of what a fleet computes with. */
static bool counts(const aqi_summary *summary, const aqi_device *gpu)
{
    return summary->is_for_jobs ? aqi_can_be_scheduled(gpu) : gpu->obstacle != AQI_OBSOLETE;
}

bool aqi_summary_add(aqi_summary *summary, const char *name, const aqi_scope *scope)
{
    const char *group = label_value(&scope->inventory->machine->labels, summary->label);
    size_t first_set = summary->sets.count, index = 0;
    aqi_member *member = AQI_APPEND(summary->members);
    if (!member)
        return false;
    *member = (aqi_member){.name = strdup(name), .group = strdup(group ? group : "")};
    summary->labelled_count += group != NULL;
    if (!member->name || !member->group)
        return false;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(scope, &index));)
        if (counts(summary, gpu) && !add_gpu(summary, member, first_set, gpu))
            return false;
    size_t count = summary->sets.count - first_set;
    aqi_gpu_set *sets = count ? summary->sets.items + first_set : NULL;
    if (sets)
        qsort(sets, count, sizeof *sets, compare_sets);
    return describe_member(member, sets, count, scope->inventory);
}

bool aqi_summary_finish(aqi_summary *summary)
{
    aqi_summary_row *row = NULL;
    aqi_mark_outliers(summary->members.items, summary->members.count);
    AQI_SORT(summary->sets, compare_sets);
    for (size_t i = 0; i < summary->sets.count; i++) {
        const aqi_gpu_set *set = &summary->sets.items[i];
        if (!row || compare_kinds(row->sets, set) != 0) {
            row = AQI_APPEND(summary->rows);
            if (!row)
                return false;
            *row = (aqi_summary_row){.sets = set};
        }
        row->machines++;
        row->gpus += set->gpus;
    }
    return true;
}

void aqi_summary_free(aqi_summary *summary)
{
    for (size_t i = 0; i < summary->members.count; i++) {
        aqi_member *member = &summary->members.items[i];
        free(member->name);
        free(member->group);
        free(member->hardware);
        free(member->profile);
    }
    for (size_t i = 0; i < summary->sets.count; i++) {
        free(summary->sets.items[i].arch);
        free(summary->sets.items[i].product);
        free(summary->sets.items[i].driver);
    }
    AQI_FREE(summary->members);
    AQI_FREE(summary->sets);
    AQI_FREE(summary->rows);
}
