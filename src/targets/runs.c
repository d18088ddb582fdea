#include "targets/runs.h"

#include "catalog/binaries.h"
#include "catalog/typed_names.h"

static uint32_t major_of(const aqi_part *part)
{
    return aqi_code_field_of(part->vendor, part->code, AQI_MAJOR);
}

static uint32_t minor_of(const aqi_part *part)
{
    return aqi_code_field_of(part->vendor, part->code, AQI_MINOR);
}

/* Whether it is one of these architectures, or in one of these families. */
static bool is_among(const aqi_part *part, const char *words)
{
    for (aqi_items word = aqi_items_of(words, " "); aqi_next_item(&word);)
        if (aq_arch_in(part->arch, word.text))
            return true;
    return false;
}

static aqi_match native_if(bool fits)
{
    return fits ? AQI_NATIVELY : AQI_FOR_ANOTHER_GPU;
}

/* ---- NVIDIA ---- */

static bool is_same_chip(const aqi_part *a, const aqi_part *b)
{
    const aqi_row *row = aqi_row_of(a->arch);
    return a->code == b->code || (row && row->same_chip && row->same_chip == b->arch);
}

static bool is_tegra(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    return row && aqi_row_is_in(row, "tegra");
}

/* A cubin also runs on the later GPUs of its major version, unless it is an `a` variant or either
 * side is a Tegra. PTX of an `a` or `f` variant has the same bounds. */
static bool runs_cubin(const aqi_part *gpu, const aqi_part *cubin)
{
    if (is_same_chip(gpu, cubin))
        return true;
    if (*cubin->variant == 'a' || is_tegra(gpu) || is_tegra(cubin))
        return false;
    return major_of(gpu) == major_of(cubin) && gpu->code >= cubin->code;
}

static bool is_disputed(const aqi_part *cubin, const aqi_gpu *gpu)
{
    const aqi_dispute *dispute = &aqi_disputed_cubins;
    return gpu->version >= dispute->since && is_among(&gpu->loads, dispute->gpu) &&
           is_among(cubin, dispute->cubins);
}

static aqi_match match_nvidia(const aqi_image *image, const aqi_gpu *gpu)
{
    aqi_part part;
    if (!aqi_image_part(image, &part))
        return AQI_NO_RULE;
    bool fits = runs_cubin(&gpu->loads, &part);
    if (image->kind == AQ_CODE_JIT && !*part.variant)
        fits |= gpu->loads.code >= part.code;
    if (!fits)
        return is_disputed(&part, gpu) ? AQI_DISPUTED : AQI_FOR_ANOTHER_GPU;
    if (gpu->version && !gpu->version_may_be_newer && gpu->version < image->needed_version)
        return AQI_TOO_NEW_FOR_DRIVER;
    return image->kind == AQ_CODE_JIT ? AQI_BY_JIT : AQI_NATIVELY;
}

static bool is_variant_a(const aqi_image *image)
{
    aqi_part part;
    return aqi_image_part(image, &part) && *part.variant == 'a';
}

bool aqi_link_takes(const aqi_image *linked, const aqi_image *unit)
{
    return unit->kind != AQ_CODE_JIT || !is_variant_a(unit) || is_variant_a(linked);
}

/* ---- AMD ---- */

char aqi_setting_in(const char *target, const char *setting)
{
    const char *found = strstr(target, setting);
    if (!found)
        return 0;
    return found[strlen(setting)];
}

static bool settings_agree(const char *code, const char *gpu)
{
    for (aqi_items name = aqi_items_of(AQI_SETTINGS, " "); aqi_next_item(&name);) {
        char wanted = aqi_setting_in(code, name.text), given = aqi_setting_in(gpu, name.text);
        if (wanted && given && wanted != given)
            return false;
    }
    return true;
}

/* Compilers add each new stepping of a series to its generic target, and the tables may lag. */
static aqi_match match_generic(const char *family, const aqi_part *gpu)
{
    aqi_part newest = {0};
    if (aq_arch_in(gpu->arch, family))
        return AQI_NATIVELY;
    for (size_t i = 0; i < aqi_row_count; i++)
        if (aqi_row_is_in(&aqi_rows[i], family) && aqi_rows[i].code > newest.code)
            newest = aqi_part_of_arch(aqi_rows[i].arch);
    if (!newest.arch)
        return AQI_NO_RULE;
    if (major_of(gpu) != major_of(&newest) || gpu->code < newest.code)
        return AQI_FOR_ANOTHER_GPU;
    return !gpu->arch || minor_of(gpu) == minor_of(&newest) ? AQI_NO_RULE : AQI_FOR_ANOTHER_GPU;
}

static aqi_match match_amd(const aqi_image *image, const aqi_gpu *gpu)
{
    if (image->kind == AQ_CODE_JIT)
        return AQI_BY_JIT;
    aqi_name processor;
    aqi_part part;
    aqi_copy_text(processor.text, sizeof processor.text, image->target,
                  strcspn(image->target, ":"));
    aqi_match match = aqi_part_parse(processor.text, &part)
                          ? native_if(part.code == gpu->loads.code)
                          : match_generic(aqi_fold(processor.text).text, &gpu->loads);
    if (match == AQI_NATIVELY && !settings_agree(image->target, gpu->loads.variant))
        return AQI_FOR_ANOTHER_SETTING;
    return match;
}

