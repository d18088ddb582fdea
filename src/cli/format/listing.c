/* What the formats share. */
#include "cli/format/formats.h"

#include <stdlib.h>
#include <string.h>

const aqi_device *next_device(const listing *l, size_t *index)
{
    while (*index < l->inventory->device_count) {
        const aqi_device *device = l->inventory->devices[(*index)++];
        if (scope_has_device(&l->scope, device) == AQ_YES)
            return device;
    }
    return NULL;
}

const aqi_device *next_gpu(const listing *l, size_t *index)
{
    const aqi_device *device = next_device(l, index);
    return device && device->identity.type == AQI_TYPE_GPU ? device : NULL; /* GPUs come first */
}

const aqi_entry *next_view(const listing *l, const aqi_device *device, const aqi_entry *previous)
{
    const aqi_entry *entry = previous ? previous->next : device->entries;
    while (entry && !(entry->is_view && scope_has_view(&l->scope, entry) == AQ_YES))
        entry = entry->next;
    return entry;
}

bool view_is_hidden(const listing *l, const aqi_entry *view)
{
    return !selector_takes_view(&l->variable, l->inventory, view);
}

aqi_name ip_version_text(const aqi_entry *view)
{
    int64_t ip = view->facts->ip_version;
    aqi_name text = {""};
    if (ip == AQI_NONE || view->identity.part.vendor != AQI_INTEL)
        return text;
    if (!aqi_is_old_ip_encoding(ip))
        return aqi_code_text(AQI_INTEL, (uint32_t)ip);
    snprintf(text.text, sizeof text.text, "0x%08x", (unsigned)ip);
    return text;
}

const char *device_driver(const aqi_device *device)
{
    const char *version = device->first_view ? aqi_view_driver(device->first_view) : "";
    return *version ? version : device->facts.driver_version;
}
