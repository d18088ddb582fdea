#include "catalog/typed_names.h"

#include "catalog/products.h"
#include "util/buffer.h"

#define GENERIC_ENDING "_generic"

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

static bool cut_ending(char *text, const char *ending)
{
    char *found = strstr(text, ending);
    if (!found || !aqi_equal(found, ending))
        return false;
    *found = '\0';
    return true;
}

/* PyTorch writes +PTX, and CMake writes -real and -virtual. */
static aqi_ptx cut_ptx_ending(char *text)
{
    if (cut_ending(text, "+ptx"))
        return AQI_WITH_PTX;
    if (cut_ending(text, "_real"))
        return AQI_WITHOUT_PTX;
    return cut_ending(text, "_virtual") ? AQI_ONLY_PTX : AQI_PTX_UNSAID;
}

bool aqi_capability_parse(const char *text, bool takes_bare_number, aqi_part *part, aqi_ptx *ptx)
{
    aqi_name name = aqi_fold(text);
    const char *number = name.text;
    *ptx = cut_ptx_ending(name.text);
    if (aqi_skip(&number, "compute_"))
        *ptx = AQI_ONLY_PTX;
    else if (*ptx)
        aqi_skip(&number, aqi_vendors[AQI_NVIDIA].target_prefix);
    int digits = (int)strspn(number, AQI_DIGITS);
    const char *rest = number + digits;
    if (!digits || *number == '0' || (!*rest && !*ptx && !takes_bare_number))
        return false;
    if (aqi_skip(&rest, ".") && strspn(rest, AQI_DIGITS) != 1)
        return false;
    return aqi_typed_part_parse(aqi_say("sm_%.*s%s", digits, number, rest).text, part);
}

bool aqi_generic_target_parse(const char *text, aqi_name *family, aqi_part *part)
{
    const char *settings = text + strcspn(text, ":");
    *family = aqi_fold(aqi_say("%.*s", (int)(settings - text), text).text);
    if (!strstr(family->text, GENERIC_ENDING))
        return false;
    const aqi_row *member = aqi_first_in_family(family->text);
    return member && aqi_part_parse(aqi_say("%s%s", member->name, settings).text, part);
}

aqi_name aqi_generic_target_name(const char *family)
{
    aqi_name name;
    AQI_COPY(name.text, family);
    for (char *dash = name.text; (dash = strchr(dash, '_'));)
        *dash = '-';
    return name;
}

aqi_meaning aqi_product_parse(const char *text, aqi_part *part)
{
    aqi_product_key key = aqi_product_key_of(text);
    const aqi_product *first = aqi_next_product(&key, NULL);
    if (!first)
        return AQI_MEANS_NOTHING;
    *part = aqi_part_of_arch(first->arch);
    part->pci = aqi_pci_row_of_product(first);
    for (const aqi_product *other = first; (other = aqi_next_product(&key, other));) {
        if (other->arch != first->arch)
            return AQI_MEANS_SEVERAL;
        if (aqi_pci_row_of_product(other) != part->pci)
            part->pci = NULL;
    }
    return AQI_MEANS_ONE;
}

aq_arch aqi_target_of_override(const char *value)
{
    uint32_t fields[AQI_CODE_FIELD_COUNT];
    aqi_items number = aqi_items_of(value + strspn(value, AQI_BLANKS), ".");
    for (size_t i = 0; i < AQI_CODE_FIELD_COUNT; i++) {
        int64_t field = AQI_NONE;
        if (aqi_next_item(&number))
            field = aqi_number_parse(number.text, aqi_vendors[AQI_AMD].code_fields[i].largest);
        if (field == AQI_NONE)
            return AQ_ARCH_UNKNOWN;
        fields[i] = (uint32_t)field;
    }
    if (aqi_next_item(&number))
        return AQ_ARCH_UNKNOWN;
    return aqi_part_of_code(AQI_AMD, aqi_code_of_fields(AQI_AMD, fields)).arch;
}

aqi_meaning aqi_architecture_parse(const char *text, aqi_part *part)
{
    aqi_ptx ptx;
    if (aqi_capability_parse(text, false, part, &ptx))
        return AQI_MEANS_ONE;
    if (!aqi_typed_part_parse(text, part))
        return aqi_product_parse(text, part);
    bool is_known_to_intel = part->arch && (part->code == aqi_row_of(part->arch)->code ||
                                            aqi_intel_stepping_is_listed(part->code));
    return !is_known_to_intel && aqi_target_of_override(text) ? AQI_MEANS_SEVERAL : AQI_MEANS_ONE;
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
    bool is_number = *word && !word[strspn(word, AQI_DIGITS)];
    aqi_sentence as_capability = aqi_say("sm_%s", word);
    if (is_number && aq_arch_parse(as_capability.text))
        return aqi_say("no architecture is named '%s'; did you mean '%s'?", word,
                       as_capability.text);
    aqi_suggest_architectures(&nearest);
    return aqi_say("no architecture is named '%s'%s", word, aqi_suggestion_text(&nearest).text);
}

static aqi_sentence meanings_of_numbers(const char *text, aq_arch amd_target)
{
    aqi_part intel;
    aqi_part_parse(text, &intel);
    return aqi_say("'%s' could be Intel's IP version (%s) or AMD's target (%s); give the name",
                   text, aqi_part_name(&intel).text, aq_arch_name(amd_target));
}

aqi_sentence aqi_meanings_of(const char *text)
{
    aq_arch amd_target = aqi_target_of_override(text);
    if (amd_target)
        return meanings_of_numbers(text, amd_target);
    aqi_sentence list;
    aqi_buffer meanings = AQI_BUFFER_OVER(list.text);
    aqi_product_key key = aqi_product_key_of(text);
    for (const aqi_product *product = NULL; (product = aqi_next_product(&key, product));)
        aqi_buffer_join(&meanings, ", ",
                        aqi_say("%s (%s)", aq_arch_name(product->arch), product->name).text);
    return aqi_say("'%s' could be %s; give one of them", text, list.text);
}

bool aqi_one_architecture_parse(const char *text, aqi_part *part, aqi_sentence *problem)
{
    aqi_meaning meaning = aqi_architecture_parse(text, part);
    if (meaning == AQI_MEANS_NOTHING)
        *problem = aqi_no_such_architecture(text);
    if (meaning == AQI_MEANS_SEVERAL)
        *problem = aqi_meanings_of(text);
    return meaning == AQI_MEANS_ONE;
}
