/* The images of a linked DPC++ program.
 *
 * Each has a descriptor somewhere in the program's data, which tells its kernels and the GPUs that
 * DPC++ offers it to. The images that have one kernel are alternatives, and so make a container. */
#include "binary/addresses.h"
#include "binary/decompress.h"
#include "binary/formats.h"

enum {
    POINTER = 8,

    /* A descriptor. Its pairs of pointers come 16 bytes earlier from version 3 on. */
    NEWEST_VERSION = 3,
    NEWEST_FORMAT = 4,
    TARGET = 8,
    IMAGE = 48,
    ENTRIES = 64,
    PROPERTY_SETS = 80,
    DESCRIPTOR_SIZE = 96,
    DROPPED_IN_VERSION_3 = 16,

    /* An entry names a kernel. LLVM's newer layout has a mark where the older has the name. */
    OLD_ENTRY_SIZE = 32,
    OLD_ENTRY_NAME = 8,
    NEW_ENTRY_SIZE = 56,
    NEW_ENTRY_NAME = 24,
    NEW_ENTRY_MARK = 0x80001,

    PROPERTY_SET_SIZE = 24,
    PROPERTY_SIZE = 32,
    PROPERTY_VALUE_SIZE = 24,
    BYTES_BEFORE_VALUE = 8,

    ASPECT_SIZE = 4,
    ASPECT_FP16 = 5,
    ASPECT_FP64 = 6,

    IMAGE_TABLE_ROW = 16
};

/* A descriptor's kind, which follows its version. */
static const aqi_magic kind_sycl = AQI_MAGIC("\0\4");
static const aqi_slot version_slot = {0, 2}, format_slot = {3, 5};

typedef struct range {
    uint64_t start, end;
} range;

/* A descriptor's images are a range of the program's. */
typedef struct described {
    size_t first_image, image_count;
} described;

typedef struct kernel_in_image {
    uint64_t kernel; /* the hash of its name */
    size_t descriptor;
} kernel_in_image;

typedef struct program {
    aqi_addresses data;
    const aqi_placed *searched;
    AQI_ARRAY(aqi_image) images;
    AQI_ARRAY(described) descriptors;
    AQI_ARRAY(kernel_in_image) kernels;
} program;

static range range_at(const program *p, uint64_t address)
{
    return (range){aqi_pointer_at(&p->data, address), aqi_pointer_at(&p->data, address + POINTER)};
}

static aqi_span text_from(const program *p, uint64_t pointer)
{
    return aqi_data_at(&p->data, aqi_pointer_at(&p->data, pointer), "a name in a SYCL image");
}

static aqi_name name_from(const program *p, uint64_t pointer)
{
    aqi_name name;
    AQI_TEXT_AT(text_from(p, pointer), 0, name.text);
    return name;
}

/* Sets and properties both begin with their name. Gives the item's address, or 0. */
static uint64_t find_named(const program *p, range items, uint64_t item_size, const char *name)
{
    for (uint64_t item = items.start; item < items.end && aqi_is_reading(p->data.file);
         item += item_size)
        if (aqi_equal(name_from(p, item).text, name))
            return item;
    return 0;
}

static range properties_of(const program *p, range sets, const char *set_name)
{
    uint64_t set = find_named(p, sets, PROPERTY_SET_SIZE, set_name);
    return set ? range_at(p, set + POINTER) : (range){0};
}

/* Empty if there is no such property. */
static aqi_span value_of(const program *p, range properties, const char *name)
{
    const char *what = "a property of a SYCL image";
    uint64_t property = find_named(p, properties, PROPERTY_SIZE, name);
    if (!property)
        return aqi_span_in(p->data.file, 0, 0, what);
    uint64_t size =
        aqi_number_at(aqi_data_at(&p->data, property, what), PROPERTY_VALUE_SIZE, POINTER);
    aqi_span value = aqi_data_at(&p->data, aqi_pointer_at(&p->data, property + POINTER), what);
    return aqi_span_from(aqi_span_in(value, 0, size, what), BYTES_BEFORE_VALUE, what);
}

