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

static aqi_sentence explain_override(const aqi_machine *machine)
{
    const aqi_pair *override = aqi_machine_target_override(machine);
    return aqi_say(
        "this is the hardware's architecture; with %s=%s, %s's runtime wants code for another",
        override->key, override->value,
        aqi_vendors[aqi_variable_named(override->key)->vendor].title);
}

static aqi_sentence explain_tool_version(const aqi_build *build, const aqi_part *part)
{
    const char *toolchain = build->tool->toolchain;
    const aqi_spelling *support = aqi_spelling_of(part->arch, toolchain);
    bool is_too_old = build->tool_version < support->since;
    return aqi_say("%s %s cannot build for %s, which needs %s %s or %s", toolchain,
                   aqi_version_text(build->tool_version).text, aqi_part_name(part).text, toolchain,
                   aqi_version_text(is_too_old ? support->since : support->until).text,
                   is_too_old ? "later" : "earlier");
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
    case AQI_REMARK_TARGET_OVERRIDE: return explain_override(inventory->machine);
    case AQI_REMARK_PART_MAY_MATCH:
        return aqi_say("%s: the tables cannot tell whether it satisfies '%s'", part.text,
                       build->request->where.text);
    case AQI_REMARK_WRONG_TOOL_VERSION: return explain_tool_version(build, &remark->part);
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
