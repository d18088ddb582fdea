#include "diagnose/explain.h"

#include "catalog/typed_names.h"
#include "diagnose/reasons.h"

static aqi_sentence explain_device(const aqi_build *build, const aqi_inventory *inventory,
                                   const aqi_remark *remark)
{
    const aqi_device *device = remark->device;
    aqi_reason reason;
    switch (remark->kind) {
    case AQI_REMARK_UNNAMED:
        reason = aqi_reason_for_no_name(device);
        return aqi_say("architecture %s", aqi_reason_in_full(&reason).text);
    case AQI_REMARK_MAY_MATCH:
        return aqi_say("cannot tell whether it satisfies '%s'", build->request->where.text);
    case AQI_REMARK_MAY_BE_ACCESSIBLE:
        if (device->may_be_hidden_by)
            return aqi_say("cannot tell whether it is accessible under %s",
                           device->may_be_hidden_by);
        return aqi_say("cannot tell whether it is accessible");
    case AQI_REMARK_OTHER_VENDOR:
        if (!build->tool)
            return aqi_say("the code is for another vendor's GPUs");
        return aqi_say("%s cannot target it", build->tool->name);
    case AQI_REMARK_NOT_SELECTED: return aqi_say("not selected");
    default:
        reason = aqi_reason_for_obstacle(inventory, device);
        return aqi_reason_in_full(&reason);
    }
}

static aqi_sentence explain_override(const aqi_machine *machine, const aqi_part *in_force)
{
    const aqi_pair *override = aqi_machine_target_override(machine);
    aqi_sentence cause =
        aqi_say("with %s=%s, %s's runtime wants code for", override->key, override->value,
                aqi_vendors[aqi_variable_named(override->key)->vendor].title);
    if (in_force->arch)
        return aqi_say("%s %s, so the flags cover that", cause.text, aqi_part_name(in_force).text);
    return aqi_say("this is the hardware's architecture; %s another", cause.text);
}

static aqi_sentence tool_in_use(const aqi_build *build, const char *title)
{
    if (!build->tool_version)
        return aqi_say("%s", title);
    return aqi_say("%s %s", title, aqi_version_text(build->tool_version).text);
}

static aqi_sentence explain_bound(const aqi_build *build, const aqi_remark *remark)
{
    const aqi_toolchain *toolchain = aqi_toolchain_for(build, remark->part.vendor);
    const char *title = toolchain->title, *target = remark->text;
    aqi_sentence tool = tool_in_use(build, title);
    switch (remark->kind) {
    case AQI_REMARK_BEFORE_THE_TABLES:
        return aqi_say("the version for %s is that of %s, and the tables begin at %s %s",
                       build->tool->name, title, title, toolchain->oldest);
    case AQI_REMARK_NO_VERSION_TAKES_IT:
        return aqi_say("%s cannot build for %s: no version up to %s takes it", tool.text, target,
                       toolchain->newest);
    case AQI_REMARK_PAST_THE_TABLES:
        return aqi_say("cannot tell whether %s takes %s: no version up to %s does", tool.text,
                       target, toolchain->newest);
    case AQI_REMARK_NEEDS_GENERIC_OPTION:
        return aqi_say("%s builds for %s only with %s, which %s cannot carry; pass that option "
                       "yourself, and give no version",
                       tool.text, target, toolchain->generic_option, build->tool->name);
    default:
        return aqi_say("%s cannot build for %s, which needs %s %s or %s", tool.text, target, title,
                       remark->detail,
                       remark->kind == AQI_REMARK_NEEDS_LATER_TOOL ? "later" : "earlier");
    }
}

static aqi_sentence explain_left_out(const aqi_build *build, const char *members)
{
    return aqi_say("left out, because %s %s cannot build for them: %s",
                   build->tool_version ? "that version of" : "the newest", build->tool->name,
                   members);
}

static aqi_sentence explain_no_gpu(const aqi_build *build)
{
    const char *verb = aqi_request_filters(build->request) ? "matches" : "found";
    return build->tool ? aqi_say("no GPU for %s %s", build->tool->name, verb)
                       : aqi_say("no GPU %s", verb);
}

