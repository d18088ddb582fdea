/* Sightings into physical devices: by PCI address, else by UUID; never by name or index. */
#include "inventory/steps.h"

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

/* A hash table keeps the merge linear for the 8192 devices that a record may hold. */
typedef struct merger {
    aqi_inventory *inventory;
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
    memcpy(&made.low, uuid.bytes, sizeof made.low);
    memcpy(&made.high, uuid.bytes + sizeof made.low, sizeof made.high);
    return made;
}

static key id_key(const aqi_facts *facts)
{
    return (key){BY_PCI_ID, (uint64_t)facts->vendor_id, (uint64_t)facts->device_id};
}

static bucket *bucket_of(const merger *m, key wanted)
{
    uint64_t hash = (wanted.low + wanted.kind) * AQI_GOLDEN_RATIO;
    hash = (hash ^ hash >> 32 ^ wanted.high) * AQI_GOLDEN_RATIO;
    hash = (hash ^ hash >> 32) * AQI_GOLDEN_RATIO;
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
    bool is_contested = found->key.kind && found->device != device;
    *found = (bucket){wanted, is_contested ? NULL : device};
}

static void attach(aqi_device *device, aqi_sighting *sighting)
{
    sighting->device = device;
    device->shown_by |= sighting->source->bit;
    if (device->sightings)
        device->last_sighting->next = sighting;
    else
        device->sightings = sighting;
    device->last_sighting = sighting;
    if (sighting->source->kind == AQI_KERNEL && !device->kernel)
        device->kernel = sighting;
}

static aqi_device *new_device(const merger *m, int64_t address)
{
    aqi_device *device = &m->inventory->storage[m->inventory->device_count++];
    memset(device, 0, sizeof *device);
    device->facts = aqi_no_facts;
    device->facts.pci = address;
    return device;
}

static void place(const merger *m, aqi_sighting *sighting, aqi_device *device, int64_t address)
{
    if (!device)
        device = new_device(m, address);
    attach(device, sighting);
    if (address != AQI_NONE) {
        claim(m, number_key(BY_ADDRESS, address), device);
        claim(m, number_key(BY_ADDRESS_IN_ANY_DOMAIN, address & AQI_WITHOUT_DOMAIN), device);
    }
    if (sighting->facts->uuid.known)
        claim(m, uuid_key(sighting->facts), device);
}

/* AMD puts a partition's number where the function's belongs. */
static int64_t card_address(const merger *m, const aqi_sighting *sighting, key_kind kind,
                            int64_t address)
{
    bool partition =
        sighting->identity.part.vendor == AQI_AMD && !find(m, number_key(kind, address));
    return partition ? address & ~(int64_t)AQI_FUNCTION_MASK : address;
}

/* One platform does not list a device twice, so a second with the same UUID is its twin. */
static bool has_twin(const aqi_device *device, const aqi_sighting *sighting)
{
    for (const aqi_sighting *other = device->sightings; other; other = other->next)
        if (aqi_same_platform(other, sighting) &&
            aqi_uuid_same(&other->facts->uuid, &sighting->facts->uuid))
            return true;
    return false;
}

static bool has_other_uuid(const aqi_device *device, const aqi_sighting *sighting)
{
    key own = uuid_key(sighting->facts);
    for (const aqi_sighting *other = device->sightings; other; other = other->next) {
        key theirs = uuid_key(other->facts);
        if (other->report == sighting->report && memcmp(&own, &theirs, sizeof own) != 0)
            return true;
    }
    return false;
}

static aqi_device *find_by_uuid(const merger *m, const aqi_sighting *sighting)
{
    return sighting->facts->uuid.known ? find(m, uuid_key(sighting->facts)) : NULL;
}

static aqi_device *find_in_any_domain(const merger *m, const aqi_sighting *sighting)
{
    int64_t address =
        card_address(m, sighting, BY_ADDRESS_IN_ANY_DOMAIN, sighting->facts->pci_without_domain);
    return find(m, number_key(BY_ADDRESS_IN_ANY_DOMAIN, address));
}

