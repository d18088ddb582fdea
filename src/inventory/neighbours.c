/* What a GPU's neighbours say about its trouble. It is gathered once, so that to explain each of
 * many GPUs takes no search through all the others. */
#include "inventory/steps.h"

#include "catalog/driver_version.h"
#include "util/set.h"

#include <stdlib.h>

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

static int64_t number_of_product(aqi_set *products, const aqi_device *gpu)
{
    const int64_t key[] = {aqi_vendor_of(gpu), gpu->facts.device_id};
    return aqi_set_add(products, key, sizeof key);
}

static bool join_twins(aqi_inventory *inventory)
{
    aqi_set products = {0};
    uint32_t *shown_by = calloc(inventory->gpu_count, sizeof *shown_by);
    bool had_memory = shown_by != NULL;
    for (size_t i = 0; had_memory && i < inventory->gpu_count; i++) {
        int64_t product = number_of_product(&products, inventory->devices[i]);
        had_memory = product != AQI_NONE;
        if (had_memory)
            shown_by[product] |= inventory->devices[i]->shown_by;
    }
    for (size_t i = 0; had_memory && i < inventory->gpu_count; i++) {
        int64_t product = number_of_product(&products, inventory->devices[i]);
        had_memory = product != AQI_NONE;
        if (had_memory)
            inventory->devices[i]->product_shown_by = shown_by[product];
    }
    free(shown_by);
    aqi_set_free(&products);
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
