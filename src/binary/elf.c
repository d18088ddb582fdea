#include "binary/object.h"

enum { CLASS_32 = 1, CLASS_64 = 2, SECTION_OF_NO_BYTES = 8, FLAG_LOADED = 2, FLAG_CODE = 4 };

/* A count or an index that does not fit the header is in the first section's header instead. */
enum { INDEX_IS_ELSEWHERE = 0xffff };

typedef struct layout {
    aqi_slot segments, sections, flags, segment_size, segment_count, section_count, names_index;
    uint8_t header_size, section_size;
    struct {
        aqi_slot flags, address, offset, size, link, info;
    } section;
} layout;

static const layout layout_32 = {.segments = {28, 4},
                                 .sections = {32, 4},
                                 .flags = {36, 4},
                                 .segment_size = {42, 2},
                                 .segment_count = {44, 2},
                                 .section_count = {48, 2},
                                 .names_index = {50, 2},
                                 .header_size = 52,
                                 .section_size = 40,
                                 .section = {{8, 4}, {12, 4}, {16, 4}, {20, 4}, {24, 4}, {28, 4}}};

static const layout layout_64 = {.segments = {32, 8},
                                 .sections = {40, 8},
                                 .flags = {48, 4},
                                 .segment_size = {54, 2},
                                 .segment_count = {56, 2},
                                 .section_count = {60, 2},
                                 .names_index = {62, 2},
                                 .header_size = 64,
                                 .section_size = 64,
                                 .section = {{8, 8}, {16, 8}, {24, 8}, {32, 8}, {40, 4}, {44, 4}}};

const aqi_magic aqi_elf_magic = AQI_MAGIC("\177ELF");
static const aqi_slot class_slot = {4, 1}, byte_order = {5, 1}, abi_version = {8, 1},
                      file_type = {16, 2}, machine = {18, 2}, version = {20, 4};
static const aqi_slot section_name = {0, 4}, section_type = {4, 4};
static const aqi_slot owner_size = {0, 4}, data_size = {4, 4}, note_type = {8, 4};

enum { BIG_ENDIAN_ORDER = 2, NOTE_HEADER_SIZE = 12, NOTE_ALIGNMENT = 4 };

static const layout *layout_of(const aqi_object *object)
{
    return object->is_64_bit ? &layout_64 : &layout_32;
}

/* NVIDIA has types of its own for sections that take no room in the file, such as shared memory. */
static bool may_lack_bytes(const aqi_object *object, uint32_t type)
{
    enum { FIRST_PROCESSOR_TYPE = 0x70000000 };
    return object->elf.machine == AQI_MACHINE_CUDA && type >= FIRST_PROCESSOR_TYPE;
}

static aqi_section section_at(const aqi_object *object, size_t index)
{
    const layout *l = layout_of(object);
    aqi_span header = aqi_span_in(object->table, (uint64_t)index * l->section_size, l->section_size,
                                  "a section's header");
    uint64_t flags = aqi_get(header, l->section.flags);
    uint64_t offset = aqi_get(header, l->section.offset), size = aqi_get(header, l->section.size);
    aqi_section section;
    section.type = (uint32_t)aqi_get(header, section_type);
    section.link = (uint32_t)aqi_get(header, l->section.link);
    section.info = (uint32_t)aqi_get(header, l->section.info);
    section.address = object->is_linked ? aqi_get(header, l->section.address) : offset;
    section.is_loaded = flags & FLAG_LOADED;
    section.is_code = flags & FLAG_CODE;
    bool has_bytes = section.type && section.type != SECTION_OF_NO_BYTES && size;
    if (may_lack_bytes(object, section.type) && !aqi_span_holds(object->file, offset, size))
        has_bytes = false;
    section.bytes =
        aqi_span_in(object->file, has_bytes ? offset : 0, has_bytes ? size : 0, "a section");
    AQI_TEXT_AT(object->names, object->names.size ? aqi_get(header, section_name) : 0,
                section.name);
    return section;
}

static void open_sections(aqi_span header, aqi_object *object)
{
    const layout *l = layout_of(object);
    const char *name = "the table of sections";
    uint64_t offset = aqi_get(header, l->sections), count = aqi_get(header, l->section_count);
    uint64_t names_index = aqi_get(header, l->names_index);
    if (!offset)
        return;
    aqi_span first = aqi_span_in(object->file, offset, l->section_size, name);
    if (!count)
        count = aqi_get(first, l->section.size);
    if (names_index == INDEX_IS_ELSEWHERE)
        names_index = aqi_get(first, l->section.link);
    object->table = aqi_table_in(object->file, offset, count, l->section_size, name);
    if (names_index >= count)
        aqi_refuse_as_corrupt(object->table, "lacks the section that has their names");
    if (!aqi_is_reading(header))
        return;
    object->section_count = (size_t)count;
    object->names = section_at(object, (size_t)names_index).bytes;
    object->names.name = "the sections' names";
}

bool aqi_open_elf(aqi_span file, aqi_object *object)
{
    if (!aqi_begins_with(file, aqi_elf_magic) || aqi_get(file, byte_order) == BIG_ENDIAN_ORDER)
        return false;
    uint64_t class = aqi_get(file, class_slot);
    *object = (aqi_object){.file = file,
                           .names = aqi_span_in(file, 0, 0, file.name),
                           .section_at = section_at,
                           .is_64_bit = class == CLASS_64};
    const layout *l = layout_of(object);
    aqi_span header = aqi_span_in(file, 0, l->header_size, "the ELF header");
    if (class != CLASS_32 && class != CLASS_64)
        aqi_refuse_as_corrupt(header, "is for neither 32 nor 64 bits");
    object->elf.type = (uint32_t)aqi_get(header, file_type);
    object->elf.machine = (uint32_t)aqi_get(header, machine);
    object->elf.version = (uint32_t)aqi_get(header, version);
    object->elf.flags = (uint32_t)aqi_get(header, l->flags);
    object->elf.abi_version = (uint32_t)aqi_get(header, abi_version);
    object->is_linked =
        object->elf.type == AQI_ELF_EXECUTABLE || object->elf.type == AQI_ELF_SHARED;
    open_sections(header, object);
    /* A cubin ends with this table, so only it shows that the file is whole. */
    if (aqi_get(header, l->segment_count))
        aqi_table_in(file, aqi_get(header, l->segments), aqi_get(header, l->segment_count),
                     aqi_get(header, l->segment_size), "the table of segments");
    return true;
}

bool aqi_find_note(aqi_span notes, const char *owner, uint32_t type, aqi_span *data)
{
    aqi_magic wanted_owner = {owner, strlen(owner) + 1};
    for (uint64_t offset = 0; offset < notes.size && aqi_is_reading(notes);) {
        aqi_span note = aqi_span_from(notes, offset, notes.name);
        uint64_t data_offset =
            NOTE_HEADER_SIZE + aqi_rounded_up(aqi_get(note, owner_size), NOTE_ALIGNMENT);
        *data = aqi_span_in(note, data_offset, aqi_get(note, data_size), "a note");
        if (aqi_get(note, note_type) == type && aqi_has_at(note, NOTE_HEADER_SIZE, wanted_owner))
            return true;
        offset += data_offset + aqi_rounded_up(data->size, NOTE_ALIGNMENT);
    }
    return false;
}
