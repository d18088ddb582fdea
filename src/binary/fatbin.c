/* NVIDIA's container. Its entries name their targets, so only the search for kernels decompresses.
 */
#include "binary/decompress.h"
#include "binary/formats.h"
#include "catalog/binaries.h"

/* With the version and the header's size, which have never changed. */
const aqi_magic aqi_fatbin_magic = AQI_MAGIC("\x50\xed\x55\xba\x01\x00\x10\x00");

enum {
    FATBIN_HEADER_SIZE = 16,
    SHORTEST_ENTRY_HEADER = 48,

    KIND_PTX = 1,
    KIND_CUBIN = 2,
    KIND_LTO = 8,

    FLAG_LZ4 = 0x2000,
    FLAG_ZSTD = 0x8000,
    FLAG_A = 0x100000,
    FLAG_F = 0x200000,

    /* The largest cubin without kernels that was seen has 29 KB. A larger one could be all data, so
     * the first of each shape is opened too: see find_kernels. */
    SURELY_OPENED = 48 << 10,
    LARGEST_OPENED = 16 << 20
};

static const aqi_slot entries_size = {8, 8};
static const aqi_slot kind_slot = {0, 2}, header_size = {4, 4}, padded_size = {8, 8},
                      packed_size = {16, 4}, minor_version = {24, 2}, major_version = {26, 2},
                      architecture = {28, 4}, flags_slot = {40, 8}, obfuscation_key = {48, 8},
                      unpacked_size = {56, 8};

typedef struct entry {
    uint64_t kind, flags;
    uint64_t size; /* after decompression */
    bool is_plain; /* a cubin or PTX, and not obfuscated */
    aqi_span header, payload;
} entry;

/* Whether its entries add up to its size. It records no failure, since it also judges mere data. */
static bool is_whole(aqi_span span)
{
    if (span.size < FATBIN_HEADER_SIZE ||
        !aqi_span_holds(span, FATBIN_HEADER_SIZE, aqi_get(span, entries_size)))
        return false;
    aqi_span rest = aqi_span_in(span, FATBIN_HEADER_SIZE, aqi_get(span, entries_size), span.name);
    while (rest.size >= SHORTEST_ENTRY_HEADER) {
        uint64_t header = aqi_get(rest, header_size), payload = aqi_get(rest, padded_size);
        if (header < SHORTEST_ENTRY_HEADER || !aqi_span_holds(rest, header, payload))
            return false;
        rest = aqi_span_from(rest, header + payload, rest.name);
    }
    return !rest.size && aqi_is_reading(span);
}

static bool is_packed(const entry *e)
{
    return e->flags & (FLAG_LZ4 | FLAG_ZSTD);
}

static bool next_entry(aqi_span *rest, entry *e)
{
    if (!rest->size)
        return false;
    e->header = aqi_span_in(*rest, 0, aqi_get(*rest, header_size), "an entry's header");
    if (e->header.size < SHORTEST_ENTRY_HEADER)
        aqi_refuse_as_corrupt(e->header, "is too short");
    e->payload =
        aqi_span_in(*rest, e->header.size, aqi_get(e->header, padded_size), "a fatbin's entry");
    e->kind = aqi_get(e->header, kind_slot);
    e->flags = aqi_get(e->header, flags_slot);
    bool has_key = e->header.size > SHORTEST_ENTRY_HEADER && aqi_get(e->header, obfuscation_key);
    e->is_plain = (e->kind == KIND_CUBIN || e->kind == KIND_PTX) && !has_key;
    e->size = is_packed(e) ? aqi_get(e->header, unpacked_size) : e->payload.size;
    *rest = aqi_span_from(*rest, e->header.size + e->payload.size, rest->name);
    return aqi_is_reading(*rest);
}

static aqi_image *add_target(const entry *e, aqi_draft *draft, aq_code_kind kind,
                             const char *prefix)
{
    const char *variant = "";
    if (e->flags & FLAG_A)
        variant = "a";
    else if (e->flags & FLAG_F)
        variant = "f";
    aqi_sentence target =
        aqi_say("%s%u%s", prefix, (unsigned)aqi_get(e->header, architecture), variant);
    return aqi_add_image(e->payload, draft, AQI_NVIDIA, kind, target.text);
}

/* It costs no read, since the payload follows the header. */
static void check_start(const entry *e)
{
    if (e->flags & FLAG_ZSTD && !aqi_begins_with(e->payload, aqi_zstd_magic))
        aqi_refuse_as_corrupt(e->payload, "cannot be decompressed");
    if (e->kind == KIND_CUBIN && !is_packed(e) && !aqi_begins_with(e->payload, aqi_elf_magic))
        aqi_refuse_as_corrupt(e->payload, "should be a cubin, and is none");
}

static void add_entry(const entry *e, aqi_draft *draft)
{
    uint32_t major = (uint32_t)aqi_get(e->header, major_version);
    uint32_t minor = (uint32_t)aqi_get(e->header, minor_version);
    aqi_image *image;
    switch (e->kind) {
    case KIND_CUBIN:
        image = add_target(e, draft, AQ_CODE_NATIVE, "sm_");
        image->needed_version =
            aqi_cuda_for_cubin(minor, (uint32_t)aqi_get(e->header, architecture));
        break;
    case KIND_PTX:
        image = add_target(e, draft, AQ_CODE_JIT, "compute_");
        image->needed_version = aqi_cuda_for_ptx(aqi_version_of(major, minor));
        break;
    case KIND_LTO: add_target(e, draft, AQ_CODE_LINK, "lto_"); return;
    default: add_target(e, draft, AQ_CODE_UNKNOWN, "sm_"); return;
    }
    if (e->flags & FLAG_ZSTD)
        aqi_require_version(image, aqi_cuda_for_zstd);
}

