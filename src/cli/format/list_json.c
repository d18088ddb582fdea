/* `list` as JSON. */
#include "cli/format/formats.h"

#include "cli/format/json.h"
#include "diagnose/reasons.h"
#include "facts/record.h"

#include <string.h>

static void print_memory(const aq_memory *memory)
{
    json_open("memory", '{');
    json_number("total", memory->total);
    json_number("free", memory->free);
    json_text("reason", memory->reason);
    json_close('}');
}

static void print_view(const listing *l, const aqi_entry *view)
{
    const aqi_facts *facts = view->facts;
    aqi_vendor vendor = view->identity.part.vendor;
    json_open(NULL, '{');
    json_text("id", view_id(view).text);
    json_text("ip_version", facts->ip_version > 0 && !aqi_is_old_ip_encoding(facts->ip_version)
                                ? ip_version_text(view).text
                                : NULL);
    json_hex("ip_version_raw", facts->ip_version, 8);
    json_truth("ip_zero", subject_of_view(l->inventory, view).ip_zero);
    if (vendor == AQI_NVIDIA && facts->compute_capability > 0)
        json_text("compute_capability",
                  aqi_code_text(vendor, (uint32_t)facts->compute_capability).text);
    if (vendor == AQI_AMD && strncmp(facts->name, "gfx", 3) == 0)
        json_text("target_id", facts->name);
    json_text("driver", aqi_view_driver(view));
    json_text("platform", facts->platform_name);
    json_text("identified_by", aqi_evidence_name(view->identity.evidence));
    json_text("hidden_by", view_is_hidden(l, view) ? SELECTOR_VARIABLE : NULL);
    if (l->verbose) {
        print_memory(&view->memory);
        json_features(&view->features);
    }
    json_close('}');
}

static void print_reason(const char *key, const reason *r)
{
    json_text(key, r->code ? reason_in_full(r).text : NULL);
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
    reason no_name = reason_for_no_name(device);
    print_reason("reason", &no_name);
    json_text("conflict", aqi_part_is_named(&identity->conflict)
                              ? aqi_part_name(&identity->conflict).text
                              : NULL);
    json_text("type", aqi_type_names[identity->type]);
    json_text("name", aqi_product_name(&device->facts));
}

static void print_device(const listing *l, const aqi_device *device)
{
    const aqi_facts *facts = &device->facts;
    /* A CPU runtime puts a CPUID signature there, and some drivers garbage. */
    bool has_pci_id =
        device->identity.type != AQI_TYPE_CPU && facts->device_id > 0 && facts->device_id <= 0xffff;
    json_open(NULL, '{');
    print_identity(device);
    json_text("pci", device->pci_text.text);
    json_text("uuid", device->uuid_text.text);
    json_hex("vendor_id", facts->vendor_id ? facts->vendor_id : AQI_NONE, 4);
    json_hex("device_id", has_pci_id ? facts->device_id : AQI_NONE, 4);
    json_text("kernel_driver", facts->kernel_driver);
    json_truth("accessible", device->accessible);
    json_truth("usable", device->usable);
    reason obstacle = reason_for_obstacle(l->inventory, device);
    print_reason("obstacle", &obstacle);
    print_memory(&device->memory);
    json_features(&device->features);
    json_open("tiles", '[');
    for (const aqi_entry *tile = NULL; (tile = aqi_next_tile(device, tile));) {
        json_open(NULL, '{');
        json_text("view", tile->is_view ? view_id(tile).text : NULL);
        print_memory(&tile->memory);
        json_close('}');
    }
    json_close(']');
    json_open("views", '[');
    for (const aqi_entry *view = NULL; (view = next_view(l, device, view));)
        print_view(l, view);
    json_close(']');
    json_close('}');
}

static void print_source(const aq_inventory *inventory, aqi_source source)
{
    reason why = reason_for_source(inventory, source);
    json_open(NULL, '{');
    json_text("name", aqi_source_names[source]);
    json_text("status", state_names[inventory->sources[source].state]);
    print_reason("reason", &why);
    json_open("drivers", '[');
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        if (report->source != source || !*report->driver)
            continue;
        why = reason_for_report(report);
        json_open(NULL, '{');
        json_text("library", report->driver);
        json_text("status", state_names[report->state]);
        print_reason("reason", &why);
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static void print_pairs(const char *key, const aqi_machine *machine, aqi_note_kind kind)
{
    json_open(key, '{');
    for (size_t i = 0; i < machine->note_count; i++) {
        const char *pair = machine->notes[i].text;
        if (machine->notes[i].kind != kind)
            continue;
        size_t length = strcspn(pair, "=");
        json_string(aqi_say("%.*s", (int)length, pair).text, pair + length + 1);
    }
    json_close('}');
}

void print_json_members(const listing *l)
{
    const aq_inventory *inventory = l->inventory;
    json_flag("complete", aqi_inventory_is_complete(inventory));
    json_text("host", inventory->machine->host);
    print_pairs("labels", inventory->machine, AQI_NOTE_LABEL);
    print_pairs("variables", inventory->machine, AQI_NOTE_VARIABLE);
    json_open("devices", '[');
    size_t index = 0;
    for (const aqi_device *device; (device = next_device(l, &index));)
        print_device(l, device);
    json_close(']');
    json_open("sources", '[');
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        if (inventory->sources[source].asked)
            print_source(inventory, source);
    json_close(']');
}
