/* Gives each view the number that sycl-ls gives it under the same loader. */
#include "inventory/steps.h"

#include <stdlib.h>

/* DPC++'s default allow list, sycl.conf. It tells Intel's CPU runtime from PoCL by the year that
 * its version starts with. */
enum { OLDEST_GPU_DRIVER = 19, OLDEST_CPU_DRIVER = 2019, ALTERA_VENDOR_ID = 0x1172 };

/* A record's ordinal above this cannot be a real one. */
enum { LARGEST_ORDINAL = 1023 };

/* Views are sorted by these keys, in this order. */
enum { RUNTIME, HIDDEN_BY_DPCPP, FEWER_GPUS, FEWER_CPUS, FEWER_DEVICES, POSITION, KEY_COUNT };

typedef struct ranked_view {
    aqi_sighting *view;
    int64_t keys[KEY_COUNT];
} ranked_view;

static bool dpcpp_lists(const aqi_sighting *view)
{
    const aqi_facts *facts = view->facts;
    if (view->source->vendor)
        return facts->type == AQI_TYPE_GPU && view->identity.part.vendor == view->source->vendor;
    bool is_intel = aqi_vendor_of_pci(facts->vendor_id) == AQI_INTEL;
    long major = strtol(facts->driver_version, NULL, 10);
    switch (facts->type) {
    case AQI_TYPE_GPU: return is_intel && major >= OLDEST_GPU_DRIVER;
    case AQI_TYPE_CPU: return is_intel && major >= OLDEST_CPU_DRIVER;
    default: return facts->vendor_id == ALTERA_VENDOR_ID;
    }
}

static int64_t place_in_registry(const aqi_source *source)
{
    int64_t place = 0;
    while (aqi_sources[place] != source)
        place++;
    return place;
}

static bool loader_sorts_platforms(const aqi_machine *machine, const aqi_report *report)
{
    const char *order = aqi_machine_variable(machine, AQI_ROLE_LOADER_ORDER, AQI_NO_VENDOR);
    if (order && aqi_equal(order, aqi_variable_for(AQI_ROLE_LOADER_ORDER, AQI_NO_VENDOR)->value))
        return false;
    return aqi_equal(report->loader, AQI_OCL_ICD);
}

/* ocl-icd puts the platforms with most GPUs first. Each driver has its own report, so the loader's
 * order has to be made again here. */
static void rank_platform(ranked_view *first, size_t count)
{
    int64_t gpus = 0, cpus = 0;
    for (size_t i = 0; i < count; i++) {
        gpus += first[i].view->facts->type == AQI_TYPE_GPU;
        cpus += first[i].view->facts->type == AQI_TYPE_CPU;
    }
    for (size_t i = 0; i < count; i++) {
        first[i].keys[FEWER_GPUS] = -gpus;
        first[i].keys[FEWER_CPUS] = -cpus;
        first[i].keys[FEWER_DEVICES] = -(int64_t)count;
    }
}

static int compare_views(const void *left, const void *right)
{
    const ranked_view *a = left, *b = right;
    for (size_t i = 0; i < KEY_COUNT; i++)
        if (a->keys[i] != b->keys[i])
            return aqi_order(a->keys[i], b->keys[i]);
    return 0;
}

static size_t collect_views(aqi_inventory *inventory, ranked_view *views)
{
    size_t count = 0;
    for (size_t i = 0; i < inventory->sighting_count; i++) {
        aqi_sighting *sighting = &inventory->sightings[i];
        if (!sighting->device || sighting->source->kind != AQI_RUNTIME)
            continue;
        sighting->is_view = sighting->facts->tile == AQI_NONE;
        if (sighting->is_view)
            views[count++] = (ranked_view){sighting,
                                           {[RUNTIME] = place_in_registry(sighting->source),
                                            [HIDDEN_BY_DPCPP] = !dpcpp_lists(sighting),
                                            [POSITION] = (int64_t)i}};
        else if (count)
            views[count - 1].view->subdevice_count++;
    }
    return count;
}

static void give_numbers(aqi_inventory *inventory)
{
    unsigned next = 0;
    for (size_t i = 0; i < inventory->view_count; i++) {
        aqi_sighting *view = inventory->views[i];
        if (i > 0 && view->source != inventory->views[i - 1]->source)
            next = 0;
        /* A device keeps its ordinal even where the query of one before it failed. */
        if (view->facts->ordinal > next && view->facts->ordinal <= LARGEST_ORDINAL)
            next = (unsigned)view->facts->ordinal;
        view->number = next++;
    }
}

bool aqi_number_views(aqi_inventory *inventory)
{
    ranked_view *views = calloc(inventory->sighting_count + 1, sizeof *views);
    if (!views)
        return false;
    size_t count = collect_views(inventory, views);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && aqi_same_platform(views[first].view, views[end].view))
            end++;
        if (loader_sorts_platforms(inventory->machine, views[first].view->report))
            rank_platform(views + first, end - first);
    }
    qsort(views, count, sizeof *views, compare_views);
    for (size_t i = 0; i < count; i++)
        inventory->views[i] = views[i].view;
    inventory->view_count = count;
    free(views);
    give_numbers(inventory);
    return true;
}
