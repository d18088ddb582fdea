/* `list` for people, and its ids. */
#include "cli/format/formats.h"

#include "diagnose/reasons.h"
#include "facts/record.h"

#include <string.h>

static aqi_sentence memory_text(const aq_memory *memory)
{
    if (memory->total == AQ_SIZE_UNKNOWN)
        return aqi_say("memory unknown");
    if (memory->free == AQ_SIZE_UNKNOWN)
        return aqi_say("memory %s, free unknown", aqi_size_text(memory->total).text);
    return aqi_say("memory %s, %s free", aqi_size_text(memory->total).text,
                   aqi_size_text(memory->free).text);
}

static const char *hidden_mark(const listing *l, const aqi_entry *view)
{
    return view_is_hidden(l, view) ? " (hidden by " SELECTOR_VARIABLE ")" : "";
}

static void print_view(const listing *l, const aqi_entry *view)
{
    const char *driver = aqi_view_driver(view);
    aqi_name ip = ip_version_text(view);
    const char *remark = view->facts->ip_version == 0                      ? " (not reported)"
                         : aqi_is_old_ip_encoding(view->facts->ip_version) ? " (old encoding)"
                                                                           : "";
    print_line("  [%s] driver %s%s%s", view_id(view).text, *driver ? driver : "unknown",
               *ip.text ? aqi_say(", IP %s%s", ip.text, remark).text : "", hidden_mark(l, view));
}

static void print_indented(void *unused, const char *line)
{
    (void)unused;
    print_line("    %s", line);
}

static void print_remarks(const listing *l, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    reason no_name = reason_for_no_name(device),
           obstacle = reason_for_obstacle(l->inventory, device);
    if (no_name.code && identity->type == AQI_TYPE_GPU)
        print_line("  architecture %s", reason_in_full(&no_name).text);
    if (identity->evidence == AQI_BY_PCI_ID && device->first_view)
        print_line("  named by its PCI id");
    if (aqi_part_is_named(&identity->conflict))
        print_line("  conflict: a weaker fact says %s; see archquery doctor",
                   aqi_part_name(&identity->conflict).text);
    if (obstacle.code && device->obstacle != AQI_NOT_ASKED)
        print_line("  %s: %s", device->usable == AQ_NO ? "not usable" : "perhaps not usable",
                   reason_in_full(&obstacle).text);
}

static void print_device(const listing *l, const aqi_device *device)
{
    const char *name = aqi_product_name(&device->facts);
    aqi_sentence ids = aqi_say("[%04x:%04x]", (unsigned)device->facts.vendor_id,
                               (unsigned)device->facts.device_id);
    print_line("%s  %s%s%s  %s", device->arch_name.text, aqi_type_names[device->identity.type],
               *device->pci_text.text ? "  " : "", device->pci_text.text,
               *name            ? name
               : device->kernel ? ids.text
                                : "");
    if (device->memory.total != AQ_SIZE_UNKNOWN)
        print_line("  %s", memory_text(&device->memory).text);
    size_t index = 0;
    for (const aqi_entry *tile = NULL; (tile = aqi_next_tile(device, tile));)
        print_line("  tile %zu: %s", index++, memory_text(&tile->memory).text);
    for (const aqi_entry *view = NULL; (view = next_view(l, device, view));)
        print_view(l, view);
    print_remarks(l, device);
    if (l->verbose) {
        char description[4096];
        aq_describe_device(&device->head, description, sizeof description);
        aqi_each_item(description, "\n", print_indented, NULL);
    }
}

static void print_source(const aq_inventory *inventory, aqi_source source)
{
    const aqi_source_outcome *outcome = &inventory->sources[source];
    const char *name = aqi_source_names[source];
    reason why = reason_for_source(inventory, source);
    if (why.code)
        print_line("  %-10s  %-9s  %s", name, state_names[outcome->state],
                   outcome->state >= AQI_ERROR ? reason_in_full(&why).text : why.what.text);
    else
        print_line("  %-10s  %s", name, state_names[outcome->state]);
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        if (report->source == source && report != outcome->report && report->state >= AQI_ERROR)
            print_line("  %-10s  %-9s  %s", name, state_names[report->state],
                       reason_for_report(report).what.text);
    }
}

void print_text(const listing *l)
{
    size_t index = 0;
    if (!next_gpu(l, &index))
        print_line("%s", l->scope.select->count || l->scope.where->count ? "No GPU matches."
                         : aqi_inventory_is_complete(l->inventory)
                             ? "No GPU found."
                             : "No GPU found, but the list is incomplete.");
    index = 0;
    for (const aqi_device *device; (device = next_device(l, &index));)
        print_device(l, device);
    print_line("%s", "");
    print_line("Sources:");
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        if (l->inventory->sources[source].asked)
            print_source(l->inventory, source);
}

void print_ids(const listing *l)
{
    for (size_t i = 0; i < l->inventory->view_count; i++) {
        const aqi_entry *view = l->inventory->views[i];
        if (scope_has_view(&l->scope, view) == AQ_YES)
            print_line("[%s] %s %s%s", view_id(view).text, view->device->arch_name.text,
                       aqi_product_name(view->facts), hidden_mark(l, view));
    }
}
