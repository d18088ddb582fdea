/* One device's identity, features and memory, from all its entries. */
#include "inventory/inventory.h"

static int strength(const aqi_entry *entry)
{
    aqi_evidence evidence = entry->identity.evidence;
    int of_evidence = evidence == AQI_BY_NOTHING ? 0 : evidence == AQI_BY_PCI_ID ? 1 : 2;
    return of_evidence * 4 + entry->is_view * 2 + (entry->source != AQI_OPENCL);
}

static void gather_facts(aqi_device *device)
{
    const aqi_entry *strongest = device->entries;
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next) {
        if (strength(entry) > strength(strongest))
            strongest = entry;
        /* The card's own UUID, not a MIG instance's. */
        if (entry->source >= AQI_BACKEND_COUNT && entry->facts->uuid.known)
            device->facts.uuid = entry->facts->uuid;
    }
    AQI_COPY(device->facts.name, strongest->facts->name);
    if (device->kernel)
        aqi_facts_fill(&device->facts, device->kernel->facts);
    aqi_facts_fill(&device->facts, strongest->facts);
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next)
        aqi_facts_fill(&device->facts, entry->facts);
    device->facts.uuid = aqi_uuid_of_card(&device->facts);
}

static void notice_conflict(aqi_device *device, const aqi_entry *entry)
{
    const aqi_part *own = &device->identity.part, *theirs = &entry->identity.part;
    const aqi_row *row = aqi_row_of(theirs->arch);
    if (entry->identity.evidence && !aqi_part_same(own, theirs) &&
        !(row && own->arch && row->same_chip == own->arch) &&
        !aqi_part_is_named(&device->identity.conflict))
        device->identity.conflict = *theirs;
}

static void add_size(int64_t *sum, int64_t size)
{
    *sum = *sum < 0 || size < 0 || size > INT64_MAX - *sum ? AQ_SIZE_UNKNOWN : *sum + size;
}

/* A runtime may show a card as several tiles or partitions, and KFD as several nodes. */
static aq_memory sum_of_parts(const aqi_device *device, const aqi_entry *first)
{
    aq_memory sum = {0};
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next) {
        bool part = first->is_view ? entry->is_view : entry->facts->kfd_node != AQI_NONE;
        if (!part || !aqi_same_platform(entry, first))
            continue;
        add_size(&sum.total, entry->memory.total);
        add_size(&sum.free, entry->memory.free);
        sum.reason = sum.reason ? sum.reason : entry->memory.reason;
    }
    return sum;
}

static aq_memory memory_of(const aqi_device *device, const aqi_entry *entries)
{
    const aqi_entry *parts = device->first_view, *managed = entries;
    for (const aqi_entry *entry = entries; entry; entry = entry->next) {
        bool whole_card = entry->source == AQI_NVML || entry->facts->type == AQI_NONE;
        if (whole_card && entry->memory.total != AQ_SIZE_UNKNOWN)
            return entry->memory;
        if (entry->source == AQI_NVML)
            managed = entry;
        if (!parts && entry->facts->kfd_node != AQI_NONE)
            parts = entry;
    }
    aq_memory memory = parts ? sum_of_parts(device, parts) : managed->memory;
    if (managed->source == AQI_NVML && memory.reason)
        memory.reason = managed->memory.reason;
    return memory;
}

static int preference(const aqi_entry *view)
{
    return view->source == AQI_OPENCL ? 0 : 1;
}

void aqi_judge_device(aqi_device *device, bool gfx_overridden)
{
    aqi_entry *entries = device->entries;
    if (!entries)
        return;
    gather_facts(device);
    device->identity = aqi_identify(&device->facts, gfx_overridden);
    const aqi_part *part = &device->identity.part;
    for (aqi_entry *entry = entries; entry; entry = entry->next) {
        notice_conflict(device, entry);
        aqi_judge_memory(&entry->facts->memory, &entry->memory);
        if (!entry->is_view)
            continue;
        entry->features = aqi_judge_features(entry->facts, part, entry->source);
        device->features = device->first_view
                               ? aqi_features_either(device->features, entry->features)
                               : entry->features;
        if (!device->first_view || preference(entry) > preference(device->first_view))
            device->first_view = entry;
    }
    if (!device->first_view)
        device->features = aqi_judge_features(&device->facts, part, AQI_KERNEL);
    device->memory = memory_of(device, entries);
    device->head.arch = part->arch;
    device->arch_name = aqi_part_name(part);
    if (device->facts.pci != AQI_NONE)
        device->pci_text = aqi_pci_text(device->facts.pci);
    if (device->facts.uuid.known)
        device->uuid_text = aqi_uuid_text(&device->facts.uuid);
}

bool aqi_is_shown_by(const aqi_device *device, aqi_source source)
{
    const aqi_entry *entry = device->entries;
    while (entry && entry->source != source)
        entry = entry->next;
    return entry != NULL;
}

const aqi_entry *aqi_next_tile(const aqi_device *device, const aqi_entry *previous)
{
    for (const aqi_entry *entry = previous ? previous->next : device->entries; entry;
         entry = entry->next) {
        const aqi_facts *facts = entry->facts;
        if (!device->first_view || !aqi_same_platform(entry, device->first_view))
            continue;
        if (facts->tile != AQI_NONE || aqi_tile_of(facts) != AQI_NONE)
            return entry;
    }
    return NULL;
}

const char *aqi_view_driver(const aqi_entry *view)
{
    if (*view->facts->driver_version || view->source != AQI_CUDA)
        return view->facts->driver_version;
    /* CUDA tells only its API level. The kernel module and NVML know the driver's version. */
    for (const aqi_entry *entry = view->device->entries; entry; entry = entry->next)
        if (entry->source >= AQI_BACKEND_COUNT && *entry->facts->driver_version)
            return entry->facts->driver_version;
    return "";
}
