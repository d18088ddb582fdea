#include "targets/fit.h"

#include <stdlib.h>

/* A library that has dropped an architecture keeps a few containers for it: cuDNN 9.19 has 0.2%
 * for sm_70. One that chooses kernels at run time has far more: cuBLASLt has 4% for sm_75. */
enum { LEAST_SHARE = 100 };

typedef struct judged_image {
    aqi_match match;
    bool comes_first;
} judged_image;

typedef struct choice {
    const aqi_image *image; /* NULL if the container has nothing to judge */
    aqi_match match;
    bool has_bitcode_for_run_time;
} choice;

static choice choose_image(const aqi_code *code, aqi_containers containers,
                           const judged_image *judged, aqi_vendor vendor)
{
    choice best = {0};
    bool one_comes_first = false;
    for (size_t i = 0; i < containers.image_count; i++)
        one_comes_first |= judged[containers.images[i]].comes_first;
    for (size_t i = 0; i < containers.image_count; i++) {
        const aqi_image *image = aqi_code_image(code, containers.images[i]);
        judged_image own = judged[containers.images[i]];
        if (image->vendor != vendor)
            continue;
        if (own.match == AQI_NOT_LINKED && !(containers.traits & AQI_AWAITS_LINK)) {
            best.has_bitcode_for_run_time = true;
            continue;
        }
        if (one_comes_first && !own.comes_first && !aqi_is_miss(own.match))
            own.match = AQI_PASSED_OVER;
        if (!best.image || own.match > best.match) {
            best.image = image;
            best.match = own.match;
        }
    }
    return best;
}

static void count_miss(aqi_fit *fit, choice chosen, uint64_t count)
{
    fit->counts.lacking += count;
    if (!fit->missed || chosen.match > fit->miss) {
        fit->miss = chosen.match;
        fit->missed = chosen.image;
    }
}

static void count_doubt(aqi_fit *fit, aqi_match match, uint64_t count)
{
    fit->counts.unknown += count;
    if (match > fit->doubt)
        fit->doubt = match;
}

static void count_hit(aqi_fit *fit, choice chosen, aqi_containers containers)
{
    *(chosen.match == AQI_NATIVELY ? &fit->counts.native : &fit->counts.jit) += containers.count;
    fit->traits |= containers.traits;
    if (chosen.image->needed_version > fit->needed_version)
        fit->needed_version = chosen.image->needed_version;
}

static void count_containers(aqi_fit *fit, choice chosen, aqi_containers containers)
{
    if (!chosen.image)
        fit->counts.for_run_time += chosen.has_bitcode_for_run_time ? containers.count : 0;
    else if (aqi_is_hit(chosen.match))
        count_hit(fit, chosen, containers);
    else if (!aqi_is_miss(chosen.match))
        count_doubt(fit, chosen.match, containers.count);
    else if (containers.traits & AQI_MAY_BE_EMPTY)
        count_doubt(fit, AQI_CANNOT_BE_OPENED, containers.count);
    else
        count_miss(fit, chosen, containers.count);
}

static aq_verdict verdict_of(const aqi_counts *counts)
{
    uint64_t judged = aqi_count_judged(counts), hits = counts->native + counts->jit;
    if (!judged)
        return AQ_VERDICT_UNKNOWN;
    if ((hits + counts->unknown) * LEAST_SHARE < judged)
        return AQ_VERDICT_NONE;
    if (counts->lacking && hits * LEAST_SHARE >= judged)
        return AQ_VERDICT_PARTIAL;
    if (counts->unknown)
        return AQ_VERDICT_UNKNOWN;
    return counts->jit ? AQ_VERDICT_JIT : AQ_VERDICT_NATIVE;
}

static choice best_device_link(const aqi_code *code, const judged_image *judged, aqi_vendor vendor)
{
    choice best = {0};
    for (size_t shape = 0; shape < code->counts.count; shape++) {
        aqi_containers containers = aqi_code_containers(code, shape);
        if (!(containers.traits & AQI_IS_DEVICE_LINK))
            continue;
        choice link = choose_image(code, containers, judged, vendor);
        if (!best.image || link.match > best.match)
            best = link;
    }
    return best;
}

/* How a relocatable unit fares, given the best that the device link has for this GPU. The link
 * leaves out a unit that has nothing for its target, with only a warning. */
static choice choose_for_unit(const aqi_code *code, aqi_containers unit, const judged_image *judged,
                              choice own, choice link)
{
    if (!aqi_is_hit(link.match))
        return own.image || !link.image
                   ? own
                   : link; /* of a unit with only bitcode, the link is all there is */
    for (size_t i = 0; i < unit.image_count; i++) {
        const aqi_image *image = aqi_code_image(code, unit.images[i]);
        if (judged[unit.images[i]].match >= AQI_TOO_NEW_FOR_DRIVER &&
            aqi_link_takes(link.image, image))
            return link;
    }
    return (choice){.image = own.image, .match = AQI_FOR_ANOTHER_GPU};
}

/* Relocatable units are judged one by one, and not as the one container of their device link.
 * `judged` has room for each image. */
