/* AMD's runtime can be told to treat a GPU as another, whose kernels the libraries do have. */
#include "diagnose/inquiry.h"
#include "targets/targets.h"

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

aqi_reason aqi_reason_for_override(const aqi_device *gpu, const aqi_pair *override,
                                   bool *is_harmless)
{
    aq_arch target = aqi_target_in_force(gpu, override).arch;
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
