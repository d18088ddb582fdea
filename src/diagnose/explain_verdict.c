#include "diagnose/explain.h"

#include "diagnose/reasons.h"

static aqi_sentence explain_doubt(const aqi_expression *expression, const aqi_sighting *view)
{
    aqi_reason no_name = aqi_reason_for_no_name(view->device);
    const char *driver = aqi_view_driver(view);
    if (no_name.code)
        return aqi_say("architecture %s", aqi_reason_in_full(&no_name).text);
    if (aqi_expression_mentions(expression, AQI_NODE_DRIVER))
        return aqi_say("its driver's version, %s, is in another scheme",
                       *driver ? driver : "unknown");
    return aqi_say("neither its driver nor the tables say");
}

aqi_sentence aqi_explain_subject(const aqi_expression *expression, const aqi_subject *subject,
                                 aq_truth value)
{
    aqi_sentence who =
        aqi_say("%s", aqi_part_is_named(&subject->part) ? aqi_part_name(&subject->part).text
                                                        : "the device");
    if (subject->runtime)
        who = aqi_say("%s through %s", who.text, subject->runtime->name);
    if (value == AQ_NO) {
        aqi_sentence figures = aqi_explain_figures(expression, subject);
        return aqi_say("%s does not satisfy '%s'%s%s", who.text, expression->text,
                       *figures.text ? ": it has " : "", figures.text);
    }
    aqi_sentence doubt =
        subject->view ? explain_doubt(expression, subject->view) : aqi_say("the tables do not say");
    return aqi_say("cannot tell whether %s satisfies '%s': %s", who.text, expression->text,
                   doubt.text);
}

static aqi_sentence about_device(const aqi_device *device, aqi_reason reason)
{
    return aqi_say("%s: %s", aqi_device_label(device).text, aqi_reason_in_full(&reason).text);
}

static aqi_sentence explain_no_match(const aqi_scope *scope, const char *does_what)
{
    if (scope->only_device)
        return aqi_say("no view of %s %s%s", aqi_device_label(scope->only_device).text, does_what,
                       aqi_explain_misses(scope).text);
    aqi_sentence text;
    aqi_buffer out = AQI_BUFFER_OVER(text.text);
    aqi_buffer_print(&out, "no usable %s %s", scope->types == AQI_GPUS ? "GPU" : "device",
                     does_what);
    if (scope->variable.terms.count)
        aqi_buffer_print(&out, " under %s", aqi_selector_variable());
    if (scope->request->allotted)
        aqi_buffer_put(&out, " among those that CTest allotted");
    aqi_buffer_put(&out, aqi_explain_misses(scope).text);
    return text;
}

static aqi_sentence explain_disagreement(const aqi_sighting *view, const aqi_sighting *other)
{
    return aqi_say("[%s] and [%s] are one card, but give different verdicts; say which backend "
                   "the test uses, as in --requires %s or --select '%s:*'",
                   aqi_view_id(view).text, aqi_view_id(other).text, view->source->name,
                   other->source->name);
}

static aqi_sentence explain_failure(const aqi_inventory *inventory, const aqi_report *report)
{
    aqi_reason mask = aqi_reason_for_fatal_mask(inventory, aqi_report_vendor(report));
    if (!mask.code)
        return aqi_report_in_full(inventory, report);
    return aqi_say("%s: %s", aqi_report_name(report), aqi_reason_in_full(&mask).text);
}

aqi_sentence aqi_explain_verdict(const aqi_scope *scope, const aqi_verdict *verdict)
{
    const aqi_inventory *inventory = scope->inventory;
    const aqi_device *device = verdict->device;
    const char *requirement = scope->request->requirement.text;
    size_t needed = aqi_devices_needed(scope->request);
    aqi_sentence does_what =
        requirement ? aqi_say("satisfies '%s'", requirement) : aqi_say("is selected");
    switch (verdict->cause) {
    case AQI_NO_CAUSE: break;
    case AQI_CAUSE_NO_MATCH: return explain_no_match(scope, does_what.text);
    case AQI_CAUSE_TOO_FEW_MATCHES:
        return aqi_say("%zu usable device%s of the %zu needed %s%s", verdict->matches,
                       aqi_plural(verdict->matches), needed, does_what.text,
                       aqi_explain_misses(scope).text);
    case AQI_CAUSE_MATCH_IS_UNUSABLE:
        return aqi_say("no usable device %s%s; %s", does_what.text, aqi_explain_misses(scope).text,
                       about_device(device, aqi_reason_for_obstacle(inventory, device)).text);
    case AQI_CAUSE_MIXED_OUTLOOKS:
        return aqi_say("fewer than %zu devices share one verdict", needed);
    case AQI_CAUSE_STRICT:
        return aqi_say("there is no usable GPU, and --strict or ARCHQUERY_STRICT is set; see "
                       "`archquery doctor`");
    case AQI_CAUSE_UNDECIDED_VIEW:
        return aqi_say("cannot tell whether [%s] satisfies '%s': %s",
                       aqi_view_id(verdict->view).text,
                       verdict->expression->text ? verdict->expression->text : "--where",
                       explain_doubt(verdict->expression, verdict->view).text);
    case AQI_CAUSE_FAILED_REPORT: return explain_failure(inventory, verdict->report);
    case AQI_CAUSE_DENIED_DEVICE:
        return about_device(device, aqi_reason_for_obstacle(inventory, device));
    case AQI_CAUSE_OMITTED_DEVICE:
        return about_device(device, aqi_reason_for_omission(inventory, device, verdict->runtime));
    case AQI_CAUSE_ALLOTTED_IS_GONE:
        return aqi_say("CTest allotted the GPU '%s', which is not usable here; see `archquery "
                       "doctor`, and write the resource file with `archquery list --format ctest`",
                       verdict->key.text);
    case AQI_CAUSE_VIEWS_DISAGREE: return explain_disagreement(verdict->view, verdict->other_view);
    }
    return (aqi_sentence){""};
}

aqi_sentence aqi_explain_expectation(const aqi_scope *scope, const aqi_verdict *verdict,
                                     const char *reason)
{
    const aqi_expression *expectation = &scope->request->expectation;
    const aqi_sighting *view = verdict->view;
    aqi_subject subject =
        view ? aqi_subject_of_view(scope->inventory, view)
             : aqi_unseen_subject(scope->inventory->machine, NULL, AQI_NO_VENDOR, scope->types);
    const aqi_xfail_rule *rule = aqi_expression_rule(expectation, &subject);
    if (!reason)
        reason = rule ? rule->reason : "expected to fail";
    if (!view)
        return aqi_say("%s ('%s' holds)", reason, expectation->text);
    return aqi_say("%s ('%s' holds on [%s] %s)", reason, expectation->text, aqi_view_id(view).text,
                   view->device->arch_name.text);
}

aqi_sentence aqi_explain_lost_view(const aqi_sighting *view, const aqi_inventory *later)
{
    aqi_reason why = aqi_reason_for_outcome(later, view->source);
    return aqi_say("the test did not pass, and %s no longer offers %s; %s", view->source->name,
                   aqi_device_label(view->device).text,
                   why.code ? aqi_reason_in_full(&why).text : "see `archquery doctor`");
}
