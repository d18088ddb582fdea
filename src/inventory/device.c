/* One device's facts, identity, features and memory, from all its sightings. */
#include "inventory/steps.h"

/* A code is better evidence than a PCI id, and that is better than none. */
static int rank_of_evidence(const aqi_sighting *sighting)
{
    switch (sighting->identity.evidence) {
    case AQI_BY_NOTHING: return 0;
    case AQI_BY_PCI_ID: return 1;
    default: return 2;
    }
}

static bool is_stronger(const aqi_sighting *a, const aqi_sighting *b)
{
    if (rank_of_evidence(a) != rank_of_evidence(b))
        return rank_of_evidence(a) > rank_of_evidence(b);
    if (a->is_view != b->is_view)
        return a->is_view;
    return a->source->trust > b->source->trust;
}

static void take_first_values(aqi_device *device)
{
    const aqi_sighting *strongest = device->sightings;
    for (const aqi_sighting *each = device->sightings; each; each = each->next) {
        if (is_stronger(each, strongest))
            strongest = each;
        /* A runtime may give a MIG instance's UUID. The other sources give the card's own. */
        if (each->source->kind != AQI_RUNTIME && each->facts->uuid.known)
            device->facts.uuid = each->facts->uuid;
    }
    AQI_COPY(device->facts.name, strongest->facts->name);
    if (device->kernel)
        aqi_facts_fill(&device->facts, device->kernel->facts);
    aqi_facts_fill(&device->facts, strongest->facts);
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (each != strongest && each != device->kernel)
            aqi_facts_fill(&device->facts, each->facts);
    device->facts.uuid = aqi_uuid_of_card(&device->facts);
}

static bool is_kfd_node(const aqi_sighting *sighting)
{
    return sighting->facts->kfd_node != AQI_NONE;
}

/* A management library and a PCI function describe the whole card, however it is split. */
static const aqi_sighting *whole_card_with(const aqi_device *device, const aqi_field *property)
{
    for (const aqi_sighting *each = device->sightings; each; each = each->next) {
        bool is_whole_card = each->source->kind == AQI_MANAGER || !each->facts->type;
        if (is_whole_card && aqi_property_number(property, each->facts) != AQI_NONE)
            return each;
    }
    return NULL;
}

/* A card's pieces are its main runtime's views, one for each tile or partition. Without a view,
 * they are its KFD nodes. */
static const aqi_sighting *next_piece(const aqi_device *device, const aqi_sighting *previous)
{
    for (const aqi_sighting *each = previous ? previous->next : device->sightings; each;
         each = each->next) {
        if (!device->main_view && is_kfd_node(each))
            return each;
        if (device->main_view && each->is_view && aqi_same_platform(each, device->main_view))
            return each;
    }
    return NULL;
}

static int64_t add_known(int64_t a, int64_t b)
{
    return a < 0 || b < 0 || b > INT64_MAX - a ? AQI_NONE : a + b;
}

static int64_t sum_of(const aqi_device *device, const aqi_field *property)
{
    const aqi_sighting *whole = whole_card_with(device, property);
    if (whole)
        return aqi_property_number(property, whole->facts);
    if (!next_piece(device, NULL))
        return aqi_property_number(property, &device->facts);
    int64_t sum = 0;
    for (const aqi_sighting *piece = NULL; (piece = next_piece(device, piece));)
        sum = add_known(sum, aqi_property_number(property, piece->facts));
    return sum;
}

static void take_sums(aqi_device *device)
{
    for (const aqi_field *property = aqi_properties; property < aqi_properties + AQI_PROPERTY_COUNT;
         property++)
        if (property->merge == AQI_MERGE_SUM)
            aqi_field_set_number(property, &device->facts, sum_of(device, property));
}

static aq_memory memory_of_pieces(const aqi_device *device)
{
    aq_memory sum = {.total = device->facts.memory_total};
    for (const aqi_sighting *piece = NULL; (piece = next_piece(device, piece));) {
        sum.free = add_known(sum.free, piece->memory.free);
        if (!sum.reason)
            sum.reason = piece->memory.reason;
    }
    return sum;
}

/* Free memory comes from the same sightings as the total. */
static aq_memory memory_of(const aqi_device *device)
{
    const aqi_sighting *whole = whole_card_with(device, AQI_PROPERTY(memory_total));
    if (whole)
        return whole->memory;
    aq_memory memory =
        next_piece(device, NULL) ? memory_of_pieces(device) : device->sightings->memory;
    /* A management library is the one that should know, so its reason is the one to give. */
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (each->source->kind == AQI_MANAGER && memory.reason)
            memory.reason = each->memory.reason;
    return memory;
}

static void notice_conflict(aqi_device *device, const aqi_sighting *sighting)
{
    const aqi_part *own = &device->identity.part, *theirs = &sighting->identity.part;
    const aqi_row *row = aqi_row_of(theirs->arch);
    bool is_other_name_of_own = row && own->arch && row->same_chip == own->arch;
    if (!sighting->identity.evidence || aqi_part_same(own, theirs) || is_other_name_of_own)
        return;
    if (!aqi_part_is_named(&device->identity.conflict))
        device->identity.conflict = *theirs;
}

static void take_view(aqi_device *device, aqi_sighting *view)
{
    device->features =
        device->main_view ? aqi_features_either(device->features, view->features) : view->features;
    if (!device->main_view || view->source->trust > device->main_view->source->trust)
        device->main_view = view;
}

void aqi_judge_device(aqi_device *device, aqi_naming naming)
{
    if (!device->sightings)
        return;
    take_first_values(device);
    device->identity = aqi_identify(&device->facts, naming);
    for (aqi_sighting *each = device->sightings; each; each = each->next) {
        aqi_memory_facts memory = aqi_memory_facts_of(each->facts);
        aqi_judge_memory(&memory, &each->memory);
        notice_conflict(device, each);
        if (each->source->kind == AQI_RUNTIME)
            each->features = aqi_judge_features(each->facts, &device->identity.part, each->source);
        if (each->is_view)
            take_view(device, each);
    }
    if (!device->main_view)
        device->features = aqi_judge_features(&device->facts, &device->identity.part, NULL);
    take_sums(device);
    device->memory = memory_of(device);
    device->arch_name = aqi_part_name(&device->identity.part);
    if (device->facts.pci != AQI_NONE)
        device->pci_text = aqi_pci_text(device->facts.pci);
    if (device->facts.uuid.known)
        device->uuid_text = aqi_uuid_text(&device->facts.uuid);
}
