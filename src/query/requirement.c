/* Whether enough of a machine's usable devices meet a requirement. */
#include "query/verdict.h"

#include "util/truth.h"

size_t aqi_devices_needed(const aqi_request *request)
{
    return request->count ? request->count : 1;
}

aq_truth aqi_view_meets(const aqi_scope *scope, const aqi_sighting *view)
{
    aq_truth in_scope = aqi_scope_has_view(scope, view);
    if (in_scope == AQ_NO)
        return AQ_NO;
    aqi_subject subject = aqi_subject_of_view(scope->inventory, view);
    return aqi_and(in_scope, aqi_expression_value(&scope->request->requirement, &subject));
}

aq_truth aqi_unseen_meets(const aqi_scope *scope, const aqi_expression *expression,
                          const aqi_subject *unseen)
{
    return aqi_and(aqi_scope_has_unseen(scope, unseen), aqi_expression_value(expression, unseen));
}

aqi_verdict aqi_undecided_verdict(const aqi_expression *expression, const aqi_sighting *view)
{
    /* A failed query must not pass for a driver that has nothing to say. */
    bool query_failed = view->device->identity.status == AQ_DRIVER_ERROR;
    return (aqi_verdict){.result = query_failed ? AQI_RESULT_FAULT : AQI_RESULT_UNKNOWN,
                         .cause = AQI_CAUSE_UNDECIDED_VIEW,
                         .view = view,
                         .expression = expression};
}

/* A device meets it if any of its views does. */
static const aqi_sighting *first_view_with(const aqi_scope *scope, const aqi_device *device,
                                           aq_truth meets)
{
    const aqi_sighting *view = aqi_next_view(device, NULL);
    while (view && aqi_view_meets(scope, view) != meets)
        view = aqi_next_view(device, view);
    return view;
}

static const aqi_device *find_unusable_match(const aqi_scope *scope)
{
    for (size_t i = 0; i < scope->inventory->device_count; i++) {
        const aqi_device *device = scope->inventory->devices[i];
        if (device->usable == AQ_YES || (scope->only_device && device != scope->only_device))
            continue;
        aqi_subject subject = aqi_subject_of_device(scope->inventory, device);
        if (aqi_unseen_meets(scope, &scope->request->requirement, &subject) != AQ_NO)
            return device;
    }
    return NULL;
}

static aqi_verdict unmet_verdict(const aqi_scope *scope, size_t matches)
{
    if (matches)
        return (aqi_verdict){.result = AQI_RESULT_NO, .cause = AQI_CAUSE_TOO_FEW_MATCHES};
    bool is_ruled_out = aqi_kernel_rules_out(scope, &scope->request->requirement);
    const aqi_device *unusable = is_ruled_out ? NULL : find_unusable_match(scope);
    return (aqi_verdict){.result = AQI_RESULT_NO,
                         .cause = unusable ? AQI_CAUSE_MATCH_IS_UNUSABLE : AQI_CAUSE_NO_MATCH,
                         .device = unusable};
}

aqi_verdict aqi_judge_requirement(const aqi_scope *scope)
{
    const aqi_expression *requirement = &scope->request->requirement;
    const aqi_sighting *first_undecided = NULL;
    size_t matches = 0, undecided = 0, needed = aqi_devices_needed(scope->request);
    for (size_t i = 0; i < scope->inventory->device_count; i++) {
        const aqi_device *device = scope->inventory->devices[i];
        if (first_view_with(scope, device, AQ_YES)) {
            matches++;
            continue;
        }
        const aqi_sighting *view = first_view_with(scope, device, AQ_UNKNOWN);
        undecided += view != NULL;
        if (!first_undecided)
            first_undecided = view;
    }
    aqi_verdict verdict = {.result = AQI_RESULT_YES};
    if (matches < needed && !aqi_find_hiding_fault(scope, requirement, &verdict)) {
        if (first_undecided && matches + undecided >= needed)
            verdict = aqi_undecided_verdict(requirement, first_undecided);
        else
            verdict = unmet_verdict(scope, matches);
    }
    verdict.matches = matches;
    return verdict;
}

aqi_verdict aqi_judge_strictness(const aqi_scope *scope)
{
    static const aqi_request any_gpu = {0};
    if (!scope->request->is_strict)
        return (aqi_verdict){.result = AQI_RESULT_YES};
    aqi_scope whole_machine = aqi_scope_of(scope->inventory, &any_gpu);
    aqi_verdict verdict = aqi_judge_requirement(&whole_machine);
    if (verdict.result == AQI_RESULT_NO)
        verdict.cause = AQI_CAUSE_STRICT;
    return verdict;
}

aqi_verdict aqi_check(const aqi_scope *scope)
{
    aqi_verdict verdict = aqi_judge_requirement(scope);
    aqi_verdict strictness = aqi_judge_strictness(scope);
    return strictness.result == AQI_RESULT_YES || verdict.result == AQI_RESULT_FAULT ? verdict
                                                                                     : strictness;
}
