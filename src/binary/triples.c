/* Targets as clang writes them: a triple, and a processor. */
#include "binary/formats.h"
#include "catalog/binaries.h"

/* The first whose start matches decides. Other triples, such as spir64_x86_64, are no GPUs. */
static const struct {
    const char *start;
    aqi_vendor vendor;
    const char *portable_target; /* for a triple that names no processor's code */
} gpu_triples[] = {
    {"amdgcn-", AQI_AMD, NULL},
    {"nvptx64-", AQI_NVIDIA, NULL},
    {"spirv64-amd-", AQI_AMD, AQI_AMD_SPIRV},
    {"spir64_gen-", AQI_INTEL, NULL},
    {"spir64-", AQI_INTEL, AQI_SPIRV},
    {"spirv64-", AQI_INTEL, AQI_SPIRV},
};

aqi_image *aqi_add_image_for_triple(aqi_span from, aqi_draft *draft, aq_code_kind kind,
                                    const char *triple, const char *processor)
{
    aqi_sentence with_dash = aqi_say("%s-", triple);
    aqi_sentence first_field = aqi_say("%.*s", (int)strcspn(triple, "-"), triple);
    if (!*processor || aqi_equal(processor, "generic"))
        processor = first_field.text;
    for (size_t i = 0; i < AQI_COUNT(gpu_triples); i++) {
        aqi_vendor vendor = gpu_triples[i].vendor;
        const char *portable = gpu_triples[i].portable_target;
        if (!aqi_starts_with(with_dash.text, gpu_triples[i].start))
            continue;
        if (!portable || kind == AQ_CODE_LINK)
            return aqi_add_image(from, draft, vendor, kind, processor);
        aqi_image *image = aqi_add_image(from, draft, vendor, AQ_CODE_JIT, portable);
        image->needed_version = vendor == AQI_AMD ? aqi_rocm_for_spirv : 0;
        return image;
    }
    return NULL;
}

static const char *after_dash(const char *text)
{
    const char *dash = strchr(text, '-');
    return dash ? dash + 1 : "";
}

/* A processor's name may have dashes, and the triple before it has three fields or four. */
aqi_image *aqi_add_image_for_id(aqi_span from, aqi_draft *draft, aq_code_kind kind, const char *id)
{
    const char *triple = after_dash(id);
    const char *processor = after_dash(after_dash(after_dash(triple)));
    if (aqi_equal(processor, "unknown") || aqi_starts_with(processor, "unknown-") ||
        *processor == '-')
        processor = after_dash(processor);
    aqi_image *image = aqi_add_image_for_triple(from, draft, kind, triple, processor);
    if (image && aqi_starts_with(id, "openmp-"))
        AQI_SET_TEXT(image->tool, "openmp");
    return image;
}
