/* The variants and the PTX that the user chose for the targets. */
#include "targets/targets.h"

#define SPECIFIC_VARIANT "a"

static aqi_result remark_on_choice(aqi_targets *targets, aqi_result result, const char *choice)
{
    return aqi_targets_remark(targets, result,
                              (aqi_remark){.kind = AQI_REMARK_NO_SUCH_CHOICE, .detail = choice});
}

static void make_specific(aqi_targets *targets)
{
    size_t count = targets->each.count;
    /* They are added again, since one may now equal a variant that was named. */
    targets->each.count = 0;
    for (size_t i = 0; i < count; i++) {
        aqi_target target = targets->each.items[i];
        const aqi_row *row = aqi_row_of(target.part.arch);
        if (row && !*target.part.variant && aqi_list_has(row->variants, SPECIFIC_VARIANT))
            AQI_COPY(target.part.variant, SPECIFIC_VARIANT);
        aqi_targets_add(targets, &target);
    }
}

static bool has_setting(const aqi_target *target, const char *setting)
{
    return strstr(target->part.variant, setting) != NULL;
}

/* clang wants each of AMD's settings in all the names of one processor, or in none. */
static aqi_result check_settings(const aqi_target *a, const aqi_target *b, aqi_targets *targets)
{
    static const char *const settings[] = {"sramecc", "xnack"};
    aqi_remark remark = {.kind = AQI_REMARK_MIXED_SETTING};
    AQI_COPY(remark.text, aqi_target_name(a).text);
    for (size_t i = 0; aqi_equal(remark.text, aqi_target_name(b).text) && i < AQI_COUNT(settings);
         i++) {
        remark.detail = settings[i];
        if (has_setting(a, settings[i]) != has_setting(b, settings[i]))
            return aqi_targets_remark(targets, AQI_RESULT_BAD_INPUT, remark);
    }
    return AQI_RESULT_YES;
}

aqi_result aqi_choose_variants(const aqi_build *build, aqi_targets *targets)
{
    if (build->tool->drops_variants && build->is_specific)
        return remark_on_choice(targets, AQI_RESULT_BAD_INPUT, "a specific variant");
    if (build->is_specific)
        make_specific(targets);
    const aqi_target *each = targets->each.items;
    aqi_result result = AQI_RESULT_YES;
    for (size_t i = 1; !build->tool->drops_variants && i < targets->each.count; i++)
        for (size_t earlier = 0; result == AQI_RESULT_YES && earlier < i; earlier++)
            if (each[earlier].part.code == each[i].part.code)
                result = check_settings(&each[earlier], &each[i], targets);
    return result;
}

static bool tool_spells_ptx(const aqi_tool *tool)
{
    for (size_t i = 0; i < tool->form_count; i++)
        if (*tool->forms[i].each[AQI_WITH_PTX])
            return true;
    return false;
}

static bool has_choice(const aqi_targets *targets, aqi_ptx ptx)
{
    for (size_t i = 0; i < targets->each.count; i++)
        if (targets->each.items[i].ptx == ptx)
            return true;
    return false;
}

static const aqi_target *newest_of_nvidia(const aqi_targets *targets)
{
    const aqi_target *newest = NULL;
    for (size_t i = 0; i < targets->each.count; i++)
        if (targets->each.items[i].part.vendor == AQI_NVIDIA)
            newest = &targets->each.items[i];
    return newest;
}

static aqi_ptx ptx_by_rule(aqi_ptx_rule rule, bool is_newest)
{
    switch (rule) {
    case AQI_PTX_FOR_NONE: return AQI_WITHOUT_PTX;
    case AQI_PTX_FOR_NEWEST: return is_newest ? AQI_WITH_PTX : AQI_WITHOUT_PTX;
    case AQI_PTX_FOR_ALL: return AQI_WITH_PTX;
    default: return AQI_PTX_UNSAID;
    }
}

static aqi_result drop_ptx(const aqi_build *build, aqi_targets *targets)
{
    if (build->ptx)
        return remark_on_choice(targets, AQI_RESULT_BAD_INPUT, "PTX");
    if (has_choice(targets, AQI_WITH_PTX) || has_choice(targets, AQI_ONLY_PTX))
        remark_on_choice(targets, AQI_RESULT_YES, "PTX");
    for (size_t i = 0; i < targets->each.count; i++)
        targets->each.items[i].ptx = AQI_PTX_UNSAID;
    return AQI_RESULT_YES;
}

/* The build's rule wins over what a name says, and that over the tool's habit. */
aqi_result aqi_choose_ptx(const aqi_build *build, aqi_targets *targets)
{
    if (!tool_spells_ptx(build->tool))
        return drop_ptx(build, targets);
    aqi_ptx_rule rule = build->tool->ptx;
    /* In CMake's lists, such as 80-real;90, a plain number asks for PTX too. */
    if (has_choice(targets, AQI_WITHOUT_PTX))
        rule = AQI_PTX_FOR_ALL;
    if (build->ptx)
        rule = build->ptx;
    const aqi_target *newest = newest_of_nvidia(targets);
    for (size_t i = 0; i < targets->each.count; i++) {
        aqi_target *target = &targets->each.items[i];
        if (target->part.vendor != AQI_NVIDIA || (target->ptx && !build->ptx))
            continue;
        /* Only the PTX of a plain target serves later GPUs, so sm_90 counts beside sm_90a. */
        target->ptx = ptx_by_rule(rule, target->part.code == newest->part.code);
    }
    return AQI_RESULT_YES;
}
