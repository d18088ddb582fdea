/* Targets as compilers spell them. */
#include "targets/code.h"

#include "catalog/name_lists.h"
#include "catalog/typed_names.h"
#include "targets/targets.h"

/* Python prints a list with brackets and quotes. */
#define LIST_SEPARATORS AQI_NAME_SEPARATORS "[]()'\""

/* NVIDIA's three kinds of code share their numbers. */
static const char *const nvidia_prefixes[] = {
    [AQ_CODE_NATIVE] = "sm_", [AQ_CODE_JIT] = "compute_", [AQ_CODE_LINK] = "lto_"};

static aqi_name as_architecture(const char *target, aq_code_kind *kind)
{
    aqi_name name = aqi_fold(target);
    *kind = AQ_CODE_NATIVE;
    for (size_t i = 0; i < AQI_COUNT(nvidia_prefixes); i++) {
        const char *number = name.text;
        if (aqi_skip(&number, nvidia_prefixes[i])) {
            *kind = (aq_code_kind)i;
            return aqi_fold(aqi_say("sm_%s", number).text);
        }
    }
    return name;
}

bool aqi_image_part(const aqi_image *image, aqi_part *part)
{
    aq_code_kind kind;
    return aqi_part_parse(as_architecture(image->target, &kind).text, part) &&
           part->vendor == image->vendor;
}

static void spell_part(const aqi_part *part, aqi_image *image)
{
    aqi_sentence target;
    if (part->vendor == AQI_NVIDIA)
        target = aqi_say("%s%u%s", nvidia_prefixes[image->kind], part->code, part->variant);
    else
        target = aqi_say("%s%s", aqi_code_text(part->vendor, part->code).text, part->variant);
    image->vendor = part->vendor;
    AQI_SET_TEXT(image->target, target.text);
}

/* gfx11-generic or gfx9-4-generic:xnack+ */
static bool read_generic_target(const char *word, aqi_image *image)
{
    aqi_name family;
    aqi_part member;
    if (!aqi_generic_target_parse(word, &family, &member))
        return false;
    image->vendor = member.vendor;
    AQI_SET_TEXT(image->target,
                 aqi_say("%s%s", aqi_generic_target_name(family.text).text, member.variant).text);
    return true;
}

/* For a family such as dg2 or bmg, ocloc builds the one target that all its members run. */
static bool read_intel_family(const char *word, aqi_image *image)
{
    const aqi_row *first = aqi_first_in_family(word);
    if (!first || first->vendor != AQI_INTEL)
        return false;
    aqi_part built_for = aqi_part_of_arch(first->arch);
    for (const aqi_row *row = first; row < aqi_rows + aqi_row_count; row++)
        if (aqi_row_is_in(row, aqi_fold(word).text) && !aq_arch_runs(row->arch, first->arch))
            return false;
    spell_part(&built_for, image);
    return true;
}

static bool read_spirv(const char *word, aqi_image *image)
{
    bool is_for_amd = aqi_equal(aqi_fold(word).text, AQI_AMD_SPIRV);
    if (!is_for_amd && !aqi_list_has(AQI_SPIRV " spir64", aqi_fold(word).text))
        return false;
    image->kind = AQ_CODE_JIT;
    image->vendor = is_for_amd ? AQI_AMD : AQI_INTEL;
    AQI_SET_TEXT(image->target, is_for_amd ? AQI_AMD_SPIRV : AQI_SPIRV);
    return true;
}

static bool read_target(const char *word, aqi_image *image)
{
    aqi_part part;
    if (!aqi_typed_part_parse(as_architecture(word, &image->kind).text, &part))
        return read_spirv(word, image) || read_generic_target(word, image) ||
               read_intel_family(word, image);
    spell_part(&part, image);
    return part.vendor != AQI_CPU;
}

static aqi_result read_targets(const char *list, aqi_array *images, aqi_sentence *problem)
{
    for (aqi_items word = aqi_items_of(list, LIST_SEPARATORS); aqi_next_item(&word);) {
        aqi_image *image = aqi_array_append(images, sizeof *image);
        if (!image)
            return AQI_RESULT_NO_MEMORY;
        *image = (aqi_image){0};
        if (!read_target(word.text, image)) {
            *problem = aqi_say("'%s' is no target; write targets as compilers do: sm_90a, "
                               "compute_90, gfx90a:xnack-, gfx11-generic, pvc or spirv",
                               word.text);
            return AQI_RESULT_BAD_INPUT;
        }
        AQI_SET_TEXT(image->tool, aqi_vendors[image->vendor].usual_tool);
        if (images->count > AQI_MOST_IMAGES_IN_CONTAINER)
            break;
    }
    if (images->count && images->count <= AQI_MOST_IMAGES_IN_CONTAINER)
        return AQI_RESULT_YES;
    *problem = aqi_say("a list needs 1 to %d targets", AQI_MOST_IMAGES_IN_CONTAINER);
    return AQI_RESULT_BAD_INPUT;
}

aqi_result aqi_code_of_list(const char *list, aqi_code *code, aqi_sentence *problem)
{
    AQI_ARRAY(aqi_image) images = {0};
    aqi_result result = read_targets(list, &images.array, problem);
    if (result == AQI_RESULT_YES &&
        !aqi_code_add(code, images.items, images.count, AQI_AWAITS_LINK))
        result = AQI_RESULT_NO_MEMORY;
    AQI_FREE(images);
    return result;
}
