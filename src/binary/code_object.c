/* AMD's machine code. */
#include "binary/formats.h"
#include "catalog/binaries.h"

enum {
    /* The ELF ABI's version is 2 below the code object's. */
    ABI_OF_VERSION_4 = 2,
    ABI_OF_VERSION_6 = 4,

    PROCESSOR_MASK = 0xff,
    XNACK_SHIFT = 8,
    SRAMECC_SHIFT = 10,
    OLD_XNACK_IS_ON = 1 << 8,
    OLD_SRAMECC_IS_ON = 1 << 9,
    SETTING_MASK = 3,

    /* The linker puts the metadata right after the headers, and its keys are sorted. */
    START_WITH_KERNELS = 2048
};

typedef enum setting { UNSUPPORTED, ANY, OFF, ON } setting;

static const aqi_magic amd_elf = AQI_MAGIC("\177ELF\x02\x01\x01\x40");
static const aqi_slot code_object_abi = {8, 1};
/* In MessagePack: the key with an empty array, and the start of the value of amdhsa.target. */
static const aqi_magic no_kernels = AQI_MAGIC("\256amdhsa.kernels\220");
static const aqi_magic target_triple = AQI_MAGIC("amdgcn-amd-amdhsa--");

bool aqi_code_object_is_empty(aqi_span start)
{
    start.size = aqi_smaller(start.size, START_WITH_KERNELS);
    return aqi_begins_with(start, amd_elf) && aqi_find(start, 0, no_kernels) < start.size;
}

uint32_t aqi_rocm_for_code_object(aqi_span start)
{
    if (!aqi_begins_with(start, amd_elf) || start.size <= code_object_abi.offset)
        return 0;
    return aqi_get(start, code_object_abi) >= ABI_OF_VERSION_6 ? aqi_rocm_for_code_object_6 : 0;
}

/* Before version 4, code was for one value of each setting that its processor has. */
static setting old_setting(const char *processor, const char *name, bool is_on)
{
    const aqi_row *row = aqi_row_of(aq_arch_parse(processor));
    if (!row || !aqi_list_has(row->variants, name))
        return UNSUPPORTED;
    return is_on ? ON : OFF;
}

static void add_setting(aqi_buffer *target, const char *name, setting value)
{
    if (value == ON || value == OFF)
        aqi_buffer_print(target, ":%s%c", name, value == ON ? '+' : '-');
}

static void spell_from_flags(const aqi_object *object, const char *processor, aqi_buffer *target)
{
    uint32_t flags = object->elf.flags;
    aqi_buffer_put(target, processor);
    if (object->elf.abi_version >= ABI_OF_VERSION_4) {
        add_setting(target, "sramecc", flags >> SRAMECC_SHIFT & SETTING_MASK);
        add_setting(target, "xnack", flags >> XNACK_SHIFT & SETTING_MASK);
    } else {
        add_setting(target, "sramecc",
                    old_setting(processor, "sramecc", flags & OLD_SRAMECC_IS_ON));
        add_setting(target, "xnack", old_setting(processor, "xnack", flags & OLD_XNACK_IS_ON));
    }
}

/* For a processor that is newer than the tables. The next key begins with a byte that is no text.
 */
static void spell_from_metadata(aqi_span notes, aqi_buffer *target)
{
    aqi_name text;
    uint64_t found = aqi_find(notes, 0, target_triple);
    if (found == notes.size)
        return;
    AQI_TEXT_AT(notes, found + target_triple.size, text.text);
    aqi_buffer_add(target, text.text,
                   strspn(text.text, "abcdefghijklmnopqrstuvwxyz:+-" AQI_DIGITS));
}

void aqi_add_code_object(const aqi_object *object, aqi_draft *draft)
{
    const aqi_numbered_target *processor =
        aqi_target_with_number(aqi_amd_processors, object->elf.flags & PROCESSOR_MASK);
    aqi_name name;
    aqi_buffer target = AQI_BUFFER_OVER(name.text);
    if (processor)
        spell_from_flags(object, processor->name, &target);
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);)
        if (!target.length && all.each.type == AQI_SECTION_OF_NOTES)
            spell_from_metadata(all.each.bytes, &target);
    draft->has_kernels |= !aqi_code_object_is_empty(object->file);
    aqi_image *image = target.length
                           ? aqi_add_image(object->file, draft, AQI_AMD, AQ_CODE_NATIVE, name.text)
                           : aqi_add_image(object->file, draft, AQI_AMD, AQ_CODE_UNKNOWN, "amdgcn");
    aqi_require_version(image, aqi_rocm_for_code_object(object->file));
}
