#include "diagnose/device_groups.h"

#include "diagnose/explain.h"

const char *aqi_hider_of_view(const aqi_selector *selector, const aqi_inventory *inventory,
                              const aqi_sighting *view)
{
    if (view->hidden_by)
        return view->hidden_by;
    return aqi_selector_takes_view(selector, inventory, view) ? NULL : aqi_selector_variable();
}

typedef struct grouping {
    const aqi_scope *scope;
    const aqi_selector *selector;
    aqi_set descriptions; /* one for each group */
    aqi_set nodes;        /* each group's number with each of its nodes */
    aqi_numbers node_counts;
    aqi_device_groups *groups;
} grouping;

/* Adds the runtime if it shows the device. Gives a variable that hides one of its views, or NULL.
 */
static const char *look_through(const grouping *g, const aqi_source *runtime,
                                aqi_device_group *group)
{
    const char *found = NULL;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(group->first, view));) {
        if (view->source != runtime || aqi_scope_has_view(g->scope, view) != AQ_YES)
            continue;
        const char *hider = aqi_hider_of_view(g->selector, g->scope->inventory, view);
        if (hider)
            found = hider;
        else
            group->runtimes |= runtime->bit;
    }
    return found;
}

static void describe_runtimes(const grouping *g, aqi_device_group *group)
{
    const aqi_device *device = group->first;
    const char *told = device->obstacle == AQI_MASKED ? device->mask : "", *previous = "";
    aqi_buffer hiding = AQI_BUFFER_OVER(group->hiding.text);
    for (const aqi_source *source = NULL; (source = aqi_next_source(device->shown_by, source));) {
        const char *hider = look_through(g, source, group);
        if (!hider || aqi_equal(hider, told))
            continue;
        if (aqi_equal(hider, previous))
            aqi_buffer_put(&hiding, " and ");
        else
            aqi_buffer_join(&hiding, "; ", aqi_say("hidden by %s from ", hider).text);
        aqi_buffer_put(&hiding, source->name);
        if (group->runtimes & source->bit)
            aqi_buffer_put(&hiding, " in part");
        previous = hider;
    }
}

/* The group that the device would make alone, without its member. */
static aqi_device_group describe(const grouping *g, const aqi_device *device)
{
    const aqi_inventory *inventory = g->scope->inventory;
    aqi_device_group group = {.first = device,
                              .partitions = aqi_count_partitions(device),
                              .least_free = device->memory.free,
                              .most_free = device->memory.free};
    for (const aqi_sighting *tile = NULL; (tile = aqi_next_tile(device, tile));)
        group.tiles++;
    describe_runtimes(g, &group);
    if (device->obstacle != AQI_NOT_ASKED)
        group.obstacle = aqi_reason_for_obstacle(inventory, device);
    if (aqi_is_gpu(device) && device->obstacle != AQI_OBSOLETE) {
        group.no_name = aqi_reason_for_no_name(device);
        group.missing_runtime = aqi_reason_for_missing_runtime(inventory, device);
    }
    group.is_troubled = group.obstacle.code || group.no_name.code || *group.hiding.text ||
                        aqi_part_is_named(&device->identity.conflict);
    return group;
}

static void put_product(aqi_buffer *key, const aqi_device *device)
{
    aqi_buffer_print(key, "%d\n%s\n%s\n", (int)device->identity.type, device->arch_name.text,
                     aqi_device_name(device).text);
}

/* Devices are equal if all that a listing says of them is, so the key holds just that. */
static void put_description(aqi_buffer *key, const aqi_device_group *group)
{
    const aqi_device *device = group->first;
    put_product(key, device);
    aqi_buffer_print(
        key, "%s %d %u %zu %zu %d %d %d\n", aqi_short_size_text(device->memory.total).text,
        device->memory.shared == AQ_YES, (unsigned)group->runtimes, group->tiles, group->partitions,
        device->facts.mig_mode == AQI_SWITCH_ON, (int)device->usable, (int)device->obstacle);
    aqi_buffer_print(key, "%s\n%s\n%s\n%s\n%s\n%s",
                     aqi_replace_node(group->obstacle.what.text, device->node, "").text,
                     group->obstacle.next.text, group->no_name.what.text,
                     group->missing_runtime.what.text, group->hiding.text,
                     aqi_part_name(&device->identity.conflict).text);
}

