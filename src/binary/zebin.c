/* Intel's binaries: zebins, and the older ELF files around patch tokens or SPIR-V. */
#include "binary/formats.h"
#include "catalog/binaries.h"

enum {
    FIRST_INTEL_TYPE = 0xff01,
    LAST_INTEL_TYPE = 0xff13,

    NOTE_OF_PRODUCT = 1,
    NOTE_OF_CORE = 2,
    NOTE_OF_IP_VERSION = 6
};

static const uint32_t section_of_patch_tokens = 0xff000005, section_of_spirv = 0xff000009;
static const aqi_magic patch_token_magic = AQI_MAGIC("CTNI");
static const aqi_slot patch_token_core = {8, 4}, note_value = {0, 4};

bool aqi_is_intel_binary(const aqi_object *object)
{
    return object->elf.machine == AQI_MACHINE_INTEL_GPU ||
           (object->elf.type >= FIRST_INTEL_TYPE && object->elf.type <= LAST_INTEL_TYPE);
}

static uint32_t noted(aqi_span notes, uint32_t type)
{
    aqi_span data;
    return aqi_find_note(notes, "IntelGT", type, &data) ? (uint32_t)aqi_get(data, note_value) : 0;
}

static void add_old_target(aqi_span from, aqi_draft *draft, const aqi_numbered_target *target)
{
    if (target)
        aqi_add_image(from, draft, AQI_INTEL, AQ_CODE_NATIVE, target->name);
    else
        aqi_add_image(from, draft, AQI_INTEL, AQ_CODE_UNKNOWN, "spir64_gen");
}

/* The driver goes by the IP version where there is one. */
static void add_noted_target(aqi_span notes, aqi_draft *draft)
{
    uint32_t ip = noted(notes, NOTE_OF_IP_VERSION), product = noted(notes, NOTE_OF_PRODUCT);
    if (ip)
        aqi_add_image(notes, draft, AQI_INTEL, AQ_CODE_NATIVE, aqi_code_text(AQI_INTEL, ip).text);
    else if (product)
        add_old_target(notes, draft, aqi_target_with_number(aqi_intel_products, product));
    else
        add_old_target(notes, draft,
                       aqi_target_with_number(aqi_intel_cores, noted(notes, NOTE_OF_CORE)));
}

void aqi_add_intel_binary(const aqi_object *object, aqi_draft *draft)
{
    size_t before = draft->images.count;
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);) {
        aqi_span bytes = all.each.bytes;
        if (aqi_equal(all.each.name, ".note.intelgt.compat"))
            add_noted_target(bytes, draft);
        if (all.each.type == section_of_patch_tokens && aqi_begins_with(bytes, patch_token_magic))
            add_old_target(
                bytes, draft,
                aqi_target_with_number(aqi_intel_cores, aqi_get(bytes, patch_token_core)));
        if (all.each.type == section_of_spirv && aqi_begins_with(bytes, aqi_spirv_magic))
            aqi_add_image(bytes, draft, AQI_INTEL, AQ_CODE_JIT, AQI_SPIRV);
    }
    if (draft->images.count == before)
        add_old_target(object->file, draft, NULL);
    draft->has_kernels = true;
}
