#include "targets/targets.h"

#include "catalog/typed_names.h"

#include <stdlib.h>

/* An integrated GPU may have a spelling of its own, as MI300A has for Kokkos. */
static int compare_targets(const aqi_target *left, const aqi_target *right)
{
    const aqi_part *a = &left->part, *b = &right->part;
    int order = aqi_order(a->vendor, b->vendor);
    if (!order)
        order = aqi_order(a->code, b->code);
    if (!order)
        order = aqi_order(a->arch, b->arch);
    if (!order)
        order = aqi_order(aqi_part_is_integrated(a), aqi_part_is_integrated(b));
    if (!order)
        order = strcmp(left->generic.text, right->generic.text);
    return order ? order : strcmp(a->variant, b->variant);
}

static int compare_for_search(const void *left, const void *right)
{
    return compare_targets(left, right);
}

static aqi_target *find(const aqi_targets *targets, const aqi_target *target)
{
    if (!targets->each.count)
        return NULL;
    return bsearch(target, targets->each.items, targets->each.count, sizeof *target,
                   compare_for_search);
}

bool aqi_targets_have(const aqi_targets *targets, const aqi_part *part)
{
    return find(targets, &(aqi_target){.part = *part}) != NULL;
}

/* A target that is named twice gets all the code that either name asks for. */
static aqi_ptx merged_ptx(aqi_ptx a, aqi_ptx b)
{
    if (a == b)
        return a;
    bool asks_for_ptx = a > AQI_WITHOUT_PTX || b > AQI_WITHOUT_PTX;
    return asks_for_ptx ? AQI_WITH_PTX : AQI_PTX_UNSAID;
}

void aqi_targets_add(aqi_targets *targets, const aqi_target *target)
{
    aqi_target *same = find(targets, target);
    if (same) {
        same->ptx = merged_ptx(same->ptx, target->ptx);
        if (target->standing < same->standing)
            same->standing = target->standing;
        return;
    }
    aqi_target *place = AQI_APPEND(targets->each);
    if (!place)
        return;
    for (; place > targets->each.items && compare_targets(place - 1, target) > 0; place--)
        *place = place[-1];
    *place = *target;
}

void aqi_targets_add_part(aqi_targets *targets, const aqi_part *part)
{
    aqi_targets_add(targets, &(aqi_target){.part = *part});
}

void aqi_targets_remove(aqi_targets *targets, const aqi_part *part)
{
    aqi_target *place = find(targets, &(aqi_target){.part = *part});
    if (!place)
        return;
    targets->each.count--;
    for (; place < targets->each.items + targets->each.count; place++)
        *place = place[1];
}

aqi_name aqi_target_name(const aqi_target *target)
{
    if (*target->generic.text)
        return aqi_generic_target_name(target->generic.text);
    return aqi_part_name(&target->part);
}

aqi_result aqi_targets_remark(aqi_targets *targets, aqi_result result, aqi_remark remark)
{
    aqi_remark *added = AQI_APPEND(targets->remarks);
    if (added)
        *added = remark;
    return result;
}

bool aqi_targets_out_of_memory(const aqi_targets *targets)
{
    return targets->each.array.out_of_memory || targets->remarks.array.out_of_memory;
}

void aqi_targets_free(aqi_targets *targets)
{
    AQI_FREE(targets->each);
    AQI_FREE(targets->remarks);
}
