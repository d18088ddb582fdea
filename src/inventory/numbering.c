/* Gives each view the number that sycl-ls gives it under the same loader. */
#include "inventory/inventory.h"

#include <stdlib.h>
#include <string.h>

enum { ALTERA_VENDOR_ID = 0x1172 };

typedef struct ranked {
    aqi_entry *view;
    size_t keys[6]; /* compared in order */
} ranked;

enum { BACKEND, HIDDEN, FEWER_GPUS, FEWER_CPUS, FEWER_DEVICES, POSITION };

/* DPC++'s default allow list, sycl.conf. It tells Intel's CPU runtime from PoCL by the year that
 * its version starts with. */
static bool dpcpp_lists(const aqi_entry *view)
{
    const aqi_facts *facts = view->facts;
    bool intel = aqi_vendor_of_pci(facts->vendor_id) == AQI_INTEL;
    long major = strtol(facts->driver_version, NULL, 10);
    if (view->source == AQI_CUDA)
        return true;
    if (facts->type == AQI_TYPE_GPU)
        return intel && (view->source == AQI_LEVEL_ZERO || major >= 19);
    if (view->source == AQI_LEVEL_ZERO)
        return false;
    return facts->type == AQI_TYPE_CPU ? intel && major >= 2019
                                       : facts->vendor_id == ALTERA_VENDOR_ID;
}

/* ocl-icd puts the platforms with most GPUs first. Each child saw one driver, so sort here. */
static void rank_platform(const aq_inventory *inventory, ranked *first, size_t count)
{
    const char *order = aqi_inventory_variable(inventory, "OCL_ICD_PLATFORM_SORT");
    if (strcmp(first->view->report->loader, AQI_OCL_ICD) != 0 ||
        (order && strcmp(order, "none") == 0))
        return;
    size_t gpus = 0, cpus = 0;
    for (size_t i = 0; i < count; i++) {
        gpus += first[i].view->facts->type == AQI_TYPE_GPU;
        cpus += first[i].view->facts->type == AQI_TYPE_CPU;
    }
    for (size_t i = 0; i < count; i++) {
        first[i].keys[FEWER_GPUS] = SIZE_MAX - gpus;
        first[i].keys[FEWER_CPUS] = SIZE_MAX - cpus;
        first[i].keys[FEWER_DEVICES] = SIZE_MAX - count;
    }
}

static int compare_ranked(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    for (size_t i = 0; i < AQI_COUNT(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] < b->keys[i] ? -1 : 1;
    return 0;
}

bool aqi_number_views(aq_inventory *inventory)
{
    ranked *all = calloc(inventory->entry_count + 1, sizeof *all);
    if (!all)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < inventory->entry_count; i++) {
        aqi_entry *entry = &inventory->entries[i];
        if (!entry->device || entry->source >= AQI_BACKEND_COUNT)
            continue;
        entry->is_view = entry->facts->tile == AQI_NONE;
        if (entry->is_view)
            all[count++] = (ranked){
                entry, {[BACKEND] = entry->source, [HIDDEN] = !dpcpp_lists(entry), [POSITION] = i}};
        else if (count)
            all[count - 1].view->subdevice_count++;
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && aqi_same_platform(all[first].view, all[end].view))
            end++;
        rank_platform(inventory, all + first, end - first);
    }
    qsort(all, count, sizeof *all, compare_ranked);
    unsigned next[AQI_BACKEND_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        aqi_entry *view = inventory->views[i] = all[i].view;
        /* A CUDA device keeps its ordinal even where one before it failed. */
        if (view->facts->ordinal > next[view->source] && view->facts->ordinal < AQI_MAX_HANDLES)
            next[view->source] = (unsigned)view->facts->ordinal;
        view->number = next[view->source]++;
    }
    inventory->view_count = count;
    free(all);
    return true;
}
