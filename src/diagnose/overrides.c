/* AMD's runtime can be told to treat a GPU as another, whose kernels the libraries do have. */
#include "diagnose/inquiry.h"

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

static const aqi_support_row *support_of(const aqi_device *gpu)
{
    return aqi_support_of(gpu->identity.part.arch, gpu->facts.vendor_id, gpu->facts.device_id);
}

aqi_reason aqi_reason_for_stand_in(const aqi_inventory *inventory, const aqi_device *gpu)
{
    const aqi_support_row *support = support_of(gpu);
    if (!support->stand_in || gpu->usable != AQ_YES ||
        aqi_has_windows_drivers(inventory->machine) ||
        aqi_machine_target_override(inventory->machine))
        return (aqi_reason){0};
    const char *version = aqi_api_version(inventory->machine, gpu, aqi_main_runtime(AQI_AMD));
    if (aqi_version_parse(version) >= support->stand_in_before)
        return (aqi_reason){0};
    const aqi_row *other = aqi_row_of(support->stand_in);
    return (aqi_reason){
        .code = AQI_FINDING_STAND_IN,
        .what = aqi_say("AMD's own libraries often have no kernels for %s; those for %s can stand "
                        "in, under %s=%u.%u.%u",
                        aqi_code_text(AQI_AMD, gpu->identity.part.code).text,
                        aqi_code_text(AQI_AMD, other->code).text,
                        aqi_variable_for(AQI_ROLE_TARGET_OVERRIDE, AQI_AMD)->name,
                        aqi_code_field_of(AQI_AMD, other->code, AQI_MAJOR),
                        aqi_code_field_of(AQI_AMD, other->code, AQI_MINOR),
                        aqi_code_field_of(AQI_AMD, other->code, AQI_STEPPING))};
}

/* The runtime's name for the GPU tells whether an override for one node has reached it. */
static aq_arch target_in_force(const aqi_device *gpu, const aqi_pair *override)
{
    aqi_part named;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(gpu, view));)
        if (aqi_starts_with(view->facts->name, "gfx") && aqi_part_parse(view->facts->name, &named))
            return named.arch;
    return aqi_target_of_override(override->value);
}

aqi_reason aqi_reason_for_override(const aqi_device *gpu, const aqi_pair *override,
                                   bool *is_harmless)
{
    aq_arch target = target_in_force(gpu, override);
    *is_harmless = target && target == support_of(gpu)->stand_in;
    if (!gpu->main_view || (target && target == gpu->identity.part.arch))
        return (aqi_reason){0};
    aqi_sentence what =
        aqi_say("%s=%s falsifies the name that %s's runtime gives it", override->key,
                override->value, aqi_vendors[aqi_vendor_of(gpu)].title);
    if (*is_harmless)
        return (aqi_reason){.code = AQI_FINDING_OVERRIDE,
                            .what =
                                aqi_say("%s, with a target that can stand in for it", what.text)};
    return (aqi_reason){AQI_FINDING_OVERRIDE,
                        what,
                        {"unset it, unless you mean to run code built for another GPU"}};
}
