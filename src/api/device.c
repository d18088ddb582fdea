/* The public face of an inventory and its devices. */
#include "inventory/inventory.h"

#include <string.h>

static const aqi_device *whole(const aq_device *head)
{
    return (const aqi_device *)head;
}

aq_status aq_inventory_source_status(const aq_inventory *inventory, uint32_t source)
{
    static const aq_status of_state[AQI_STATE_COUNT] = {
        AQ_NO_RUNTIME, AQ_NO_DEVICE, AQ_OK, AQ_DRIVER_ERROR, AQ_DRIVER_ERROR, AQ_DRIVER_ERROR};
    for (aqi_source each = 0; inventory && each < AQI_SOURCE_COUNT; each++)
        if (source == 1U << each && inventory->sources[each].asked)
            return of_state[inventory->sources[each].state];
    return AQ_BAD_ARGUMENT;
}

const aq_device *aq_inventory_at(const aq_inventory *inventory, size_t index)
{
    return inventory && index < inventory->device_count ? &inventory->devices[index]->head : NULL;
}

aq_status aq_device_identity(const aq_device *device, aq_identity *out)
{
    if (!device || !out)
        return AQ_BAD_ARGUMENT;
    return aqi_publish_identity(&whole(device)->identity, &whole(device)->facts, out);
}

const char *aq_device_text(const aq_device *device, const char *key)
{
    if (!device || !key)
        return NULL;
    const aqi_device *self = whole(device);
    const char *const texts[][2] = {
        {"arch", self->arch_name.text},           {"type", aqi_type_names[self->identity.type]},
        {"name", aqi_product_name(&self->facts)}, {"pci", self->pci_text.text},
        {"uuid", self->uuid_text.text},
    };
    for (size_t i = 0; i < AQI_COUNT(texts); i++)
        if (strcmp(key, texts[i][0]) == 0 && *texts[i][1])
            return texts[i][1];
    return NULL;
}

aq_truth aq_device_usable(const aq_device *device)
{
    return device ? whole(device)->usable : AQ_UNKNOWN;
}

aq_truth aq_device_accessible(const aq_device *device)
{
    return device ? whole(device)->accessible : AQ_UNKNOWN;
}

aq_status aq_memory_of_device(const aq_device *device, aq_memory *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    *out = device
               ? whole(device)->memory
               : (aq_memory){AQ_SIZE_UNKNOWN, AQ_SIZE_UNKNOWN, aq_status_text(AQ_BAD_ARGUMENT), 0};
    return !device ? AQ_BAD_ARGUMENT : out->reason ? AQ_NOT_REPORTED : AQ_OK;
}

aq_status aq_features_of_device(const aq_device *device, aq_features *out)
{
    if (out)
        *out = device ? whole(device)->features : (aq_features){0};
    return device && out ? AQ_OK : AQ_BAD_ARGUMENT;
}

size_t aq_describe_device(const aq_device *device, char *buffer, size_t size)
{
    const aqi_device *self = whole(device);
    if (!self)
        return aqi_describe_failure(AQ_BAD_ARGUMENT, buffer, size);
    return aqi_describe(&self->facts, &self->identity, &self->features, &self->memory, buffer,
                        size);
}
