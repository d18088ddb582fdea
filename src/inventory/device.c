/* One device's facts, identity and features, from all its sightings. */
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

static bool is_more_trusted(const aqi_sighting *a, const aqi_sighting *b)
{
    if (a->source->trust != b->source->trust)
        return a->source->trust > b->source->trust;
    return b->is_third_party && !a->is_third_party;
}

static bool is_stronger(const aqi_sighting *a, const aqi_sighting *b)
{
    if (rank_of_evidence(a) != rank_of_evidence(b))
        return rank_of_evidence(a) > rank_of_evidence(b);
    if (a->is_view != b->is_view)
        return a->is_view;
    return is_more_trusted(a, b);
}

static void take_managed_values(aqi_device *device, const aqi_facts *of_manager)
{
    for (const aqi_field *property = NULL; (property = aqi_next_shown_property(property));)
        if (property->merge == AQI_MERGE_MANAGED)
            aqi_field_set_number(property, &device->facts, aqi_field_number(property, of_manager));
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
        if (each->source->kind == AQI_MANAGER)
            take_managed_values(device, each->facts);
    }
    AQI_COPY(device->facts.name, strongest->facts->name);
    if (device->kernel)
        aqi_facts_fill(&device->facts, device->kernel->facts);
    aqi_facts_fill(&device->facts, strongest->facts);
    /* The portable APIs come last, so that no value depends on whether they were waited for. */
    for (aqi_trust trust = AQI_TRUST_FIRST_HAND; trust >= AQI_TRUST_PORTABLE_API; trust--)
        for (const aqi_sighting *each = device->sightings; each; each = each->next)
            if (each != strongest && each != device->kernel && each->source->trust == trust)
                aqi_facts_fill(&device->facts, each->facts);
    device->facts.uuid = aqi_uuid_of_card(&device->facts);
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
    if (!device->main_view || is_more_trusted(view, device->main_view))
        device->main_view = view;
}

void aqi_judge_device(const aqi_machine *machine, aqi_device *device, aqi_naming naming)
{
    if (!device->sightings)
        return;
    take_first_values(device);
    device->identity = aqi_identify(&device->facts, naming);
    for (aqi_sighting *each = device->sightings; each; each = each->next) {
        notice_conflict(device, each);
        if (each->source->kind == AQI_RUNTIME)
            each->features = aqi_judge_features(each->facts, &device->identity.part, each->source);
        if (each->is_view)
            take_view(device, each);
    }
    if (!device->main_view)
        device->features = aqi_judge_features(&device->facts, &device->identity.part, NULL);
    if (aqi_vendor_of(device) == AQI_NVIDIA)
        AQI_COPY(device->facts.cuda,
                 aqi_api_version(machine, device, aqi_main_runtime(AQI_NVIDIA)));
    device->arch_name = aqi_part_name(&device->identity.part);
    if (device->facts.pci != AQI_NONE)
        device->pci_text = aqi_pci_text(device->facts.pci);
    if (device->facts.uuid.known)
        device->uuid_text = aqi_uuid_text(&device->facts.uuid);
}
