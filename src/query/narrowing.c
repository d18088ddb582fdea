/* A verdict must be about the device that the test uses, so the others are hidden from it. */
#include "query/verdict.h"

#include "visibility/mask.h"

#include <stdlib.h>

typedef struct narrowing {
    const aqi_scope *scope;
    const aqi_inventory *inventory;
    aqi_outlook outlook;
    aqi_pairs *variables;
    bool out_of_memory;
} narrowing;

static bool agrees(const narrowing *n, const aqi_sighting *view)
{
    return aqi_outlook_of_view(n->scope, view) == n->outlook;
}

/* A view that the test could use as things stand, and must not. */
static bool must_hide_view(const narrowing *n, const aqi_sighting *view)
{
    return aqi_scope_has_type(n->scope, view->device->identity.type) &&
           aqi_selector_takes_view(&n->scope->variable, n->inventory, view) && !agrees(n, view);
}

/* We have no source for the vendor's own runtime, so a test may reach GPUs that we cannot. */
static bool has_runtime_beyond_us(aqi_vendor vendor)
{
    const char *backend = aqi_vendors[vendor].sycl_backend;
    return *backend && !aqi_source_named(backend);
}

/* The same for a GPU that we have no view of, as when its driver was too slow. */
static bool must_hide_unseen(const narrowing *n, const aqi_device *device)
{
    if (device->main_view || !aqi_is_gpu(device) || device->accessible == AQ_NO)
        return false;
    if (device->usable == AQ_NO && !has_runtime_beyond_us(aqi_vendor_of(device)))
        return false;
    if (n->scope->request->select.terms.count || !aqi_scope_admits(n->scope, device))
        return true;
    aqi_subject subject = aqi_subject_of_device(n->inventory, device);
    return aqi_outlook_of_unseen(n->scope, &subject) != n->outlook;
}

/* A mask acts on all of a vendor's runtimes. If the test is to use the card through another runtime
 * than this view's, the whole card stays. */
static bool is_kept(const narrowing *n, const aqi_sighting *view)
{
    bool agrees_through_another = false;
    for (const aqi_sighting *other = NULL; (other = aqi_next_view(view->device, other));) {
        if (!agrees(n, other))
            continue;
        if (other->source == view->source)
            return agrees(n, view);
        agrees_through_another = true;
    }
    return agrees_through_another;
}

/* A runtime that gives ordinals counts its mask as it numbers its devices. */
static bool has_ordinal(const aqi_sighting *view)
{
    return view->facts->ordinal != AQI_NONE;
}

static int compare_in_mask_order(const void *left, const void *right)
{
    const aqi_sighting *a = *(const aqi_sighting *const *)left,
                       *b = *(const aqi_sighting *const *)right;
    int order = has_ordinal(a) && has_ordinal(b) ? 0 : aqi_mask_order(a->device, b->device);
    return order ? order : aqi_order(a->number, b->number);
}

/* The units that the vendor's mask counts, in its order. Gives their number. */
static size_t list_units(const narrowing *n, aqi_vendor vendor, const aqi_sighting **views,
                         aqi_mask_unit *units)
{
    size_t count = 0;
    for (size_t i = 0; i < n->inventory->view_count; i++) {
        const aqi_sighting *view = n->inventory->views[i];
        if (aqi_vendor_of(view->device) == vendor &&
            aqi_same_platform(view, view->device->main_view))
            views[count++] = view;
    }
    qsort(views, count, sizeof(const aqi_sighting *), compare_in_mask_order);
    for (size_t i = 0; i < count; i++)
        units[i] =
            (aqi_mask_unit){has_ordinal(views[i]) ? views[i]->number : i, is_kept(n, views[i])};
    return count;
}

static void set_variable(narrowing *n, const char *name, aqi_buffer *value)
{
    if (value->out_of_memory || !aqi_pairs_set(n->variables, name, aqi_buffer_text(value)))
        n->out_of_memory = true;
    aqi_buffer_free(value);
}

/* Gives how many units the mask keeps. */
static size_t narrow_mask(narrowing *n, const aqi_variable_row *mask, const aqi_sighting **views,
                          aqi_mask_unit *units)
{
    size_t count = list_units(n, mask->vendor, views, units), kept = 0;
    for (size_t i = 0; i < count; i++)
        kept += units[i].is_kept;
    bool hides_some = kept < count;
    for (size_t i = 0; i < n->inventory->device_count; i++) {
        const aqi_device *device = n->inventory->devices[i];
        hides_some |= aqi_vendor_of(device) == mask->vendor && must_hide_unseen(n, device);
    }
    if (hides_some) {
        aqi_buffer value = {0};
        aqi_mask_narrow(&value, mask, &n->inventory->machine->variables, units, count);
        set_variable(n, mask->name, &value);
    }
    return kept;
}

