/* NVIDIA's machine code. Its ELF ABI went from 7 to 8 with sm_100, and for every GPU with CUDA 13.
 */
#include "binary/formats.h"

enum {
    FIRST_NEW_ABI = 8,
    FIRST_CODE_OF_NEW_ABI = 100,
    CUDA_WITH_ONLY_NEW_ABI = 13,
    CUDA_WITH_FIRST_NEW_ABI = 12,

    OLD_FLAG_A = 0x800,
    NEW_FLAG_A = 0x8,
    NEW_CODE_SHIFT = 8,
    CODE_MASK = 0xff,

    ATTRIBUTE_SIZE = 4,
    FORMAT_WITH_DATA = 4,
    ATTRIBUTE_IS_A = 9,

    NOTE_OF_TOOLKIT = 1000,
    TOOLKIT_MAJOR = 10 /* 124 is CUDA 12.4 */
};

static const aqi_slot attribute_format = {0, 1}, attribute_name = {1, 1}, attribute_value = {2, 2};
static const aqi_slot toolkit_in_note = {4, 2};

/* A cubin loads on any driver of its toolkit's major version. */
static uint32_t cuda_for_toolkit(uint64_t toolkit)
{
    return aqi_version_of((uint32_t)(toolkit / TOOLKIT_MAJOR), 0);
}

uint32_t aqi_cuda_for_cubin(uint32_t abi_version, uint32_t code)
{
    if (abi_version < FIRST_NEW_ABI)
        return 0;
    return aqi_version_of(
        code < FIRST_CODE_OF_NEW_ABI ? CUDA_WITH_ONLY_NEW_ABI : CUDA_WITH_FIRST_NEW_ABI, 0);
}

static bool has_attribute_a(aqi_span attributes)
{
    while (attributes.size >= ATTRIBUTE_SIZE) {
        uint64_t value = aqi_get(attributes, attribute_value);
        if (aqi_get(attributes, attribute_name) == ATTRIBUTE_IS_A)
            return value == 1;
        bool has_data = aqi_get(attributes, attribute_format) == FORMAT_WITH_DATA;
        attributes =
            aqi_span_from(attributes, ATTRIBUTE_SIZE + (has_data ? value : 0), attributes.name);
    }
    return false;
}

/* A bare cubin does not tell its `f` variant, which runs where the plain one does. */
void aqi_add_cubin(const aqi_object *cubin, aqi_draft *draft)
{
    bool is_new = cubin->elf.abi_version >= FIRST_NEW_ABI;
    uint32_t code = (is_new ? cubin->elf.flags >> NEW_CODE_SHIFT : cubin->elf.flags) & CODE_MASK;
    bool is_a = cubin->elf.flags & (is_new ? NEW_FLAG_A : OLD_FLAG_A);
    uint32_t cuda = is_new ? aqi_cuda_for_cubin(cubin->elf.abi_version, code)
                           : cuda_for_toolkit(cubin->elf.version);
    aqi_span note;
    for (aqi_sections all = AQI_SECTIONS_OF(cubin); aqi_next_section(&all);) {
        const aqi_section *section = &all.each;
        draft->has_kernels |= aqi_starts_with(section->name, ".text.");
        draft->is_device_runtime |= aqi_equal(section->name, ".text.cudaLaunchDevice");
        if (aqi_equal(section->name, ".nv.compat"))
            is_a |= has_attribute_a(section->bytes);
        if (aqi_equal(section->name, ".note.nv.cuinfo") &&
            aqi_find_note(section->bytes, "NVIDIA Corp", NOTE_OF_TOOLKIT, &note))
            cuda = cuda_for_toolkit(aqi_get(note, toolkit_in_note));
    }
    aqi_sentence target = aqi_say("sm_%u%s", code, is_a ? "a" : "");
    aqi_add_image(cubin->file, draft, AQI_NVIDIA, AQ_CODE_NATIVE, target.text)->needed_version =
        cuda;
}
