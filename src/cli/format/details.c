/* `list --verbose` and `list --format ids`, which both show each view. */
#include "cli/format/formats.h"

#include "cli/layout/table.h"

static const indents under_device = {INDENT_STEP, 2 * INDENT_STEP};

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
    print_wrapped(under_device, STYLE_PLAIN, "[%s] driver %s%s%s", aqi_view_id(view).text,
                  *driver ? driver : "unknown", ip_remark(view).text, hidden_mark(l, view).text);
}

static void print_remarks(const listing *l, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    aqi_reason no_name = aqi_reason_for_no_name(device),
               obstacle = aqi_reason_for_obstacle(l->inventory, device);
    if (no_name.code && identity->type == AQI_TYPE_GPU)
        print_wrapped(under_device, STYLE_WARNING, "architecture %s",
                      aqi_reason_in_full(&no_name).text);
    if (identity->evidence == AQI_BY_PCI_ID && device->main_view)
        print_line("  named by its PCI id");
    if (aqi_part_is_named(&identity->conflict))
        print_wrapped(under_device, STYLE_WARNING, "%s", conflict_text(device).text);
    if (obstacle.code && device->obstacle != AQI_NOT_ASKED)
        print_wrapped(under_device, STYLE_WARNING, "%s: %s", lead_of_obstacle(device),
                      aqi_reason_in_full(&obstacle).text);
}

static void print_title(const aqi_device *device)
{
    phrase title = phrase_of(STYLE_NAME, device->arch_name.text);
    phrase_join(&title, "  ", STYLE_PLAIN, aqi_type_names[device->identity.type]);
    if (*device->pci_text.text)
        phrase_join(&title, "  ", STYLE_PLAIN, device->pci_text.text);
    phrase_join(&title, "  ", STYLE_STRONG, aqi_device_name(device).text);
    print_paragraph(stdout, (indents){0, under_device.rest}, &title);
}

static void print_device(const listing *l, const aqi_device *device)
{
    char description[4096];
    print_title(device);
    if (device->memory.total != AQ_SIZE_UNKNOWN)
        print_line("  %s", memory_text(&device->memory).text);
    for (const aqi_sighting *tile = NULL; (tile = aqi_next_tile(device, tile));)
        print_line("  tile %d: %s", (int)number_of_tile(tile), memory_text(&tile->memory).text);
    for (const aqi_sighting *view = NULL; (view = next_listed_view(l, device, view));)
        print_view(l, view);
    print_remarks(l, device);
    aqi_describe(&device->facts, &device->identity, &device->features, &device->memory, description,
                 sizeof description);
    print_indented(under_device.rest, description);
}

static void add_source(table *t, const aqi_report *report, aqi_state state, const char *reason)
{
    style look = state == AQI_OK ? STYLE_GOOD : STYLE_PLAIN;
    phrase_put(table_add_cell(t), STYLE_PLAIN, aqi_report_name(report));
    phrase_put(table_add_cell(t), aqi_has_failed(state) ? STYLE_BAD : look, aqi_state_names[state]);
    phrase_put(table_add_cell(t), STYLE_PLAIN, reason);
}

static void print_sources(const aqi_inventory *inventory)
{
    table t = {.indent = INDENT_STEP};
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_WRAPPING);
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
        aqi_reason why = aqi_reason_for_outcome(inventory, source);
        add_source(&t, outcome->report, outcome->state,
                   aqi_has_failed(outcome->state) ? aqi_reason_in_full(&why).text : why.what.text);
        for (const aqi_report *other = NULL;
             (other = next_other_failure(inventory, source, other));)
            add_source(&t, other, other->state, aqi_reason_for_report(inventory, other).what.text);
    }
    print_line("%s", "");
    print_wrapped((indents){0}, STYLE_STRONG, "Sources:");
    print_table(&t);
}

void print_details(const listing *l)
{
    size_t index = 0;
    if (!listing_has_gpu(l))
        print_wrapped((indents){0}, STYLE_STRONG, "%s", no_gpu_text(l).text);
    for (const aqi_device *device; (device = aqi_scope_next_device(&l->scope, &index));)
        print_device(l, device);
    print_sources(l->inventory);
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
