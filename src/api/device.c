/* The public face of a device, a view or a tile. */
#include "api/inventory.h"

aq_arch aq_arch_of_device(const aq_device *device)
{
    return device ? device->arch : AQ_ARCH_UNKNOWN;
}

typedef const aqi_sighting *sighting_walk(const aqi_device *device, const aqi_sighting *previous);

static const aq_device *nth(const aq_device *device, sighting_walk *next, size_t index)
{
    if (!device)
        return NULL;
    const aqi_sighting *sighting = next(device->whole, NULL);
    for (; sighting && index; index--)
        sighting = next(device->whole, sighting);
    return aqi_public_sighting(device->inventory, sighting);
}

const aq_device *aq_device_view_at(const aq_device *device, size_t index)
{
    return nth(device, aqi_next_view, index);
}

const aq_device *aq_device_tile_at(const aq_device *device, size_t index)
{
    return nth(device, aqi_next_tile, index);
}

aq_status aq_device_identity(const aq_device *device, aq_identity *out)
{
    if (!device || !out)
        return AQ_BAD_ARGUMENT;
    return aqi_publish_identity(&device->whole->identity, &device->whole->facts, out);
}

aq_truth aq_device_usable(const aq_device *device)
{
    if (device && device->sighting && device->sighting->hidden_by)
        return AQ_NO;
    return device ? device->whole->usable : AQ_UNKNOWN;
}

aq_truth aq_device_accessible(const aq_device *device)
{
    return device ? device->whole->accessible : AQ_UNKNOWN;
}

static const aq_memory *memory_of(const aq_device *device)
{
    return device->sighting ? &device->sighting->memory : &device->whole->memory;
}

static const aq_features *features_of(const aq_device *device)
{
    return device->sighting ? &device->sighting->features : &device->whole->features;
}

aq_status aq_memory_of_device(const aq_device *device, aq_memory *out)
{
    if (out && !device)
        *out = aqi_unknown_memory(AQ_BAD_ARGUMENT);
    if (!out || !device)
        return AQ_BAD_ARGUMENT;
    *out = *memory_of(device);
    return out->reason ? AQ_NOT_REPORTED : AQ_OK;
}

aq_status aq_features_of_device(const aq_device *device, aq_features *out)
{
    if (out)
        *out = device ? *features_of(device) : (aq_features){0};
    return device && out ? AQ_OK : AQ_BAD_ARGUMENT;
}

size_t aq_describe_device(const aq_device *device, char *buffer, size_t size)
{
    if (!device)
        return aqi_describe_failure(AQ_BAD_ARGUMENT, buffer, size);
    aqi_facts facts = device->sighting ? *device->sighting->facts : aqi_no_facts;
    aqi_facts_fill(&facts, &device->whole->facts);
    if (device->sighting)
        facts.compute_units =
            aqi_facts_with(device->sighting, AQI_PROPERTY(compute_units))->compute_units;
    return aqi_describe(&facts, &device->whole->identity, features_of(device), memory_of(device),
                        buffer, size);
}
