/* Sightings into physical devices: by PCI address, else by UUID, and else by likelihood. */
#include "inventory/likeliest.h"
#include "inventory/steps.h"

#include <stdlib.h>
#include <string.h>

typedef enum key_kind { ADDRESS_KEY = 1, UNIQUE_ID_KEY, UUID_KEY } key_kind;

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
    bool has_functions;
    aqi_device_search search;
} merger;

static key address_key(int64_t address)
{
    return (key){ADDRESS_KEY, (uint64_t)address, 0};
}

static key uuid_key(const aqi_facts *facts)
{
    aqi_uuid uuid = aqi_uuid_of_card(facts);
    key made = {UUID_KEY, 0, 0};
    memcpy(&made.low, uuid.bytes, sizeof made.low);
    memcpy(&made.high, uuid.bytes + sizeof made.low, sizeof made.high);
    return made;
}

static key unique_id_key(const aqi_facts *facts)
{
    return (key){UNIQUE_ID_KEY, strtoull(facts->unique_id, NULL, 16), 0};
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

/* A NULL device makes a new one. */
static void place(const merger *m, aqi_sighting *sighting, aqi_device *device, int64_t address)
{
    if (!device)
        device = new_device(m, address);
    attach(device, sighting);
    if (address != AQI_NONE)
        claim(m, address_key(address), device);
    if (sighting->facts->uuid.known)
        claim(m, uuid_key(sighting->facts), device);
    if (aqi_has_unique_id(sighting->facts))
        claim(m, unique_id_key(sighting->facts), device);
}

/* AMD puts a partition's number where the function's belongs. */
static int64_t card_address(const merger *m, const aqi_sighting *sighting)
{
    int64_t address = sighting->facts->pci;
    bool is_partition = sighting->identity.part.vendor == AQI_AMD && !find(m, address_key(address));
    return is_partition ? address & ~(int64_t)AQI_FUNCTION_MASK : address;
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

static aqi_device *find_by_address_in_uuid(const merger *m, const aqi_sighting *sighting)
{
    aqi_device *device = find(m, address_key(aqi_address_in_uuid(sighting->facts)));
    return device && device->sightings->facts->device_id == sighting->facts->device_id ? device
                                                                                       : NULL;
}

static aqi_device *find_by_id(const merger *m, const aqi_sighting *sighting)
{
    const aqi_facts *facts = sighting->facts;
    aqi_device *device = facts->uuid.known ? find(m, uuid_key(facts)) : NULL;
    if (!device && aqi_has_unique_id(facts))
        device = find(m, unique_id_key(facts));
    if (!device)
        device = find_by_address_in_uuid(m, sighting);
    if (!device || device->sightings->identity.type != sighting->identity.type)
        return NULL;
    return facts->uuid.known && has_twin(device, sighting) ? NULL : device;
}

/* Each of these places a sighting, or leaves it for a later pass. */

static void place_function(merger *m, aqi_sighting *function)
{
    if (function->facts->type || function->facts->physical_function != AQI_NONE)
        return;
    place(m, function, NULL, function->facts->pci);
    m->has_functions = true;
}

static void place_virtual_function(merger *m, aqi_sighting *function)
{
    const aqi_facts *facts = function->facts;
    if (!facts->type)
        place(m, function, find(m, address_key(facts->physical_function)), facts->pci);
}

/* Drivers on Windows give domain 0 for every domain. */
static aqi_device *find_by_sure_address(const merger *m, int64_t address)
{
    bool may_lack_domain = m->has_functions && address <= AQI_WITHOUT_DOMAIN &&
                           aqi_equal(m->inventory->machine->system, "windows");
    return may_lack_domain ? NULL : find(m, address_key(address));
}

/* An address that none of the kernel's functions has may have a wrong domain, so it waits. */
static void place_by_address(merger *m, aqi_sighting *sighting)
{
    if (sighting->facts->pci == AQI_NONE)
        return;
    int64_t address = card_address(m, sighting);
    aqi_device *device = find_by_sure_address(m, address);
    if (device || !m->has_functions)
        place(m, sighting, device, address);
}

static void place_by_doubtful_address(merger *m, aqi_sighting *sighting)
{
    if (sighting->facts->pci == AQI_NONE)
        return;
    int64_t address = card_address(m, sighting);
    aqi_device *device = find_by_sure_address(m, address);
    if (!device)
        device = aqi_likeliest_device(&m->search, sighting);
    if (!device)
        device = find(m, address_key(address));
    if (device && device->facts.pci == AQI_NONE)
        device->facts.pci = address;
    place(m, sighting, device, device ? device->facts.pci : address);
}

static void place_by_id(merger *m, aqi_sighting *sighting)
{
    aqi_device *device = find_by_id(m, sighting);
    if (device)
        place(m, sighting, device, AQI_NONE);
}

static void place_anyhow(merger *m, aqi_sighting *sighting)
{
    place_by_id(m, sighting);
    if (!sighting->device)
        place(m, sighting, aqi_likeliest_device(&m->search, sighting), AQI_NONE);
}

static void place_if_no_view(merger *m, aqi_sighting *sighting)
{
    if (sighting->source->kind != AQI_RUNTIME)
        place_anyhow(m, sighting);
}

static void place_if_it_has_an_id(merger *m, aqi_sighting *sighting)
{
    bool has_vendors_uuid = sighting->facts->uuid.known && !sighting->is_third_party;
    if (has_vendors_uuid || sighting->facts->pci_without_domain != AQI_NONE)
        place_anyhow(m, sighting);
}

static void place_if_named(merger *m, aqi_sighting *sighting)
{
    if (aqi_is_pci_id(sighting->facts->device_id) || sighting->identity.evidence)
        place_anyhow(m, sighting);
}

/* The sightings that are surest of their place come first, so that the others can join them. */
static void (*const passes[])(merger *m, aqi_sighting *sighting) = {
    place_function, place_virtual_function, place_by_address,      place_by_doubtful_address,
    place_by_id,    place_if_no_view,       place_if_it_has_an_id, place_if_named,
    place_anyhow};

static bool awaits_place(const aqi_sighting *sighting)
{
    const aqi_facts *facts = sighting->facts;
    if (sighting->device)
        return false;
    return facts->type ? facts->tile == AQI_NONE : aqi_type_of_pci(facts) != AQI_TYPE_UNKNOWN;
}

/* It keeps the PCI functions, which were placed first. */
static void forget_order(aqi_device *device)
{
    aqi_sighting *function = device->sightings, *last = NULL;
    for (; function && !function->facts->type; function = function->next)
        last = function;
    device->last_sighting = last;
    if (!last)
        device->kernel = NULL;
    if (last)
        last->next = NULL;
    else
        device->sightings = NULL;
}

/* After its PCI functions, a device's sightings get the order of their reports, whichever pass
 * placed them. A sub-device joins the sighting before it. */
static void put_in_order(aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->device_count; i++)
        forget_order(&inventory->storage[i]);
    for (size_t i = 0; i < inventory->sighting_count; i++) {
        aqi_sighting *each = &inventory->sightings[i];
        if (!each->facts->type)
            continue;
        if (!each->device && i > 0 && each[-1].report == each->report)
            each->device = each[-1].device;
        each->next = NULL;
        if (each->device)
            attach(each->device, each);
    }
}

bool aqi_merge(aqi_inventory *inventory)
{
    /* A sighting claims up to three keys, and the table must stay at most half full. */
    enum { BUCKETS_FOR_A_SIGHTING = 6 };
    size_t size = 1;
    while (size < BUCKETS_FOR_A_SIGHTING * inventory->sighting_count)
        size *= 2;
    merger m = {
        inventory, calloc(size, sizeof *m.buckets), size - 1, false, {.inventory = inventory}};
    if (!m.buckets)
        return false;
    for (size_t turn = 0; turn < AQI_COUNT(passes); turn++)
        for (size_t i = 0; i < inventory->sighting_count; i++)
            if (awaits_place(&inventory->sightings[i]))
                passes[turn](&m, &inventory->sightings[i]);
    put_in_order(inventory);
    free(m.buckets);
    AQI_FREE(m.search.nodes);
    return !m.search.out_of_memory;
}
