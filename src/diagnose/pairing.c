#include "diagnose/pairing.h"

#include "util/groups.h"

#include <stdlib.h>

static bool is_same_product(const aqi_device *a, const aqi_device *b)
{
    const aqi_row *row = aqi_row_of(a->identity.part.arch);
    if (a->facts.device_id > 0 && b->facts.device_id > 0)
        return a->facts.device_id == b->facts.device_id && a->facts.vendor_id == b->facts.vendor_id;
    return aqi_part_same(&a->identity.part, &b->identity.part) ||
           (row && row->same_chip && row->same_chip == b->identity.part.arch);
}

static bool has_same_address(const aqi_device *a, const aqi_device *b)
{
    return a->facts.pci != AQI_NONE && a->facts.pci == b->facts.pci && is_same_product(a, b);
}

static bool has_same_uuid(const aqi_device *a, const aqi_device *b)
{
    return a->facts.uuid.known && aqi_uuid_same(&a->facts.uuid, &b->facts.uuid) &&
           is_same_product(a, b);
}

/* Devices that match have the same key. One whose key is AQI_NONE is left for a later round. */
typedef int64_t key_of_device(const aqi_device *device);

static int64_t address_of(const aqi_device *device)
{
    return device->facts.pci;
}

static int64_t hash_of_uuid(const aqi_device *device)
{
    const aqi_uuid *uuid = &device->facts.uuid;
    if (!uuid->known)
        return AQI_NONE;
    return (int64_t)(aqi_hash(0, (const char *)uuid->bytes, sizeof uuid->bytes) >> 1);
}

static int64_t pci_id_of(const aqi_device *device)
{
    return device->facts.device_id > 0 ? device->facts.device_id : AQI_NONE;
}

static int64_t hash_of_id_and_memory(const aqi_device *device)
{
    enum { GIB_BITS = 30 };
    if (pci_id_of(device) == AQI_NONE || device->memory.total == AQ_SIZE_UNKNOWN)
        return AQI_NONE;
    const int64_t key[] = {pci_id_of(device), device->memory.total >> GIB_BITS};
    return (int64_t)(aqi_hash(0, (const char *)key, sizeof key) >> 1);
}

/* A chip that has two names goes by the smaller. */
static int64_t chip_of(const aqi_device *device)
{
    aq_arch arch = device->identity.part.arch;
    const aqi_row *row = aqi_row_of(arch);
    return row && row->same_chip && row->same_chip < arch ? row->same_chip : arch;
}

static int64_t chip_of_one_without_id(const aqi_device *device)
{
    return pci_id_of(device) == AQI_NONE ? chip_of(device) : AQI_NONE;
}

typedef struct pairing_round {
    key_of_device *key_of_old, *key_of_new;
    bool (*matches)(const aqi_device *old, const aqi_device *new);
} pairing_round;

/* Addresses move when a bus is enumerated anew or a virtual machine restarts, so the product alone
 * decides in the end. Some products come in several sizes under one id. The last two rounds are
 * for a device whose id only the old record has, and then for one whose id only the new has. */
static const pairing_round pairing_rounds[] = {
    {address_of, address_of, has_same_address},
    {hash_of_uuid, hash_of_uuid, has_same_uuid},
    {hash_of_id_and_memory, hash_of_id_and_memory, is_same_product},
    {pci_id_of, pci_id_of, is_same_product},
    {chip_of, chip_of_one_without_id, is_same_product},
    {chip_of_one_without_id, chip_of, is_same_product},
};

/* The candidates are in reverse order, so that those which are taken can be dropped from the end.
 */
static const aqi_device *take_partner(const pairing_round *round, const aqi_device *old,
                                      const aqi_inventory *new, aqi_numbers *candidates,
                                      bool *is_taken)
{
    while (candidates->count && is_taken[candidates->items[candidates->count - 1]])
        candidates->count--;
    for (size_t place = candidates->count; place-- > 0;) {
        size_t index = candidates->items[place];
        if (!is_taken[index] && round->matches(old, new->devices[index])) {
            is_taken[index] = true;
            return new->devices[index];
        }
    }
    return NULL;
}

static bool pair_in_round(const pairing_round *round, const aqi_inventory *old,
                          const aqi_inventory *new, aqi_pairing *out)
{
    aqi_groups untaken = {0};
    bool had_memory = true;
    for (size_t left = new->device_count; left > 0 && had_memory; left--) {
        size_t i = left - 1;
        int64_t key = out->is_taken[i] ? AQI_NONE : round->key_of_new(new->devices[i]);
        had_memory = key == AQI_NONE || aqi_groups_add(&untaken, &key, sizeof key, i) != AQI_NONE;
    }
    for (size_t i = 0; had_memory && i < old->device_count; i++) {
        int64_t key = out->partners[i] ? AQI_NONE : round->key_of_old(old->devices[i]);
        int64_t group = aqi_set_find(&untaken.keys, &key, sizeof key);
        if (group != AQI_NONE)
            out->partners[i] = take_partner(round, old->devices[i], new,
                                            &untaken.members.items[group], out->is_taken);
    }
    aqi_groups_free(&untaken);
    return had_memory;
}

/* Most machines have not changed, and need no search. */
static void pair_unmoved(const aqi_inventory *old, const aqi_inventory *new, aqi_pairing *out)
{
    for (size_t i = 0; i < old->device_count && i < new->device_count; i++) {
        out->is_taken[i] = has_same_address(old->devices[i], new->devices[i]);
        if (out->is_taken[i])
            out->partners[i] = new->devices[i];
    }
}

bool aqi_pair_devices(const aqi_inventory *old, const aqi_inventory *new, aqi_pairing *out)
{
    out->partners = calloc(old->device_count + 1, sizeof(aqi_device *));
    out->is_taken = calloc(new->device_count + 1, sizeof *out->is_taken);
    if (!out->partners || !out->is_taken)
        return false;
    pair_unmoved(old, new, out);
    for (size_t i = 0; i < AQI_COUNT(pairing_rounds); i++)
        if (!pair_in_round(&pairing_rounds[i], old, new, out))
            return false;
    return true;
}

void aqi_pairing_free(aqi_pairing *pairing)
{
    free(pairing->partners);
    free(pairing->is_taken);
}
