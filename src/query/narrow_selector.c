/* Chooses ONEAPI_DEVICE_SELECTOR for a test whose masks have been narrowed. */
#include "query/narrowing.h"

/* The views of one runtime and one type. */
typedef struct group {
    const aqi_choice *choice;
    const bool *masks_suffice;
    const aqi_source *runtime;
    aqi_type type;
} group;

static bool is_member(const group *g, const aqi_sighting *view)
{
    return view->source == g->runtime && view->device->identity.type == g->type;
}

static bool outlasts_masks(const group *g, const aqi_sighting *view)
{
    return view->is_third_party || !g->masks_suffice[aqi_vendor_of(view->device)] ||
           aqi_chooses_piece(g->choice, view->device, view->piece);
}

static bool may_show(const group *g, const aqi_device *gpu)
{
    return g->type == AQI_TYPE_GPU &&
           aqi_runtimes_for(aqi_vendor_of(gpu), g->type) & g->runtime->bit;
}

/* This goes by the tables, so that it does not matter whether the runtime has answered. */
static bool may_show_unchosen(const group *g, const aqi_device *gpu)
{
    if (!g->masks_suffice[aqi_vendor_of(gpu)] && aqi_must_hide_gpu(g->choice, gpu))
        return true;
    return aqi_chooses_piece(g->choice, gpu, AQI_NONE) &&
           aqi_outlook_through(g->choice->scope, gpu, g->runtime) == AQI_UNFIT;
}

/* Whether the masks leave the group nothing but what was chosen. */
static bool is_clean(const group *g)
{
    const aqi_scope *scope = g->choice->scope;
    const aqi_inventory *inventory = scope->inventory;
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_sighting *view = inventory->views[i];
        if (is_member(g, view) && outlasts_masks(g, view) && !aqi_chooses_view(g->choice, view))
            return false;
    }
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (may_show(g, inventory->devices[i]) && may_show_unchosen(g, inventory->devices[i]))
            return false;
    return !aqi_selector_names_subdevices(&scope->variable);
}

static bool has_chosen_member(const group *g)
{
    const aqi_scope *scope = g->choice->scope;
    const aqi_inventory *inventory = scope->inventory;
    bool has_selector = scope->variable.terms.count || scope->request->select.terms.count;
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_sighting *view = inventory->views[i];
        if (!aqi_chooses_view(g->choice, view))
            continue;
        if (is_member(g, view))
            return true;
        if (!has_selector && aqi_is_gpu(view->device) && may_show(g, view->device) &&
            aqi_outlook_through(scope, view->device, g->runtime) == g->choice->outlook)
            return true;
    }
    return false;
}

/* A portable runtime's numbers depend on all its drivers, so it is left out where it can be. */
static bool is_needed(const group *g, const aqi_sighting *view)
{
    if (g->runtime->vendor)
        return true;
    for (const aqi_sighting *other = NULL; (other = aqi_next_view(view->device, other));)
        if (other->source->vendor && aqi_chooses_view(g->choice, other))
            return false;
    return true;
}

static void add_numbered_terms(const group *g, aqi_buffer *out)
{
    const aqi_scope *scope = g->choice->scope;
    long new_number = 0;
    for (size_t i = 0; i < scope->inventory->view_count; i++) {
        const aqi_sighting *view = scope->inventory->views[i];
        if (view->source != g->runtime || !outlasts_masks(g, view))
            continue;
        aqi_selectable device = aqi_selectable_view(view);
        if (is_member(g, view) && aqi_chooses_view(g->choice, view) && is_needed(g, view))
            aqi_selector_restate(&scope->variable, &device, new_number, out);
        new_number++;
    }
}

void aqi_narrow_selector(const aqi_choice *choice, const bool *masks_suffice, aqi_buffer *out)
{
    static const char *const words[AQI_TYPE_COUNT] = {
        [AQI_TYPE_GPU] = "gpu", [AQI_TYPE_CPU] = "cpu", [AQI_TYPE_ACC] = "fpga"};
    uint32_t runtimes = aqi_sources_of_kind(AQI_RUNTIME);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));) {
        for (aqi_type type = 0; type < AQI_TYPE_COUNT; type++) {
            const group g = {choice, masks_suffice, runtime, type};
            if (!words[type] || !has_chosen_member(&g))
                continue;
            if (is_clean(&g))
                aqi_buffer_join(out, ";", aqi_say("%s:%s", runtime->name, words[type]).text);
            else
                add_numbered_terms(&g, out);
        }
    }
}
