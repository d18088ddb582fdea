/* Compiler flags, for named architectures or for an inventory's GPUs. */
#include "api/inventory.h"
#include "api/status.h"
#include "diagnose/explain.h"
#include "util/suggest.h"

static const aqi_request every_gpu = {0};

static aq_status refuse_tool(const char *name, aq_flags *out)
{
    aqi_suggestion nearest = aqi_suggestion_for(name);
    for (const aqi_tool *tool = aqi_tools; tool->name; tool++)
        aqi_suggestion_offer(&nearest, tool->name);
    return aqi_with_reason(
        AQ_BAD_ARGUMENT,
        aqi_say("unknown tool '%s'%s", name, aqi_suggestion_text(&nearest).text).text, out->reason);
}

static aq_status describe_build(const void *target, const char *tool, const char *version,
                                aqi_build *build, aq_flags *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    *out->text = '\0';
    if (!target || !tool)
        return aqi_with_reason(AQ_BAD_ARGUMENT, "", out->reason);
    build->request = &every_gpu;
    build->tool = aqi_tool_named(tool);
    build->tool_version = version ? aqi_version_parse(version) : 0;
    if (!build->tool)
        return refuse_tool(tool, out);
    if (version && !build->tool_version)
        return aqi_with_reason(AQ_BAD_ARGUMENT,
                               aqi_say("expected a version such as 12.8, not '%s'", version).text,
                               out->reason);
    return AQ_OK;
}

static aq_status status_of_flags(aqi_result result, const aqi_targets *targets)
{
    if (aqi_targets_out_of_memory(targets))
        return AQ_NO_MEMORY;
    if (result == AQI_RESULT_NO)
        return targets->each.count ? AQ_UNSUPPORTED : AQ_NO_DEVICE;
    return result == AQI_RESULT_UNKNOWN ? AQ_NOT_REPORTED : aqi_status_of(result);
}

/* It frees the targets. */
static aq_status spell(const aqi_build *build, const aqi_inventory *inventory, aqi_result result,
                       aqi_targets *targets, aq_flags *out)
{
    aqi_sentence why;
    aqi_buffer flags = AQI_BUFFER_OVER(out->text), remarks = AQI_BUFFER_OVER(why.text);
    if (result == AQI_RESULT_YES)
        result = aqi_spell_targets(build, targets, &flags);
    for (size_t i = 0; i < targets->remarks.count; i++)
        aqi_buffer_join(&remarks, ". ",
                        aqi_explain_remark(build, inventory, &targets->remarks.items[i]).text);
    aq_status status = flags.out_of_memory ? AQ_NO_MEMORY : status_of_flags(result, targets);
    aqi_targets_free(targets);
    if (status == AQ_OK && flags.length >= sizeof out->text) {
        status = AQ_BAD_ARGUMENT;
        why = aqi_say("the flags need more than %zu bytes; name fewer architectures",
                      sizeof out->text);
    }
    if (status != AQ_OK)
        *out->text = '\0';
    return aqi_with_reason(status, why.text, out->reason);
}

aq_status aq_flags_for_names(const char *names, const char *tool, const char *version,
                             aq_flags *out)
{
    aqi_build build = {0};
    aqi_targets targets = {0};
    aq_status status = describe_build(names, tool, version, &build, out);
    if (status != AQ_OK)
        return status;
    return spell(&build, NULL, aqi_add_named_targets(&build, names, &targets), &targets, out);
}

aq_status aq_flags_for_inventory(const aq_inventory *inventory, const char *tool,
                                 const char *version, aq_flags *out)
{
    aqi_build build = {0};
    aqi_targets targets = {0};
    aqi_syntax_error error;
    aq_status status = describe_build(inventory, tool, version, &build, out);
    if (status != AQ_OK)
        return status;
    aqi_scope scope = aqi_scope_of(inventory->judged, &every_gpu);
    aqi_result result = AQI_RESULT_YES;
    if (aqi_build_obeys_selector(&build))
        result = aqi_read_selector_variable(&inventory->machine, &scope.variable, &error);
    if (result != AQI_RESULT_YES)
        return aqi_refuse_syntax(result, aqi_selector_variable(), &error, out->reason);
    result = aqi_add_machine_targets(&build, &scope, &targets);
    if (result == AQI_RESULT_YES && !targets.each.count)
        result = aqi_remark_on_empty_machine(&build, &scope, &targets);
    aqi_scope_free(&scope);
    return spell(&build, inventory->judged, result, &targets, out);
}
