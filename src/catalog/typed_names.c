#include "catalog/typed_names.h"

static uint32_t newest_code(aqi_vendor vendor)
{
    uint32_t newest = 0;
    for (size_t i = 0; i < aqi_row_count; i++)
        if (aqi_rows[i].vendor == vendor && aqi_rows[i].code > newest)
            newest = aqi_rows[i].code;
    return newest;
}

/* sm_130 is a part newer than the tables. sm_91 and sm_900 are slips. */
static bool could_be_a_future_part(const aqi_part *part)
{
    uint32_t newest = newest_code(part->vendor);
    bool is_older = aqi_code_field_of(part->vendor, part->code, AQI_MAJOR) <
                    aqi_code_field_of(part->vendor, newest, AQI_MAJOR);
    return !is_older && part->code < 2 * newest;
}

bool aqi_typed_part_parse(const char *text, aqi_part *part)
{
    if (!aqi_part_parse(text, part))
        return false;
    /* Nobody types an IP version or a full name such as nvidia_gpu_sm_91 by accident. */
    bool is_deliberate = part->vendor == AQI_INTEL || strstr(aqi_fold(text).text, "_gpu_");
    return part->arch || is_deliberate || could_be_a_future_part(part);
}

const aqi_row *aqi_first_in_family(const char *word)
{
    aqi_name folded = aqi_fold(word);
    for (size_t i = 0; i < aqi_row_count; i++)
        if (aqi_row_is_in(&aqi_rows[i], folded.text))
            return &aqi_rows[i];
    return NULL;
}

void aqi_suggest_architectures(aqi_suggestion *suggestion)
{
    for (size_t i = 0; i < aqi_alias_count; i++)
        aqi_suggestion_offer(suggestion, aqi_aliases[i].name);
    for (size_t i = 0; i < aqi_row_count; i++) {
        aqi_suggestion_offer(suggestion, aqi_rows[i].name);
        aqi_suggestion_offer(suggestion, aqi_vendors[aqi_rows[i].vendor].name);
        aqi_suggestion_offer_list(suggestion, aqi_rows[i].families);
    }
}

aqi_sentence aqi_no_such_architecture(const char *word)
{
    aqi_suggestion nearest = aqi_suggestion_for(word);
    aqi_suggest_architectures(&nearest);
    return aqi_say("no architecture is named '%s'%s", word, aqi_suggestion_text(&nearest).text);
}
