#include "query/expression.h"

subject subject_of_view(const aq_inventory *inventory, const aqi_entry *view)
{
    const aqi_identity *identity = &view->device->identity;
    bool ip_zero = identity->part.vendor == AQI_INTEL && view->facts->ip_version <= 0;
    return (subject){.machine = inventory->machine,
                     .backend = (int)view->source,
                     .type = (int)identity->type,
                     .part = identity->part,
                     .part_is_final = true,
                     .features = view->features,
                     .memory = view->memory.total,
                     .driver = aqi_view_driver(view),
                     /* A query that failed is a fault, and says nothing about IP 0. */
                     .ip_zero = !ip_zero                              ? AQ_NO
                                : view->facts->code_error == AQI_NONE ? AQ_YES
                                                                      : AQ_UNKNOWN};
}

subject subject_of_device(const aq_inventory *inventory, const aqi_device *device, int backend)
{
    subject s = subject_unseen(inventory->machine, backend, device->identity.part.vendor,
                               1U << device->identity.type);
    aqi_facts silent;
    aqi_facts_clear(&silent);
    s.part = device->identity.part;
    s.part_is_final = device->usable != AQ_UNKNOWN || device->obstacle == AQI_NOT_ASKED;
    s.features =
        backend < 0 ? device->features : aqi_judge_features(&silent, &s.part, (aqi_source)backend);
    if (backend < 0)
        s.memory = device->memory.total;
    if (backend == NO_BACKEND)
        s.ip_zero = AQ_NO;
    return s;
}

subject subject_of_part(const aqi_part *part)
{
    subject s = subject_unseen(NULL, NOT_KNOWN, part->vendor,
                               1U << (part->vendor == AQI_CPU ? AQI_TYPE_CPU : AQI_TYPE_GPU));
    s.part = *part;
    s.part_is_final = true;
    s.features = aqi_part_features(part);
    return s;
}

subject subject_unseen(const aqi_machine *machine, int backend, aqi_vendor vendor, unsigned types)
{
    int type = NOT_KNOWN;
    for (int each = 0; each < AQI_TYPE_COUNT; each++)
        if (types == 1U << each)
            type = each;
    if (backend == AQI_CUDA)
        type = AQI_TYPE_GPU;
    if (type != AQI_TYPE_GPU)
        vendor = AQI_NO_VENDOR;
    return (subject){.machine = machine,
                     .backend = backend,
                     .type = type,
                     .part.vendor = vendor,
                     .memory = AQ_SIZE_UNKNOWN,
                     .driver = "",
                     .ip_zero = !vendor || vendor == AQI_INTEL ? AQ_UNKNOWN : AQ_NO};
}
