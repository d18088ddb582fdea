/* The sections of an ELF, COFF or PE file. */
#ifndef AQI_BINARY_OBJECT_H
#define AQI_BINARY_OBJECT_H

#include "binary/span.h"

typedef struct aqi_section {
    char name[128];
    aqi_span bytes;
    uint64_t address;          /* in an ELF object, which has none, its place in the file */
    uint32_t type, link, info; /* ELF's */
    bool is_loaded, is_code;
} aqi_section;

typedef struct aqi_object aqi_object;

struct aqi_object {
    aqi_span file, table, names;
    size_t section_count;
    aqi_section (*section_at)(const aqi_object *object, size_t index);
    bool is_linked; /* a program or a shared library */
    bool is_64_bit;
    uint64_t base; /* of a PE file's addresses */
    struct {
        uint32_t type, machine, version, flags, abi_version;
    } elf;
};

enum {
    AQI_ELF_RELOCATABLE = 1,
    AQI_ELF_EXECUTABLE = 2,
    AQI_ELF_SHARED = 3,
    AQI_ELF_CORE_DUMP = 4,

    AQI_MACHINE_CUDA = 190,
    AQI_MACHINE_INTEL_GPU = 205,
    AQI_MACHINE_AMD_GPU = 224,

    AQI_SECTION_OF_PROGRAM = 1,
    AQI_SECTION_OF_RELOCATIONS = 4,
    AQI_SECTION_OF_NOTES = 7
};

extern const aqi_magic aqi_elf_magic;

/* Each gives false if the file is of another format. Big-endian ELF counts as that, since no GPU
 * runtime has such a host. */
bool aqi_open_elf(aqi_span file, aqi_object *object);
bool aqi_open_coff(aqi_span file, aqi_object *object);

/* for (aqi_sections s = {object}; aqi_next_section(&s);) use(s.each); */
typedef struct aqi_sections {
    const aqi_object *object;
    size_t next;
    aqi_section each;
} aqi_sections;

#define AQI_SECTIONS_OF(of) ((aqi_sections){.object = (of)})

static inline bool aqi_next_section(aqi_sections *sections)
{
    const aqi_object *object = sections->object;
    if (sections->next >= object->section_count)
        return false;
    sections->each = object->section_at(object, sections->next++);
    return aqi_is_reading(object->file);
}

/* elf.c: the data of the first note with this owner and type. False if there is none. */
bool aqi_find_note(aqi_span notes, const char *owner, uint32_t type, aqi_span *data);

#endif
