#include "query/allotment.h"

/* The resource after `previous`: the first for NULL, and NULL at the end. */
static const aqi_sighting *next_resource(const aqi_device *gpu, const aqi_sighting *previous)
{
    const aqi_sighting *view = aqi_next_view(gpu, previous);
    while (view && !aqi_same_platform(view, gpu->main_view))
        view = aqi_next_view(gpu, view);
    return view;
}

static void add(aqi_resources *out, const aqi_sighting *resource)
{
    const aqi_sighting **added = AQI_APPEND(*out);
    if (added)
        *added = resource;
}

static bool is_in_scope(const aqi_scope *scope, const aqi_sighting *resource)
{
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(resource->device, view));)
        if (aqi_pieces_overlap(view->piece, resource->piece) &&
            aqi_scope_has_view(scope, view) == AQ_YES)
            return true;
    return false;
}

void aqi_resources_in_scope(const aqi_scope *scope, aqi_resources *out)
{
    for (size_t i = 0; i < scope->inventory->gpu_count; i++)
        for (const aqi_sighting *each = NULL;
             (each = next_resource(scope->inventory->devices[i], each));)
            if (is_in_scope(scope, each))
                add(out, each);
}

void aqi_resources_chosen(const aqi_choice *choice, aqi_resources *out)
{
    const aqi_inventory *inventory = choice->scope->inventory;
    for (size_t i = 0; i < inventory->gpu_count; i++)
        for (const aqi_sighting *each = NULL; (each = next_resource(inventory->devices[i], each));)
            if (aqi_chooses_piece(choice, each->device, each->piece))
                add(out, each);
}

void aqi_keys_of_other_resources(const aqi_inventory *inventory, const char *listed,
                                 aqi_buffer *out)
{
    for (size_t i = 0; i < inventory->gpu_count; i++)
        for (const aqi_sighting *each = NULL; (each = next_resource(inventory->devices[i], each));)
            if (!each->hidden_by && !aqi_keys_cover_view(listed, each))
                aqi_buffer_join(out, " ", aqi_view_key(each).text);
}