static aqi_fit count_all(const aqi_code *code, const aqi_gpu *gpu, judged_image *judged)
{
    aqi_fit fit = {0};
    for (size_t i = 0; i < aqi_set_count(&code->images); i++) {
        const aqi_image *image = aqi_code_image(code, i);
        judged[i] = (judged_image){aqi_match_image(image, gpu), aqi_image_comes_first(image, gpu)};
    }
    bool has_units = aqi_code_has_trait(code, AQI_IS_RELOCATABLE);
    choice link = best_device_link(code, judged, gpu->part.vendor);
    for (size_t shape = 0; shape < code->counts.count; shape++) {
        aqi_containers containers = aqi_code_containers(code, shape);
        choice chosen = choose_image(code, containers, judged, gpu->part.vendor);
        if (has_units && containers.traits & AQI_IS_DEVICE_LINK)
            continue;
        if (containers.traits & AQI_IS_RELOCATABLE)
            chosen = choose_for_unit(code, containers, judged, chosen, link);
        if (aqi_is_hit(link.match)) /* so no unit needs another link */
            containers.traits &= ~(uint32_t)(AQI_IS_RELOCATABLE | AQI_IS_IN_RESERVE);
        count_containers(&fit, chosen, containers);
    }
    return fit;
}

/* Above 0 if `a` is the better. */
static int compare_counts(const aqi_counts *a, const aqi_counts *b)
{
    int order = aqi_order((int64_t)b->lacking, (int64_t)a->lacking);
    return order ? order : aqi_order((int64_t)a->native, (int64_t)b->native);
}

static bool names_setting(const aqi_code *code, const char *setting)
{
    for (size_t i = 0; i < aqi_set_count(&code->images); i++)
        if (aqi_setting_in(aqi_code_image(code, i)->target, setting))
            return true;
    return false;
}

static aqi_gpu with_setting(aqi_gpu gpu, const char *setting, char sign)
{
    AQI_COPY(gpu.loads.variant, aqi_say("%s:%s%c", gpu.loads.variant, setting, sign).text);
    return gpu;
}

/* Tries both values of each setting that the code names and the GPU's facts do not. The better one
 * wins, and becomes a condition if the two differ. */
static aqi_fit count_with_best_settings(const aqi_code *code, const aqi_gpu *gpu,
                                        judged_image *judged)
{
    aqi_items name = aqi_items_of(gpu->part.vendor == AQI_AMD ? AQI_SETTINGS : NULL, " ");
    while (aqi_next_item(&name)) {
        if (aqi_setting_in(gpu->loads.variant, name.text) || !names_setting(code, name.text))
            continue;
        aqi_gpu off = with_setting(*gpu, name.text, '-'), on = with_setting(*gpu, name.text, '+');
        aqi_fit when_off = count_with_best_settings(code, &off, judged);
        aqi_fit when_on = count_with_best_settings(code, &on, judged);
        int order = compare_counts(&when_on.counts, &when_off.counts);
        aqi_fit best = order > 0 ? when_on : when_off;
        if (order || !aqi_equal(when_on.condition, when_off.condition))
            AQI_COPY(best.condition,
                     aqi_say(":%s%c%s", name.text, order > 0 ? '+' : '-', best.condition).text);
        return best;
    }
    return count_all(code, gpu, judged);
}

static bool runtime_could_change(const aqi_fit *fit, const aqi_gpu *gpu)
{
    if (*fit->condition || gpu->stepping_is_assumed || fit->needed_version > gpu->version)
        return true;
    return fit->miss == AQI_NEEDS_A_FEATURE || fit->miss == AQI_TOO_NEW_FOR_DRIVER;
}

bool aqi_fit_gpu(const aqi_code *code, const aqi_gpu *gpu, aqi_fit *fit)
{
    judged_image *judged = calloc(aqi_set_count(&code->images) + 1, sizeof *judged);
    if (!judged)
        return false;
    *fit = count_with_best_settings(code, gpu, judged);
    free(judged);
    fit->gpu = gpu;
    fit->verdict = verdict_of(&fit->counts);
    fit->awaits_runtime = gpu->runtime_is_silent && runtime_could_change(fit, gpu);
    if (code->doubt || fit->awaits_runtime || (gpu->may_not_count && fit->counts.lacking))
        fit->verdict = AQ_VERDICT_UNKNOWN;
    return true;
}

static bool add_other_vendor(const aqi_code *code, const aqi_gpu *gpu, aqi_fits *fits)
{
    aqi_fit *fit = AQI_APPEND(*fits);
    bool is_certain = !code->doubt && !aqi_code_is_empty(code);
    if (fit)
        *fit = (aqi_fit){.gpu = gpu, .verdict = is_certain ? AQ_VERDICT_NONE : AQ_VERDICT_UNKNOWN};
    return fit != NULL;
}

bool aqi_fit_gpus(const aqi_code *code, const aqi_gpus *gpus, aqi_fits *fits)
{
    unsigned vendors = aqi_code_vendors(code);
    fits->count = 0;
    for (size_t i = 0; i < gpus->each.count; i++) {
        const aqi_gpu *gpu = &gpus->each.items[i];
        if (!(vendors & 1U << gpu->part.vendor))
            continue;
        aqi_fit *fit = AQI_APPEND(*fits);
        if (!fit || !aqi_fit_gpu(code, gpu, fit))
            return false;
    }
    if (fits->count)
        return true;
    for (size_t i = 0; gpus->are_named && i < gpus->each.count; i++)
        if (!add_other_vendor(code, &gpus->each.items[i], fits))
            return false;
    return fits->count || add_other_vendor(code, NULL, fits);
}

aqi_result aqi_fit_result(const aqi_fit *fit, bool is_strict)
{
    if (fit->awaits_runtime)
        return AQI_RESULT_FAULT;
    switch (fit->verdict) {
    case AQ_VERDICT_NONE: return AQI_RESULT_NO;
    case AQ_VERDICT_UNKNOWN: return AQI_RESULT_UNKNOWN;
    case AQ_VERDICT_PARTIAL: return is_strict ? AQI_RESULT_NO : AQI_RESULT_YES;
    default: return AQI_RESULT_YES;
    }
}