static aqi_image context_of(const program *p, const char *target, range sets)
{
    range requirements = properties_of(p, sets, "SYCL/device requirements");
    aqi_span aspects = value_of(p, requirements, "aspects");
    aqi_image context = {.tool = "sycl", .is_preferred = aqi_equal(target, "spir64_gen")};
    aqi_name only_for;
    AQI_TEXT_AT(value_of(p, requirements, "compile_target"), 0, only_for.text);
    AQI_SET_TEXT(context.only_for, only_for.text);
    for (; aspects.size >= ASPECT_SIZE;
         aspects = aqi_span_from(aspects, ASPECT_SIZE, aspects.name)) {
        uint64_t aspect = aqi_number_at(aspects, 0, ASPECT_SIZE);
        if (aspect == ASPECT_FP64)
            context.needed_features |= AQ_FEATURE_FP64;
        if (aspect == ASPECT_FP16)
            context.needed_features |= AQ_FEATURE_FP16;
    }
    return context;
}

/* Kernels' names can have many kilobytes, and differ only at the end. */
static void add_kernel(program *p, aqi_span name)
{
    char piece[AQI_PATH_SIZE];
    uint64_t hash = 0;
    size_t length;
    do {
        AQI_TEXT_AT(name, 0, piece);
        length = strlen(piece);
        hash = aqi_hash(hash, piece, length);
        name = aqi_span_from(name, length, name.name);
    } while (length == sizeof piece - 1 && aqi_spend(name, length));
    kernel_in_image *added = AQI_APPEND(p->kernels);
    if (aqi_had_memory(name, added))
        *added = (kernel_in_image){hash, p->descriptors.count};
}

static void add_kernels(program *p, range entries, range sets)
{
    range names = properties_of(p, sets, "SYCL/kernel names");
    for (uint64_t name = names.start; name < names.end && aqi_is_reading(p->data.file);
         name += PROPERTY_SIZE)
        add_kernel(p, text_from(p, name));
    for (uint64_t entry = entries.start; entry < entries.end && aqi_is_reading(p->data.file);) {
        bool is_new = aqi_pointer_at(&p->data, entry + OLD_ENTRY_NAME) == NEW_ENTRY_MARK;
        add_kernel(p, text_from(p, entry + (is_new ? NEW_ENTRY_NAME : OLD_ENTRY_NAME)));
        entry += is_new ? NEW_ENTRY_SIZE : OLD_ENTRY_SIZE;
    }
}

static void add_image(aqi_span image, aqi_draft *draft)
{
    if (!aqi_begins_with(image, aqi_zstd_magic)) {
        if (!aqi_add_device_code(image, draft))
            aqi_doubt(image, "it has a SYCL image that is corrupt, or newer than archquery");
        return;
    }
    if (!aqi_can_decompress(AQI_ZSTD)) {
        aqi_doubt(image, aqi_doubt_without(AQI_ZSTD));
        return;
    }
    aqi_span unpacked = aqi_decompress(
        &(aqi_packed){.span = image, .method = AQI_ZSTD, .wanted = aqi_zstd_frame_size(image)});
    if (aqi_enter(unpacked)) {
        add_image(unpacked, draft);
        aqi_leave(unpacked);
    }
    aqi_free_decompressed(unpacked);
}

static void add_descriptor(program *p, const char *target, uint64_t pairs)
{
    const char *name = "a SYCL image";
    range image = range_at(p, pairs + IMAGE), sets = range_at(p, pairs + PROPERTY_SETS);
    aqi_draft draft = {.context = context_of(p, target, sets)};
    size_t kernels_before = p->kernels.count;
    add_kernels(p, range_at(p, pairs + ENTRIES), sets);
    if (p->kernels.count > kernels_before &&
        aqi_list_has("spir64 spir64_gen nvptx64 amdgcn", target))
        add_image(
            aqi_span_in(aqi_data_at(&p->data, image.start, name), 0, image.end - image.start, name),
            &draft);
    described *added = AQI_APPEND(p->descriptors);
    if (aqi_had_memory(p->data.file, added))
        *added = (described){p->images.count, draft.images.count};
    for (size_t i = 0; i < draft.images.count; i++) {
        aqi_image *copy = AQI_APPEND(p->images);
        if (aqi_had_memory(p->data.file, copy))
            *copy = draft.images.items[i];
    }
    AQI_FREE(draft.images);
}

/* Other data can look like a descriptor's start, but then does not point at a target and an image.
 */
