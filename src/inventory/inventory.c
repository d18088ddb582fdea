/* Questions about an inventory that is built. */
#include "inventory/inventory.h"

#include "catalog/products.h"
#include "visibility/model.h"

#include <inttypes.h>
#include <stdio.h>

bool aqi_was_asked(const aqi_inventory *inventory, const aqi_report *report)
{
    return inventory->asked & report->source->bit;
}

const aqi_source *aqi_next_outcome(const aqi_inventory *inventory, const aqi_source *previous)
{
    if (previous == &aqi_later_source)
        return NULL;
    const aqi_source *next = aqi_next_source(inventory->asked, previous);
    if (!next && aqi_has_failed(aqi_outcome_of(inventory, aqi_later_source.bit)->state))
        return &aqi_later_source;
    return next;
}

static bool any_outcome(const aqi_inventory *inventory, bool (*test)(aqi_state))
{
    for (size_t i = 0; i < AQI_MAX_SOURCES; i++)
        if (test(inventory->outcomes[i].state))
            return true;
    return false;
}

bool aqi_inventory_is_complete(const aqi_inventory *inventory)
{
    return !any_outcome(inventory, aqi_has_failed);
}

bool aqi_any_source_gave_no_answer(const aqi_inventory *inventory)
{
    return any_outcome(inventory, aqi_gave_no_answer);
}

bool aqi_kernel_shows_every_gpu(const aqi_inventory *inventory)
{
    aqi_state state = aqi_outcome_of(inventory, AQ_SCAN_KERNEL)->state;
    if (state != AQI_OK && state != AQI_NO_DEVICE)
        return false;
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (!inventory->devices[i]->kernel)
            return false;
    /* Under WSL and on a Jetson, the GPU is not on the PCI bus. */
    return !aqi_machine_has_trait(inventory->machine, "wsl") &&
           !aqi_machine_has_trait(inventory->machine, "tegra");
}

const aqi_sighting *aqi_next_view(const aqi_device *device, const aqi_sighting *previous)
{
    const aqi_sighting *next = previous ? previous->next : device->sightings;
    while (next && !next->is_view)
        next = next->next;
    return next;
}

static bool is_tile(const aqi_sighting *sighting)
{
    const aqi_sighting *main_view = sighting->device->main_view;
    if (!main_view || !aqi_same_platform(sighting, main_view))
        return false;
    return sighting->facts->tile != AQI_NONE || aqi_tile_of(sighting->facts) != AQI_NONE;
}

const aqi_sighting *aqi_next_tile(const aqi_device *device, const aqi_sighting *previous)
{
    const aqi_sighting *next = previous ? previous->next : device->sightings;
    while (next && !is_tile(next))
        next = next->next;
    return next;
}

const aqi_sighting *aqi_view_through(const aqi_device *device, const aqi_source *runtime)
{
    const aqi_sighting *view = aqi_next_view(device, NULL);
    while (view && view->source != runtime)
        view = aqi_next_view(device, view);
    return view;
}

const char *aqi_view_driver(const aqi_sighting *view)
{
    if (*view->facts->driver_version || !view->source->omits_driver_version)
        return view->facts->driver_version;
    for (const aqi_sighting *other = view->device->sightings; other; other = other->next)
        if (other->source->kind != AQI_RUNTIME && *other->facts->driver_version)
            return other->facts->driver_version;
    return "";
}

const char *aqi_device_driver(const aqi_device *device)
{
    const char *version = device->main_view ? aqi_view_driver(device->main_view) : "";
    return *version ? version : device->facts.driver_version;
}

/* The version in a runtime's report is that of its API. Older records have only this one. */
const char *aqi_view_api_version(const aqi_sighting *view)
{
    return *view->facts->api_version ? view->facts->api_version : view->report->version;
}

const char *aqi_api_version(const aqi_machine *machine, const aqi_device *device,
                            const aqi_source *runtime)
{
    const aqi_sighting *view = aqi_view_through(device, runtime);
    if (view)
        return aqi_view_api_version(view);
    /* A runtime tells its version even where it then shows no GPU. */
    for (size_t i = 0; runtime->vendor == aqi_vendor_of(device) && i < machine->reports.count; i++)
        if (machine->reports.items[i].source == runtime)
            return machine->reports.items[i].version;
    return "";
}

