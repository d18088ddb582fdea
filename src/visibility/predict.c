#include "visibility/model.h"

/* One mask, applied to the units that reach it. */
typedef struct stage {
    const aqi_model *model;
    const aqi_variable_row *mask;
    unsigned rules;
    const aqi_unit_list *in;
    aqi_prediction *prediction;
} stage;

/* Places in a stage's input. It is empty for an entry that names nothing. */
typedef struct span {
    size_t start, count;
} span;

int aqi_place_in(const aqi_unit_list *list, size_t unit)
{
    for (size_t place = 0; place < list->count; place++)
        if (list->items[place] == unit)
            return (int)place;
    return AQI_NONE;
}

size_t aqi_units_of_gpu(const aqi_model *model, const aqi_unit_list *list, size_t place)
{
    const struct aqi_device *card = model->units[list->items[place]].card;
    size_t end = place + 1;
    while (model->counts_cards && card && end < list->count &&
           model->units[list->items[end]].card == card)
        end++;
    return end - place;
}

static span find_gpu(const stage *s, uint32_t index)
{
    for (size_t place = 0; place < s->in->count; index--) {
        span gpu = {place, aqi_units_of_gpu(s->model, s->in, place)};
        if (index == 0)
            return gpu;
        place += gpu.count;
    }
    return (span){0};
}

static span find_by_index(const stage *s, const aqi_mask_entry *entry)
{
    span gpu = find_gpu(s, entry->index);
    if (entry->tile == AQI_NONE || !gpu.count)
        return gpu;
    if (!s->model->counts_cards)
        return (span){0};
    s->prediction->breaks_runtime |= entry->tile == AQI_FATAL_TILE;
    if (entry->tile < 0 || (size_t)entry->tile >= gpu.count)
        return (span){0};
    return (span){gpu.start + (size_t)entry->tile, 1};
}

static span find_by_uuid(const stage *s, const aqi_mask_entry *entry)
{
    span found = {0};
    bool may_name_another = entry->is_instance;
    for (size_t place = 0; place < s->in->count; place++) {
        const char *uuid = s->model->units[s->in->items[place]].uuid.text;
        may_name_another |= !*uuid;
        if (!aqi_entry_names_uuid(entry, uuid))
            continue;
        if (s->mask->uuids == AQI_UUIDS_EXACT_CASE) /* this grammar takes the first that fits */
            return (span){place, 1};
        if (found.count)
            return (span){0};
        found = (span){place, 1};
    }
    s->prediction->is_doubtful |= !found.count && may_name_another;
    return found;
}

static span find_units(const stage *s, const aqi_mask_entry *entry)
{
    s->prediction->breaks_runtime |= entry->kind == AQI_ENTRY_FATAL;
    if (entry->kind == AQI_ENTRY_INDEX)
        return find_by_index(s, entry);
    if (entry->kind == AQI_ENTRY_UUID && s->rules & AQI_RULE_TAKES_UUIDS)
        return find_by_uuid(s, entry);
    return (span){0};
}

/* Gives whether the runtime goes on to the next entry. */
static bool take_entry(const stage *s, const aqi_mask_entry *entry, bool *is_taken,
                       aqi_unit_list *out)
{
    span named = find_units(s, entry);
    if (!named.count)
        return s->rules & AQI_RULE_SKIPS_BAD_ENTRIES;
    if (is_taken[named.start] && !(s->rules & AQI_RULE_SKIPS_REPEATS)) {
        s->prediction->breaks_runtime |= (s->rules & AQI_RULE_FAILS_ON_REPEATS) != 0;
        return false;
    }
    for (size_t place = named.start; place < named.start + named.count; place++) {
        if (!is_taken[place])
            out->items[out->count++] = s->in->items[place];
        is_taken[place] = true;
    }
    /* ROCr reads no more entries than there are GPUs, so a fatal one after them does no harm. */
    return s->mask->numbers != AQI_NUMBERS_C_INTEGER || out->count < s->in->count;
}

static void apply_mask(const stage *s, const char *value, aqi_unit_list *out)
{
    bool is_taken[AQI_MAX_UNITS] = {false};
    aqi_entry_kind first_kind = AQI_ENTRY_BAD;
    out->count = 0;
    for (aqi_mask_entry entry; s->in->count && aqi_mask_next_entry(s->mask, &value, &entry);) {
        if (!out->count)
            first_kind = entry.kind;
        if (s->rules & AQI_RULE_ENDS_AT_ANOTHER_KIND && entry.kind != first_kind)
            break;
        if (!take_entry(s, &entry, is_taken, out))
            break;
    }
    if (!(s->rules & AQI_RULE_KEEPS_ORDER))
        return;
    out->count = 0;
    for (size_t place = 0; place < s->in->count; place++)
        if (is_taken[place])
            out->items[out->count++] = s->in->items[place];
}

static const aqi_pair *unless_it_counts_as_unset(const aqi_variable_row *mask, unsigned rules,
                                                 const aqi_pair *variable)
{
    if (!variable || (!*variable->value && !(rules & AQI_RULE_EMPTY_HIDES_ALL)))
        return NULL;
    bool is_default = mask->numbers == AQI_NUMBERS_DOTTED && aqi_equal(variable->value, "default");
    return is_default ? NULL : variable;
}

const aqi_pair *aqi_mask_in_force(const aqi_variable_row *mask, unsigned rules,
                                  const aqi_pairs *variables)
{
    if (!mask)
        return NULL;
    const aqi_pair *own =
        unless_it_counts_as_unset(mask, rules, aqi_pairs_find(variables, mask->name));
    if (own || !*mask->fallback)
        return own;
    return unless_it_counts_as_unset(mask, rules, aqi_pairs_find(variables, mask->fallback));
}

/* Gives the name of the variable that it read, or NULL. */
static const char *run_stage(const stage *s, const aqi_pairs *variables, aqi_unit_list *out)
{
    const aqi_pair *variable = aqi_mask_in_force(s->mask, s->rules, variables);
    if (!variable) {
        *out = *s->in;
        return NULL;
    }
    apply_mask(s, variable->value, out);
    if (s->prediction->breaks_runtime && !s->prediction->breaker)
        s->prediction->breaker = variable->key;
    return variable->key;
}

void aqi_predict(const aqi_model *model, const aqi_pairs *variables, aqi_prediction *out)
{
    aqi_unit_list all = {.count = model->unit_count};
    for (size_t i = 0; i < all.count; i++)
        all.items[i] = (uint16_t)i;
    out->is_doubtful = out->breaks_runtime = false;
    out->breaker = NULL;

    const stage first = {model, model->first, model->first ? model->first->rules : 0, &all, out};
    out->first_read = run_stage(&first, variables, &out->passed);
    out->counted.count = 0;
    for (size_t i = 0; i < out->passed.count; i++)
        if (!model->units[out->passed.items[i]].is_left_out)
            out->counted.items[out->counted.count++] = out->passed.items[i];

    const stage last = {model, model->last, model->last_rules, &out->counted, out};
    out->last_read = run_stage(&last, variables, &out->shown);
    if (out->breaks_runtime)
        out->shown.count = 0;
}

const char *aqi_hidden_by(const aqi_prediction *prediction, size_t unit)
{
    if (prediction->breaks_runtime)
        return NULL;
    if (aqi_place_in(&prediction->passed, unit) == AQI_NONE)
        return prediction->first_read;
    if (aqi_place_in(&prediction->counted, unit) == AQI_NONE)
        return NULL;
    return aqi_place_in(&prediction->shown, unit) == AQI_NONE ? prediction->last_read : NULL;
}
