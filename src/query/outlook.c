/* Whether to run a test, on which devices, and whether it should fail there. */
#include "query/verdict.h"

static aqi_outlook outlook_if_fit(const aqi_request *request, const aqi_subject *subject)
{
    if (!request->expectation.text)
        return AQI_SHOULD_PASS;
    switch (aqi_expression_value(&request->expectation, subject)) {
    case AQ_YES: return AQI_SHOULD_FAIL;
    case AQ_NO: return AQI_SHOULD_PASS;
    default: return AQI_UNDECIDED;
    }
}

aqi_outlook aqi_outlook_of_view(const aqi_scope *scope, const aqi_sighting *view)
{
    if (aqi_view_meets(scope, view) != AQ_YES)
        return AQI_UNFIT;
    aqi_subject subject = aqi_subject_of_view(scope->inventory, view);
    return outlook_if_fit(scope->request, &subject);
}

aqi_outlook aqi_outlook_of_unseen(const aqi_scope *scope, const aqi_subject *unseen)
{
    switch (aqi_unseen_meets(scope, &scope->request->requirement, unseen)) {
    case AQ_YES: return outlook_if_fit(scope->request, unseen);
    case AQ_NO: return AQI_UNFIT;
    default: return AQI_UNDECIDED;
    }
}

/* A requirement that holds through only one of a card's runtimes has chosen that runtime. The
 * exception is `!ip_zero` without a runtime's name, which would let a Level Zero test run because
 * OpenCL reports the IP version. */
static bool requirement_chooses_runtime(const aqi_request *request)
{
    return aqi_expression_mentions(&request->requirement, AQI_NODE_RUNTIME) ||
           !aqi_expression_mentions(&request->requirement, AQI_NODE_IP_ZERO);
}

/* A view of the same card, through another runtime, that has another outlook; or NULL. */
static const aqi_sighting *find_disagreeing_view(const aqi_scope *scope, const aqi_verdict *verdict)
{
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(verdict->view->device, view));) {
        if (view->source == verdict->view->source || aqi_scope_has_view(scope, view) != AQ_YES)
            continue;
        aqi_outlook outlook = aqi_outlook_of_view(scope, view);
        if (outlook == AQI_UNFIT && requirement_chooses_runtime(scope->request))
            continue;
        if (outlook != verdict->outlook)
            return view;
    }
    return NULL;
}

/* Whether a runtime that crashed or timed out might have shown this card with another outlook. */
static bool might_have_disagreed(const aqi_scope *scope, const aqi_verdict *verdict,
                                 const aqi_report *report)
{
    const aqi_device *device = verdict->view->device;
    if (aqi_runtime_loss(scope->inventory, report) != AQI_LOST_ITS_PROCESS)
        return false;
    if (!aqi_report_may_serve(report, aqi_vendor_of(device)) ||
        device->shown_by & report->source->bit)
        return false;
    aqi_subject subject = aqi_subject_through(scope->inventory, device, report->source);
    if (aqi_unseen_meets(scope, &scope->request->requirement, &subject) == AQ_NO)
        return false;
    if (outlook_if_fit(scope->request, &subject) != verdict->outlook)
        return true;
    return aqi_expression_value(&scope->request->requirement, &subject) == AQ_UNKNOWN &&
           !requirement_chooses_runtime(scope->request);
}

/* The test may use the card through any of its runtimes, so they must all agree. */
static aqi_verdict confirm(const aqi_scope *scope, aqi_verdict verdict)
{
    const aqi_machine *machine = scope->inventory->machine;
    const aqi_sighting *other = find_disagreeing_view(scope, &verdict);
    if (other)
        return (aqi_verdict){.result = AQI_RESULT_AMBIGUOUS,
                             .cause = AQI_CAUSE_VIEWS_DISAGREE,
                             .view = verdict.view,
                             .other_view = other};
    for (size_t i = 0; i < machine->reports.count; i++)
        if (might_have_disagreed(scope, &verdict, &machine->reports.items[i]))
            return (aqi_verdict){.result = AQI_RESULT_FAULT,
                                 .cause = AQI_CAUSE_FAILED_REPORT,
                                 .report = &machine->reports.items[i]};
    return verdict;
}

static bool enough_devices_have(const aqi_scope *scope, aqi_outlook outlook)
{
    size_t count = 0;
    for (size_t i = 0; i < scope->inventory->device_count; i++) {
        const aqi_device *device = scope->inventory->devices[i];
        const aqi_sighting *view = aqi_next_view(device, NULL);
        while (view && aqi_outlook_of_view(scope, view) != outlook)
            view = aqi_next_view(device, view);
        count += view != NULL;
    }
    return count >= aqi_devices_needed(scope->request);
}