static aqi_device *find_by_address_in_uuid(const merger *m, const aqi_sighting *sighting)
{
    aqi_device *device = find(m, number_key(BY_ADDRESS, aqi_address_in_uuid(sighting->facts)));
    return device && device->sightings->facts->device_id == sighting->facts->device_id ? device
                                                                                       : NULL;
}

/* The kernel lists every function, so the only one with this id is this device. */
static aqi_device *find_by_unique_id(const merger *m, const aqi_sighting *sighting)
{
    aqi_device *device = find(m, id_key(sighting->facts));
    return device && !has_other_uuid(device, sighting) ? device : NULL;
}

static aqi_device *find_without_address(const merger *m, const aqi_sighting *sighting)
{
    aqi_device *device = find_by_uuid(m, sighting);
    if (!device && sighting->facts->pci_without_domain != AQI_NONE)
        return find_in_any_domain(m, sighting);
    if (!device)
        device = find_by_address_in_uuid(m, sighting);
    if (!device)
        device = find_by_unique_id(m, sighting);
    if (!device || device->sightings->identity.type != sighting->identity.type)
        return NULL;
    return has_twin(device, sighting) ? NULL : device;
}

typedef enum pass {
    NOT_MERGED,
    FUNCTIONS,
    VIRTUAL_FUNCTIONS,
    WITH_ADDRESS,
    WITHOUT_ADDRESS,
    SUBDEVICES
} pass;

/* The sightings that are surest of their place come first, so that the others can join them. */
static const pass passes[] = {FUNCTIONS, VIRTUAL_FUNCTIONS, WITH_ADDRESS, WITHOUT_ADDRESS,
                              SUBDEVICES};

static pass pass_of(const aqi_sighting *sighting)
{
    const aqi_facts *facts = sighting->facts;
    if (!facts->type && !aqi_type_of_pci(facts))
        return NOT_MERGED;
    if (!facts->type)
        return facts->physical_function == AQI_NONE ? FUNCTIONS : VIRTUAL_FUNCTIONS;
    if (facts->tile != AQI_NONE)
        return SUBDEVICES;
    return facts->pci == AQI_NONE ? WITHOUT_ADDRESS : WITH_ADDRESS;
}

static void merge_sighting(const merger *m, aqi_sighting *sighting, pass current)
{
    const aqi_facts *facts = sighting->facts;
    if (current == FUNCTIONS) {
        place(m, sighting, NULL, facts->pci);
        claim(m, id_key(facts), sighting->device);
    } else if (current == VIRTUAL_FUNCTIONS) {
        place(m, sighting, find(m, number_key(BY_ADDRESS, facts->physical_function)), facts->pci);
    } else if (current == WITH_ADDRESS) {
        int64_t address = card_address(m, sighting, BY_ADDRESS, facts->pci);
        place(m, sighting, find(m, number_key(BY_ADDRESS, address)), address);
    } else if (current == WITHOUT_ADDRESS) {
        place(m, sighting, find_without_address(m, sighting), AQI_NONE);
    } else if (sighting > m->inventory->sightings && sighting[-1].report == sighting->report &&
               sighting[-1].device) {
        attach(sighting[-1].device, sighting);
    }
}

bool aqi_merge(aqi_inventory *inventory)
{
    /* A sighting claims up to four keys, and the table must stay at most half full. */
    enum { BUCKETS_FOR_A_SIGHTING = 8 };
    size_t size = 1;
    while (size < BUCKETS_FOR_A_SIGHTING * inventory->sighting_count)
        size *= 2;
    const merger m = {inventory, calloc(size, sizeof *m.buckets), size - 1};
    if (!m.buckets)
        return false;
    for (size_t turn = 0; turn < AQI_COUNT(passes); turn++)
        for (size_t i = 0; i < inventory->sighting_count; i++)
            if (!inventory->sightings[i].device &&
                pass_of(&inventory->sightings[i]) == passes[turn])
                merge_sighting(&m, &inventory->sightings[i], passes[turn]);
    free(m.buckets);
    return true;
}
