#include "facts/facts.h"

#include <stdio.h>
#include <string.h>

const char *const aqi_source_names[AQI_SOURCE_COUNT] = {"level_zero", "opencl", "cuda", "nvml",
                                                        "kernel"};
const char *const aqi_type_names[AQI_TYPE_COUNT] = {"gpu", "cpu", "acc", "npu"};

#define NUMBERS_SIZE offsetof(aqi_facts, uuid)

void aqi_facts_clear(aqi_facts *facts)
{
    memset(facts, 0xff, NUMBERS_SIZE);
    memset((char *)facts + NUMBERS_SIZE, 0, sizeof *facts - NUMBERS_SIZE);
}

void aqi_facts_fill(aqi_facts *facts, const aqi_facts *other)
{
    for (size_t offset = 0; offset < NUMBERS_SIZE; offset += sizeof(int64_t)) {
        int64_t *number = (int64_t *)((char *)facts + offset);
        if (*number == AQI_NONE)
            *number = *(const int64_t *)((const char *)other + offset);
    }
    if (!facts->uuid.known)
        facts->uuid = other->uuid;
#define FILL(member)                                                                               \
    if (!*facts->member)                                                                           \
    memcpy(facts->member, other->member, sizeof facts->member)
    FILL(name);
    FILL(board_name);
    FILL(platform_name);
    FILL(driver_version);
    FILL(kernel_driver);
    FILL(node);
    FILL(isa);
#undef FILL
}

void aqi_each_item(const char *list, const char *separators,
                   void (*visit)(void *context, const char *item), void *context)
{
    for (list += strspn(list, separators); *list; list += strspn(list, separators)) {
        char item[1024];
        size_t length = strcspn(list, separators);
        aqi_copy_text(item, sizeof item, list, length);
        visit(context, item);
        list += length;
    }
}

int64_t aqi_pci_address(uint32_t domain, uint32_t bus, uint32_t device, uint32_t function)
{
    if (bus > 0xff || device > 0x1f || function > 7)
        return AQI_NONE;
    return (int64_t)domain << 16 | bus << 8 | device << 3 | function;
}

int64_t aqi_pci_parse(const char *text)
{
    static const char ends[] = "::.";
    uint32_t fields[4] = {0};
    for (size_t i = 0; i < 4; i++) {
        size_t digits = 0;
        for (; digits < 8 && aqi_hex_digit(*text) >= 0; digits++)
            fields[i] = fields[i] << 4 | (uint32_t)aqi_hex_digit(*text++);
        if (digits == 0 || *text++ != ends[i])
            return AQI_NONE;
    }
    return aqi_pci_address(fields[0], fields[1], fields[2], fields[3]);
}

aqi_id_text aqi_pci_text(int64_t address)
{
    aqi_id_text id;
    snprintf(id.text, sizeof id.text, "%04x:%02x:%02x.%x", (unsigned)(address >> 16),
             (unsigned)(address >> 8 & 0xff), (unsigned)(address >> 3 & 0x1f),
             (unsigned)(address & 7));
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
    uint8_t bytes[16];
    for (size_t i = 0; i < sizeof bytes; i++, text += 2) {
        text += *text == '-';
        if (aqi_hex_digit(text[0]) < 0 || aqi_hex_digit(text[1]) < 0)
            return (aqi_uuid){0};
        bytes[i] = (uint8_t)(aqi_hex_digit(text[0]) * 16 + aqi_hex_digit(text[1]));
    }
    return *text ? (aqi_uuid){0} : aqi_uuid_of(bytes);
}

aqi_id_text aqi_uuid_text(const aqi_uuid *uuid)
{
    static const char digits[] = "0123456789abcdef";
    aqi_id_text id = {""};
    char *to = id.text;
    for (size_t i = 0; i < sizeof uuid->bytes; i++) {
        if (i == 4 || i == 6 || i == 8 || i == 10)
            *to++ = '-';
        *to++ = digits[uuid->bytes[i] >> 4];
        *to++ = digits[uuid->bytes[i] & 15];
    }
    return id;
}

bool aqi_uuid_has_ids(const aqi_facts *facts)
{
    const uint8_t *bytes = facts->uuid.bytes;
    return facts->uuid.known && (bytes[0] | bytes[1] << 8) == facts->vendor_id &&
           (bytes[2] | bytes[3] << 8) == facts->device_id;
}

aqi_uuid aqi_uuid_of_card(const aqi_facts *facts)
{
    aqi_uuid uuid = facts->uuid;
    if (aqi_uuid_has_ids(facts))
        uuid.bytes[15] = 0;
    return uuid;
}

/* Under the FLAT hierarchy, only the UUID shows that a device is a tile. */
int64_t aqi_tile_of(const aqi_facts *facts)
{
    if (facts->subdevice_id != AQI_NONE)
        return facts->subdevice_id;
    return aqi_uuid_has_ids(facts) ? facts->uuid.bytes[15] - 1 : AQI_NONE;
}