aq_truth aqi_view_has_ip_zero(const aqi_sighting *view)
{
    if (aqi_vendor_of(view->device) != AQI_INTEL || view->facts->ip_version > 0)
        return AQ_NO;
    if (view->is_third_party) /* only Intel's own drivers have an IP version to give */
        return AQ_NO;
    /* A query that failed is a fault, and says nothing about IP 0. */
    return view->facts->code_error == AQI_NONE ? AQ_YES : AQ_UNKNOWN;
}

const aqi_facts *aqi_facts_with(const aqi_sighting *sighting, const aqi_field *property)
{
    aqi_name scratch;
    /* A sum is the card's, and would be too much for one of its tiles. */
    if (property->merge == AQI_MERGE_SUM)
        return sighting->covers_whole_card ? &sighting->device->facts : sighting->facts;
    if (*aqi_property_text(property, sighting->facts, &scratch))
        return sighting->facts;
    return &sighting->device->facts;
}

aqi_id_text aqi_uuid_in_masks(const aqi_facts *facts)
{
    aqi_id_text uuid = {""};
    if (*facts->unique_id)
        AQI_COPY(uuid.text, aqi_has_unique_id(facts) ? facts->unique_id : AQI_NO_UUID);
    else if (facts->uuid.known)
        uuid = aqi_uuid_text(&facts->uuid);
    return uuid;
}

aqi_id_text aqi_view_id(const aqi_sighting *view)
{
    aqi_id_text id;
    snprintf(id.text, sizeof id.text, "%s:%s:%u", view->source->name,
             aqi_type_names[view->device->identity.type], view->number);
    return id;
}

aqi_id_text aqi_device_id(const aqi_device *device)
{
    if (device->facts.pci != AQI_NONE)
        return device->pci_text;
    if (device->main_view)
        return aqi_view_id(device->main_view);
    return device->facts.uuid.known ? device->uuid_text : (aqi_id_text){"unlocated"};
}

aqi_id_text aqi_device_key(const aqi_device *device)
{
    aqi_id_text key = aqi_device_id(device);
    for (char *mark = key.text; (mark = strpbrk(mark, ":.-"));)
        *mark = '_';
    return key;
}

aqi_name aqi_view_key(const aqi_sighting *view)
{
    aqi_name key;
    aqi_buffer out = AQI_BUFFER_OVER(key.text);
    aqi_buffer_put(&out, aqi_device_key(view->device).text);
    if (view->piece != AQI_NONE)
        aqi_buffer_print(&out, "_part_%x", (unsigned)view->piece);
    return key;
}

bool aqi_keys_cover_view(const char *keys, const aqi_sighting *view)
{
    return aqi_list_has(keys, aqi_device_key(view->device).text) ||
           aqi_list_has(keys, aqi_view_key(view).text);
}

aqi_sentence aqi_device_label(const aqi_device *device)
{
    return aqi_say("%s %s", aqi_device_id(device).text, device->arch_name.text);
}

aqi_sentence aqi_device_name(const aqi_device *device)
{
    const aqi_facts *facts = &device->facts;
    if (*aqi_product_name(facts) || !device->kernel)
        return aqi_say("%s", aqi_product_name(facts));
    aqi_sentence products =
        aqi_products_with_id(device->identity.part.arch, (uint16_t)facts->device_id);
    return aqi_say("%s%s[%04x:%04x]", products.text, *products.text ? " " : "",
                   (unsigned)facts->vendor_id, (unsigned)facts->device_id);
}

/* The memory is rounded, so that the reserves of different drivers make no other product. */
aqi_sentence aqi_device_product(const aqi_device *device)
{
    enum { MIB = 1 << 20, GIB = 1 << 30 };
    aqi_sentence name = aqi_device_name(device);
    int64_t total = device->memory.total;
    if (total == AQ_SIZE_UNKNOWN)
        return name;
    bool is_small = total < GIB;
    int64_t unit = is_small ? MIB : GIB;
    return aqi_say("%s%s%" PRId64 " %s", name.text, *name.text ? ", " : "",
                   total / unit + (total % unit >= unit / 2), is_small ? "MiB" : "GiB");
}