/* The first view decides, among those whose outlook enough devices share. */
static aqi_verdict choose_outlook(const aqi_scope *scope)
{
    const bool is_shared[] = {[AQI_SHOULD_PASS] = enough_devices_have(scope, AQI_SHOULD_PASS),
                              [AQI_SHOULD_FAIL] = enough_devices_have(scope, AQI_SHOULD_FAIL)};
    const aqi_sighting *undecided = NULL;
    for (size_t i = 0; i < scope->inventory->view_count; i++) {
        const aqi_sighting *view = scope->inventory->views[i];
        aqi_outlook outlook = aqi_outlook_of_view(scope, view);
        if (is_shared[outlook])
            return confirm(
                scope, (aqi_verdict){.result = AQI_RESULT_YES, .outlook = outlook, .view = view});
        if (outlook == AQI_UNDECIDED && !undecided)
            undecided = view;
    }
    aqi_verdict fault;
    if (aqi_find_hiding_fault(scope, &scope->request->requirement, &fault))
        return fault;
    if (undecided)
        return aqi_undecided_verdict(&scope->request->expectation, undecided);
    return (aqi_verdict){.result = AQI_RESULT_NO, .cause = AQI_CAUSE_MIXED_OUTLOOKS};
}

/* A test that requires nothing runs even where there is no GPU. */
static aqi_verdict judge_without_devices(const aqi_scope *scope)
{
    const aqi_expression *expectation = &scope->request->expectation;
    aqi_verdict verdict = {.result = AQI_RESULT_YES, .outlook = AQI_SHOULD_PASS};
    aqi_subject anything =
        aqi_unseen_subject(scope->inventory->machine, NULL, AQI_NO_VENDOR, scope->types);
    if (outlook_if_fit(scope->request, &anything) == AQI_SHOULD_FAIL)
        verdict.outlook = AQI_SHOULD_FAIL;
    else if (expectation->text)
        aqi_find_hiding_fault(scope, expectation, &verdict);
    return verdict;
}

static bool has_usable_device(const aqi_inventory *inventory, const char *key)
{
    for (size_t i = 0; i < inventory->view_count; i++)
        if (aqi_keys_cover_view(key, inventory->views[i]))
            return true;
    return false;
}

static aqi_verdict judge_allotment(const aqi_scope *scope)
{
    aqi_verdict verdict = {.result = AQI_RESULT_YES};
    for (aqi_items key = aqi_items_of(scope->request->allotted, " "); aqi_next_item(&key);) {
        if (has_usable_device(scope->inventory, key.text))
            continue;
        verdict = (aqi_verdict){.result = AQI_RESULT_FAULT, .cause = AQI_CAUSE_ALLOTTED_IS_GONE};
        AQI_COPY(verdict.key.text, key.text);
    }
    return verdict;
}

bool aqi_test_needs_a_device(const aqi_request *request)
{
    return request->requirement.text || aqi_request_filters(request) || request->count ||
           request->allotted;
}

aqi_verdict aqi_judge_test(const aqi_scope *scope)
{
    aqi_verdict verdict = judge_allotment(scope);
    if (verdict.result == AQI_RESULT_YES)
        verdict = aqi_judge_strictness(scope);
    if (verdict.result != AQI_RESULT_YES)
        return verdict;
    verdict = aqi_judge_requirement(scope);
    if (verdict.result == AQI_RESULT_YES)
        return choose_outlook(scope);
    return aqi_test_needs_a_device(scope->request) ? verdict : judge_without_devices(scope);
}

/* A test that requires what another vendor's GPU lacks does not use that vendor's runtime. */
static bool is_rival(const aqi_scope *scope, const aqi_verdict *verdict, const aqi_device *gpu)
{
    bool is_same_vendor = aqi_vendor_of(gpu) == aqi_vendor_of(verdict->view->device);
    bool differs = false;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(gpu, view));) {
        if (aqi_scope_has_view(scope, view) != AQ_YES)
            continue;
        aqi_outlook outlook = aqi_outlook_of_view(scope, view);
        if (outlook == verdict->outlook)
            return false;
        differs |= is_same_vendor || outlook != AQI_UNFIT;
    }
    return differs;
}

const aqi_device *aqi_find_rival(const aqi_scope *scope, const aqi_verdict *verdict)
{
    for (size_t i = 0; verdict->view && i < scope->inventory->gpu_count; i++)
        if (is_rival(scope, verdict, scope->inventory->devices[i]))
            return scope->inventory->devices[i];
    return NULL;
}
