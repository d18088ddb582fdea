/* Chooses one vendor's masks for a test, and checks them with each runtime's model. */
#include "query/narrowing.h"

#include "inventory/readers.h"

typedef struct attempt {
    const aqi_choice *choice;
    const aqi_pairs *before; /* the user's variables */
    aqi_pairs after;
    aqi_vendor vendor;
    aqi_readers readers;
    bool out_of_memory;
} attempt;

static void set(attempt *a, const char *name, aqi_buffer *value)
{
    if (value->out_of_memory || !aqi_pairs_set(&a->after, name, aqi_buffer_text(value)))
        a->out_of_memory = true;
    aqi_buffer_free(value);
}

static bool has_changed(const attempt *a, const char *name)
{
    return aqi_pairs_differ_in(a->before, &a->after, name);
}

static aqi_unit_list chosen_among(const attempt *a, const aqi_model *model,
                                  const aqi_unit_list *all)
{
    aqi_unit_list chosen = {0};
    for (size_t i = 0; i < all->count; i++) {
        const aqi_unit *unit = &model->units[all->items[i]];
        if (unit->card && aqi_chooses_piece(a->choice, unit->card, unit->piece))
            chosen.items[chosen.count++] = all->items[i];
    }
    return chosen;
}

/* It is made of what the runtime showed before, so a value that gives it cannot widen. */
static aqi_unit_list wanted_of(const attempt *a, const aqi_model *model)
{
    aqi_prediction before;
    aqi_predict(model, a->before, &before);
    return chosen_among(a, model, &before.shown);
}

static bool shows_exactly(const attempt *a, const aqi_model *model, const aqi_unit_list *wanted)
{
    aqi_prediction after;
    aqi_predict(model, &a->after, &after);
    return !after.breaks_runtime && after.shown.count == wanted->count &&
           memcmp(after.shown.items, wanted->items, wanted->count * sizeof *wanted->items) == 0;
}

static bool any_gpu(const attempt *a, bool (*test)(const aqi_choice *, const aqi_device *))
{
    const aqi_inventory *inventory = a->choice->scope->inventory;
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (aqi_vendor_of(inventory->devices[i]) == a->vendor &&
            test(a->choice, inventory->devices[i]))
            return true;
    return false;
}

static bool is_chosen(const aqi_choice *choice, const aqi_device *gpu)
{
    return aqi_chooses_piece(choice, gpu, AQI_NONE);
}

/* This needs no model, and so does not depend on which of the vendor's drivers have answered. */
static bool hide_every_gpu(attempt *a)
{
    const aqi_variable_row *common = aqi_variable_for(AQI_ROLE_MASK, a->vendor);
    if (common->rules & AQI_RULE_MUST_LEAVE_ONE)
        return false;
    for (size_t i = 0; i < a->readers.all.count; i++) {
        const aqi_variable_row *mask = a->readers.all.items[i]->fit.model.last;
        if (aqi_system_reads_mask(a->choice->scope->inventory->machine, common))
            mask = common;
        a->out_of_memory |= !aqi_pairs_set(&a->after, mask->name, mask->value);
    }
    return true;
}

/* Whether a partition's number may be off, because the last mask may or may not count a GPU that
 * nothing has shown. */
static bool rests_on_a_guess(const attempt *a, const aqi_model_fit *fit)
{
    if (!aqi_mask_in_force(fit->model.last, fit->model.last_rules, a->before))
        return false;
    bool has_partitions = false, has_unknown_gpu = false;
    for (size_t i = 0; i < fit->candidates.count; i++) {
        const aqi_candidate *each = &fit->candidates.items[i];
        has_partitions |= each->unit.piece != AQI_NONE;
        has_unknown_gpu |= !each->is_offered && !each->unit.is_left_out;
    }
    return has_partitions && has_unknown_gpu;
}

/* A model that was inferred does not know the first mask's numbers. They are then used only if
 * another runtime has confirmed them. */
static const aqi_model *model_for_first_mask(const attempt *a)
{
    const aqi_model *unconfirmed = NULL;
    bool any_is_in_doubt = false;
    for (size_t i = 0; i < a->readers.all.count; i++) {
        const aqi_model_fit *fit = &a->readers.all.items[i]->fit;
        any_is_in_doubt |= fit->is_inferred || rests_on_a_guess(a, fit);
        if (!fit->model.first || !fit->is_understood || rests_on_a_guess(a, fit))
            continue;
        if (fit->is_observed)
            return &fit->model;
        unconfirmed = &fit->model;
    }
    return any_is_in_doubt ? NULL : unconfirmed;
}

