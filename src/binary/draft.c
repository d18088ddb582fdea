#include "binary/formats.h"
#include "catalog/binaries.h"

/* Real libraries have a few dozen kinds of each, and nest three deep. */
enum { DEEPEST_NESTING = 8, MOST_IMAGES = 4096, MOST_SHAPES = 16384 };

aqi_image *aqi_add_image(aqi_span from, aqi_draft *draft, aqi_vendor vendor, aq_code_kind kind,
                         const char *target)
{
    if (draft->images.count == AQI_MOST_IMAGES_IN_CONTAINER)
        aqi_refuse(from, aqi_say("%s has more than the limit of %d images", from.name,
                                 AQI_MOST_IMAGES_IN_CONTAINER));
    aqi_image *image = aqi_is_reading(from) ? AQI_APPEND(draft->images) : NULL;
    /* After a failure nothing will be kept, so the caller may as well write to the context. */
    if (!aqi_had_memory(from, image))
        return &draft->context;
    *image = draft->context;
    image->vendor = vendor;
    image->kind = kind;
    AQI_SET_TEXT(image->target, target);
    if (!*image->tool)
        AQI_SET_TEXT(image->tool, aqi_vendors[vendor].usual_tool);
    if (vendor == AQI_AMD && strstr(target, "-generic"))
        aqi_require_version(image, aqi_rocm_for_generic_targets);
    return image;
}

void aqi_require_version(aqi_image *image, uint32_t version)
{
    if (version > image->needed_version)
        image->needed_version = version;
}

void aqi_keep_container(aqi_span from, aqi_draft *draft)
{
    aqi_code *code = from.reader->code;
    bool counts = draft->has_kernels || draft->traits & AQI_MAY_BE_EMPTY;
    /* It would make a program that has no code of its own for a GPU seem to have some. */
    if (draft->is_device_runtime && draft->traits & AQI_IS_IN_RESERVE)
        counts = false;
    if (draft->has_kernels)
        draft->traits &= ~(uint32_t)AQI_MAY_BE_EMPTY;
    if (counts && draft->images.count && aqi_is_reading(from))
        aqi_had_memory(from,
                       aqi_code_add(code, draft->images.items, draft->images.count, draft->traits));
    if (aqi_set_count(&code->images) > MOST_IMAGES || code->counts.count > MOST_SHAPES)
        aqi_refuse(from, aqi_say("it has more than the limit of %d kinds of image, or %d kinds of "
                                 "container",
                                 MOST_IMAGES, MOST_SHAPES));
    AQI_FREE(draft->images);
    draft->has_kernels = false;
    draft->traits &= ~(uint32_t)AQI_MAY_BE_EMPTY;
}

void aqi_doubt(aqi_span from, const char *doubt)
{
    if (!from.reader->code->doubt)
        from.reader->code->doubt = doubt;
}

bool aqi_enter(aqi_span inner)
{
    if (inner.reader->depth == DEEPEST_NESTING)
        aqi_refuse(inner, aqi_say("its containers are nested more deeply than the limit of %d",
                                  DEEPEST_NESTING));
    if (!aqi_is_reading(inner))
        return false;
    inner.reader->depth++;
    return true;
}

void aqi_leave(aqi_span inner)
{
    inner.reader->depth--;
}
