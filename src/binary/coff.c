/* Windows: objects, also the big ones of /bigobj, and programs and DLLs. */
#include "binary/object.h"

#include <stdlib.h>

enum {
    MACHINE_X86_64 = 0x8664,
    MACHINE_ARM64 = 0xaa64,
    FORMAT_OF_64_BITS = 0x20b,

    DOS_HEADER_SIZE = 64,
    SECTION_SIZE = 40,
    SHORT_NAME_SIZE = 8,
    BIG_CLASS_OFFSET = 12,

    COFF_FLAG_CODE = 0x20,
    FLAG_NO_BYTES = 0x80,
    FLAGS_NOT_LOADED = 0x200 | 0x800 | 0x2000000 /* for the linker, removed, or discardable */
};

typedef struct coff_layout {
    aqi_slot section_count, symbols, symbol_count;
    uint8_t header_size, symbol_size;
} coff_layout;

static const coff_layout usual = {{2, 2}, {8, 4}, {12, 4}, .header_size = 20, .symbol_size = 18};
static const coff_layout big = {{44, 4}, {48, 4}, {52, 4}, .header_size = 56, .symbol_size = 20};

static const aqi_magic dos_magic = AQI_MAGIC("MZ"), pe_magic = AQI_MAGIC("PE\0\0");
static const aqi_magic big_class =
    AQI_MAGIC("\xc7\xa1\xba\xd1\xee\xba\xa9\x4b\xaf\x20\xfa\xf6\x6a\xa4\xdc\xb8");
static const aqi_slot pe_offset = {60, 4}, coff_machine = {0, 2}, extension_size = {16, 2};
static const aqi_slot extension_format = {0, 2}, image_base = {24, 8};
static const aqi_slot loaded_size = {8, 4}, address = {12, 4}, stored_size = {16, 4},
                      stored_offset = {20, 4}, section_flags = {36, 4};

/* A name of more than eight bytes is "/" and its place among the strings. A linker cuts it short
 * instead. */
static void read_name(const aqi_object *object, aqi_span header, aqi_section *section)
{
    AQI_TEXT_AT(aqi_span_in(header, 0, SHORT_NAME_SIZE, "a name"), 0, section->name);
    if (*section->name == '/' && object->names.size)
        AQI_TEXT_AT(object->names, strtoul(section->name + 1, NULL, 10), section->name);
}

static aqi_section coff_section_at(const aqi_object *object, size_t index)
{
    aqi_span header = aqi_span_in(object->table, (uint64_t)index * SECTION_SIZE, SECTION_SIZE,
                                  "a section's header");
    uint64_t flags = aqi_get(header, section_flags), offset = aqi_get(header, stored_offset);
    bool has_bytes = offset && !(flags & FLAG_NO_BYTES);
    aqi_section section = {.bytes = aqi_span_in(object->file, has_bytes ? offset : 0,
                                                has_bytes ? aqi_get(header, stored_size) : 0,
                                                "a section"),
                           .address = object->base + aqi_get(header, address),
                           .type = AQI_SECTION_OF_PROGRAM,
                           .is_loaded = !(flags & FLAGS_NOT_LOADED),
                           .is_code = flags & COFF_FLAG_CODE};
    if (object->is_linked) /* the stored size is rounded up */
        section.bytes.size = aqi_smaller(section.bytes.size, aqi_get(header, loaded_size));
    read_name(object, header, &section);
    return section;
}

static void open_tables(aqi_object *object, uint64_t start, const coff_layout *l)
{
    aqi_span file = object->file;
    aqi_span header = aqi_span_in(file, start, l->header_size, "the COFF header");
    aqi_span extension =
        aqi_span_in(file, start + l->header_size,
                    object->is_linked ? aqi_get(header, extension_size) : 0, "the PE header");
    uint64_t count = aqi_get(header, l->section_count), symbols = aqi_get(header, l->symbols);
    object->is_64_bit =
        !extension.size || aqi_get(extension, extension_format) == FORMAT_OF_64_BITS;
    if (extension.size && object->is_64_bit)
        object->base = aqi_get(extension, image_base);
    object->table = aqi_table_in(file, start + l->header_size + extension.size, count, SECTION_SIZE,
                                 "the table of sections");
    object->names = aqi_span_in(file, 0, 0, "the table of strings");
    if (symbols && !object->is_linked) {
        uint64_t strings = symbols + aqi_get(header, l->symbol_count) * l->symbol_size;
        aqi_span size = aqi_span_in(file, strings, sizeof(uint32_t), object->names.name);
        object->names =
            aqi_span_in(file, strings, aqi_number_at(size, 0, sizeof(uint32_t)), size.name);
    }
    object->section_count = aqi_is_reading(file) ? (size_t)count : 0;
}

/* An object has no magic, so this goes by its machine and by a size that is 0 in every object. */
static bool is_usual_object(aqi_span file)
{
    if (file.size < usual.header_size || aqi_get(file, extension_size))
        return false;
    return aqi_get(file, coff_machine) == MACHINE_X86_64 ||
           aqi_get(file, coff_machine) == MACHINE_ARM64;
}

/* Any text may begin with "MZ", but it then points far outside a file of headers. */
static bool find_pe_header(aqi_span file, uint64_t *start)
{
    enum { FURTHEST_PE_HEADER = 4096 };
    if (!aqi_begins_with(file, dos_magic) || file.size < DOS_HEADER_SIZE)
        return false;
    uint64_t offset = aqi_get(file, pe_offset);
    *start = offset + pe_magic.size;
    return offset < FURTHEST_PE_HEADER &&
           aqi_begins_with(aqi_span_in(file, offset, pe_magic.size, "the PE header"), pe_magic);
}

bool aqi_open_coff(aqi_span file, aqi_object *object)
{
    uint64_t start = 0;
    *object = (aqi_object){.file = file, .section_at = coff_section_at};
    object->is_linked = find_pe_header(file, &start);
    if (object->is_linked)
        open_tables(object, start, &usual);
    else if (aqi_has_at(file, BIG_CLASS_OFFSET, big_class))
        open_tables(object, 0, &big);
    else if (is_usual_object(file))
        open_tables(object, 0, &usual);
    else
        return false;
    return true;
}
