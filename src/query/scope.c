#include "query/scope.h"

#include <string.h>

scope scope_of(const aq_inventory *inventory, const selector *select, const expression *where,
               unsigned named_types)
{
    return (scope){.inventory = inventory,
                   .select = select,
                   .where = where,
                   .types =
                       1U << AQI_TYPE_GPU | select->named_types | where->named_types | named_types};
}

bool scope_obey_variable(scope *s, const char *prefix)
{
    const char *text = aqi_inventory_variable(s->inventory, SELECTOR_VARIABLE);
    syntax_error error;
    bool valid = !text || selector_parse(text, false, &s->variable, &error);
    if (!valid && prefix)
        complain_at(aqi_say("%s" SELECTOR_VARIABLE, prefix).text, text, &error);
    return valid;
}

void scope_free(scope *s)
{
    selector_free(&s->variable);
}

/* As the vendor's own DPC++ backend would show a GPU: we see no HIP, and a build machine may have
 * no runtime at all. */
static bool takes_as_native(const selector *s, const aq_inventory *inventory,
                            const aqi_device *device)
{
    static const int backends[AQI_VENDOR_COUNT] = {BACKEND_OTHER, AQI_LEVEL_ZERO, AQI_CUDA,
                                                   BACKEND_HIP, BACKEND_OTHER};
    aqi_vendor vendor = device->identity.part.vendor;
    selector_target target = {backends[vendor], (int)device->identity.type, 0, 0};
    if (!s->count)
        return true;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *other = inventory->devices[i];
        target.number += other->identity.part.vendor == vendor && other->accessible != AQ_NO &&
                         aqi_mask_order(other, device) < 0;
    }
    return selector_takes(s, &target);
}

bool selector_takes_view(const selector *s, const aq_inventory *inventory, const aqi_entry *view)
{
    const aqi_device *device = view->device;
    /* Intel's OpenCL splits a card as its Level Zero does. */
    selector_target target = {(int)view->source, (int)device->identity.type, (long)view->number,
                              device->first_view->subdevice_count};
    bool names_hip = false;
    for (size_t i = 0; i < s->count; i++)
        names_hip |= s->terms[i].backend == BACKEND_HIP;
    if (names_hip && device->identity.part.vendor == AQI_AMD)
        return takes_as_native(s, inventory, device);
    return selector_takes(s, &target);
}

bool scope_is_allotted(const scope *s, const aqi_device *device)
{
    return !s->allotted || device->identity.type != AQI_TYPE_GPU ||
           aqi_list_has(s->allotted, device_key(device).text);
}

aq_truth scope_has_view(const scope *s, const aqi_entry *view)
{
    if (!(s->types & 1U << view->device->identity.type) || !scope_is_allotted(s, view->device) ||
        !selector_takes_view(s->select, s->inventory, view) ||
        !selector_takes_view(&s->variable, s->inventory, view))
        return AQ_NO;
    if (!s->where->count)
        return AQ_YES;
    subject about = subject_of_view(s->inventory, view);
    return expression_value(s->where, &about);
}

aq_truth scope_has_device(const scope *s, const aqi_device *device)
{
    aq_truth has = AQ_NO;
    for (const aqi_entry *entry = device->entries; entry && has != AQ_YES; entry = entry->next)
        if (entry->is_view)
            has = aqi_or(has, scope_has_view(s, entry));
    if (device->first_view || !(s->types & 1U << device->identity.type) || s->select->count ||
        !takes_as_native(&s->variable, s->inventory, device))
        return has;
    subject about =
        subject_of_device(s->inventory, device, device->usable == AQ_NO ? NO_BACKEND : NOT_KNOWN);
    return expression_value(s->where, &about);
}

bool scope_may_have(const scope *s, const subject *unseen)
{
    if (unseen->type != NOT_KNOWN && !(s->types & 1U << unseen->type))
        return false;
    if (unseen->backend >= 0 && (!selector_may_take(s->select, unseen->backend) ||
                                 !selector_may_take(&s->variable, unseen->backend)))
        return false;
    return expression_value(s->where, unseen) != AQ_NO;
}

aqi_id_text view_id(const aqi_entry *view)
{
    aqi_id_text id;
    snprintf(id.text, sizeof id.text, "%s:%s:%u", aqi_source_names[view->source],
             aqi_type_names[view->device->identity.type], view->number);
    return id;
}

aqi_id_text device_id(const aqi_device *device)
{
    if (device->facts.pci != AQI_NONE)
        return device->pci_text;
    if (device->first_view)
        return view_id(device->first_view);
    return device->facts.uuid.known ? device->uuid_text : (aqi_id_text){"unlocated"};
}

aqi_id_text device_key(const aqi_device *device)
{
    aqi_id_text key = device_id(device);
    for (char *mark = key.text; (mark = strpbrk(mark, ":.-"));)
        *mark = '_';
    return key;
}