static void narrow_first_mask(attempt *a)
{
    const aqi_model *model = model_for_first_mask(a);
    aqi_prediction before;
    aqi_buffer value = {0};
    if (!model)
        return;
    aqi_predict(model, a->before, &before);
    aqi_unit_list wanted = chosen_among(a, model, &before.passed);
    if (wanted.count == before.passed.count)
        return;
    aqi_spell_first_mask(model, &wanted, &value);
    set(a, model->first->name, &value);
}

/* Whether the model still holds under the new variables. */
static bool can_predict(const attempt *a, const aqi_model_fit *fit)
{
    const aqi_variable_row *common = aqi_variable_for(AQI_ROLE_MASK, a->vendor);
    bool misses_a_change =
        fit->is_inferred && fit->model.last != common && has_changed(a, common->name);
    return fit->is_understood && !misses_a_change;
}

static void narrow_last_mask(attempt *a, const aqi_model *model)
{
    aqi_unit_list wanted = wanted_of(a, model);
    aqi_buffer value = {0};
    if (shows_exactly(a, model, &wanted))
        return;
    aqi_spell_last_mask(model, &a->after, &wanted, &value);
    set(a, model->last->name, &value);
}

/* A runtime that we cannot predict is still narrowed by the first mask, if it reads no other. */
static bool is_narrowed(const attempt *a, const aqi_model_fit *fit)
{
    const aqi_model *model = &fit->model;
    if (!can_predict(a, fit))
        return has_changed(a, aqi_variable_for(AQI_ROLE_MASK, a->vendor)->name) &&
               !aqi_mask_in_force(model->last, model->last_rules, &a->after);
    aqi_unit_list wanted = wanted_of(a, model);
    if (!wanted.count && model->last_rules & AQI_RULE_MUST_LEAVE_ONE)
        return false;
    return shows_exactly(a, model, &wanted);
}

static bool keep_some_gpus(attempt *a)
{
    if (a->readers.has_two_drivers) /* each counts the one mask for itself */
        return false;
    narrow_first_mask(a);
    for (size_t i = 0; i < a->readers.all.count; i++)
        if (can_predict(a, &a->readers.all.items[i]->fit))
            narrow_last_mask(a, &a->readers.all.items[i]->fit.model);
    for (size_t i = 0; i < a->readers.all.count; i++)
        if (!is_narrowed(a, &a->readers.all.items[i]->fit))
            return false;
    return true;
}

/* HIP reads CUDA's mask while its own is unset. A new value there must not change what HIP shows.
 */
static void pin_fallback(attempt *a, const aqi_model_fit *fit)
{
    const aqi_variable_row *mask = fit->model.last;
    const aqi_pair *old = aqi_mask_in_force(mask, fit->model.last_rules, a->before);
    const aqi_pair *new = aqi_mask_in_force(mask, fit->model.last_rules, &a->after);
    aqi_buffer value = {0};
    if (!new || !aqi_equal(new->key, mask->fallback) || !has_changed(a, mask->fallback))
        return;
    if (old)
        aqi_buffer_put(&value, *old->value ? old->value : mask->value);
    size_t count =
        fit->candidates.count > fit->seen.count ? fit->candidates.count : fit->seen.count;
    for (size_t number = 0; !old && number < count; number++)
        aqi_buffer_join(&value, ",", aqi_say("%zu", number).text);
    set(a, mask->name, &value);
}

static bool is_reachable(const aqi_choice *choice, const aqi_device *gpu)
{
    (void)choice;
    return !gpu->kernel_obstacle;
}

static void start_from(attempt *a, const aqi_pairs *variables)
{
    aqi_pairs_empty(&a->after);
    a->out_of_memory |= !aqi_pairs_add_all(&a->after, variables);
}

static bool narrow(attempt *a, const aqi_pairs *variables)
{
    bool must_hide = any_gpu(a, aqi_must_hide_gpu);
    start_from(a, variables);
    if (must_hide && (any_gpu(a, is_chosen) ? keep_some_gpus(a) : hide_every_gpu(a)))
        return true;
    start_from(a, variables);
    for (size_t i = 0; i < a->readers.all.count; i++)
        pin_fallback(a, &a->readers.all.items[i]->fit);
    return !must_hide;
}

aqi_result aqi_narrow_masks(const aqi_choice *choice, aqi_vendor vendor, aqi_pairs *variables)
{
    const aqi_inventory *inventory = choice->scope->inventory;
    attempt a = {.choice = choice, .before = &inventory->machine->variables, .vendor = vendor};
    if (!any_gpu(&a, is_reachable))
        return AQI_RESULT_YES;
    a.out_of_memory = !aqi_find_readers(inventory, vendor, &a.readers);
    bool is_exact = !a.out_of_memory && narrow(&a, variables);
    aqi_readers_free(&a.readers);
    aqi_pairs_free(variables);
    *variables = a.after;
    if (a.out_of_memory)
        return AQI_RESULT_NO_MEMORY;
    return is_exact ? AQI_RESULT_YES : AQI_RESULT_NO;
}
