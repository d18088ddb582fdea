#include "query/recheck.h"

/* A card's own runtime speaks for it, unless the test was to use it through another. */
static bool is_watched(const aqi_choice *choice, const aqi_sighting *view)
{
    const aqi_sighting *main_view = view->device->main_view;
    if (!aqi_chooses_view(choice, view))
        return false;
    return view->source == main_view->source || !aqi_chooses_view(choice, main_view);
}

uint32_t aqi_runtimes_to_recheck(const aqi_choice *choice)
{
    const aqi_inventory *inventory = choice->scope->inventory;
    uint32_t runtimes = 0;
    for (size_t i = 0; i < inventory->view_count; i++)
        if (is_watched(choice, inventory->views[i]))
            runtimes |= inventory->views[i]->source->bit;
    return runtimes;
}

/* Their numbers say nothing, because the next GPU takes the number of one that has gone. */
static bool are_same_view(const aqi_sighting *a, const aqi_sighting *b)
{
    if (a->source != b->source || a->facts->pci != b->facts->pci)
        return false;
    return a->identity.status == b->identity.status &&
           aqi_equal(aqi_uuid_in_masks(a->facts).text, aqi_uuid_in_masks(b->facts).text);
}

/* Each later view stands for one earlier view only, so equal GPUs without an address are counted.
 * The views that remain keep their order. */
const aqi_sighting *aqi_find_lost_view(const aqi_choice *choice, const aqi_inventory *later)
{
    const aqi_inventory *earlier = choice->scope->inventory;
    size_t next = 0;
    for (size_t i = 0; i < earlier->view_count; i++) {
        const aqi_sighting *view = earlier->views[i];
        if (!is_watched(choice, view))
            continue;
        while (next < later->view_count && !are_same_view(view, later->views[next]))
            next++;
        if (next++ == later->view_count)
            return view;
    }
    return NULL;
}
