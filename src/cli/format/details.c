/* `list --verbose` and `list --format ids`, which both show each view. */
#include "cli/format/formats.h"

#include "diagnose/reasons.h"

static aqi_sentence memory_text(const aq_memory *memory)
{
    if (memory->total == AQ_SIZE_UNKNOWN)
        return aqi_say("memory unknown");
    aqi_sentence total = aqi_say("memory %s%s", aqi_size_text(memory->total).text,
                                 memory->shared == AQ_YES ? " shared with the host" : "");
    if (memory->free == AQ_SIZE_UNKNOWN)
        return aqi_say("%s, free unknown", total.text);
    return aqi_say("%s, %s free", total.text, aqi_size_text(memory->free).text);
}

static aqi_sentence hidden_mark(const listing *l, const aqi_sighting *view)
{
    const char *hider = aqi_hider_of_view(&l->variable, l->inventory, view);
    return hider ? aqi_say(" (hidden by %s)", hider) : (aqi_sentence){""};
}

static aqi_sentence ip_remark(const aqi_sighting *view)
{
    aqi_name ip = ip_version_text(view);
    if (!*ip.text)
        return (aqi_sentence){""};
    if (view->facts->ip_version == 0)
        return aqi_say(", IP %s (not reported)", ip.text);
    return aqi_say(", IP %s%s", ip.text,
                   aqi_is_old_ip_encoding(view->facts->ip_version) ? " (old encoding)" : "");
}

static void print_view(const listing *l, const aqi_sighting *view)
{
    const char *driver = aqi_view_driver(view);
    print_line("  [%s] driver %s%s%s", aqi_view_id(view).text, *driver ? driver : "unknown",
               ip_remark(view).text, hidden_mark(l, view).text);
}

static void print_remarks(const listing *l, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    aqi_reason no_name = aqi_reason_for_no_name(device),
               obstacle = aqi_reason_for_obstacle(l->inventory, device);
    if (no_name.code && identity->type == AQI_TYPE_GPU)
        print_line("  architecture %s", aqi_reason_in_full(&no_name).text);
    if (identity->evidence == AQI_BY_PCI_ID && device->main_view)
        print_line("  named by its PCI id");
    if (aqi_part_is_named(&identity->conflict))
        print_line("  conflict: a weaker fact says %s; see archquery doctor",
                   aqi_part_name(&identity->conflict).text);
    if (obstacle.code && device->obstacle != AQI_NOT_ASKED)
        print_line("  %s: %s", device->usable == AQ_NO ? "not usable" : "perhaps not usable",
                   aqi_reason_in_full(&obstacle).text);
}

static void print_title(const aqi_device *device)
{
    aqi_sentence name = aqi_device_name(device);
    print_line("%s  %s%s%s  %s", device->arch_name.text, aqi_type_names[device->identity.type],
               *device->pci_text.text ? "  " : "", device->pci_text.text, name.text);
}

static void print_device(const listing *l, const aqi_device *device)
{
    print_title(device);
    if (device->memory.total != AQ_SIZE_UNKNOWN)
        print_line("  %s", memory_text(&device->memory).text);
    for (const aqi_sighting *tile = NULL; (tile = aqi_next_tile(device, tile));)
        print_line("  tile %d: %s", (int)number_of_tile(tile), memory_text(&tile->memory).text);
    for (const aqi_sighting *view = NULL; (view = next_listed_view(l, device, view));)
        print_view(l, view);
    print_remarks(l, device);
    if (l->verbose) {
        char description[4096];
        aqi_describe(&device->facts, &device->identity, &device->features, &device->memory,
                     description, sizeof description);
        print_indented("    ", description);
    }
}

static void print_source(const aqi_inventory *inventory, const aqi_source *source)
{
    const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
    const char *name = aqi_report_name(outcome->report);
    aqi_reason why = aqi_reason_for_outcome(inventory, source);
    if (why.code)
        print_line("  %-10s  %-9s  %s", name, aqi_state_names[outcome->state],
                   aqi_has_failed(outcome->state) ? aqi_reason_in_full(&why).text : why.what.text);
    else
        print_line("  %-10s  %s", name, aqi_state_names[outcome->state]);
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (report->source == source && report != outcome->report && aqi_has_failed(report->state))
            print_line("  %-10s  %-9s  %s", name, aqi_state_names[report->state],
                       aqi_reason_for_report(inventory, report).what.text);
    }
}

static const char *why_no_gpu(const listing *l)
{
    if (aqi_request_filters(l->scope.request))
        return "No GPU matches.";
    return aqi_inventory_is_complete(l->inventory) ? "No GPU found."
                                                   : "No GPU found, but the list is incomplete.";
}

void print_text(const listing *l)
{
    size_t index = 0;
    if (!aqi_scope_next_gpu(&l->scope, &index))
        print_line("%s", why_no_gpu(l));
    index = 0;
    for (const aqi_device *device; (device = aqi_scope_next_device(&l->scope, &index));)
        print_device(l, device);
    print_line("%s", "");
    print_line("Sources:");
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(l->inventory, source));)
        print_source(l->inventory, source);
}

void print_ids(const listing *l)
{
    for (size_t i = 0; i < l->inventory->view_count; i++) {
        const aqi_sighting *view = l->inventory->views[i];
        if (aqi_scope_has_view(&l->scope, view) == AQ_YES)
            print_line("[%s] %s %s%s", aqi_view_id(view).text, view->device->arch_name.text,
                       aqi_product_name(view->facts), hidden_mark(l, view).text);
    }
}