static bool can_be_opened(const entry *e)
{
    return e->is_plain && e->size <= LARGEST_OPENED;
}

/* Reads the entry as a file of its own. Gives the CUDA version that a cubin needs, or 0. */
static uint32_t open_entry(const entry *e, aqi_draft *draft)
{
    aqi_packed packed = {.method = e->flags & FLAG_ZSTD ? AQI_ZSTD : AQI_LZ4_BLOCK,
                         .wanted = e->size};
    aqi_span bytes = e->payload;
    if (is_packed(e) && !aqi_can_decompress(packed.method)) {
        draft->traits |= AQI_MAY_BE_EMPTY;
        return 0;
    }
    if (is_packed(e)) {
        packed.span = aqi_span_in(bytes, 0, aqi_get(e->header, packed_size), bytes.name);
        bytes = aqi_decompress(&packed);
    }
    aqi_draft inside = {0};
    /* PTX that begins with long comments is not recognised, and may well have kernels. */
    bool is_understood = aqi_add_device_code(bytes, &inside);
    if (!is_understood && e->kind == KIND_CUBIN)
        aqi_refuse_as_corrupt(bytes, "should be a cubin, and is none");
    draft->has_kernels |= inside.has_kernels || !is_understood;
    draft->is_device_runtime |= inside.is_device_runtime;
    uint32_t version =
        e->kind == KIND_CUBIN && inside.images.count ? inside.images.items->needed_version : 0;
    AQI_FREE(inside.images);
    if (is_packed(e))
        aqi_free_decompressed(bytes);
    return version;
}

/* A cubin is quicker to open than PTX, and also tells its toolkit. */
static bool is_better_to_open(const entry *a, const entry *b)
{
    if (can_be_opened(a) != can_be_opened(b))
        return can_be_opened(a);
    return a->kind == b->kind ? a->size < b->size : a->kind == KIND_CUBIN;
}

static uint32_t open_until_kernels(aqi_span entries, const entry *best, aqi_draft *draft)
{
    uint32_t version = can_be_opened(best) ? open_entry(best, draft) : 0;
    entry e;
    while (!draft->has_kernels && next_entry(&entries, &e)) {
        if (!can_be_opened(&e))
            draft->has_kernels = true;
        else if (e.payload.start != best->payload.start)
            open_entry(&e, draft);
    }
    return version;
}

/* Sets the draft's `has_kernels`, and gives the CUDA version that its cubins need.
 *
 * A large container is not opened if an earlier one with the same entries had kernels. Were it all
 * data, it would add one to a count, but no target, and no container that fares otherwise. */
static uint32_t find_kernels(aqi_span entries, const entry *best, aqi_draft *draft)
{
    aqi_reader *reader = entries.reader;
    const aqi_image *shape = draft->images.items;
    size_t size = draft->images.count * sizeof *shape;
    int64_t known = aqi_set_find(&reader->fatbins_with_kernels, shape, size);
    if (known != AQI_NONE && best->size > SURELY_OPENED) {
        draft->has_kernels = true;
        return reader->their_toolkits.items[known];
    }
    uint32_t version = open_until_kernels(entries, best, draft);
    if (known != AQI_NONE || !draft->has_kernels || best->size <= SURELY_OPENED)
        return version;
    uint32_t *noted = AQI_APPEND(reader->their_toolkits);
    if (aqi_had_memory(entries, noted && aqi_set_add(&reader->fatbins_with_kernels, shape, size) !=
                                             AQI_NONE))
        *noted = version;
    return version;
}

uint64_t aqi_add_fatbin(aqi_span span, aqi_draft *draft)
{
    aqi_span entries =
        aqi_span_in(span, FATBIN_HEADER_SIZE, aqi_get(span, entries_size), "a fatbin");
    aqi_span rest = entries;
    size_t first = draft->images.count;
    entry e, best = {0};
    while (next_entry(&rest, &e)) {
        if (e.is_plain)
            check_start(&e);
        add_entry(&e, draft);
        if (!best.header.size || is_better_to_open(&e, &best))
            best = e;
    }
    if (best.header.size && aqi_is_reading(span)) {
        uint32_t version = find_kernels(entries, &best, draft);
        for (size_t i = first; i < draft->images.count; i++)
            if (draft->images.items[i].kind == AQ_CODE_NATIVE)
                aqi_require_version(&draft->images.items[i], version);
    }
    return FATBIN_HEADER_SIZE + entries.size;
}

static uint64_t read_if_whole(void *unused, aqi_span candidate)
{
    aqi_draft draft = {0};
    (void)unused;
    if (!is_whole(candidate))
        return 1;
    uint64_t size = aqi_add_fatbin(candidate, &draft);
    aqi_keep_container(candidate, &draft);
    return size;
}

/* cuFFT, cuBLASLt and cuDNN keep fatbins as plain data, and load them themselves. */
void aqi_read_fatbins_in_data(aqi_span data)
{
    aqi_each_match(data, aqi_fatbin_magic, read_if_whole, NULL);
}
