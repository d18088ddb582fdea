/* SPIR-V and LLVM bitcode. */
#include "binary/formats.h"
#include "catalog/binaries.h"

const aqi_magic aqi_spirv_magic = AQI_MAGIC("\x03\x02\x23\x07");
const aqi_magic aqi_bitcode_magic = AQI_MAGIC("BC\xc0\xde");

enum {
    WORD = 4,
    SPIRV_HEADER_SIZE = 5 * WORD,
    GENERATOR_OF_AMD = 0xffff,

    OP_CAPABILITY = 17,
    OP_FUNCTION = 54,
    OP_FUNCTION_END = 56,
    CAPABILITY_KERNEL = 6
};

static const aqi_slot generator = {8, 2};
static const aqi_slot operation = {0, 2}, word_count = {2, 2}, first_operand = {4, 4};

static aqi_span after_instruction(aqi_span rest)
{
    if (!aqi_get(rest, word_count))
        aqi_refuse_as_corrupt(rest, "has an instruction without a length");
    return aqi_span_from(rest, aqi_get(rest, word_count) * WORD, "its SPIR-V");
}

/* Shaders for Vulkan have the same magic. A module begins with its capabilities. */
static bool is_for_compute(aqi_span rest)
{
    for (; rest.size && aqi_get(rest, operation) == OP_CAPABILITY; rest = after_instruction(rest))
        if (aqi_get(rest, first_operand) == CAPABILITY_KERNEL)
            return true;
    return false;
}

/* It has no size, so only a walk to the end of its last function shows that it is whole. */
static bool has_whole_functions(aqi_span rest)
{
    bool has_function = false, is_in_function = false;
    for (; rest.size; rest = after_instruction(rest)) {
        uint64_t op = aqi_get(rest, operation);
        has_function |= op == OP_FUNCTION;
        if (op == OP_FUNCTION || op == OP_FUNCTION_END)
            is_in_function = op == OP_FUNCTION;
    }
    if (is_in_function)
        aqi_refuse(rest, aqi_say("it is truncated or corrupt: its SPIR-V ends inside a function"));
    return has_function;
}

void aqi_add_spirv(aqi_span span, aqi_draft *draft)
{
    aqi_span instructions = aqi_span_from(span, SPIRV_HEADER_SIZE, "its SPIR-V");
    if (!is_for_compute(instructions))
        return;
    draft->has_kernels |= aqi_size_was_stated(span) || has_whole_functions(instructions);
    bool is_for_amd = aqi_get(span, generator) == GENERATOR_OF_AMD;
    aqi_add_image_for_triple(span, draft, AQ_CODE_JIT, is_for_amd ? "spirv64-amd" : "spirv64", "");
}

/* The strings of symbols are plain text at the end of bitcode, and the triple is among them. */
void aqi_add_bitcode(aqi_span span, aqi_draft *draft)
{
    static const aqi_magic triples[] = {
        AQI_MAGIC("amdgcn-amd-amdhsa"), AQI_MAGIC("nvptx64-nvidia-"),
        AQI_MAGIC("spirv64-amd-amdhsa"), AQI_MAGIC("spir64-unknown-"),
        AQI_MAGIC("spir64_gen-unknown-")};
    static const aqi_magic embedded_code[] = {AQI_MAGIC("_fatbin_wrapper"),
                                              AQI_MAGIC("llvm.embedded.object")};
    for (size_t i = 0; i < AQI_COUNT(embedded_code); i++) {
        if (aqi_find(span, 0, embedded_code[i]) < span.size) {
            aqi_doubt(span, "its GPU code is inside bitcode that is not linked yet; check the "
                            "program or library that links it");
            return;
        }
    }
    for (size_t i = 0; i < AQI_COUNT(triples); i++) {
        if (aqi_find(span, 0, triples[i]) < span.size) {
            aqi_add_image_for_triple(span, draft, AQ_CODE_LINK, triples[i].bytes, "");
            draft->has_kernels = true;
            return;
        }
    }
}