/* A second mask counts what the first has left. While it is unset, its fallback stands in. */
static bool second_mask_is_stale(const narrowing *n, const aqi_variable_row *second)
{
    const aqi_pairs *before = &n->inventory->machine->variables;
    if (aqi_pairs_get(before, second->name))
        return aqi_pairs_get(n->variables, aqi_variable_for(AQI_ROLE_MASK, second->vendor)->name);
    return aqi_pairs_get(before, second->fallback) || aqi_pairs_get(n->variables, second->fallback);
}

static void renumber_second_mask(narrowing *n, const aqi_variable_row *second, size_t kept)
{
    if (!kept || !second_mask_is_stale(n, second))
        return;
    aqi_buffer all = {0};
    for (size_t i = 0; i < kept; i++)
        aqi_buffer_join(&all, ",", aqi_say("%zu", i).text);
    set_variable(n, second->name, &all);
}

static void narrow_masks(narrowing *n)
{
    size_t kept[AQI_VENDOR_COUNT] = {0};
    const aqi_sighting **views = calloc(n->inventory->view_count + 1, sizeof(const aqi_sighting *));
    aqi_mask_unit *units = calloc(n->inventory->view_count + 1, sizeof *units);
    n->out_of_memory |= !views || !units;
    for (const aqi_variable_row *row = aqi_variables; views && units && row->name; row++)
        if (row->role == AQI_ROLE_MASK)
            kept[row->vendor] = narrow_mask(n, row, views, units);
    for (const aqi_variable_row *row = aqi_variables; row->name; row++)
        if (row->role == AQI_ROLE_SECOND_MASK)
            renumber_second_mask(n, row, kept[row->vendor]);
    free(views);
    free(units);
}

/* The masks renumber devices, so the selector names backends and types, never numbers. */
static void narrow_selector(narrowing *n)
{
    unsigned types_named[AQI_MAX_SOURCES] = {0};
    bool keeps_vendor[AQI_VENDOR_COUNT] = {false};
    aqi_buffer value = {0};
    for (size_t i = 0; i < n->inventory->view_count; i++) {
        const aqi_sighting *view = n->inventory->views[i];
        aqi_type type = view->device->identity.type;
        unsigned *named = &types_named[aqi_source_slot(view->source->bit)];
        if (type == AQI_TYPE_NPU || !agrees(n, view))
            continue;
        keeps_vendor[aqi_vendor_of(view->device)] = true;
        if (*named & 1U << type)
            continue;
        *named |= 1U << type;
        aqi_buffer_join(&value, ";", view->source->name);
        aqi_buffer_join(&value, ":", type == AQI_TYPE_ACC ? "fpga" : aqi_type_names[type]);
    }
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (keeps_vendor[vendor] && has_runtime_beyond_us(vendor))
            aqi_buffer_join(&value, ";", aqi_say("%s:gpu", aqi_vendors[vendor].sycl_backend).text);
    if (value.length || value.out_of_memory)
        set_variable(n, aqi_selector_variable(), &value);
}

/* A runtime that was not waited for may have a view of this card that the request rules out. */
static bool must_hide_lost_view(const narrowing *n, const aqi_device *device,
                                const aqi_report *report)
{
    const aqi_source *runtime = report->source;
    if (!device->main_view || !aqi_runtime_loss(n->inventory, report))
        return false;
    if (!(aqi_runtimes_for(aqi_vendor_of(device), AQI_TYPE_GPU) & runtime->bit))
        return false;
    if (!aqi_scope_has_type(n->scope, device->identity.type) ||
        !aqi_selector_may_take(&n->scope->variable, runtime->name))
        return false;
    aqi_subject subject = aqi_subject_through(n->inventory, device, runtime);
    return aqi_outlook_of_unseen(n->scope, &subject) == AQI_UNFIT;
}

static bool must_hide_something_of(const narrowing *n, const aqi_device *device)
{
    const aqi_machine *machine = n->inventory->machine;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (must_hide_view(n, view))
            return true;
    for (size_t i = 0; i < machine->reports.count; i++)
        if (must_hide_lost_view(n, device, &machine->reports.items[i]))
            return true;
    return must_hide_unseen(n, device);
}

bool aqi_narrow(const aqi_scope *scope, const aqi_verdict *verdict, aqi_pairs *variables)
{
    narrowing n = {scope, scope->inventory, verdict->outlook, variables, false};
    for (size_t i = 0; verdict->view && i < n.inventory->device_count; i++) {
        if (must_hide_something_of(&n, n.inventory->devices[i])) {
            narrow_masks(&n);
            narrow_selector(&n);
            break;
        }
    }
    return !n.out_of_memory;
}
