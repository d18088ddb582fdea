/* Which tile, partition or MIG instance of its card each view is. */
#include "inventory/steps.h"

bool aqi_card_uuid_is_known(const aqi_device *device)
{
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (each->source->kind != AQI_RUNTIME && each->facts->uuid.known)
            return true;
    return false;
}

bool aqi_view_is_instance(const aqi_sighting *view)
{
    const aqi_device *device = view->device;
    if (aqi_vendor_of(device) != AQI_NVIDIA || !view->facts->uuid.known)
        return false;
    return !view->is_third_party && aqi_card_uuid_is_known(device) &&
           !aqi_uuid_same(&view->facts->uuid, &device->facts.uuid);
}

size_t aqi_count_partitions(const aqi_device *device)
{
    if (device->facts.mig_instances > 0)
        return (size_t)device->facts.mig_instances;
    size_t nodes = 0, views = 0;
    for (const aqi_sighting *each = device->sightings; each; each = each->next) {
        nodes += each->facts->kfd_node != AQI_NONE;
        views += each->is_view && aqi_same_platform(each, device->main_view);
    }
    if (nodes)
        return nodes;
    /* Intel's tiles and virtual functions are no partitions. */
    return views && aqi_vendor_of(device) != AQI_INTEL ? views : 1;
}

/* An instance has no number that stays when a mask hides its neighbours, so its UUID makes one. */
static int64_t number_of_instance(const aqi_uuid *uuid)
{
    uint32_t number = 0;
    for (size_t i = 0; i < AQI_UUID_SIZE; i++)
        number ^= (uint32_t)uuid->bytes[i] << 8 * (3 - i % sizeof number);
    return number;
}

static int64_t piece_of(const aqi_sighting *view, int64_t place, bool is_alone)
{
    if (aqi_tile_of(view->facts) != AQI_NONE)
        return aqi_tile_of(view->facts);
    if (aqi_view_is_instance(view))
        return number_of_instance(&view->facts->uuid);
    return is_alone ? AQI_NONE : place;
}

/* A partition is known only by its place among the card's views on one platform. */
static void find_pieces_of(aqi_device *device)
{
    const aqi_sighting *previous = NULL;
    int64_t place = 0;
    for (aqi_sighting *view = device->sightings; view; view = view->next) {
        if (!view->is_view)
            continue;
        const aqi_sighting *next = aqi_next_view(device, view);
        place = previous && aqi_same_platform(previous, view) ? place + 1 : 0;
        view->piece = piece_of(view, place, place == 0 && !(next && aqi_same_platform(next, view)));
        previous = view;
    }
}

void aqi_find_pieces(aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->device_count; i++)
        find_pieces_of(inventory->devices[i]);
}
