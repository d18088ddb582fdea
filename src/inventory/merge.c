/* Sightings into physical devices: by PCI address, else by UUID; never by name or index. */
#include "inventory/inventory.h"

#include <stdlib.h>
#include <string.h>

typedef enum key_kind { BY_ADDRESS = 1, BY_ADDRESS_IN_ANY_DOMAIN, BY_PCI_ID, BY_UUID } key_kind;

typedef struct key {
    uint64_t kind, low, high;
} key;

typedef struct bucket {
    key key;
    aqi_device *device; /* NULL once two devices have claimed the key */
} bucket;

typedef struct merger {
    aq_inventory *inventory;
    bucket *buckets;
    size_t mask;
} merger;

static key number_key(key_kind kind, int64_t number)
{
    return (key){kind, (uint64_t)number, 0};
}

static key uuid_key(const aqi_facts *facts)
{
    aqi_uuid uuid = aqi_uuid_of_card(facts);
    key made = {BY_UUID, 0, 0};
    memcpy(&made.low, uuid.bytes, 8);
    memcpy(&made.high, uuid.bytes + 8, 8);
    return made;
}

static key id_key(const aqi_facts *facts)
{
    return (key){BY_PCI_ID, (uint64_t)facts->vendor_id, (uint64_t)facts->device_id};
}

static bucket *bucket_of(const merger *m, key wanted)
{
    const uint64_t spread = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (wanted.low + wanted.kind) * spread;
    hash = (hash ^ hash >> 32 ^ wanted.high) * spread;
    hash = (hash ^ hash >> 32) * spread;
    for (size_t at = (size_t)(hash >> 32);; at++) {
        bucket *found = &m->buckets[at & m->mask];
        if (!found->key.kind || memcmp(&found->key, &wanted, sizeof wanted) == 0)
            return found;
    }
}

static aqi_device *find(const merger *m, key wanted)
{
    return bucket_of(m, wanted)->device;
}

static void claim(const merger *m, key wanted, aqi_device *device)
{
    bucket *found = bucket_of(m, wanted);
    *found = (bucket){wanted, !found->key.kind || found->device == device ? device : NULL};
}

static void attach(aqi_device *device, aqi_entry *entry)
{
    entry->device = device;
    *(device->entries ? &device->last_entry->next : &device->entries) = entry;
    device->last_entry = entry;
    if (entry->source == AQI_KERNEL && !device->kernel)
        device->kernel = entry;
}

static aqi_device *new_device(const merger *m, int64_t address)
{
    aqi_device *device = &m->inventory->storage[m->inventory->device_count++];
    memset(device, 0, sizeof *device);
    aqi_facts_clear(&device->facts);
    device->facts.pci = address;
    return device;
}

static void place(const merger *m, aqi_entry *entry, aqi_device *device, int64_t address)
{
    if (!device)
        device = new_device(m, address);
    attach(device, entry);
    if (address != AQI_NONE) {
        claim(m, number_key(BY_ADDRESS, address), device);
        claim(m, number_key(BY_ADDRESS_IN_ANY_DOMAIN, address & 0xffff), device);
    }
    if (entry->facts->uuid.known)
        claim(m, uuid_key(entry->facts), device);
}

/* AMD puts a partition's number where the function's belongs. */
static int64_t card_address(const merger *m, const aqi_entry *entry, key_kind kind, int64_t address)
{
    bool partition = entry->identity.part.vendor == AQI_AMD && !find(m, number_key(kind, address));
    return partition ? address & ~INT64_C(7) : address;
}

/* One platform does not list a device twice, so a second with the same UUID is its twin. */
static bool has_twin(const aqi_device *device, const aqi_entry *entry)
{
    for (const aqi_entry *other = device->entries; other; other = other->next)
        if (aqi_same_platform(other, entry) &&
            memcmp(&other->facts->uuid, &entry->facts->uuid, sizeof(aqi_uuid)) == 0)
            return true;
    return false;
}

