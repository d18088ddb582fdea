#include "facts/ids.h"

#include <stdio.h>

enum { BUS_SHIFT = 8, BUS_MASK = 0xff, DEVICE_SHIFT = 3, DEVICE_MASK = 0x1f, LONGEST_FIELD = 8 };

int64_t aqi_pci_address(uint32_t domain, uint32_t bus, uint32_t device, uint32_t function)
{
    if (bus > BUS_MASK || device > DEVICE_MASK || function > AQI_FUNCTION_MASK)
        return AQI_NONE;
    return (int64_t)domain << AQI_DOMAIN_SHIFT | bus << BUS_SHIFT | device << DEVICE_SHIFT |
           function;
}

int64_t aqi_pci_parse(const char *text)
{
    static const char ends[] = {':', ':', '.', '\0'};
    uint32_t fields[sizeof ends] = {0};
    for (size_t i = 0; i < sizeof ends; i++) {
        size_t digits = 0;
        for (; digits < LONGEST_FIELD && aqi_hex_digit(*text) != AQI_NONE; digits++)
            fields[i] = fields[i] * 16 + (uint32_t)aqi_hex_digit(*text++);
        if (digits == 0 || *text++ != ends[i])
            return AQI_NONE;
    }
    return aqi_pci_address(fields[0], fields[1], fields[2], fields[3]);
}

aqi_id_text aqi_pci_text(int64_t address)
{
    aqi_id_text id;
    snprintf(id.text, sizeof id.text, "%04x:%02x:%02x.%x", (unsigned)(address >> AQI_DOMAIN_SHIFT),
             (unsigned)(address >> BUS_SHIFT & BUS_MASK),
             (unsigned)(address >> DEVICE_SHIFT & DEVICE_MASK),
             (unsigned)(address & AQI_FUNCTION_MASK));
    return id;
}

aqi_uuid aqi_uuid_of(const void *bytes)
{
    aqi_uuid uuid = {0};
    uuid.known = memcmp(uuid.bytes, bytes, sizeof uuid.bytes) != 0;
    memcpy(uuid.bytes, bytes, sizeof uuid.bytes);
    return uuid;
}

aqi_uuid aqi_uuid_parse(const char *text)
{
    uint8_t bytes[AQI_UUID_SIZE];
    for (size_t i = 0; i < sizeof bytes; i++, text += 2) {
        if (*text == '-')
            text++;
        if (aqi_hex_digit(text[0]) == AQI_NONE || aqi_hex_digit(text[1]) == AQI_NONE)
            return (aqi_uuid){0};
        bytes[i] = (uint8_t)(aqi_hex_digit(text[0]) * 16 + aqi_hex_digit(text[1]));
    }
    return *text ? (aqi_uuid){0} : aqi_uuid_of(bytes);
}

aqi_id_text aqi_uuid_text(const aqi_uuid *uuid)
{
    aqi_id_text id = {"xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"};
    char *to = id.text;
    for (size_t i = 0; i < sizeof uuid->bytes; i++) {
        if (*to == '-')
            to++;
        *to++ = AQI_HEX_DIGITS[uuid->bytes[i] / 16];
        *to++ = AQI_HEX_DIGITS[uuid->bytes[i] % 16];
    }
    return id;
}

bool aqi_uuid_same(const aqi_uuid *a, const aqi_uuid *b)
{
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}
