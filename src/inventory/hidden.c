/* Which GPUs the user's masks hide. A mask is the user's wish, so a GPU that it hides from one
 * runtime counts as hidden even where another runtime still shows it. */
#include "inventory/readers.h"
#include "inventory/steps.h"

/* What a reader's masks do to a card, or to one piece of it. */
typedef struct fate {
    bool is_counted, may_be_shown;
    const char *hider; /* NULL if some part of it is certainly shown */
} fate;

/* Where the first mask leaves a piece of the card, it is the second that hides the card. */
static const char *later_mask(const aqi_reader *reader, const char *one, const char *other)
{
    const aqi_variable_row *first = reader->fit.model.first;
    return one && first && aqi_equal(other, first->name) ? one : other;
}

static fate fate_of(const aqi_reader *reader, const aqi_device *device, int64_t piece)
{
    fate found = {0};
    bool is_certainly_shown = false;
    for (size_t i = 0; i < reader->fit.candidates.count; i++) {
        const aqi_candidate *candidate = &reader->fit.candidates.items[i];
        if (candidate->unit.card != device || !aqi_pieces_overlap(piece, candidate->unit.piece))
            continue;
        found.is_counted = true;
        found.may_be_shown |= candidate->may_be_shown;
        is_certainly_shown |= !candidate->may_be_hidden_by;
        found.hider = is_certainly_shown
                          ? NULL
                          : later_mask(reader, found.hider, candidate->may_be_hidden_by);
    }
    return found;
}

/* A card that has no number, as when KFD has skipped it, is in no mask's list. */
static fate fate_of_uncounted(const aqi_reader *reader, const aqi_device *device)
{
    aqi_prediction prediction;
    if (device->main_view)
        return (fate){.may_be_shown = true};
    aqi_predict(&reader->fit.model, reader->fit.variables, &prediction);
    const char *hider = prediction.first_read ? prediction.first_read : prediction.last_read;
    return (fate){.may_be_shown = !hider, .hider = hider};
}

static bool are_all_absent(const aqi_readers *readers)
{
    for (size_t i = 0; i < readers->all.count; i++)
        if (!readers->all.items[i]->is_absent)
            return false;
    return true;
}

/* A runtime that is not installed hides nothing while there is another one to go by. */
static bool speaks_for_user(const aqi_readers *readers, const aqi_reader *reader,
                            const aqi_device *device)
{
    return !reader->is_absent || (!device->main_view && are_all_absent(readers));
}

/* What a runtime shows under a mask beats our guess that this mask hides it. */
static bool reads_variable(const aqi_readers *readers, const aqi_sighting *view, const char *name)
{
    for (size_t i = 0; !view->is_third_party && i < readers->all.count; i++) {
        const aqi_reader *reader = readers->all.items[i];
        const aqi_variable_row *last = reader->fit.model.last;
        if (reader->speaks_for & view->source->bit &&
            (aqi_equal(name, last->name) || aqi_equal(name, last->fallback) ||
             aqi_equal(name, aqi_variable_for(AQI_ROLE_MASK, reader->vendor)->name)))
            return true;
    }
    return false;
}

static void hide_views(const aqi_readers *readers, const aqi_reader *reader, aqi_device *device)
{
    for (aqi_sighting *view = device->sightings; view; view = view->next) {
        if (!view->is_view)
            continue;
        fate own = fate_of(reader, device, view->piece);
        if (own.hider && !own.may_be_shown && !reads_variable(readers, view, own.hider))
            view->hidden_by = own.hider;
    }
}

static void apply_reader(const aqi_readers *readers, const aqi_reader *reader, aqi_device *device)
{
    fate card = fate_of(reader, device, AQI_NONE);
    if (!card.is_counted)
        card = fate_of_uncounted(reader, device);
    bool is_hidden = card.hider && !card.may_be_shown;
    if (is_hidden)
        device->hidden_from |= reader->speaks_for;
    if (!speaks_for_user(readers, reader, device))
        return;
    hide_views(readers, reader, device);
    if (card.hider)
        device->may_be_hidden_by = card.hider;
    if (is_hidden && !device->main_view && !device->mask)
        device->mask = card.hider;
}

static void hide_if_every_view_is(aqi_device *device)
{
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (!view->hidden_by)
            return;
    if (device->main_view)
        device->mask = device->main_view->hidden_by;
}

/* Under a mask, only the model knows which partitions the runtime is showing. */
static void renumber_partitions(const aqi_reader *reader)
{
    const aqi_model_fit *fit = &reader->fit;
    for (size_t i = 0; fit->is_understood && fit->model.first && i < fit->seen.count; i++)
        reader->views.items[i]->piece = fit->model.units[fit->seen.items[i].model_unit].piece;
}

static void notice_fatal_mask(aqi_inventory *inventory, const aqi_reader *reader)
{
    aqi_prediction prediction;
    aqi_predict(&reader->fit.model, reader->fit.variables, &prediction);
    if (prediction.breaks_runtime && !reader->views.count)
        inventory->fatal_masks[reader->vendor] = prediction.breaker;
}

static void apply_readers(aqi_inventory *inventory, const aqi_readers *readers)
{
    for (size_t i = 0; i < readers->all.count; i++)
        renumber_partitions(readers->all.items[i]);
    for (size_t i = 0; i < readers->all.count; i++) {
        const aqi_reader *reader = readers->all.items[i];
        if (reader->fit.candidates.count > AQI_MAX_UNITS)
            continue;
        notice_fatal_mask(inventory, reader);
        for (size_t j = 0; j < inventory->gpu_count; j++)
            if (aqi_reader_serves(readers, reader, inventory->devices[j]))
                apply_reader(readers, reader, inventory->devices[j]);
    }
}

static bool has_gpu_of(const aqi_inventory *inventory, aqi_vendor vendor)
{
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (aqi_vendor_of(inventory->devices[i]) == vendor)
            return true;
    return false;
}

bool aqi_find_hidden(aqi_inventory *inventory)
{
    bool had_memory = true;
    for (aqi_vendor vendor = 0; had_memory && vendor < AQI_VENDOR_COUNT; vendor++) {
        aqi_readers readers;
        if (!aqi_vendor_has_mask(inventory->machine, vendor) || !has_gpu_of(inventory, vendor))
            continue;
        had_memory = aqi_find_readers(inventory, vendor, &readers);
        if (had_memory)
            apply_readers(inventory, &readers);
        aqi_readers_free(&readers);
    }
    for (size_t i = 0; i < inventory->gpu_count; i++)
        hide_if_every_view_is(inventory->devices[i]);
    return had_memory;
}
