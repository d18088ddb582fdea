/* Expressions, on a handle, a device, an inventory or a name. */
#include "api/handle_device.h"
#include "api/inventory.h"
#include "api/status.h"
#include "catalog/typed_names.h"
#include "diagnose/explain.h"

typedef aq_status judge(const void *target, const aqi_request *request, aq_answer *out);

static aq_status parse_and_judge(judge *judge_target, const void *target, const char *expression,
                                 aq_answer *out)
{
    aqi_request request = {0};
    aqi_syntax_error error;
    if (!out)
        return AQ_BAD_ARGUMENT;
    out->truth = AQ_UNKNOWN;
    out->count = 0;
    if (!target || !expression)
        return aqi_with_reason(AQ_BAD_ARGUMENT, "", out->reason);
    aqi_result parsed = aqi_expression_parse(expression, &request.requirement, &error);
    if (parsed != AQI_RESULT_YES)
        return aqi_refuse_syntax(parsed, "expression", &error, out->reason);
    aq_status status = judge_target(target, &request, out);
    aqi_request_free(&request);
    return status;
}

static aq_status judge_scope(const aqi_scope *scope, aq_answer *out)
{
    aqi_verdict verdict = aqi_check(scope);
    if (verdict.result == AQI_RESULT_YES)
        out->truth = AQ_YES;
    if (verdict.result == AQI_RESULT_NO)
        out->truth = AQ_NO;
    out->count = (uint32_t)verdict.matches;
    return aqi_with_reason(aqi_status_of(verdict.result), aqi_explain_verdict(scope, &verdict).text,
                           out->reason);
}

static aq_status judge_inventory(const void *target, const aqi_request *request, aq_answer *out)
{
    const aq_inventory *inventory = target;
    aqi_scope scope = aqi_scope_of(inventory->judged, request);
    aqi_syntax_error error;
    aqi_result parsed = aqi_read_selector_variable(&inventory->machine, &scope.variable, &error);
    if (parsed != AQI_RESULT_YES)
        return aqi_refuse_syntax(parsed, aqi_selector_variable(), &error, out->reason);
    aq_status status = judge_scope(&scope, out);
    aqi_scope_free(&scope);
    return status;
}

static aq_status judge_subject(const aqi_subject *subject, const aqi_expression *expression,
                               aq_answer *out)
{
    aqi_sentence why = {""};
    out->truth = aqi_expression_value(expression, subject);
    out->count = out->truth == AQ_YES;
    if (out->truth != AQ_YES)
        why = aqi_explain_subject(expression, subject, out->truth);
    bool is_fault = out->truth == AQ_UNKNOWN && subject->view &&
                    aqi_undecided_verdict(expression, subject->view).result == AQI_RESULT_FAULT;
    return aqi_with_reason(is_fault ? AQ_DRIVER_ERROR : AQ_OK, why.text, out->reason);
}

static aq_status judge_device(const void *target, const aqi_request *request, aq_answer *out)
{
    const aq_device *device = target;
    const aqi_inventory *inventory = device->inventory->judged;
    if (device->sighting) {
        aqi_subject subject = aqi_subject_of_view(inventory, device->sighting);
        return judge_subject(&subject, &request->requirement, out);
    }
    aqi_scope scope = aqi_scope_of(inventory, request);
    scope.types = AQI_ALL_TYPES;
    scope.only_device = device->whole;
    return judge_scope(&scope, out);
}

static aq_status judge_handle_with(aqi_handle handle, aqi_handle_sources sources,
                                   const aqi_request *request, aq_answer *out)
{
    const aq_device *device;
    aq_status status = aqi_device_from_handle(handle, sources, &device);
    if (status != AQ_OK)
        return aqi_with_reason(status, "", out->reason);
    status = judge_device(device, request, out);
    aq_device_free(device);
    return status;
}

/* The kernel and NVML cost far more than the handle's own runtime. So they are asked only in doubt,
 * or for a figure, which must be the same as the command's. */
static aq_status judge_handle(const void *target, const aqi_request *request, aq_answer *out)
{
    const aqi_handle *handle = target;
    if (aqi_request_compares_properties(request))
        return judge_handle_with(*handle, AQI_WITH_SYSTEM, request, out);
    aq_status status = judge_handle_with(*handle, AQI_RUNTIME_ALONE, request, out);
    if (out->truth != AQ_UNKNOWN || status == AQ_NO_MEMORY)
        return status;
    return judge_handle_with(*handle, AQI_WITH_SYSTEM, request, out);
}

static aq_status judge_name(const void *name, const aqi_request *request, aq_answer *out)
{
    aqi_part part;
    aqi_sentence problem;
    if (!aqi_one_architecture_parse(name, &part, &problem))
        return aqi_with_reason(AQ_BAD_ARGUMENT, problem.text, out->reason);
    aqi_subject subject = aqi_subject_of_part(&part);
    return judge_subject(&subject, &request->requirement, out);
}

static aq_status check_handle(aqi_handle handle, const char *expression, aq_answer *out)
{
    return parse_and_judge(judge_handle, &handle, expression, out);
}

aq_status aq_check_ze(struct _ze_device_handle_t *device, const char *expression, aq_answer *out)
{
    return check_handle(aqi_ze_handle(device), expression, out);
}

aq_status aq_check_cl(struct _cl_device_id *device, const char *expression, aq_answer *out)
{
    return check_handle(aqi_cl_handle(device), expression, out);
}

aq_status aq_check_cuda(int ordinal, const char *expression, aq_answer *out)
{
    return check_handle(aqi_cuda_handle(ordinal), expression, out);
}

aq_status aq_check_hip(int ordinal, const char *expression, aq_answer *out)
{
    return check_handle(aqi_hip_handle(ordinal), expression, out);
}

aq_status aq_check_device(const aq_device *device, const char *expression, aq_answer *out)
{
    return parse_and_judge(judge_device, device, expression, out);
}

aq_status aq_check_inventory(const aq_inventory *inventory, const char *expression, aq_answer *out)
{
    return parse_and_judge(judge_inventory, inventory, expression, out);
}

aq_status aq_check_name(const char *architecture, const char *expression, aq_answer *out)
{
    return parse_and_judge(judge_name, architecture, expression, out);
}
