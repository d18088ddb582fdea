/* What a GPU's neighbours say about its trouble. It is gathered once, so that to explain each of
 * many GPUs takes no search through all the others. */
#include "inventory/steps.h"

#include "catalog/driver_version.h"
#include "util/groups.h"

static void find_troubled_gpus(aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (gpu->facts.is_lost > 0 && !inventory->first_lost[aqi_vendor_of(gpu)])
            inventory->first_lost[aqi_vendor_of(gpu)] = gpu;
    }
    for (size_t i = 0; i < inventory->sighting_count; i++) {
        const aqi_sighting *each = &inventory->sightings[i];
        bool is_denied = each->device && each->facts->access == AQI_ACCESS_DENIED;
        if (is_denied && !inventory->first_denied[aqi_vendor_of(each->device)])
            inventory->first_denied[aqi_vendor_of(each->device)] = each;
    }
}

static void find_newest_drivers(aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_sighting *view = inventory->views[i];
        aqi_outcome *outcome = &inventory->outcomes[aqi_source_slot(view->source->bit)];
        const char **newest = &outcome->newest_drivers[aqi_vendor_of(view->device)];
        const char *own = aqi_view_driver(view);
        if (view->is_third_party || !*own || (*newest && aqi_equal(*newest, own)))
            continue;
        if (!*newest || aqi_is_older(*newest, own) == AQ_YES)
            *newest = own;
    }
}

/* On most machines the same sources show every GPU, and each then speaks for its twins. */
static bool are_shown_alike(const aqi_inventory *inventory)
{
    for (size_t i = 1; i < inventory->gpu_count; i++)
        if (inventory->devices[i]->shown_by != inventory->devices[0]->shown_by)
            return false;
    return true;
}

static void share_sources(aqi_inventory *inventory, const aqi_numbers *twins)
{
    uint32_t shown_by = 0;
    for (size_t i = 0; i < twins->count; i++)
        shown_by |= inventory->devices[twins->items[i]]->shown_by;
    for (size_t i = 0; i < twins->count; i++)
        inventory->devices[twins->items[i]]->product_shown_by = shown_by;
}

static bool join_twins(aqi_inventory *inventory)
{
    aqi_groups products = {0};
    bool had_memory = true;
    for (size_t i = 0; had_memory && i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        const int64_t product[] = {aqi_vendor_of(gpu), gpu->facts.device_id};
        had_memory = aqi_groups_add(&products, product, sizeof product, i) != AQI_NONE;
    }
    for (size_t i = 0; had_memory && i < products.members.count; i++)
        share_sources(inventory, &products.members.items[i]);
    aqi_groups_free(&products);
    return had_memory;
}

bool aqi_survey_neighbours(aqi_inventory *inventory)
{
    find_troubled_gpus(inventory);
    find_newest_drivers(inventory);
    for (size_t i = 0; i < inventory->gpu_count; i++)
        inventory->devices[i]->product_shown_by = inventory->devices[i]->shown_by;
    return are_shown_alike(inventory) || join_twins(inventory);
}
