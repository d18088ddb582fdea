/* `list` as JSON. */
#include "cli/format/formats.h"

#include "cli/format/json.h"
#include "diagnose/reasons.h"

static void print_memory(const aq_memory *memory)
{
    json_open("memory", '{');
    json_number("total", memory->total);
    json_number("free", memory->free);
    json_truth("shared", memory->shared);
    json_text("reason", memory->reason);
    json_close('}');
}

/* The view's, or the device's if that is NULL. */
static void print_properties(const aqi_device *device, const aqi_sighting *view)
{
    json_open("properties", '{');
    for (const aqi_field *property = NULL; (property = aqi_next_shown_property(property));) {
        const aqi_facts *facts = view ? aqi_facts_with(view, property) : &device->facts;
        aqi_name scratch;
        if (property->kind == AQI_FIELD_DECIMAL)
            json_number(property->key, aqi_property_number(property, facts));
        else
            json_text(property->key, aqi_property_text(property, facts, &scratch));
    }
    json_close('}');
}

static void print_view_as_json(const listing *l, const aqi_sighting *view)
{
    const aqi_facts *facts = view->facts;
    aqi_vendor vendor = view->identity.part.vendor;
    json_open(NULL, '{');
    json_text("id", aqi_view_id(view).text);
    json_text("ip_version", facts->ip_version > 0 && !aqi_is_old_ip_encoding(facts->ip_version)
                                ? ip_version_text(view).text
                                : NULL);
    json_hex("ip_version_raw", facts->ip_version, 8);
    json_truth("ip_zero", aqi_view_has_ip_zero(view));
    if (vendor == AQI_NVIDIA && facts->compute_capability > 0)
        json_text("compute_capability",
                  aqi_code_text(vendor, (uint32_t)facts->compute_capability).text);
    if (vendor == AQI_AMD && aqi_starts_with(facts->name, "gfx"))
        json_text("target_id", facts->name);
    json_text("driver", aqi_view_driver(view));
    json_text("api_version", aqi_view_api_version(view));
    json_text("platform", facts->platform_name);
    json_text("identified_by", aqi_evidence_name(view->identity.evidence));
    json_text("hidden_by", aqi_hider_of_view(&l->variable, l->inventory, view));
    if (l->verbose) {
        print_memory(&view->memory);
        print_properties(view->device, view);
        json_features(&view->features);
    }
    json_close('}');
}

static void print_reason(const char *key, const aqi_reason *r)
{
    json_text(key, r->code ? aqi_reason_in_full(r).text : NULL);
}

static void print_identity(const aqi_device *device)
{
    static const char *const statuses[] = {[AQ_OK] = "ok",
                                           [AQ_NOT_REPORTED] = "not_reported",
                                           [AQ_NOT_IN_TABLE] = "not_in_table",
                                           [AQ_UNSUPPORTED] = "unsupported",
                                           [AQ_DRIVER_ERROR] = "driver_error"};
    const aqi_identity *identity = &device->identity;
    json_text("arch", device->arch_name.text);
    json_text("identified_by", aqi_evidence_name(identity->evidence));
    json_text("status", statuses[identity->status]);
    aqi_reason no_name = aqi_reason_for_no_name(device);
    print_reason("reason", &no_name);
    json_text("conflict", aqi_part_is_named(&identity->conflict)
                              ? aqi_part_name(&identity->conflict).text
                              : NULL);
    json_text("type", aqi_type_names[identity->type]);
    json_text("name", aqi_product_name(&device->facts));
}

static void print_device_as_json(const listing *l, const aqi_device *device)
{
    const aqi_facts *facts = &device->facts;
    /* A CPU runtime puts a CPUID signature there, and some drivers garbage. */
    bool has_pci_id = device->identity.type != AQI_TYPE_CPU && aqi_is_pci_id(facts->device_id);
    json_open(NULL, '{');
    print_identity(device);
    json_text("pci", device->pci_text.text);
    json_text("uuid", device->uuid_text.text);
    json_hex("vendor_id", facts->vendor_id ? facts->vendor_id : AQI_NONE, 4);
    json_hex("device_id", has_pci_id ? facts->device_id : AQI_NONE, 4);
    json_text("kernel_driver", facts->kernel_driver);
    json_truth("accessible", device->accessible);
    json_truth("usable", device->usable);
    aqi_reason obstacle = aqi_reason_for_obstacle(l->inventory, device);
    print_reason("obstacle", &obstacle);
    print_memory(&device->memory);
    print_properties(device, NULL);
    json_features(&device->features);
    json_open("tiles", '[');
    for (const aqi_sighting *tile = NULL; (tile = aqi_next_tile(device, tile));) {
        json_open(NULL, '{');
        json_number("number", number_of_tile(tile));
        json_text("view", tile->is_view ? aqi_view_id(tile).text : NULL);
        print_memory(&tile->memory);
        json_close('}');
    }
    json_close(']');
    json_open("views", '[');
    for (const aqi_sighting *view = NULL; (view = next_listed_view(l, device, view));)
        print_view_as_json(l, view);
    json_close(']');
    json_close('}');
}

static void print_source(const aqi_inventory *inventory, const aqi_source *source)
{
    const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
    aqi_reason why = aqi_reason_for_outcome(inventory, source);
    json_open(NULL, '{');
    json_text("name", aqi_report_name(outcome->report));
    json_text("status", aqi_state_names[outcome->state]);
    print_reason("reason", &why);
    json_open("drivers", '[');
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (report->source != source || !*report->driver)
            continue;
        why = aqi_reason_for_report(inventory, report);
        json_open(NULL, '{');
        json_text("library", report->driver);
        json_text("status", aqi_state_names[report->state]);
        print_reason("reason", &why);
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static void print_pairs(const char *key, const aqi_pairs *pairs)
{
    json_open(key, '{');
    for (size_t i = 0; i < pairs->count; i++)
        json_string(pairs->items[i].key, pairs->items[i].value);
    json_close('}');
}

void print_json_members(const listing *l)
{
    const aqi_inventory *inventory = l->inventory;
    json_flag("complete", aqi_inventory_is_complete(inventory));
    json_text("host", inventory->machine->host);
    print_pairs("labels", &inventory->machine->labels);
    print_pairs("variables", &inventory->machine->variables);
    json_open("devices", '[');
    size_t index = 0;
    for (const aqi_device *device; (device = aqi_scope_next_device(&l->scope, &index));)
        print_device_as_json(l, device);
    json_close(']');
    json_open("sources", '[');
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));)
        print_source(inventory, source);
    json_close(']');
}

void print_json(const listing *l)
{
    json_open_document();
    print_json_members(l);
    json_close('}');
}
