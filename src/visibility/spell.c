/* Chooses a mask's new value. */
#include "visibility/model.h"

static bool has_own_uuid(const aqi_model *model, const aqi_unit *unit)
{
    if (!*unit->uuid.text || aqi_equal(unit->uuid.text, AQI_NO_UUID))
        return false;
    for (const aqi_unit *other = model->units; other < model->units + model->unit_count; other++)
        if (other != unit && aqi_equal(other->uuid.text, unit->uuid.text))
            return false; /* the partitions of a card share its UUID */
    return true;
}

/* A UUID names the same GPU whatever order the runtime counts in, so it is the safer entry. Only a
 * vendor's first mask takes one in every release. */
static bool can_use_uuids(const aqi_model *model, const aqi_variable_row *mask,
                          const aqi_unit_list *wanted)
{
    for (size_t i = 0; i < wanted->count; i++)
        if (!has_own_uuid(model, &model->units[wanted->items[i]]))
            return false;
    return mask->role == AQI_ROLE_MASK && mask->rules & AQI_RULE_TAKES_UUIDS;
}

static void spell_uuids(const aqi_model *model, const aqi_unit_list *wanted, aqi_buffer *out)
{
    for (size_t i = 0; i < wanted->count; i++) {
        const aqi_unit *unit = &model->units[wanted->items[i]];
        aqi_buffer_join(out, ",", unit->is_instance ? "MIG-" : "GPU-");
        aqi_buffer_put(out, unit->uuid.text);
    }
}

static size_t number_of(const aqi_model *model, const aqi_unit_list *counted, size_t unit)
{
    size_t number = 0;
    int own_place = aqi_place_in(counted, unit);
    for (size_t place = 0; (int)place < own_place; number++)
        place += aqi_units_of_gpu(model, counted, place);
    return number;
}

static void spell_numbers(const aqi_model *model, const aqi_unit_list *counted,
                          const aqi_unit_list *wanted, aqi_buffer *out)
{
    for (size_t i = 0; i < wanted->count; i += aqi_units_of_gpu(model, wanted, i))
        aqi_buffer_join(out, ",", aqi_say("%zu", number_of(model, counted, wanted->items[i])).text);
}

static bool names_only_wanted(const aqi_model *model, const char *entry,
                              const aqi_unit_list *wanted)
{
    aqi_pair alone = {(char *)model->last->name, entry};
    aqi_prediction prediction;
    aqi_predict(model, &(aqi_pairs){.array = {.items = &alone, .count = 1}}, &prediction);
    for (size_t i = 0; i < prediction.shown.count; i++)
        if (aqi_place_in(wanted, prediction.shown.items[i]) == AQI_NONE)
            return false;
    return prediction.shown.count > 0;
}

/* Intel's entries do not depend on each other. Some of them can never show more than all of them
 * did, even if a card has tiles that we have not seen. */
static void keep_old_entries(const aqi_model *model, const char *old, const aqi_unit_list *wanted,
                             aqi_buffer *out)
{
    for (aqi_mask_entry entry; aqi_mask_next_entry(model->last, &old, &entry);) {
        aqi_sentence text = aqi_say("%.*s", (int)entry.length, entry.text);
        if (names_only_wanted(model, text.text, wanted))
            aqi_buffer_join(out, ",", text.text);
    }
}

void aqi_spell_first_mask(const aqi_model *model, const aqi_unit_list *wanted, aqi_buffer *out)
{
    if (!wanted->count)
        aqi_buffer_put(out, model->first->value);
    else if (can_use_uuids(model, model->first, wanted))
        spell_uuids(model, wanted, out);
    else
        for (size_t i = 0; i < wanted->count; i++)
            aqi_buffer_join(out, ",", aqi_say("%u", (unsigned)wanted->items[i]).text);
}

void aqi_spell_last_mask(const aqi_model *model, const aqi_pairs *variables,
                         const aqi_unit_list *wanted, aqi_buffer *out)
{
    const aqi_pair *old = aqi_mask_in_force(model->last, model->last_rules, variables);
    aqi_prediction prediction;
    aqi_predict(model, variables, &prediction);
    if (!wanted->count)
        aqi_buffer_put(out, model->last->value);
    else if (can_use_uuids(model, model->last, wanted))
        spell_uuids(model, wanted, out);
    else if (old && model->last->numbers == AQI_NUMBERS_DOTTED)
        keep_old_entries(model, old->value, wanted, out);
    else
        spell_numbers(model, &prediction.counted, wanted, out);
}
