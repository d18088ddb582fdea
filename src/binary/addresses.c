#include "binary/addresses.h"

#include <stdlib.h>

enum { POINTER_SIZE = 8, RELOCATION_SIZE = 24, SYMBOL_SIZE = 24 };

static const aqi_slot place = {0, 8}, symbol_index = {12, 4}, addend = {16, 8};
static const aqi_slot symbol_section = {6, 2}, symbol_value = {8, 8};

/* Both kinds of item begin with their address. */
static int compare_addresses(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool is_data(const aqi_section *section)
{
    return section->is_loaded && !section->is_code && section->bytes.size &&
           section->type == AQI_SECTION_OF_PROGRAM;
}

static void add_pointer(aqi_addresses *addresses, uint64_t address, uint64_t value)
{
    aqi_relocated *added = AQI_APPEND(addresses->pointers);
    if (aqi_had_memory(addresses->file, added))
        *added = (aqi_relocated){address, value};
}

/* A relocation without a symbol is relative to where the file is loaded, on every processor. */
static void add_loaded_pointers(aqi_addresses *addresses, aqi_span rest)
{
    for (; rest.size >= RELOCATION_SIZE; rest = aqi_span_from(rest, RELOCATION_SIZE, rest.name))
        if (!aqi_get(rest, symbol_index))
            add_pointer(addresses, aqi_get(rest, place), aqi_get(rest, addend));
}

static void add_unlinked_pointers(aqi_addresses *addresses, const aqi_object *object,
                                  const aqi_section *relocations)
{
    aqi_section changed = object->section_at(object, relocations->info);
    aqi_span symbols = object->section_at(object, relocations->link).bytes;
    for (aqi_span rest = relocations->bytes; is_data(&changed) && rest.size >= RELOCATION_SIZE;
         rest = aqi_span_from(rest, RELOCATION_SIZE, rest.name)) {
        aqi_span symbol = aqi_span_in(symbols, aqi_get(rest, symbol_index) * SYMBOL_SIZE,
                                      SYMBOL_SIZE, "a symbol");
        size_t home = (size_t)aqi_get(symbol, symbol_section);
        if (home && home < object->section_count)
            add_pointer(addresses, changed.address + aqi_get(rest, place),
                        object->section_at(object, home).address + aqi_get(symbol, symbol_value) +
                            aqi_get(rest, addend));
    }
}

aqi_addresses aqi_addresses_of(const aqi_object *object)
{
    aqi_addresses addresses = {.file = object->file};
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);) {
        const aqi_section *section = &all.each;
        if (section->type == AQI_SECTION_OF_RELOCATIONS && !object->is_linked)
            add_unlinked_pointers(&addresses, object, section);
        else if (section->type == AQI_SECTION_OF_RELOCATIONS && section->is_loaded)
            add_loaded_pointers(&addresses, section->bytes);
        if (!is_data(section))
            continue;
        aqi_placed *added = AQI_APPEND(addresses.sections);
        if (aqi_had_memory(object->file, added))
            *added = (aqi_placed){section->address, section->bytes,
                                  !aqi_starts_with(section->name, "__CLANG_")};
    }
    AQI_SORT(addresses.sections, compare_addresses);
    AQI_SORT(addresses.pointers, compare_addresses);
    return addresses;
}

void aqi_addresses_free(aqi_addresses *addresses)
{
    AQI_FREE(addresses->sections);
    AQI_FREE(addresses->pointers);
}

static int compare_with_section(const void *address, const void *section)
{
    const aqi_placed *placed = section;
    uint64_t wanted = *(const uint64_t *)address;
    if (wanted < placed->address)
        return -1;
    return wanted - placed->address >= placed->bytes.size;
}

static const aqi_placed *section_with(const aqi_addresses *addresses, uint64_t address)
{
    if (!addresses->sections.count)
        return NULL;
    return bsearch(&address, addresses->sections.items, addresses->sections.count,
                   sizeof(aqi_placed), compare_with_section);
}

bool aqi_is_address_of_data(const aqi_addresses *addresses, uint64_t address)
{
    return section_with(addresses, address) != NULL;
}

aqi_span aqi_data_at(const aqi_addresses *addresses, uint64_t address, const char *name)
{
    const aqi_placed *section = section_with(addresses, address);
    if (section)
        return aqi_span_from(section->bytes, address - section->address, name);
    aqi_span nothing = aqi_span_in(addresses->file, 0, 0, name);
    aqi_refuse_as_corrupt(nothing, "lies outside its data");
    return nothing;
}

uint64_t aqi_pointer_at(const aqi_addresses *addresses, uint64_t address)
{
    const aqi_relocated *relocated = NULL;
    if (addresses->pointers.count)
        relocated = bsearch(&address, addresses->pointers.items, addresses->pointers.count,
                            sizeof *relocated, compare_addresses);
    if (relocated && aqi_spend(addresses->file, RELOCATION_SIZE))
        return relocated->value;
    return aqi_number_at(aqi_data_at(addresses, address, "a pointer"), 0, POINTER_SIZE);
}