aqi_sentence aqi_explain_remark(const aqi_build *build, const aqi_inventory *inventory,
                                const aqi_remark *remark)
{
    aqi_name part = aqi_part_name(&remark->part);
    switch (remark->kind) {
    case AQI_REMARK_NO_SUCH_NAME: return aqi_no_such_architecture(remark->text);
    case AQI_REMARK_AMBIGUOUS_NAME: return aqi_meanings_of(remark->text);
    case AQI_REMARK_TAKEN_FOR_INTEL:
        return aqi_say("%s is taken as Intel's IP version; as AMD's target, it is %s", remark->text,
                       part.text);
    case AQI_REMARK_NO_IP_VERSION:
        return aqi_say(
            "%s is no IP version: 0 means not reported, and Intel's old encoding gives only a "
            "generation; look up the PCI id, as in 8086:e20b",
            remark->text);
    case AQI_REMARK_INEXACT_PCI_ID:
        return aqi_say("%s is not an exact id: it is probably %s, but only its driver can tell",
                       remark->text, part.text);
    case AQI_REMARK_PCI_ID_OF_NPU:
        return aqi_say("%s is an NPU, which has no GPU architecture", remark->text);
    case AQI_REMARK_UNLISTED_PCI_ID:
        if (remark->detail)
            return aqi_say("%s is not in the tables: %s", remark->text, remark->detail);
        return aqi_say("%s is not in the tables", remark->text);
    case AQI_REMARK_FAILED_REPORT: return aqi_report_in_full(inventory, remark->report);
    case AQI_REMARK_SOURCES_NOT_ASKED:
        return aqi_say("the sources that were not asked could change the answer");
    case AQI_REMARK_TARGET_OVERRIDE:
    case AQI_REMARK_TARGET_IN_FORCE: return explain_override(inventory->machine, &remark->part);
    case AQI_REMARK_TOOLKIT_TOO_NEW:
        return aqi_say("a program built with %s cannot start on this driver, which supports CUDA "
                       "%s; update the driver, or use an older toolkit",
                       tool_in_use(build, "CUDA").text, remark->text);
    case AQI_REMARK_PART_MAY_MATCH:
        return aqi_say("%s: the tables cannot tell whether it satisfies '%s'", part.text,
                       build->request->where.text);
    case AQI_REMARK_NOT_TOGETHER:
        return aqi_say("that version of %s cannot build for several of %s's architectures at once",
                       build->tool->name, aqi_vendors[remark->part.vendor].title);
    case AQI_REMARK_NO_BOUNDS:
        return aqi_say("the tables do not say which versions of %s take %s", build->tool->name,
                       part.text);
    case AQI_REMARK_BEFORE_THE_TABLES:
    case AQI_REMARK_NEEDS_LATER_TOOL:
    case AQI_REMARK_NEEDS_EARLIER_TOOL:
    case AQI_REMARK_NO_VERSION_TAKES_IT:
    case AQI_REMARK_PAST_THE_TABLES:
    case AQI_REMARK_NEEDS_GENERIC_OPTION: return explain_bound(build, remark);
    case AQI_REMARK_MIXED_SETTING:
        return aqi_say("%s is named both with and without %s, which compilers refuse; give the "
                       "setting in each name or in none",
                       remark->text, remark->detail);
    case AQI_REMARK_LEFT_OUT: return explain_left_out(build, remark->text);
    case AQI_REMARK_NO_SUCH_CHOICE:
        return aqi_say("%s has no way to ask for %s", build->tool->name, remark->detail);
    case AQI_REMARK_NO_OPTION:
        return aqi_say("%s%s has no option for %s", build->tool_version ? "that version of " : "",
                       build->tool->name, part.text);
    case AQI_REMARK_NO_GPU: return explain_no_gpu(build);
    case AQI_REMARK_TOO_MANY:
        return aqi_say("%s takes one %s at a time, and there are several", build->tool->name,
                       build->tool->takes == AQI_TAKES_ONE_COMPILER ? "vendor" : "architecture");
    case AQI_REMARK_NOTE: return aqi_say("%s", remark->detail);
    default:
        return aqi_say("%s: %s", aqi_device_label(remark->device).text,
                       explain_device(build, inventory, remark).text);
    }
}