static bool has_other_uuid(const aqi_device *device, const aqi_entry *entry)
{
    key own = uuid_key(entry->facts);
    for (const aqi_entry *other = device->entries; other; other = other->next) {
        key theirs = uuid_key(other->facts);
        if (other->report == entry->report && memcmp(&own, &theirs, sizeof own) != 0)
            return true;
    }
    return false;
}

static aqi_device *find_without_address(const merger *m, const aqi_entry *entry)
{
    const aqi_facts *facts = entry->facts;
    const uint8_t *uuid = facts->uuid.bytes;
    aqi_device *device = facts->uuid.known ? find(m, uuid_key(facts)) : NULL;
    if (!device && facts->pci_without_domain != AQI_NONE) {
        int64_t address =
            card_address(m, entry, BY_ADDRESS_IN_ANY_DOMAIN, facts->pci_without_domain);
        return find(m, number_key(BY_ADDRESS_IN_ANY_DOMAIN, address));
    }
    if (!device && aqi_uuid_has_ids(facts)) {
        int64_t address =
            aqi_pci_address(uuid[6] | (uint32_t)uuid[7] << 8, uuid[8], uuid[9], uuid[10]);
        device = find(m, number_key(BY_ADDRESS, address));
        if (device && device->entries->facts->device_id != facts->device_id)
            device = NULL;
    }
    /* The kernel lists every function, so the only one with this id is this device. */
    if (!device && (device = find(m, id_key(facts))) && has_other_uuid(device, entry))
        device = NULL;
    return device && device->entries->identity.type == entry->identity.type &&
                   !has_twin(device, entry)
               ? device
               : NULL;
}

typedef enum pass {
    FUNCTIONS,
    VIRTUAL_FUNCTIONS,
    WITH_ADDRESS,
    WITHOUT_ADDRESS,
    TILES,
    NO_PASS
} pass;

static pass pass_of(const aqi_entry *entry)
{
    const aqi_facts *facts = entry->facts;
    if (facts->type == AQI_NONE && aqi_type_of_pci(facts) == AQI_NONE)
        return NO_PASS;
    if (facts->type == AQI_NONE)
        return facts->physical_function == AQI_NONE ? FUNCTIONS : VIRTUAL_FUNCTIONS;
    if (facts->tile != AQI_NONE)
        return TILES;
    return facts->pci == AQI_NONE ? WITHOUT_ADDRESS : WITH_ADDRESS;
}

static void merge_entry(const merger *m, aqi_entry *entry, pass current)
{
    const aqi_facts *facts = entry->facts;
    if (current == FUNCTIONS) {
        place(m, entry, NULL, facts->pci);
        claim(m, id_key(facts), entry->device);
    } else if (current == VIRTUAL_FUNCTIONS) {
        place(m, entry, find(m, number_key(BY_ADDRESS, facts->physical_function)), facts->pci);
    } else if (current == WITH_ADDRESS) {
        int64_t address = card_address(m, entry, BY_ADDRESS, facts->pci);
        place(m, entry, find(m, number_key(BY_ADDRESS, address)), address);
    } else if (current == WITHOUT_ADDRESS) {
        place(m, entry, find_without_address(m, entry), AQI_NONE);
    } else if (entry > m->inventory->entries && entry[-1].report == entry->report &&
               entry[-1].device) {
        attach(entry[-1].device, entry);
    }
}

bool aqi_merge(aq_inventory *inventory)
{
    size_t size = 16;
    while (size < 8 * inventory->entry_count) /* an entry claims up to four keys */
        size *= 2;
    const merger m = {inventory, calloc(size, sizeof *m.buckets), size - 1};
    if (!m.buckets)
        return false;
    for (pass current = FUNCTIONS; current < NO_PASS; current++)
        for (size_t i = 0; i < inventory->entry_count; i++)
            if (!inventory->entries[i].device && pass_of(&inventory->entries[i]) == current)
                merge_entry(&m, &inventory->entries[i], current);
    free(m.buckets);
    return true;
}
