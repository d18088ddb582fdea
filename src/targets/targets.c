#include "targets/targets.h"

/* An integrated GPU may have a spelling of its own, as MI300A has for Kokkos. */
static int compare_parts(const void *left, const void *right)
{
    const aqi_part *a = left, *b = right;
    int order = aqi_order(a->vendor, b->vendor);
    if (!order)
        order = aqi_order(a->code, b->code);
    if (!order)
        order = aqi_order(a->arch, b->arch);
    if (!order)
        order = aqi_order(aqi_part_is_integrated(a), aqi_part_is_integrated(b));
    return order ? order : strcmp(a->variant, b->variant);
}

bool aqi_targets_have(const aqi_targets *targets, const aqi_part *part)
{
    for (size_t i = 0; i < targets->parts.count; i++)
        if (compare_parts(&targets->parts.items[i], part) == 0)
            return true;
    return false;
}

void aqi_targets_add(aqi_targets *targets, const aqi_part *part)
{
    aqi_part *place = aqi_targets_have(targets, part) ? NULL : AQI_APPEND(targets->parts);
    if (!place)
        return;
    for (; place > targets->parts.items && compare_parts(place - 1, part) > 0; place--)
        *place = place[-1];
    *place = *part;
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
    return targets->parts.array.out_of_memory || targets->remarks.array.out_of_memory;
}

void aqi_targets_free(aqi_targets *targets)
{
    AQI_FREE(targets->parts);
    AQI_FREE(targets->remarks);
}
