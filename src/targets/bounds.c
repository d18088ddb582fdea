/* Which of the targets a version of a tool can build, by tables/toolchains.yaml. */
#include "targets/targets.h"

const aqi_toolchain *aqi_toolchain_for(const aqi_build *build, aqi_vendor vendor)
{
    return build->tool ? aqi_toolchain_named(build->tool->toolchains[vendor]) : NULL;
}

bool aqi_tool_has_retired(const aqi_build *build, const aqi_part *part)
{
    const aqi_toolchain *toolchain = aqi_toolchain_for(build, part->vendor);
    return toolchain && *aqi_bounds_of_part(toolchain, part, "")->until;
}

const char *aqi_option_for_target(const aqi_build *build, const aqi_target *target)
{
    const aqi_toolchain *toolchain = aqi_toolchain_for(build, target->part.vendor);
    if (!*target->generic.text || !toolchain || !build->tool_version)
        return "";
    if (aqi_version_is_after(build->tool_version, toolchain->generic_option_until))
        return "";
    return toolchain->generic_option;
}

static bool refuse(aqi_remark *why, aqi_remark_kind kind, const char *bound)
{
    why->kind = kind;
    why->detail = bound;
    return false;
}

static bool is_within(uint32_t version, const char *since, const char *until, aqi_remark *why)
{
    if (version && aqi_version_is_before(version, since))
        return refuse(why, AQI_REMARK_NEEDS_LATER_TOOL, since);
    if (aqi_version_is_after(version, until))
        return refuse(why, AQI_REMARK_NEEDS_EARLIER_TOOL, until);
    return true;
}

/* The tables list one of Intel's steppings by its alias. */
static bool takes_stepping(const aqi_toolchain *toolchain, uint32_t version, const aqi_part *part,
                           aqi_remark *why)
{
    for (const aqi_alias *alias = aqi_aliases; alias < aqi_aliases + aqi_alias_count; alias++) {
        if (alias->arch != part->arch || alias->code != part->code)
            continue;
        const aqi_bounds *bounds = aqi_bounds_of(toolchain, alias->name);
        if (!is_within(version, bounds->since, bounds->until, why)) {
            AQI_COPY(why->text, alias->name);
            return false;
        }
    }
    return true;
}

/* With true, `why` may still hold a doubt. */
static bool toolchain_takes(const aqi_toolchain *toolchain, uint32_t version,
                            const aqi_target *target, aqi_remark *why)
{
    const aqi_part *part = &target->part;
    const aqi_bounds *plain = *target->generic.text ? aqi_bounds_of(toolchain, target->generic.text)
                                                    : aqi_bounds_of_part(toolchain, part, "");
    const aqi_bounds *varied =
        *part->variant ? aqi_bounds_of_part(toolchain, part, part->variant) : plain;
    const char *settings_since = *part->variant == ':' ? toolchain->settings_since : "";
    if (plain->never || varied->never || (version && !part->arch)) {
        bool is_past_the_tables = aqi_version_is_after(version, toolchain->newest);
        why->kind =
            is_past_the_tables ? AQI_REMARK_PAST_THE_TABLES : AQI_REMARK_NO_VERSION_TAKES_IT;
        return is_past_the_tables;
    }
    return is_within(version, varied->since, varied->until, why) &&
           is_within(version, plain->since, plain->until, why) &&
           is_within(version, settings_since, "", why) &&
           takes_stepping(toolchain, version, part, why);
}

static bool tool_takes(const aqi_build *build, const aqi_target *target, aqi_remark *why)
{
    const aqi_toolchain *toolchain = aqi_toolchain_for(build, target->part.vendor);
    *why = (aqi_remark){.kind = AQI_REMARK_NOTE, .part = target->part};
    AQI_COPY(why->text, aqi_say("%s%s", aqi_target_name(target).text, target->part.variant).text);
    if (toolchain && !toolchain_takes(toolchain, build->tool_version, target, why))
        return false;
    bool has_settings = *target->part.variant == ':';
    if (has_settings && !is_within(build->tool_version, build->tool->settings_since, "", why))
        return false;
    if (*aqi_option_for_target(build, target) &&
        build->tool->generic_targets != AQI_GENERIC_AS_OPTION)
        return refuse(why, AQI_REMARK_NEEDS_GENERIC_OPTION, NULL);
    return aqi_tool_has_option(build, target) || refuse(why, AQI_REMARK_NO_OPTION, NULL);
}

/* A chip may go by another name in that version of the toolchain, as Jetson Thor does. */
static bool rename_for_tool(const aqi_build *build, aqi_target *target)
{
    const aqi_row *row = aqi_row_of(target->part.arch);
    if (!row || !row->same_chip)
        return false;
    aqi_target renamed = *target;
    aqi_remark unused;
    renamed.part.arch = row->same_chip;
    renamed.part.code = aqi_row_of(row->same_chip)->code;
    if (!tool_takes(build, &renamed, &unused))
        return false;
    *target = renamed;
    return true;
}

static aqi_result check_version(const aqi_build *build, aqi_targets *targets)
{
    for (size_t i = 0; build->tool_version && i < targets->each.count; i++) {
        aqi_remark remark = {.part = targets->each.items[i].part};
        const aqi_toolchain *toolchain = aqi_toolchain_for(build, remark.part.vendor);
        if (toolchain && !aqi_version_is_before(build->tool_version, toolchain->oldest))
            continue;
        remark.kind = toolchain ? AQI_REMARK_BEFORE_THE_TABLES : AQI_REMARK_NO_BOUNDS;
        return aqi_targets_remark(targets, AQI_RESULT_BAD_INPUT, remark);
    }
    return AQI_RESULT_YES;
}

/* With no version given, a family is spelled for the newest one, if that has any of it. */
static bool gives_way_to_newer_members(const aqi_build *build, const aqi_target *target)
{
    return !build->tool_version && target->standing == AQI_IN_FAMILY &&
           aqi_tool_has_retired(build, &target->part);
}

static void list_as_left_out(aqi_buffer *names, const aqi_target *target)
{
    aqi_name name = aqi_target_name(target);
    aqi_buffer_join(names, " ", aqi_without_vendor(name.text, target->part.vendor));
}

aqi_result aqi_fit_targets_to_tool(const aqi_build *build, aqi_targets *targets)
{
    aqi_result result = check_version(build, targets);
    if (result != AQI_RESULT_YES)
        return result;
    aqi_remark left_out = {.kind = AQI_REMARK_LEFT_OUT}, why;
    aqi_buffer names = AQI_BUFFER_OVER(left_out.text);
    size_t count = targets->each.count;
    /* The targets are added again in place. Adding one touches none that is still to be read. */
    targets->each.count = 0;
    for (size_t i = 0; i < count; i++) {
        aqi_target target = targets->each.items[i];
        bool is_taken = tool_takes(build, &target, &why) || rename_for_tool(build, &target);
        if (target.standing != AQI_ASKED_FOR &&
            (!is_taken || gives_way_to_newer_members(build, &target))) {
            list_as_left_out(&names, &target);
            continue;
        }
        if (!is_taken)
            result = AQI_RESULT_NO;
        if (!is_taken || why.kind == AQI_REMARK_PAST_THE_TABLES)
            aqi_targets_remark(targets, result, why);
        aqi_targets_add(targets, &target);
    }
    if (!targets->each.count)
        result = AQI_RESULT_NO;
    return names.length ? aqi_targets_remark(targets, result, left_out) : result;
}
