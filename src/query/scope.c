#include "query/scope.h"

#include "util/truth.h"

void aqi_request_free(aqi_request *request)
{
    aqi_selector_free(&request->select);
    aqi_expression_free(&request->where);
    aqi_expression_free(&request->requirement);
    aqi_expression_free(&request->expectation);
}

bool aqi_request_filters(const aqi_request *request)
{
    return request->select.terms.count || request->where.text;
}

aqi_scope aqi_scope_of(const aqi_inventory *inventory, const aqi_request *request)
{
    unsigned named = request->select.types | request->where.types | request->requirement.types |
                     request->expectation.types;
    return (aqi_scope){.inventory = inventory, .request = request, .types = AQI_GPUS | named};
}

void aqi_scope_free(aqi_scope *scope)
{
    aqi_selector_free(&scope->variable);
}

aqi_result aqi_read_selector_variable(const aqi_machine *machine, aqi_selector *out,
                                      aqi_syntax_error *error)
{
    const char *text = aqi_machine_variable(machine, AQI_ROLE_SELECTOR, AQI_NO_VENDOR);
    *out = (aqi_selector){0};
    return text ? aqi_selector_parse(text, AQI_DPCPP_GRAMMAR, out, error) : AQI_RESULT_YES;
}

/* Numbers the GPU as its vendor's own DPC++ backend would. This serves where we have no view
 * through that backend, as on a build machine without runtimes. */
static bool takes_through_own_backend(const aqi_selector *selector, const aqi_inventory *inventory,
                                      const aqi_device *device)
{
    aqi_vendor vendor = aqi_vendor_of(device);
    aqi_selectable seen = {aqi_vendors[vendor].sycl_backend, device->identity.type, 0, 0};
    if (!selector->terms.count)
        return true;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *other = inventory->devices[i];
        if (aqi_vendor_of(other) == vendor && other->accessible != AQ_NO &&
            aqi_mask_order(other, device) < 0)
            seen.number++;
    }
    return aqi_selector_takes(selector, &seen);
}

bool aqi_selector_takes_view(const aqi_selector *selector, const aqi_inventory *inventory,
                             const aqi_sighting *view)
{
    const aqi_device *device = view->device;
    const char *own_backend = aqi_vendors[aqi_vendor_of(device)].sycl_backend;
    if (aqi_selector_names(selector, own_backend) && !aqi_source_named(own_backend))
        return takes_through_own_backend(selector, inventory, device);
    /* Intel's OpenCL splits a card as its Level Zero does, though we list only Level Zero's tiles.
     */
    aqi_selectable seen = {view->source->name, device->identity.type, (long)view->number,
                           device->main_view->subdevice_count};
    return aqi_selector_takes(selector, &seen);
}

bool aqi_scope_admits(const aqi_scope *scope, const aqi_device *device)
{
    const char *allotted = scope->request->allotted;
    if (scope->only_device)
        return device == scope->only_device;
    return !allotted || !aqi_is_gpu(device) || aqi_list_has(allotted, aqi_device_key(device).text);
}

aq_truth aqi_scope_has_view(const aqi_scope *scope, const aqi_sighting *view)
{
    const aqi_request *request = scope->request;
    if (!aqi_scope_has_type(scope, view->device->identity.type) ||
        !aqi_scope_admits(scope, view->device))
        return AQ_NO;
    if (!aqi_selector_takes_view(&request->select, scope->inventory, view) ||
        !aqi_selector_takes_view(&scope->variable, scope->inventory, view))
        return AQ_NO;
    if (!request->where.text)
        return AQ_YES;
    aqi_subject subject = aqi_subject_of_view(scope->inventory, view);
    return aqi_expression_value(&request->where, &subject);
}

static aq_truth has_device_without_views(const aqi_scope *scope, const aqi_device *device)
{
    /* --select names views, and this device has none. */
    if (!aqi_scope_has_type(scope, device->identity.type) || scope->request->select.terms.count)
        return AQ_NO;
    if (!takes_through_own_backend(&scope->variable, scope->inventory, device))
        return AQ_NO;
    aqi_subject subject = aqi_subject_of_device(scope->inventory, device);
    if (device->usable == AQ_NO) {
        subject.runtime_is_known = true;
        subject.ip_zero = AQ_NO;
    }
    return aqi_expression_value(&scope->request->where, &subject);
}

aq_truth aqi_scope_has_device(const aqi_scope *scope, const aqi_device *device)
{
    if (!device->main_view)
        return has_device_without_views(scope, device);
    aq_truth has = AQ_NO;
    for (const aqi_sighting *view = NULL; has != AQ_YES && (view = aqi_next_view(device, view));)
        has = aqi_or(has, aqi_scope_has_view(scope, view));
    return has;
}

aq_truth aqi_scope_has_unseen(const aqi_scope *scope, const aqi_subject *unseen)
{
    if (unseen->type && !aqi_scope_has_type(scope, unseen->type))
        return AQ_NO;
    if (unseen->runtime &&
        !(aqi_selector_may_take(&scope->request->select, unseen->runtime->name) &&
          aqi_selector_may_take(&scope->variable, unseen->runtime->name)))
        return AQ_NO;
    return aqi_expression_value(&scope->request->where, unseen);
}

const aqi_device *aqi_scope_next_device(const aqi_scope *scope, size_t *index)
{
    while (*index < scope->inventory->device_count) {
        const aqi_device *device = scope->inventory->devices[(*index)++];
        if (aqi_scope_has_device(scope, device) == AQ_YES)
            return device;
    }
    return NULL;
}

const aqi_device *aqi_scope_next_gpu(const aqi_scope *scope, size_t *index)
{
    const aqi_device *device = aqi_scope_next_device(scope, index);
    return device && aqi_is_gpu(device) ? device : NULL; /* GPUs come first */
}
