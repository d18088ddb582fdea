/* AMD's OpenCL gives no PCI domain and no UUID, so GPUs that differ only in their domain look the
 * same. It lists them in KFD's order, which tells them apart. */
#include "inventory/likeliest.h"

#include "visibility/model.h"

#include <stdlib.h>

static int compare_nodes(const void *left, const void *right)
{
    const aqi_sighting *a = *(const aqi_sighting *const *)left;
    const aqi_sighting *b = *(const aqi_sighting *const *)right;
    return aqi_order(a->facts->kfd_node, b->facts->kfd_node);
}

static void add_node(aqi_node_order *order, const aqi_sighting *node)
{
    const aqi_sighting **added = AQI_APPEND(*order);
    if (added)
        *added = node;
}

static aqi_node_order reachable_nodes(const aqi_inventory *inventory)
{
    aqi_node_order nodes = {0};
    for (size_t i = 0; i < inventory->sighting_count && nodes.count < AQI_MAX_UNITS; i++)
        if (aqi_is_reachable_kfd_node(&inventory->sightings[i]))
            add_node(&nodes, &inventory->sightings[i]);
    aqi_array_sort(&nodes.array, sizeof(aqi_sighting *), compare_nodes);
    return nodes;
}

static bool predict_order(const aqi_inventory *inventory, aqi_node_order *shown)
{
    aqi_node_order nodes = reachable_nodes(inventory);
    aqi_model *model = calloc(1, sizeof *model);
    bool had_memory = model && !nodes.array.out_of_memory;
    if (had_memory) {
        aqi_prediction prediction;
        model->first = aqi_variable_for(AQI_ROLE_MASK, AQI_AMD);
        model->last = aqi_variable_for(AQI_ROLE_OPENCL_MASK, AQI_AMD);
        model->last_rules = model->last->rules;
        for (size_t i = 0; i < nodes.count; i++)
            model->units[model->unit_count++] =
                (aqi_unit){.piece = AQI_NONE, .uuid = aqi_uuid_in_masks(nodes.items[i]->facts)};
        aqi_predict(model, &inventory->machine->variables, &prediction);
        for (size_t i = 0; i < prediction.shown.count; i++)
            add_node(shown, nodes.items[prediction.shown.items[i]]);
    }
    free(model);
    AQI_FREE(nodes);
    return had_memory && !shown->array.out_of_memory;
}

static bool looks_like(const aqi_sighting *other, const aqi_sighting *view)
{
    return aqi_address_in_domain(other->facts) == aqi_address_in_domain(view->facts);
}

const aqi_device *aqi_device_by_node_order(aqi_device_search *search, const aqi_sighting *view)
{
    if (view->identity.part.vendor != AQI_AMD || view->facts->pci_without_domain == AQI_NONE)
        return NULL;
    if (!search->has_nodes)
        search->out_of_memory |= !predict_order(search->inventory, &search->nodes);
    search->has_nodes = true;
    size_t earlier_views = 0;
    for (const aqi_sighting *other = search->inventory->sightings; other < view; other++)
        earlier_views += aqi_same_platform(other, view) && looks_like(other, view);
    for (size_t i = 0; i < search->nodes.count; i++)
        if (looks_like(search->nodes.items[i], view) && earlier_views-- == 0)
            return search->nodes.items[i]->device;
    return NULL;
}