/* Gives the key's number, or AQI_NONE when out of memory. It frees the key. */
static int64_t add_key(aqi_set *set, aqi_buffer *key)
{
    int64_t number = key->out_of_memory ? AQI_NONE : aqi_set_add(set, key->text, key->length);
    aqi_buffer_free(key);
    return number;
}

static bool start_group(grouping *g, const aqi_device_group *alone)
{
    aqi_device_group *group = AQI_APPEND(*g->groups);
    if (group)
        *group = *alone;
    return group && aqi_numbers_add(&g->node_counts, 0);
}

static void add_free_memory(aqi_device_group *group, int64_t bytes)
{
    if (bytes == AQ_SIZE_UNKNOWN || group->least_free == AQ_SIZE_UNKNOWN)
        group->least_free = group->most_free = AQ_SIZE_UNKNOWN;
    else if (bytes < group->least_free)
        group->least_free = bytes;
    else if (bytes > group->most_free)
        group->most_free = bytes;
}

static bool add_node(grouping *g, size_t group, const char *node)
{
    size_t count_before = aqi_set_count(&g->nodes);
    aqi_buffer key = {0};
    aqi_buffer_print(&key, "%zu %s", group, node ? node : "");
    if (add_key(&g->nodes, &key) == AQI_NONE)
        return false;
    g->node_counts.items[group] += aqi_set_count(&g->nodes) - count_before;
    return true;
}

static bool add_device(grouping *g, size_t index)
{
    const aqi_device *device = g->scope->inventory->devices[index];
    aqi_device_group alone = describe(g, device);
    aqi_buffer key = {0};
    put_description(&key, &alone);
    int64_t number = add_key(&g->descriptions, &key);
    if (number == AQI_NONE)
        return false;
    if ((size_t)number == g->groups->count && !start_group(g, &alone))
        return false;
    aqi_device_group *group = &g->groups->items[number];
    add_free_memory(group, device->memory.free);
    return aqi_numbers_add(&group->members, index) && add_node(g, (size_t)number, device->node);
}

/* Of one product's groups, all are exceptions but the one that is larger than each other. */
static void mark_exceptions_among(const aqi_numbers *numbers, aqi_device_group *groups)
{
    aqi_device_group *rule = NULL;
    size_t largest = 0;
    for (size_t i = 0; i < numbers->count; i++) {
        aqi_device_group *group = &groups[numbers->items[i]];
        group->is_exception = true;
        if (group->members.count < largest)
            continue;
        rule = group->members.count > largest ? group : NULL;
        largest = group->members.count;
    }
    if (rule)
        rule->is_exception = false;
}

static bool mark_exceptions(aqi_device_groups *groups)
{
    aqi_groups by_product = {0};
    bool had_memory = true;
    for (size_t i = 0; i < groups->count && had_memory; i++) {
        aqi_buffer key = {0};
        put_product(&key, groups->items[i].first);
        had_memory =
            !key.out_of_memory && aqi_groups_add(&by_product, key.text, key.length, i) != AQI_NONE;
        aqi_buffer_free(&key);
    }
    for (size_t i = 0; i < by_product.members.count; i++)
        mark_exceptions_among(&by_product.members.items[i], groups->items);
    aqi_groups_free(&by_product);
    return had_memory;
}

bool aqi_group_devices(const aqi_scope *scope, const aqi_selector *selector,
                       aqi_device_groups *groups)
{
    grouping g = {.scope = scope, .selector = selector, .groups = groups};
    bool had_memory = true;
    for (size_t i = 0; i < scope->inventory->device_count && had_memory; i++)
        if (aqi_scope_has_device(scope, scope->inventory->devices[i]) == AQ_YES)
            had_memory = add_device(&g, i);
    for (size_t i = 0; i < g.node_counts.count && had_memory; i++) {
        aqi_device_group *group = &groups->items[i];
        group->obstacle.what = aqi_with_more_nodes(group->obstacle.what.text, group->first->node,
                                                   g.node_counts.items[i] - 1);
    }
    aqi_set_free(&g.descriptions);
    aqi_set_free(&g.nodes);
    AQI_FREE(g.node_counts);
    return had_memory && mark_exceptions(groups);
}

void aqi_device_groups_free(aqi_device_groups *groups)
{
    for (size_t i = 0; i < groups->count; i++)
        AQI_FREE(groups->items[i].members);
    AQI_FREE(*groups);
}
