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

bool aqi_request_compares_properties(const aqi_request *request)
{
    return aqi_expression_mentions(&request->where, AQI_NODE_PROPERTY) ||
           aqi_expression_mentions(&request->requirement, AQI_NODE_PROPERTY) ||
           aqi_expression_mentions(&request->expectation, AQI_NODE_PROPERTY);
}

aqi_scope aqi_scope_of(const aqi_inventory *inventory, const aqi_request *request)
{
    unsigned named = request->select.types | request->where.types | request->requirement.types |
                     request->expectation.types;
    return (aqi_scope){.inventory = inventory, .request = request, .types = AQI_GPUS | named};
}

aqi_scope aqi_scope_without_variable(const aqi_scope *scope)
{
    aqi_scope copy = *scope;
    copy.variable = (aqi_selector){0};
    return copy;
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

/* The order that DPC++ is likely to list one vendor's GPUs in. */
static bool is_listed_before(const aqi_device *a, const aqi_device *b)
{
    int order = aqi_order(a->facts.kfd_node, b->facts.kfd_node);
    if (!order)
        order = aqi_order(a->features.has & AQ_FEATURE_INTEGRATED,
                          b->features.has & AQ_FEATURE_INTEGRATED);
    return order ? order < 0 : a->facts.pci < b->facts.pci;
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
            is_listed_before(other, device))
            seen.number++;
    }
    return aqi_selector_takes(selector, &seen);
}

aqi_selectable aqi_selectable_view(const aqi_sighting *view)
{
    /* Intel's OpenCL splits a card as its Level Zero does, though we list only Level Zero's tiles.
     */
    return (aqi_selectable){view->source->name, view->device->identity.type, (long)view->number,
                            view->device->main_view->subdevice_count};
}

bool aqi_selector_takes_view(const aqi_selector *selector, const aqi_inventory *inventory,
                             const aqi_sighting *view)
{
    if (!selector->terms.count)
        return true;
    const aqi_source *own = aqi_main_runtime(aqi_vendor_of(view->device));
    if (own->is_missing_from_old_records && !(inventory->asked & own->bit) &&
        aqi_selector_names(selector, own->name))
        return takes_through_own_backend(selector, inventory, view->device);
    aqi_selectable seen = aqi_selectable_view(view);
    return aqi_selector_takes(selector, &seen);
}

bool aqi_scope_admits(const aqi_scope *scope, const aqi_device *device)
{
    const char *allotted = scope->request->allotted;
    if (scope->only_device)
        return device == scope->only_device;
    if (!allotted || !aqi_is_gpu(device) || aqi_list_has(allotted, aqi_device_key(device).text))
        return true;
    const aqi_sighting *view = aqi_next_view(device, NULL);
    while (view && !aqi_keys_cover_view(allotted, view))
        view = aqi_next_view(device, view);
    return view != NULL;
}

static bool admits_view(const aqi_scope *scope, const aqi_sighting *view)
{
    const char *allotted = scope->request->allotted;
    if (allotted && aqi_is_gpu(view->device))
        return aqi_keys_cover_view(allotted, view);
    return aqi_scope_admits(scope, view->device);
}

/* Whoever names a runtime wants that runtime's masks alone to count. */
static bool overlooks_other_masks(const aqi_scope *scope, const aqi_source *runtime)
{
    const aqi_request *request = scope->request;
    return scope->shows_hidden ||
           (request->requirement.runtimes | request->where.runtimes) & runtime->bit ||
           aqi_selector_names(&request->select, runtime->name) ||
           aqi_selector_names(&scope->variable, runtime->name);
}

bool aqi_scope_may_reach(const aqi_scope *scope, const aqi_device *device,
                         const aqi_source *runtime)
{
    if (device->hidden_from & runtime->bit)
        return false;
    return !device->mask || overlooks_other_masks(scope, runtime);
}

aq_truth aqi_scope_has_view(const aqi_scope *scope, const aqi_sighting *view)
{
    const aqi_request *request = scope->request;
    if (!aqi_scope_has_type(scope, view->device->identity.type) || !admits_view(scope, view))
        return AQ_NO;
    if (view->hidden_by && !overlooks_other_masks(scope, view->source))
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
