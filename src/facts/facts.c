#include "facts/facts.h"

#include "catalog/catalog.h"

const char *const aqi_type_names[AQI_TYPE_COUNT] = {
    [AQI_TYPE_GPU] = "gpu", [AQI_TYPE_CPU] = "cpu", [AQI_TYPE_ACC] = "acc", [AQI_TYPE_NPU] = "npu"};

const char *const aqi_access_names[AQI_ACCESS_COUNT] = {[AQI_ACCESS_OPEN] = "open",
                                                        [AQI_ACCESS_MISSING] = "missing",
                                                        [AQI_ACCESS_DENIED] = "denied",
                                                        [AQI_ACCESS_BLOCKED] = "blocked"};

const char *const aqi_gap_names[AQI_GAP_COUNT] = {[AQI_GAP_NOT_ASKED] = "not_asked",
                                                  [AQI_GAP_NO_INTERFACE] = "no_interface",
                                                  [AQI_GAP_OLD_LOADER] = "old_loader",
                                                  [AQI_GAP_NO_SYSMAN] = "no_sysman",
                                                  [AQI_GAP_NO_NVML] = "no_nvml",
                                                  [AQI_GAP_NO_MATCH] = "no_match",
                                                  [AQI_GAP_NO_MODULES] = "no_modules",
                                                  [AQI_GAP_REFUSED] = "refused",
                                                  [AQI_GAP_OUT_OF_MEMORY] = "out_of_memory"};

const char *const aqi_unit_kind_names[AQI_UNIT_KIND_COUNT] = {
    [AQI_UNIT_SM] = "sm", [AQI_UNIT_CU] = "cu", [AQI_UNIT_XE_CORE] = "xe_core"};

const char *const aqi_compute_mode_names[AQI_MODE_COUNT] = {
    [AQI_MODE_DEFAULT] = "default",
    [AQI_MODE_EXCLUSIVE_THREAD] = "exclusive_thread",
    [AQI_MODE_PROHIBITED] = "prohibited",
    [AQI_MODE_EXCLUSIVE_PROCESS] = "exclusive_process"};

