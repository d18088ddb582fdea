#include "inventory/likeliest.h"

/* What a device's sightings say of one fact of the newcomer's. One that agrees is enough, since a
 * virtual function, for one, has another id than its card. */
typedef enum agreement { SILENT, DIFFERS, AGREES } agreement;

/* A device, as it compares with the newcomer. Its peers are those of the device's sightings that
 * are from the same list as the newcomer, and so are other pieces of the card. */
typedef struct comparison {
    agreement id, architecture, address, uuid, name;
    size_t peers, functions, kfd_nodes, tiles;
    bool is_listed; /* by the kernel or a manager, which leave no card out */
    bool has_function_without_address, is_open, is_offered, has_mig_on;
    bool has_peer_in_its_place, has_peer_with_its_uuid;
} comparison;

static void weigh(agreement *so_far, bool both_know, bool are_equal)
{
    if (both_know && *so_far != AGREES)
        *so_far = are_equal ? AGREES : DIFFERS;
}

/* AMD puts a partition's number where the function's belongs. */
static int64_t card_in_domain(const aqi_sighting *sighting)
{
    int64_t address = aqi_address_in_domain(sighting->facts);
    bool may_be_partition = address != AQI_NONE && sighting->identity.part.vendor == AQI_AMD;
    return may_be_partition ? address & ~(int64_t)AQI_FUNCTION_MASK : address;
}

/* A driver such as Mesa's makes up UUIDs of its own. */
static bool has_vendors_uuid(const aqi_sighting *sighting)
{
    return sighting->facts->uuid.known && !sighting->is_third_party;
}

static void compare_facts(comparison *c, const aqi_sighting *old, const aqi_sighting *new)
{
    const aqi_facts *theirs = old->facts, *own = new->facts;
    const aqi_part *their_part = &old->identity.part, *own_part = &new->identity.part;
    aqi_uuid their_uuid = aqi_uuid_of_card(theirs), own_uuid = aqi_uuid_of_card(own);
    weigh(&c->id, aqi_is_pci_id(theirs->device_id) && aqi_is_pci_id(own->device_id),
          theirs->device_id == own->device_id);
    weigh(&c->architecture, aqi_part_is_named(their_part) && aqi_part_is_named(own_part),
          aqi_part_same(their_part, own_part));
    weigh(&c->address, card_in_domain(old) != AQI_NONE && card_in_domain(new) != AQI_NONE,
          card_in_domain(old) == card_in_domain(new));
    weigh(&c->uuid, has_vendors_uuid(old) && has_vendors_uuid(new),
          aqi_uuid_same(&their_uuid, &own_uuid));
    weigh(&c->name, *theirs->name && *own->name, aqi_equal(theirs->name, own->name));
}

static void compare_peer(comparison *c, const aqi_facts *peer, const aqi_facts *own)
{
    int64_t address = aqi_address_in_domain(own);
    c->peers++;
    c->tiles += aqi_tile_of(peer) != AQI_NONE;
    c->has_peer_in_its_place |= address != AQI_NONE && aqi_address_in_domain(peer) == address;
    c->has_peer_with_its_uuid |= own->uuid.known && aqi_uuid_same(&peer->uuid, &own->uuid);
}

static comparison compare(const aqi_device *device, const aqi_sighting *new)
{
    comparison c = {0};
    for (const aqi_sighting *old = device->sightings; old; old = old->next) {
        bool is_function = !old->facts->type;
        compare_facts(&c, old, new);
        if (!is_function && aqi_same_platform(old, new))
            compare_peer(&c, old->facts, new->facts);
        c.functions += is_function;
        c.kfd_nodes += aqi_is_reachable_kfd_node(old);
        c.is_listed |= old->source->kind != AQI_RUNTIME && old->source != new->source;
        c.has_function_without_address |= is_function && old->facts->pci == AQI_NONE;
        c.is_open |= old->facts->access == AQI_ACCESS_OPEN;
        c.is_offered |= old->source->kind == AQI_RUNTIME;
        c.has_mig_on |= old->facts->mig_mode == AQI_SWITCH_ON;
    }
    return c;
}

