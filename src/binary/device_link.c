/* Tells the fatbins that a device link made from those of ordinary units. */
#include "binary/addresses.h"
#include "binary/formats.h"

/* The host code registers each fatbin through a wrapper, whose version is 2 after a device link. */
enum { WRAPPER_SIZE = 24, WRAPPER_ALIGNMENT = 8, WRAPPED_FATBIN = 8 };
static const aqi_magic wrapper_of_link = AQI_MAGIC("\xb1\x43\x62\x46\2\0\0\0");

static uint64_t next_link(aqi_span wrappers, uint64_t offset)
{
    while (offset < wrappers.size && !aqi_has_at(wrappers, offset, wrapper_of_link) &&
           aqi_is_reading(wrappers))
        offset += WRAPPER_ALIGNMENT; /* linkers may put padding between them */
    return offset;
}

aqi_set aqi_find_device_links(const aqi_object *object, const aqi_section *wrappers)
{
    aqi_set places = {0};
    aqi_span bytes = wrappers->bytes;
    uint64_t offset = next_link(bytes, 0);
    if (offset >= bytes.size || !object->is_64_bit)
        return places;
    aqi_addresses data = aqi_addresses_of(object);
    for (; offset < bytes.size && aqi_is_reading(bytes);
         offset = next_link(bytes, offset + WRAPPER_SIZE)) {
        uint64_t fatbin = aqi_pointer_at(&data, wrappers->address + offset + WRAPPED_FATBIN);
        /* The relocations of a COFF object are not read. */
        if (!aqi_is_address_of_data(&data, fatbin))
            continue;
        uint64_t start = aqi_data_at(&data, fatbin, "a fatbin").start;
        aqi_had_memory(bytes, aqi_set_add(&places, &start, sizeof start) != AQI_NONE);
    }
    aqi_addresses_free(&data);
    return places;
}
