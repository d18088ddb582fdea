#include "query/patience.h"

#include "query/verdict.h"

static aqi_patience patience_of_check(const aqi_scope *scope)
{
    aqi_result result = aqi_check(scope).result;
    return result == AQI_RESULT_FAULT || result == AQI_RESULT_UNKNOWN ? AQI_KEEP_WAITING
                                                                      : AQI_STOP_WAITING;
}

/* Whether the kernel vouches that the drivers still awaited have no other GPU to show. */
static bool has_seen_every_gpu(const aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (!inventory->devices[i]->main_view && inventory->devices[i]->accessible != AQ_NO)
            return false;
    return inventory->gpu_count && aqi_kernel_shows_every_gpu(inventory);
}

static aqi_patience patience_of_test(const aqi_scope *scope)
{
    aqi_result result = aqi_judge_test(scope).result;
    if (result == AQI_RESULT_FAULT)
        return AQI_KEEP_WAITING;
    if (result != AQI_RESULT_YES)
        return AQI_STOP_WAITING;
    /* A slower driver may still show a device that the test must not see. */
    return scope->types == AQI_GPUS && has_seen_every_gpu(scope->inventory) ? AQI_STOP_WAITING
                                                                            : AQI_WAIT_BRIEFLY;
}

static aqi_patience judge_in_scope(const aqi_request *request, const aqi_inventory *so_far,
                                   aqi_patience (*judge)(const aqi_scope *))
{
    aqi_scope scope = aqi_scope_of(so_far, request);
    aqi_syntax_error error;
    /* No driver can mend a malformed selector. */
    if (aqi_read_selector_variable(so_far->machine, &scope.variable, &error) != AQI_RESULT_YES)
        return AQI_STOP_WAITING;
    aqi_patience patience = judge(&scope);
    aqi_scope_free(&scope);
    return patience;
}

aqi_patience aqi_patience_of_check(const aqi_request *request, const aqi_inventory *so_far)
{
    return judge_in_scope(request, so_far, patience_of_check);
}

aqi_patience aqi_patience_of_test(const aqi_request *request, const aqi_inventory *so_far)
{
    return judge_in_scope(request, so_far, patience_of_test);
}

uint32_t aqi_sources_to_hold_back(const aqi_request *request, uint32_t sources)
{
    uint32_t runtimes = aqi_sources_of_kind(AQI_RUNTIME) & sources, likely = 0;
    aqi_scope scope = aqi_scope_of(NULL, request);
    /* A vendor's OpenCL driver is mostly its own runtime again, and slows that down. */
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));) {
        aqi_subject unseen = aqi_unseen_subject(NULL, runtime, runtime->vendor, AQI_GPUS);
        if (runtime->vendor && aqi_unseen_meets(&scope, &request->requirement, &unseen) != AQ_NO)
            likely |= runtime->bit;
    }
    if (!likely)
        likely = aqi_runtimes_for(AQI_NO_VENDOR, AQI_TYPE_GPU);
    /* An expectation may differ between one card's runtimes, so then all of them must answer. */
    if (aqi_expression_needs_views(&request->expectation) &&
        !aqi_expression_mentions(&request->requirement, AQI_NODE_RUNTIME))
        likely = runtimes;
    return sources & ~(likely | aqi_sources_of_kind(AQI_KERNEL));
}