/* ---- Intel ---- */

static bool has_usual_stepping(const aqi_part *part)
{
    return part->arch && aqi_row_of(part->arch)->code == part->code;
}

static bool is_portable(const aqi_part *part)
{
    for (const uint32_t *ip = aqi_portable_steppings; *ip; ip++)
        if (*ip == part->code)
            return true;
    return has_usual_stepping(part);
}

static bool lists_as_runnable(const aqi_part *gpu, aq_arch built_for)
{
    const aqi_row *row = aqi_row_of(gpu->arch);
    if (!row)
        return false;
    for (const aq_arch *other = row->runs; *other; other++)
        if (*other == built_for)
            return true;
    return gpu->arch == built_for;
}

static bool runs_zebin(const aqi_part *gpu, const aqi_part *zebin)
{
    if (gpu->code == zebin->code)
        return true;
    return has_usual_stepping(gpu) && is_portable(zebin) && lists_as_runnable(gpu, zebin->arch);
}

static bool dpcpp_offers(const aqi_image *image, const aqi_part *gpu)
{
    aqi_part named;
    if (!*image->only_for)
        return true;
    return aqi_part_parse(image->only_for, &named) && aqi_part_same(&named, gpu);
}

/* The driver looks for the GPU's IP version with any stepping, for its family, and for the family
 * whose code it also runs. */
static bool driver_finds(const aqi_image *image, const aqi_part *gpu)
{
    aqi_part named;
    if (!*image->member)
        return true;
    const aqi_row *first = aqi_first_in_family(image->member);
    if (first) {
        named = aqi_part_of_arch(first->arch);
        return aq_arch_in(gpu->arch, image->member) ||
               (runs_zebin(gpu, &named) && !is_among(gpu, aqi_gpus_without_fallback));
    }
    if (!aqi_part_parse(image->member, &named) &&
        !aqi_part_parse(aqi_say("%s.0", image->member).text, &named))
        return true;
    return aqi_part_same(&named, gpu);
}

static aqi_match match_intel_code(const aqi_image *image, const aqi_part *gpu)
{
    const aqi_numbered_target *old = aqi_old_intel_target_named(image->target);
    aqi_part part;
    if (image->kind == AQ_CODE_JIT)
        return AQI_BY_JIT;
    if (old)
        return native_if(is_among(gpu, old->gpus));
    if (!aqi_image_part(image, &part))
        return AQI_NO_RULE;
    if (runs_zebin(gpu, &part))
        return AQI_NATIVELY;
    /* A GPU that is newer than the tables may run the code of an earlier one of its generation. */
    return !gpu->arch && major_of(gpu) == major_of(&part) ? AQI_NO_RULE : AQI_FOR_ANOTHER_GPU;
}

static aqi_match match_intel(const aqi_image *image, const aqi_gpu *gpu)
{
    aqi_match match = match_intel_code(image, &gpu->loads);
    if (aqi_is_miss(match))
        return match;
    if (!dpcpp_offers(image, &gpu->loads))
        return AQI_KEPT_FOR_ANOTHER;
    return driver_finds(image, &gpu->loads) ? match : AQI_UNDER_ANOTHER_NAME;
}

bool aqi_image_comes_first(const aqi_image *image, const aqi_gpu *gpu)
{
    return image->is_preferred && gpu->loads.vendor == AQI_INTEL &&
           dpcpp_offers(image, &gpu->loads) && !(image->needed_features & gpu->lacks);
}

/* ---- Every vendor ---- */

static aqi_match match_by_vendor(const aqi_image *image, const aqi_gpu *gpu)
{
    switch (image->vendor) {
    case AQI_NVIDIA: return match_nvidia(image, gpu);
    case AQI_AMD: return match_amd(image, gpu);
    default: return match_intel(image, gpu);
    }
}

aqi_match aqi_match_image(const aqi_image *image, const aqi_gpu *gpu)
{
    if (image->vendor != gpu->part.vendor)
        return AQI_FOR_ANOTHER_GPU;
    if (image->kind == AQ_CODE_LINK)
        return AQI_NOT_LINKED;
    if (image->kind == AQ_CODE_UNKNOWN || !gpu->loads.code)
        return AQI_NO_RULE;
    aqi_match match = match_by_vendor(image, gpu);
    if (!aqi_is_miss(match) && (image->needed_features & gpu->lacks))
        return AQI_NEEDS_A_FEATURE;
    return match;
}

bool aqi_part_runs(const aqi_part *gpu, const aqi_part *built_for)
{
    if (gpu->vendor != built_for->vendor || !aqi_part_is_named(gpu))
        return false;
    switch (gpu->vendor) {
    case AQI_NVIDIA: return runs_cubin(gpu, built_for);
    case AQI_INTEL: return runs_zebin(gpu, built_for);
    default: return lists_as_runnable(gpu, built_for->arch);
    }
}

bool aq_arch_runs(aq_arch device, aq_arch built_for)
{
    aqi_part gpu = aqi_part_of_arch(device), other = aqi_part_of_arch(built_for);
    return aqi_part_runs(&gpu, &other);
}
