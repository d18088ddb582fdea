/* Builds a runtime's model where the kernel's list does not explain it, or there is none. The GPUs
 * that were seen go to the numbers that the mask gives, and placeholders fill the gaps. */
#include "visibility/fit.h"

/* Which seen GPU has each number. */
typedef struct numbering {
    const aqi_seen_gpu *gpus[AQI_MAX_UNITS];
    size_t end; /* past the highest number in use */
} numbering;

static void give_number(numbering *n, size_t number, const aqi_seen_gpu *gpu)
{
    n->gpus[number] = gpu;
    if (n->end <= number)
        n->end = number + 1;
}

/* Each of these two numbers the first of the seen GPUs, and gives how many. */
static size_t number_as_listed(const aqi_model_fit *fit, const char *value, numbering *n)
{
    size_t count = 0;
    aqi_mask_entry entry;
    while (count < fit->seen.count && aqi_mask_next_entry(fit->model.last, &value, &entry)) {
        if (entry.kind != AQI_ENTRY_INDEX || entry.index >= AQI_MAX_UNITS)
            break;
        if (!n->gpus[entry.index])
            give_number(n, entry.index, &fit->seen.items[count++]);
    }
    return count;
}

static size_t number_in_order(const aqi_model_fit *fit, const char *value, numbering *n)
{
    bool is_named[AQI_MAX_UNITS] = {false};
    size_t count = 0;
    for (aqi_mask_entry entry; aqi_mask_next_entry(fit->model.last, &value, &entry);) {
        bool is_read = entry.tile == AQI_NONE || fit->model.counts_cards;
        if (entry.kind == AQI_ENTRY_INDEX && entry.index < AQI_MAX_UNITS && is_read)
            is_named[entry.index] = true;
    }
    for (size_t number = 0; number < AQI_MAX_UNITS && count < fit->seen.count; number++)
        if (is_named[number])
            give_number(n, number, &fit->seen.items[count++]);
    return count;
}

/* How many numbers the kernel's list has room for. */
static size_t count_candidates(const aqi_model_fit *fit)
{
    size_t count = 0;
    for (size_t i = 0; i < fit->candidates.count; i++)
        count += !fit->candidates.items[i].unit.is_left_out;
    return count < AQI_MAX_UNITS ? count : AQI_MAX_UNITS;
}

static bool add_units(aqi_model *model, const numbering *n)
{
    static const aqi_unit placeholder = {.piece = AQI_NONE};
    model->unit_count = 0;
    for (size_t number = 0; number < n->end; number++) {
        const aqi_seen_gpu *gpu = n->gpus[number];
        unsigned tiles = gpu && model->counts_cards ? gpu->tiles : 1;
        if (!aqi_add_card(model, gpu ? gpu->unit : placeholder, tiles))
            return false;
    }
    return true;
}

static bool try_to_infer(aqi_model_fit *fit, const aqi_pair *mask, bool kernel_count_holds)
{
    numbering n = {0};
    aqi_prediction prediction;
    size_t numbered = 0;
    if (mask && fit->model.last_rules & AQI_RULE_KEEPS_ORDER)
        numbered = number_in_order(fit, mask->value, &n);
    else if (mask)
        numbered = number_as_listed(fit, mask->value, &n);
    for (; numbered < fit->seen.count && n.end < AQI_MAX_UNITS; numbered++)
        give_number(&n, n.end, &fit->seen.items[numbered]);
    /* An entry for a GPU that is there, and that the runtime did not show, must not pass unnoticed.
     */
    if (mask && kernel_count_holds && n.end < count_candidates(fit))
        n.end = count_candidates(fit);
    if (!add_units(&fit->model, &n))
        return false;
    aqi_predict(&fit->model, fit->variables, &prediction);
    return aqi_match_seen(fit, &prediction) == 0;
}

void aqi_infer_model(aqi_model_fit *fit)
{
    aqi_model *model = &fit->model;
    const aqi_pair *first =
        aqi_mask_in_force(model->first, model->first ? model->first->rules : 0, fit->variables);
    const aqi_pair *last = aqi_mask_in_force(model->last, model->last_rules, fit->variables);
    model->first = NULL;
    model->counts_cards = fit->counts_cards == AQ_YES;
    model->unit_count = 0;
    fit->is_inferred = true;
    fit->is_understood = fit->is_observed && try_to_infer(fit, last, !first);
    if (fit->is_observed && !fit->is_understood && model->last->numbers == AQI_NUMBERS_DOTTED) {
        model->counts_cards = !model->counts_cards;
        fit->is_understood = try_to_infer(fit, last, !first);
    }
    /* Where the masks account for the whole list, they are why the other GPUs are not in it. */
    const aqi_pair *hider = last ? last : first;
    for (size_t i = 0; i < fit->candidates.count; i++) {
        aqi_candidate *candidate = &fit->candidates.items[i];
        candidate->may_be_shown = candidate->is_seen || !hider || !fit->is_understood;
        candidate->may_be_hidden_by = hider && !candidate->is_seen ? hider->key : NULL;
    }
}
