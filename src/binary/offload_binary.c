/* LLVM's OffloadBinary records: OpenMP, and the objects of clang's new offload driver. */
#include "binary/formats.h"

const aqi_magic aqi_offload_binary_magic = AQI_MAGIC("\x10\xff\x10\xad");

enum {
    OFFLOAD_HEADER_SIZE = 32,
    ENTRY_SIZE = 40,
    NEWEST_OFFLOAD_VERSION = 2,
    STRING_SIZE = 16,
    STRING_SIZE_IN_VERSION_2 = 24,
    IMAGE_OF_BITCODE = 2,
    PRODUCER_OPENMP = 1
};

static const aqi_slot offload_version = {4, 4}, record_size = {8, 8}, entries_offset = {16, 8},
                      offload_entry_count = {24, 8};
static const aqi_slot image_kind = {0, 2}, producer = {2, 2}, strings_offset = {8, 8},
                      string_count = {16, 8}, image_offset = {24, 8}, image_size = {32, 8};
static const aqi_slot key_offset = {0, 8}, value_offset = {8, 8};

typedef struct target {
    char triple[AQI_NAME_SIZE], processor[AQI_NAME_SIZE];
} target;

/* Adjacent entries are alternatives, until a target comes again and so begins another unit. */
typedef struct unit {
    aqi_draft draft;
    aqi_set targets;
} unit;

static target target_of(aqi_span record, aqi_span entry)
{
    uint64_t size = aqi_get(record, offload_version) == 1 ? STRING_SIZE : STRING_SIZE_IN_VERSION_2;
    aqi_span strings = aqi_table_in(record, aqi_get(entry, strings_offset),
                                    aqi_get(entry, string_count), size, "a table of strings");
    target found = {"", ""};
    for (; strings.size; strings = aqi_span_from(strings, size, strings.name)) {
        aqi_name key;
        AQI_TEXT_AT(record, aqi_get(strings, key_offset), key.text);
        if (aqi_equal(key.text, "triple"))
            AQI_TEXT_AT(record, aqi_get(strings, value_offset), found.triple);
        if (aqi_equal(key.text, "arch"))
            AQI_TEXT_AT(record, aqi_get(strings, value_offset), found.processor);
    }
    return found;
}

static void end_unit(aqi_span span, unit *u)
{
    aqi_keep_container(span, &u->draft);
    aqi_set_free(&u->targets);
}

static void add_offload_entry(aqi_span record, aqi_span entry, unit *u)
{
    target named = target_of(record, entry);
    aqi_span image = aqi_span_in(record, aqi_get(entry, image_offset), aqi_get(entry, image_size),
                                 "an offload image");
    if (aqi_set_find(&u->targets, &named, sizeof named) != AQI_NONE)
        end_unit(record, u);
    aqi_had_memory(record, aqi_set_add(&u->targets, &named, sizeof named) != AQI_NONE);
    AQI_SET_TEXT(u->draft.context.tool,
                 aqi_get(entry, producer) == PRODUCER_OPENMP ? "openmp" : "clang");
    bool is_bitcode =
        aqi_get(entry, image_kind) == IMAGE_OF_BITCODE || aqi_begins_with(image, aqi_bitcode_magic);
    if (!image.size || (!is_bitcode && aqi_add_device_code(image, &u->draft)))
        return;
    /* OpenMP compiles bitcode that is still in a linked program when it starts, by rules of its
     * own. */
    bool awaits_link = is_bitcode && u->draft.traits & AQI_AWAITS_LINK;
    aqi_image *added =
        aqi_add_image_for_triple(image, &u->draft, AQ_CODE_LINK, named.triple, named.processor);
    if (added && !awaits_link)
        added->kind = AQ_CODE_UNKNOWN;
    u->draft.has_kernels |= added != NULL;
}

static void add_record(aqi_span record, unit *u)
{
    uint64_t version = aqi_get(record, offload_version);
    if (record.size < OFFLOAD_HEADER_SIZE || !aqi_begins_with(record, aqi_offload_binary_magic) ||
        !version)
        aqi_refuse_as_corrupt(record, "has no valid header");
    if (version > NEWEST_OFFLOAD_VERSION) {
        aqi_doubt(record, "it has an offload record that is corrupt, or newer than archquery");
        return;
    }
    aqi_span entries = aqi_table_in(record, aqi_get(record, entries_offset),
                                    version == 1 ? 1 : aqi_get(record, offload_entry_count),
                                    ENTRY_SIZE, "an offload entry");
    for (; entries.size; entries = aqi_span_from(entries, ENTRY_SIZE, entries.name))
        add_offload_entry(record, entries, u);
}

void aqi_read_offload_binaries(aqi_span span, uint32_t traits)
{
    unit u = {.draft = {.traits = traits}};
    for (uint64_t offset = 0; (offset = aqi_skip_zeros(span, offset)) < span.size;) {
        uint64_t size = aqi_get(aqi_span_from(span, offset, span.name), record_size);
        add_record(aqi_span_in(span, offset, size, "an offload record"), &u);
        offset += size;
    }
    end_unit(span, &u);
}
