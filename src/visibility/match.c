/* Holds a prediction against what the runtime showed. */
#include "visibility/fit.h"

bool aqi_add_card(aqi_model *model, aqi_unit card, unsigned tiles)
{
    if (tiles > AQI_MAX_UNITS - model->unit_count)
        return false;
    for (unsigned tile = 0; tile < tiles; tile++) {
        if (tiles > 1)
            card.piece = tile;
        model->units[model->unit_count++] = card;
    }
    return true;
}

/* `unit` is the first of the `count` units that make one of the predicted GPUs. */
static bool is_same_gpu(const aqi_model *model, const aqi_unit *unit, size_t count,
                        const aqi_seen_gpu *seen)
{
    if (unit->card != seen->unit.card || unit->is_instance != seen->unit.is_instance)
        return false;
    /* Only its place in the list tells which of an AMD card's partitions a GPU is. */
    if (model->last->numbers != AQI_NUMBERS_DOTTED)
        return true;
    if (count > 1)
        return seen->unit.piece == AQI_NONE;
    return unit->piece == seen->unit.piece && !seen->has_subdevices;
}

int aqi_match_seen(aqi_model_fit *fit, const aqi_prediction *prediction)
{
    const aqi_unit_list *shown = &prediction->shown;
    size_t matched = 0;
    int surprise = 0;
    for (size_t place = 0, count = 0; place < shown->count; place += count) {
        const aqi_unit *unit = &fit->model.units[shown->items[place]];
        count = aqi_units_of_gpu(&fit->model, shown, place);
        if (matched < fit->seen.count &&
            is_same_gpu(&fit->model, unit, count, &fit->seen.items[matched])) {
            fit->seen.items[matched++].model_unit = shown->items[place];
            continue;
        }
        if (!(fit->model.last_rules & AQI_RULE_COUNTS_OMITTED_GPUS) || !unit->card)
            return AQI_MISFIT;
        surprise += AQI_SURPRISE_OF_OMISSION;
    }
    return matched == fit->seen.count ? surprise : AQI_MISFIT;
}