const char *const aqi_switch_names[AQI_SWITCH_COUNT] = {
    [AQI_SWITCH_OFF] = "disabled", [AQI_SWITCH_ON] = "enabled"};

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name takes no brackets */
#define NUMBER_FIELD(key, kind, largest, number_unit, rule, shown)                                 \
    {AQI_FIELD(aqi_facts, key, #key, AQI_FIELD_##kind, largest),                                   \
     .measure = AQI_MEASURE_##number_unit, .merge = AQI_MERGE_##rule, .audience = AQI_##shown},
#define CHOICE_FIELD(key, Enum, names, shown)                                                      \
    {AQI_FIELD(aqi_facts, key, #key, AQI_FIELD_CHOICE, AQI_COUNT(names)), .choices = names,        \
     .audience = AQI_##shown},
#define TEXT_FIELD(key, size, shown)                                                               \
    {AQI_FIELD(aqi_facts, key, #key, AQI_FIELD_TEXT, size), .audience = AQI_##shown},
#define UUID_FIELD(key) {AQI_FIELD(aqi_facts, key, #key, AQI_FIELD_UUID, 0)},

const aqi_field aqi_properties[AQI_PROPERTY_COUNT] = {
    AQI_PROPERTIES(NUMBER_FIELD, CHOICE_FIELD, TEXT_FIELD, UUID_FIELD)};

#define NOTHING(...)
#define UNKNOWN_NUMBER(key, ...) .key = AQI_NONE,

const aqi_facts aqi_no_facts = {AQI_PROPERTIES(UNKNOWN_NUMBER, NOTHING, NOTHING, NOTHING)};

#define FILL_NUMBER(key, ...)                                                                      \
    if (facts->key == AQI_NONE)                                                                    \
        facts->key = other->key;
#define FILL_CHOICE(key, ...)                                                                      \
    if (!facts->key)                                                                               \
        facts->key = other->key;
#define FILL_TEXT(key, ...)                                                                        \
    if (!*facts->key && *other->key)                                                               \
        memcpy(facts->key, other->key, sizeof facts->key);
#define FILL_UUID(key)                                                                             \
    if (!facts->key.known)                                                                         \
        facts->key = other->key;
/* NOLINTEND(bugprone-macro-parentheses) */

void aqi_facts_fill(aqi_facts *facts, const aqi_facts *other)
{
    AQI_PROPERTIES(FILL_NUMBER, FILL_CHOICE, FILL_TEXT, FILL_UUID)
}

const aqi_field *aqi_next_shown_property(const aqi_field *previous)
{
    const aqi_field *end = aqi_properties + AQI_PROPERTY_COUNT;
    for (const aqi_field *next = previous ? previous + 1 : aqi_properties; next < end; next++)
        if (next->audience == AQI_SHOWN)
            return next;
    return NULL;
}

int64_t aqi_property_number(const aqi_field *property, const aqi_facts *facts)
{
    if (!aqi_field_is_number(property))
        return AQI_NONE;
    int64_t number = aqi_field_number(property, facts);
    return number == 0 && property->measure == AQI_MEASURE_BYTES ? AQI_NONE : number;
}

const char *aqi_property_text(const aqi_field *property, const aqi_facts *facts, aqi_name *scratch)
{
    if (aqi_field_is_number(property) && aqi_property_number(property, facts) == AQI_NONE)
        return "";
    return aqi_field_text(property, facts, scratch);
}

int64_t aqi_address_in_domain(const aqi_facts *facts)
{
    return facts->pci == AQI_NONE ? facts->pci_without_domain : facts->pci & AQI_WITHOUT_DOMAIN;
}

bool aqi_has_unique_id(const aqi_facts *facts)
{
    return facts->unique_id[strspn(facts->unique_id, "0")];
}

static uint32_t word_in_uuid(const aqi_facts *facts, size_t place)
{
    return facts->uuid.bytes[place] | (uint32_t)facts->uuid.bytes[place + 1] << 8;
}

bool aqi_uuid_has_intel_layout(const aqi_facts *facts)
{
    return facts->uuid.known && word_in_uuid(facts, AQI_UUID_VENDOR) == facts->vendor_id &&
           word_in_uuid(facts, AQI_UUID_DEVICE) == facts->device_id;
}

static bool are_zeros(const aqi_facts *facts, size_t first, size_t end)
{
    static const uint8_t zeros[AQI_UUID_SIZE];
    return memcmp(facts->uuid.bytes + first, zeros, end - first) == 0;
}

bool aqi_uuid_is_intel_serial(const aqi_facts *facts)
{
    if (!facts->uuid.known || facts->vendor_id != aqi_vendors[AQI_INTEL].pci_vendor)
        return false;
    /* Old drivers put the ids or a short address first, and their last byte is no tile. */
    bool starts_with_ids = word_in_uuid(facts, AQI_UUID_VENDOR) == facts->vendor_id;
    return !starts_with_ids && !are_zeros(facts, AQI_UUID_TAIL_OF_SERIAL, AQI_UUID_END_OF_SERIAL) &&
           are_zeros(facts, AQI_UUID_END_OF_SERIAL, AQI_UUID_TILE);
}

static bool uuid_ends_in_tile(const aqi_facts *facts)
{
    return aqi_uuid_has_intel_layout(facts) || aqi_uuid_is_intel_serial(facts);
}

int64_t aqi_address_in_uuid(const aqi_facts *facts)
{
    const uint8_t *bytes = facts->uuid.bytes;
    if (!aqi_uuid_has_intel_layout(facts))
        return AQI_NONE;
    return aqi_pci_address(word_in_uuid(facts, AQI_UUID_DOMAIN), bytes[AQI_UUID_BUS],
                           bytes[AQI_UUID_SLOT], bytes[AQI_UUID_FUNCTION]);
}

aqi_uuid aqi_uuid_of_card(const aqi_facts *facts)
{
    aqi_uuid uuid = facts->uuid;
    if (uuid_ends_in_tile(facts))
        uuid.bytes[AQI_UUID_TILE] = 0;
    return uuid;
}

/* Under the FLAT hierarchy, only the UUID shows that a device is a tile. */
int64_t aqi_tile_of(const aqi_facts *facts)
{
    if (facts->subdevice_id != AQI_NONE)
        return facts->subdevice_id;
    if (!facts->uuid.bytes[AQI_UUID_TILE] || !uuid_ends_in_tile(facts))
        return AQI_NONE;
    return facts->uuid.bytes[AQI_UUID_TILE] - 1;
}