static uint64_t read_if_descriptor(void *context, aqi_span from_kind)
{
    program *p = context;
    aqi_span section = p->searched->bytes;
    uint64_t offset = from_kind.start - section.start - 1, address = p->searched->address + offset;
    if (address % POINTER ||
        !aqi_span_holds(section, offset, DESCRIPTOR_SIZE - DROPPED_IN_VERSION_3))
        return 1;
    aqi_span header = aqi_span_from(section, offset, section.name);
    uint64_t version = aqi_get(header, version_slot);
    if (!version || version > NEWEST_VERSION || aqi_get(header, format_slot) > NEWEST_FORMAT)
        return 1;
    uint64_t pairs = version == NEWEST_VERSION ? address - DROPPED_IN_VERSION_3 : address;
    if (!aqi_is_address_of_data(&p->data, aqi_pointer_at(&p->data, address + TARGET)) ||
        !aqi_is_address_of_data(&p->data, aqi_pointer_at(&p->data, pairs + IMAGE)))
        return 1;
    aqi_name target = name_from(p, address + TARGET);
    if (!aqi_starts_with(target.text, "spir") && !strstr(target.text, "nvptx") &&
        !strstr(target.text, "amdgcn") && !aqi_equal(target.text, "native_cpu"))
        return 1;
    add_descriptor(p, target.text, pairs);
    return 1;
}

static int compare_kernels(const void *left, const void *right)
{
    const kernel_in_image *a = left, *b = right;
    int order = aqi_order((int64_t)a->kernel, (int64_t)b->kernel);
    return order ? order : aqi_order((int64_t)a->descriptor, (int64_t)b->descriptor);
}

static void keep_alternatives(const program *p, const size_t *descriptors, size_t count)
{
    aqi_draft draft = {.has_kernels = true};
    for (size_t i = 0; i < count; i++) {
        described each = p->descriptors.items[descriptors[i]];
        for (size_t n = 0; n < each.image_count; n++) {
            draft.context = p->images.items[each.first_image + n];
            aqi_add_image(p->data.file, &draft, draft.context.vendor, draft.context.kind,
                          p->images.items[each.first_image + n].target);
        }
    }
    aqi_keep_container(p->data.file, &draft);
}

/* Kernels that are in the same images count as one container. */
static void keep_containers(program *p)
{
    AQI_ARRAY(size_t) descriptors = {0};
    aqi_set seen = {0};
    AQI_SORT(p->kernels, compare_kernels);
    for (size_t i = 0; i < p->kernels.count && aqi_is_reading(p->data.file); i++) {
        const kernel_in_image *each = &p->kernels.items[i];
        size_t *added = AQI_APPEND(descriptors);
        if (!aqi_had_memory(p->data.file, added))
            break;
        *added = each->descriptor;
        if (i + 1 < p->kernels.count && each[1].kernel == each->kernel)
            continue;
        size_t seen_before = aqi_set_count(&seen);
        aqi_had_memory(p->data.file, aqi_set_add(&seen, descriptors.items,
                                                 descriptors.count * sizeof *added) != AQI_NONE);
        if (aqi_set_count(&seen) > seen_before)
            keep_alternatives(p, descriptors.items, descriptors.count);
        descriptors.count = 0;
    }
    AQI_FREE(descriptors);
    aqi_set_free(&seen);
}

static uint64_t count_images(const aqi_object *object)
{
    uint64_t count = 0;
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);)
        if (aqi_equal(all.each.name, ".tgtimg"))
            count += all.each.bytes.size / IMAGE_TABLE_ROW;
    return count;
}

void aqi_read_sycl_images(const aqi_object *object)
{
    program p = {.data = {.file = object->file}};
    if (object->is_64_bit)
        p.data = aqi_addresses_of(object);
    for (size_t i = 0; i < p.data.sections.count; i++) {
        p.searched = &p.data.sections.items[i];
        if (p.searched->may_hold_pointers)
            aqi_each_match(p.searched->bytes, kind_sycl, read_if_descriptor, &p);
    }
    keep_containers(&p);
    if (!p.descriptors.count || p.descriptors.count < count_images(object))
        aqi_doubt(object->file,
                  "the descriptors of its SYCL images are corrupt, or newer than archquery");
    aqi_addresses_free(&p.data);
    AQI_FREE(p.images);
    AQI_FREE(p.descriptors);
    AQI_FREE(p.kernels);
}
