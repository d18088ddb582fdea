#include "targets/code.h"

#include "util/printable.h"

#include <stdlib.h>

void aqi_set_image_text(char *array, size_t size, const char *text)
{
    memset(array, 0, size);
    aqi_copy_text(array, size, text, SIZE_MAX);
    aqi_make_printable(array);
}

bool aqi_code_add(aqi_code *code, const aqi_image *images, size_t count, uint32_t traits)
{
    uint32_t shape[1 + AQI_MOST_IMAGES_IN_CONTAINER];
    shape[0] = traits;
    for (size_t i = 0; i < count; i++) {
        int64_t number = aqi_set_add(&code->images, &images[i], sizeof *images);
        if (number == AQI_NONE)
            return false;
        shape[1 + i] = (uint32_t)number;
    }
    int64_t number = aqi_set_add(&code->shapes, shape, (1 + count) * sizeof *shape);
    if (number == AQI_NONE)
        return false;
    if ((size_t)number == code->counts.count) {
        uint64_t *first = AQI_APPEND(code->counts);
        if (!first)
            return false;
        *first = 0;
    }
    code->counts.items[number]++;
    return true;
}

const aqi_image *aqi_code_image(const aqi_code *code, size_t number)
{
    return aqi_set_key(&code->images, number, NULL);
}

aqi_containers aqi_code_containers(const aqi_code *code, size_t shape)
{
    size_t size;
    const uint32_t *words = aqi_set_key(&code->shapes, shape, &size);
    return (aqi_containers){.count = code->counts.items[shape],
                            .traits = words[0],
                            .images = words + 1,
                            .image_count = size / sizeof *words - 1};
}

unsigned aqi_code_vendors(const aqi_code *code)
{
    unsigned vendors = 0;
    for (size_t i = 0; i < aqi_set_count(&code->images); i++)
        vendors |= 1U << aqi_code_image(code, i)->vendor;
    return vendors;
}

bool aqi_code_has_trait(const aqi_code *code, uint32_t trait)
{
    for (size_t shape = 0; shape < code->counts.count; shape++)
        if (aqi_code_containers(code, shape).traits & trait)
            return true;
    return false;
}

/* One image of the containers of one shape. */
typedef struct use {
    const aqi_image *image;
    uint32_t code; /* of its architecture; 0 for a target such as spirv */
    size_t shape;
} use;

typedef AQI_ARRAY(use) uses;

static int compare_uses_by_target(const use *a, const use *b)
{
    int order = aqi_order(a->image->vendor, b->image->vendor);
    if (!order)
        order = aqi_order(a->image->kind, b->image->kind);
    if (!order)
        order = aqi_order(a->code, b->code);
    return order ? order : strcmp(a->image->target, b->image->target);
}

static int compare_uses(const void *left, const void *right)
{
    const use *a = left, *b = right;
    int order = compare_uses_by_target(a, b);
    return order ? order : aqi_order((int64_t)a->shape, (int64_t)b->shape);
}

static void gather_uses(const aqi_code *code, aqi_which_targets which, uses *all)
{
    bool has_link = aqi_code_has_trait(code, AQI_IS_DEVICE_LINK);
    for (size_t shape = 0; shape < code->counts.count; shape++) {
        aqi_containers containers = aqi_code_containers(code, shape);
        bool is_reserve = has_link && containers.traits & AQI_IS_IN_RESERVE;
        if (which != AQI_ALL_TARGETS && is_reserve != (which == AQI_RESERVE_TARGETS))
            continue;
        for (size_t i = 0; i < containers.image_count; i++) {
            const aqi_image *image = aqi_code_image(code, containers.images[i]);
            aqi_part part;
            use *added = AQI_APPEND(*all);
            if (added)
                *added = (use){image, aqi_image_part(image, &part) ? part.code : 0, shape};
        }
    }
    AQI_SORT(*all, compare_uses);
}

bool aqi_code_targets(const aqi_code *code, aqi_which_targets which, aqi_target_list *out)
{
    uses all = {0};
    aq_target *target = NULL;
    gather_uses(code, which, &all);
    for (size_t i = 0; i < all.count; i++) {
        const use *each = &all.items[i];
        if (!target || compare_uses_by_target(each - 1, each)) {
            target = AQI_APPEND(*out);
            if (!target)
                break;
            *target = (aq_target){.name = each->image->target, .kind = each->image->kind};
        } else if (each[-1].shape == each->shape) {
            continue; /* a container counts once, however often it has the target */
        }
        target->containers += code->counts.items[each->shape];
    }
    bool had_memory = !all.array.out_of_memory && !out->array.out_of_memory;
    AQI_FREE(all);
    return had_memory;
}

void aqi_code_free(aqi_code *code)
{
    aqi_set_free(&code->images);
    aqi_set_free(&code->shapes);
    AQI_FREE(code->counts);
    code->doubt = NULL;
}
