/* Clang's offload bundles, which HIP loads. */
#include "binary/decompress.h"
#include "binary/formats.h"
#include "catalog/binaries.h"

enum {
    FIRST_ENTRY = 32,
    ENTRY_HEADER_SIZE = 24,
    LONGEST_ID = 255,

    METHOD_ZLIB = 0,
    METHOD_ZSTD = 1,

    /* The ids come first, and zstd makes this much at once anyway. */
    START_OF_LARGE_BUNDLE = 128 << 10,
    /* A bundle without kernels is smaller than this, so all its entries can be seen. */
    LARGEST_WHOLE_BUNDLE = 1 << 20
};

static const aqi_magic plain_magic = AQI_MAGIC(AQI_BUNDLE_MARK), packed_magic = AQI_MAGIC("CCOB");
static const aqi_slot entry_count = {24, 8};
static const aqi_slot entry_offset = {0, 8}, entry_size = {8, 8}, id_length = {16, 8};
static const aqi_slot packed_version = {4, 2}, packed_method = {6, 2};

/* By version. The first has no total size. */
static const struct {
    aqi_slot total_size, unpacked_size;
    uint8_t header_size;
} packed_layouts[] = {
    [1] = {{0, 0}, {8, 4}, 20},
    [2] = {{8, 4}, {12, 4}, 24},
    [3] = {{8, 8}, {16, 8}, 32},
};

/* What a bundle's entries have in common, as far as their first bytes can be seen. */
typedef struct likeness {
    bool is_bitcode;
    uint32_t rocm;
} likeness;

static void look_at_entry(aqi_span start, aqi_draft *draft, likeness *all)
{
    if (!start.size || !aqi_code_object_is_empty(start))
        draft->has_kernels = true;
    all->is_bitcode |= aqi_begins_with(start, aqi_bitcode_magic);
    if (!all->rocm)
        all->rocm = aqi_rocm_for_code_object(start);
}

static void complete_images(aqi_draft *draft, size_t first, likeness all)
{
    for (aqi_image *image = draft->images.items + first;
         image < draft->images.items + draft->images.count; image++) {
        if (image->kind != AQ_CODE_NATIVE)
            continue;
        if (all.is_bitcode)
            image->kind = AQ_CODE_LINK;
        aqi_require_version(image, all.rocm);
    }
}

/* `seen` is the start of a bundle that can take at most `room` bytes. Gives the bundle's size. */
static uint64_t add_entries(aqi_span seen, uint64_t room, aqi_draft *draft)
{
    aqi_span whole = seen;
    uint64_t count = aqi_get(seen, entry_count), next = FIRST_ENTRY, end = next;
    size_t first = draft->images.count;
    likeness all = {0};
    whole.size = room;
    for (uint64_t i = 0; i < count && aqi_is_reading(seen); i++) {
        aqi_span header = aqi_span_in(seen, next, ENTRY_HEADER_SIZE, "a bundle's list of entries");
        aqi_span id =
            aqi_span_in(seen, next + ENTRY_HEADER_SIZE, aqi_get(header, id_length), header.name);
        uint64_t offset = aqi_get(header, entry_offset), size = aqi_get(header, entry_size);
        char text[LONGEST_ID + 1];
        AQI_TEXT_AT(id, 0, text);
        if (!strchr(text, '-') || strlen(text) != id.size)
            aqi_refuse_as_corrupt(header, "has a malformed id");
        next += ENTRY_HEADER_SIZE + id.size;
        if (!size)
            continue;
        aqi_span_in(whole, offset, size, "a bundle's entry");
        end = offset + size > end ? offset + size : end;
        if (!aqi_add_image_for_id(seen, draft, AQ_CODE_NATIVE, text))
            continue;
        aqi_span start = aqi_span_from(seen, aqi_smaller(offset, seen.size), "a bundle's entry");
        start.size = aqi_smaller(start.size, size);
        if (!draft->has_kernels || !all.rocm)
            look_at_entry(start, draft, &all);
    }
    if (draft->images.count > first)
        complete_images(draft, first, all);
    return next > end ? next : end;
}

static void add_unpacked(aqi_packed *packed, uint64_t size, aqi_draft *draft)
{
    if (packed->method == AQI_ZSTD && aqi_zstd_frame_size(packed->span) != size)
        aqi_refuse_as_corrupt(packed->span, "states two different sizes");
    packed->wanted = size <= LARGEST_WHOLE_BUNDLE ? size : START_OF_LARGE_BUNDLE;
    aqi_span start = aqi_decompress(packed);
    uint32_t needed_outside = draft->context.needed_version;
    if (!aqi_begins_with(start, plain_magic))
        aqi_refuse_as_corrupt(start, "holds no offload bundle");
    draft->context.needed_version = aqi_rocm_for_compression;
    add_entries(start, size, draft);
    draft->context.needed_version = needed_outside;
    aqi_free_decompressed(start);
}

/* It takes the rest of the span where its end cannot be known. */
static uint64_t add_packed(aqi_span span, aqi_draft *draft)
{
    const char *name = "a compressed bundle";
    uint64_t version = aqi_get(span, packed_version), method = aqi_get(span, packed_method);
    if (!version || version >= AQI_COUNT(packed_layouts) || method > METHOD_ZSTD) {
        aqi_doubt(span, "it has a compressed bundle that is corrupt, or newer than archquery");
        return span.size;
    }
    aqi_slot total_size = packed_layouts[version].total_size;
    aqi_span whole =
        aqi_span_in(span, 0, total_size.width ? aqi_get(span, total_size) : span.size, name);
    uint64_t header_size = packed_layouts[version].header_size;
    aqi_packed packed = {.span = aqi_span_from(whole, header_size, name),
                         .method = method == METHOD_ZLIB ? AQI_ZLIB : AQI_ZSTD,
                         .finds_end = !total_size.width};
    if (!aqi_can_decompress(packed.method)) {
        aqi_doubt(span, aqi_doubt_without(packed.method));
        return whole.size;
    }
    add_unpacked(&packed, aqi_get(span, packed_layouts[version].unpacked_size), draft);
    return packed.finds_end ? header_size + packed.used : whole.size;
}

bool aqi_is_bundle(aqi_span span)
{
    /* A text may begin with "CCOB", but has no zero where the version has its high byte. */
    enum { LARGEST_VERSION = 255 };
    if (aqi_begins_with(span, packed_magic))
        return !aqi_span_holds(span, packed_version.offset, packed_version.width) ||
               aqi_get(span, packed_version) <= LARGEST_VERSION;
    return aqi_begins_with(span, plain_magic);
}

uint64_t aqi_add_bundle(aqi_span span, aqi_draft *draft)
{
    return aqi_begins_with(span, packed_magic) ? add_packed(span, draft)
                                               : add_entries(span, span.size, draft);
}