static bool is_of_its_kind(const aqi_sighting *old, const aqi_sighting *new)
{
    aqi_vendor vendor = new->identity.part.vendor;
    if (old->identity.type != new->identity.type || old->identity.part.vendor != vendor)
        return false;
    return vendor || old->facts->vendor_id == new->facts->vendor_id;
}

static bool contradicts(const comparison *c, const aqi_sighting *new)
{
    if (c->id == DIFFERS || c->address == DIFFERS)
        return true;
    if (c->id == SILENT && c->architecture == DIFFERS)
        return true;
    /* Only the kernel's word outranks a full address. */
    if (new->facts->pci != AQI_NONE)
        return !c->functions || (c->address != AGREES && !c->has_function_without_address);
    /* A listed card may have MIG instances, each with a UUID of its own. */
    return c->uuid == DIFFERS && !c->is_listed && new->source->kind == AQI_RUNTIME;
}

static bool has_vacancy(const comparison *c)
{
    return !c->peers || c->peers < c->kfd_nodes || c->peers < c->functions;
}

/* A list shows a card more than once only in pieces. */
static bool may_be_another_piece(const comparison *c, const aqi_sighting *new)
{
    const aqi_facts *own = new->facts;
    if (c->has_peer_with_its_uuid || new->source->kind == AQI_MANAGER)
        return false;
    switch (new->identity.part.vendor) {
    case AQI_INTEL:
        if (c->uuid == DIFFERS)
            return false;
        return c->peers == 1 && (c->tiles || aqi_tile_of(own) != AQI_NONE);
    case AQI_NVIDIA: return c->is_listed && (c->uuid == DIFFERS || c->has_mig_on);
    case AQI_AMD:
        if (c->address == AGREES)
            return !c->has_peer_in_its_place;
        return own->kfd_node != AQI_NONE;
    default: return false;
    }
}

/* Each sign outweighs all those after it. */
static unsigned likelihood(const comparison *c, bool is_expected)
{
    const bool signs[] = {is_expected,    c->uuid == AGREES, c->uuid != DIFFERS || c->has_mig_on,
                          has_vacancy(c), c->name == AGREES, c->is_offered,
                          c->is_open};
    unsigned sum = 1;
    for (size_t i = 0; i < AQI_COUNT(signs); i++)
        sum = 2 * sum + signs[i];
    return sum;
}

static bool comes_first(const aqi_device *a, const aqi_device *b)
{
    return a->facts.pci != AQI_NONE && a->facts.pci < b->facts.pci;
}

aqi_device *aqi_likeliest_device(aqi_device_search *search, const aqi_sighting *sighting)
{
    const aqi_inventory *inventory = search->inventory;
    bool is_a_card =
        sighting->identity.type == AQI_TYPE_GPU || sighting->identity.type == AQI_TYPE_NPU;
    if (!is_a_card || inventory->sighting_count > AQI_MOST_SIGHTINGS_TO_SEARCH)
        return NULL;
    const aqi_device *expected = aqi_device_by_node_order(search, sighting);
    aqi_device *best = NULL;
    unsigned best_likelihood = 0;
    size_t candidates = 0;
    for (aqi_device *device = inventory->storage;
         device < inventory->storage + inventory->device_count; device++) {
        if (!is_of_its_kind(device->sightings, sighting))
            continue;
        comparison c = compare(device, sighting);
        if (contradicts(&c, sighting) || !(has_vacancy(&c) || may_be_another_piece(&c, sighting)))
            continue;
        bool has_its_address =
            device->facts.pci != AQI_NONE && device->facts.pci == sighting->facts->pci;
        unsigned own = likelihood(&c, device == expected || (has_its_address && has_vacancy(&c)));
        candidates++;
        if (!best || own > best_likelihood ||
            (own == best_likelihood && comes_first(device, best))) {
            best = device;
            best_likelihood = own;
        }
    }
    /* One handle has no place in a list, and its caller is told the address as a fact. */
    return inventory->machine->is_one_handle && candidates > 1 ? NULL : best;
}
