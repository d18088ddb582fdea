/* A device's values by key. */
#include "api/inventory.h"

#include "api/status.h"
#include "diagnose/reasons.h"
#include "util/suggest.h"

#include <stdio.h>

/* Each gives "" for what is unknown. The text lasts as long as the inventory. */
typedef const char *lasting_text(const aq_device *device);

static const char *arch_text(const aq_device *device)
{
    return device->whole->arch_name.text;
}

static const char *type_text(const aq_device *device)
{
    return aqi_type_names[device->whole->identity.type];
}

static const char *name_text(const aq_device *device)
{
    const char *own = device->sighting ? aqi_product_name(device->sighting->facts) : "";
    return *own ? own : aqi_product_name(&device->whole->facts);
}

static const char *pci_text(const aq_device *device)
{
    return device->whole->pci_text.text;
}

static const char *uuid_text(const aq_device *device)
{
    return device->whole->uuid_text.text;
}

static const char *runtime_text(const aq_device *device)
{
    return device->sighting ? device->sighting->source->name : "";
}

static const char *driver_text(const aq_device *device)
{
    return device->sighting ? aqi_view_driver(device->sighting) : aqi_device_driver(device->whole);
}

static const char *api_version_text(const aq_device *device)
{
    const aqi_sighting *view = device->sighting ? device->sighting : device->whole->main_view;
    return view ? aqi_view_api_version(view) : "";
}

static const char *kernel_driver_text(const aq_device *device)
{
    return device->whole->facts.kernel_driver;
}

static const char *identified_by_text(const aq_device *device)
{
    const aqi_identity *identity =
        device->sighting ? &device->sighting->identity : &device->whole->identity;
    return identity->evidence ? aqi_evidence_name(identity->evidence) : "";
}

static aqi_sentence make_id(const aq_device *device)
{
    const aqi_sighting *view = device->sighting;
    if (!view)
        return aqi_say("%s", aqi_device_id(device->whole).text);
    bool has_number = view->is_view && !device->inventory->machine.is_one_handle;
    return aqi_say("%s", has_number ? aqi_view_id(view).text : "");
}

static aqi_sentence make_obstacle(const aq_device *device)
{
    aqi_reason reason = aqi_reason_for_obstacle(device->inventory->judged, device->whole);
    return aqi_reason_in_full(&reason);
}

static aqi_sentence make_reason(const aq_device *device)
{
    aqi_reason reason = aqi_reason_for_no_name(device->whole);
    return aqi_reason_in_full(&reason);
}

/* What was judged of a device. The keys after these are the SHOWN rows of facts/properties.h. */
static const struct {
    const char *key;
    lasting_text *text;
    aqi_sentence (*make)(const aq_device *device);
} judged_keys[] = {
    {"arch", arch_text, NULL},
    {"type", type_text, NULL},
    {"name", name_text, NULL},
    {"pci", pci_text, NULL},
    {"uuid", uuid_text, NULL},
    {"runtime", runtime_text, NULL},
    {"driver", driver_text, NULL},
    {"kernel_driver", kernel_driver_text, NULL},
    {"identified_by", identified_by_text, NULL},
    {"api_version", api_version_text, NULL},
    {"id", NULL, make_id},
    {"obstacle", NULL, make_obstacle},
    {"reason", NULL, make_reason},
};

const char *aq_device_text(const aq_device *device, const char *key)
{
    for (size_t i = 0; device && key && i < AQI_COUNT(judged_keys); i++)
        if (judged_keys[i].text && aqi_equal(key, judged_keys[i].key) &&
            *judged_keys[i].text(device))
            return judged_keys[i].text(device);
    return NULL;
}

const char *aq_property_at(size_t index)
{
    if (index < AQI_COUNT(judged_keys))
        return judged_keys[index].key;
    const aqi_field *property = aqi_next_shown_property(NULL);
    for (index -= AQI_COUNT(judged_keys); property && index; index--)
        property = aqi_next_shown_property(property);
    return property ? property->key : NULL;
}

static aq_status give_text(const char *text, aq_value *out)
{
    AQI_COPY(out->text, text);
    return *text ? AQ_OK : AQ_NOT_REPORTED;
}

static aq_status give_property(const aq_device *device, const aqi_field *property, aq_value *out)
{
    const aqi_facts *facts =
        device->sighting ? aqi_facts_with(device->sighting, property) : &device->whole->facts;
    aqi_name scratch;
    out->number = aqi_property_number(property, facts);
    return give_text(aqi_property_text(property, facts, &scratch), out);
}

static aq_status refuse_key(const char *key, aq_value *out)
{
    aqi_suggestion nearest = aqi_suggestion_for(key);
    for (size_t i = 0; aq_property_at(i); i++)
        aqi_suggestion_offer(&nearest, aq_property_at(i));
    return aqi_with_reason(
        AQ_BAD_ARGUMENT,
        aqi_say("unknown key '%s'%s", key, aqi_suggestion_text(&nearest).text).text, out->text);
}

aq_status aq_device_property(const aq_device *device, const char *key, aq_value *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    out->number = AQ_NO_NUMBER;
    if (!device || !key)
        return aqi_with_reason(AQ_BAD_ARGUMENT, "", out->text);
    aqi_name wanted = aqi_fold(key);
    for (size_t i = 0; i < AQI_COUNT(judged_keys); i++) {
        if (!aqi_equal(wanted.text, judged_keys[i].key))
            continue;
        if (judged_keys[i].text)
            return give_text(judged_keys[i].text(device), out);
        return give_text(judged_keys[i].make(device).text, out);
    }
    for (const aqi_field *property = NULL; (property = aqi_next_shown_property(property));)
        if (aqi_equal(wanted.text, property->key))
            return give_property(device, property, out);
    return refuse_key(key, out);
}
