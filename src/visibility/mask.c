#include "visibility/mask.h"

#include "util/truth.h"

#include <stdlib.h>

static void classify(aqi_mask_entry *entry)
{
    const char *rest = entry->text;
    char *end;
    if (aqi_skip(&rest, "GPU-")) {
        entry->kind = AQI_ENTRY_CARD_UUID;
    } else if (aqi_skip(&rest, "MIG-")) {
        entry->kind = AQI_ENTRY_INSTANCE_UUID;
    } else {
        entry->index = strtoul(rest, &end, 10);
        entry->kind = end != rest && *rest != '-' ? AQI_ENTRY_INDEX : AQI_ENTRY_BAD;
        return;
    }
    entry->uuid = rest;
    entry->uuid_length = entry->length - (size_t)(rest - entry->text);
}

bool aqi_mask_next_entry(const char **rest, aqi_mask_entry *entry)
{
    if (!**rest)
        return false;
    const char *text = *rest + strspn(*rest, " ");
    *entry = (aqi_mask_entry){.text = text, .length = strcspn(text, ",")};
    classify(entry);
    *rest = text + entry->length;
    aqi_skip(rest, ",");
    return true;
}

bool aqi_entry_names_uuid(const aqi_mask_entry *entry, const char *uuid)
{
    for (size_t i = 0; i < entry->uuid_length; i++)
        if (aqi_lower(entry->uuid[i]) != uuid[i])
            return false;
    return entry->uuid_length > 0;
}

/* NULL if the mask is unset, or has a value that its runtime takes for unset. */
static const char *value_of(const aqi_variable_row *mask, const aqi_pairs *variables)
{
    const char *value = mask ? aqi_pairs_get(variables, mask->name) : NULL;
    if (value && mask->rules & AQI_RULE_EMPTY_IS_UNSET && (!*value || aqi_equal(value, "default")))
        return NULL;
    return value;
}

static bool is_valid(const aqi_mask_entry *entry, const aqi_mask_place *place)
{
    if (entry->kind == AQI_ENTRY_INDEX)
        return entry->index < place->count || place->cards_take_several_numbers;
    return entry->kind != AQI_ENTRY_BAD;
}

static aq_truth index_names(unsigned long index, const aqi_mask_place *place)
{
    if (!place->position_is_known)
        return AQ_UNKNOWN;
    if (place->cards_take_several_numbers && index > 0)
        return AQ_UNKNOWN;
    return aqi_truth_of(index == place->position);
}

static aq_truth entry_names(const aqi_variable_row *mask, const aqi_mask_entry *entry,
                            const aqi_mask_place *place)
{
    if (entry->kind == AQI_ENTRY_INDEX)
        return index_names(entry->index, place);
    if (entry->kind != AQI_ENTRY_CARD_UUID || !(mask->rules & AQI_RULE_TAKES_UUIDS) ||
        !*place->uuid)
        return AQ_UNKNOWN;
    return aqi_truth_of(aqi_entry_names_uuid(entry, place->uuid));
}

/* `after` gets the GPU's place among those that remain, which is what a second mask counts. */
static aq_truth mask_shows(const aqi_variable_row *mask, const char *value,
                           const aqi_mask_place *place, aqi_mask_place *after)
{
    aq_truth shown = AQ_NO;
    *after = *place;
    after->count = 0;
    for (aqi_mask_entry entry; aqi_mask_next_entry(&value, &entry);) {
        if (!is_valid(&entry, place) && mask->rules & AQI_RULE_SKIPS_BAD_ENTRIES)
            continue;
        if (!is_valid(&entry, place))
            break;
        if (shown != AQ_YES)
            after->position = after->count;
        shown = aqi_or(shown, entry_names(mask, &entry, place));
        after->count++;
    }
    return shown;
}

static const aqi_role mask_roles[] = {AQI_ROLE_MASK, AQI_ROLE_SECOND_MASK};

bool aqi_vendor_has_mask(const aqi_pairs *variables, aqi_vendor vendor)
{
    for (size_t i = 0; variables->count && i < AQI_COUNT(mask_roles); i++)
        if (value_of(aqi_variable_for(mask_roles[i], vendor), variables))
            return true;
    return false;
}

aq_truth aqi_masks_show(const aqi_pairs *variables, aqi_vendor vendor, aqi_mask_place place,
                        const char **decider)
{
    aq_truth shown = AQ_YES;
    for (size_t i = 0; i < AQI_COUNT(mask_roles) && shown == AQ_YES; i++) {
        const aqi_variable_row *mask = aqi_variable_for(mask_roles[i], vendor);
        const char *value = value_of(mask, variables);
        if (!value)
            continue;
        aqi_mask_place before = place;
        *decider = mask->name;
        shown = mask_shows(mask, value, &before, &place);
    }
    return shown;
}

static int compare_entries(const void *left, const void *right)
{
    const aqi_mask_entry *a = left, *b = right;
    int order = aqi_order((int64_t)a->index, (int64_t)b->index);
    return order ? order : aqi_order(a->text - b->text, 0);
}

/* The units are numbered within what the old value left, so the new one is made of its entries. */
static void keep_entries(aqi_buffer *out, const aqi_variable_row *mask, const char *old,
                         const aqi_mask_unit *units, size_t count)
{
    AQI_ARRAY(aqi_mask_entry) entries = {0};
    bool is_sorted = mask->rules & AQI_RULE_KEEPS_ORDER;
    for (aqi_mask_entry entry, *added; aqi_mask_next_entry(&old, &entry);)
        if (entry.length && (added = AQI_APPEND(entries)))
            *added = entry;
    if (is_sorted)
        AQI_SORT(entries, compare_entries);
    for (size_t i = 0, unit = 0; i < entries.count; i++) {
        const aqi_mask_entry *entry = &entries.items[i];
        /* Under Intel's COMPOSITE hierarchy, 0.0 and 0.1 are one unit. */
        if (i > 0 && !(is_sorted && entry->index == entry[-1].index))
            unit++;
        if (unit < count && units[unit].is_kept)
            aqi_buffer_join(out, ",", aqi_say("%.*s", (int)entry->length, entry->text).text);
    }
    out->out_of_memory |= entries.array.out_of_memory;
    AQI_FREE(entries);
}

void aqi_mask_narrow(aqi_buffer *out, const aqi_variable_row *mask, const aqi_pairs *variables,
                     const aqi_mask_unit *units, size_t count)
{
    const char *old = value_of(mask, variables);
    if (old && *old && !aqi_equal(old, "default")) {
        keep_entries(out, mask, old, units, count);
    } else {
        for (size_t i = 0; i < count; i++)
            if (units[i].is_kept)
                aqi_buffer_join(out, ",", aqi_say("%zu", units[i].index).text);
    }
    /* Intel's driver takes an empty mask for none, and Windows an empty variable. */
    if (!out->length)
        aqi_buffer_put(out, mask->value);
}
