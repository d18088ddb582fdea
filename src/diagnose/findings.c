/* What `doctor` finds about the devices and the variables. */
#include "diagnose/examination.h"

static const char *symptom_of_ip_query(const aqi_sighting *view)
{
    if (aqi_vendor_of(view->device) == AQI_INTEL && aqi_is_old_ip_encoding(view->facts->ip_version))
        return "is too old for the full IP version";
    if (aqi_view_has_ip_zero(view) == AQ_NO)
        return NULL;
    if (aqi_view_has_ip_zero(view) == AQ_UNKNOWN)
        return "failed the IP query";
    return view->facts->ip_version == AQI_NONE ? "lacks Intel's IP query"
                                               : "reports IP 0: it is too old for the IP query";
}

static bool rule_holds(aqi_examination *e, const aqi_xfail_rule *rule, const aqi_sighting *view)
{
    aqi_subject subject = aqi_subject_of_view(e->inventory, view);
    aqi_expression expression;
    aqi_syntax_error error;
    aqi_result parsed = aqi_expression_parse(rule->expression, &expression, &error);
    bool holds = parsed == AQI_RESULT_YES && aqi_expression_value(&expression, &subject) == AQ_YES;
    e->out_of_memory |= parsed == AQI_RESULT_NO_MEMORY;
    aqi_expression_free(&expression);
    return holds;
}

static void examine_ip_query(aqi_examination *e, const aqi_sighting *view)
{
    const char *symptom = symptom_of_ip_query(view), *driver = aqi_view_driver(view);
    if (!symptom)
        return;
    bool is_named = aqi_part_is_named(&view->device->identity.part);
    aqi_finding finding = {
        .severity = is_named ? AQI_NOTE : AQI_PROBLEM,
        .reason = {AQI_FINDING_IP_ZERO, {""}, {"update Intel's driver to 23.13 or later"}}};
    if (aqi_is_old_ip_encoding(view->facts->ip_version))
        finding.reason.code = AQI_FINDING_OLD_IP_ENCODING;
    aqi_buffer what = AQI_BUFFER_OVER(finding.reason.what.text);
    aqi_buffer brief = AQI_BUFFER_OVER(finding.brief.text);
    aqi_buffer_print(&what, "the driver (%s) %s", *driver ? driver : "version unknown", symptom);
    aqi_buffer_put(&brief, what.text);
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        if (!rule_holds(e, rule, view))
            continue;
        aqi_buffer_print(&what, "; known as %s: %s", rule->name, rule->reason);
        aqi_buffer_print(&brief, " (%s)", rule->name);
    }
    if (is_named)
        aqi_buffer_put(&what, "; other facts name the device");
    aqi_add_finding(e, aqi_view_id(view).text, &finding);
}

static aqi_reason reason_for_conflict(const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    if (!aqi_part_is_named(&identity->conflict))
        return (aqi_reason){0};
    return (aqi_reason){
        AQI_FINDING_SOURCES_DISAGREE,
        aqi_say("its sources disagree: its %s says %s, and a weaker fact %s",
                aqi_evidence_name(identity->evidence), device->arch_name.text,
                aqi_part_name(&identity->conflict).text),
        aqi_say("build for %s; if that fails, report it with `archquery record --anonymous`",
                device->arch_name.text)};
}

static void examine_name(aqi_examination *e, const aqi_device *device, const char *label)
{
    const aqi_pair *override = aqi_machine_target_override(e->machine);
    if (!override || aqi_variable_named(override->key)->vendor != aqi_vendor_of(device)) {
        aqi_find(e, AQI_PROBLEM, label, reason_for_conflict(device));
        aqi_find(e, AQI_NOTE, label, aqi_reason_for_stand_in(e->inventory, device));
        return;
    }
    bool is_harmless;
    aqi_reason reason = aqi_reason_for_override(device, override, &is_harmless);
    aqi_find(e, is_harmless ? AQI_NOTE : AQI_PROBLEM, label, reason);
}

static bool is_by_design(aqi_obstacle obstacle)
{
    return obstacle == AQI_OBSOLETE || obstacle == AQI_NOT_ASKED || obstacle == AQI_BEHIND_MIG;
}

static void examine_own_runtime(aqi_examination *e, const aqi_device *gpu, const char *label)
{
    aqi_reason reason = aqi_reason_for_missing_runtime(e->inventory, gpu);
    const aqi_source *own = aqi_main_runtime(aqi_vendor_of(gpu));
    if (reason.code)
        aqi_find(
            e, aqi_is_stub(aqi_outcome_of(e->inventory, own->bit)->report) ? AQI_PROBLEM : AQI_NOTE,
            label, reason);
}

static void examine_device(aqi_examination *e, const aqi_device *device)
{
    aqi_sentence label = aqi_device_label(device);
    bool is_compute_gpu = aqi_is_gpu(device) && device->obstacle != AQI_OBSOLETE;
    bool obstacle_matters = aqi_is_gpu(device) && !is_by_design(device->obstacle);
    if (device->usable == AQ_YES && aqi_is_gpu(device))
        aqi_find(e, AQI_NOTE, label.text,
                 (aqi_reason){.code = AQI_FINDING_USABLE, .what = {"usable"}});
    aqi_add_finding(e, label.text,
                    &(aqi_finding){.severity = obstacle_matters ? AQI_PROBLEM : AQI_NOTE,
                                   .reason = aqi_reason_for_obstacle(e->inventory, device),
                                   .node = device->node});
    /* Where no runtime shows it, its obstacle has told of the omission already. */
    uint32_t omitted_by = device->main_view ? device->omitted_by : 0;
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(omitted_by, runtime));)
        aqi_find(e, AQI_PROBLEM, label.text,
                 aqi_reason_for_omission(e->inventory, device, runtime));
    if (aqi_is_gpu(device))
        examine_own_runtime(e, device, label.text);
    if (is_compute_gpu)
        aqi_find(e, device->identity.status == AQ_UNSUPPORTED ? AQI_NOTE : AQI_PROBLEM, label.text,
                 aqi_reason_for_no_name(device));
    examine_name(e, device, label.text);
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (view == aqi_view_through(device, view->source))
            examine_ip_query(e, view);
}

static void examine_selector(aqi_examination *e, const char *name, const char *value)
{
    size_t hidden = 0, views = e->inventory->view_count;
    aqi_selector selector;
    aqi_syntax_error error;
    aqi_result parsed = aqi_read_selector_variable(e->machine, &selector, &error);
    e->out_of_memory |= parsed == AQI_RESULT_NO_MEMORY;
    if (parsed == AQI_RESULT_BAD_INPUT)
        aqi_find(e, AQI_PROBLEM, name,
                 (aqi_reason){AQI_FINDING_BAD_SELECTOR,
                              aqi_say("'%s' is malformed at position %zu: %s", value,
                                      error.position + 1, error.message.text),
                              {"correct or unset it"}});
    for (size_t i = 0; i < views; i++)
        hidden += !aqi_selector_takes_view(&selector, e->inventory, e->inventory->views[i]);
    if (hidden)
        aqi_find(
            e, hidden == views ? AQI_PROBLEM : AQI_NOTE, name,
            (aqi_reason){AQI_FINDING_HIDDEN,
                         aqi_say("%zu of %zu views are hidden by '%s' from SYCL, check and run",
                                 hidden, views, value),
                         {"unset it to use them"}});
    aqi_selector_free(&selector);
}

static void examine_variable(aqi_examination *e, const aqi_variable_row *row, const char *value)
{
    if (row->role == AQI_ROLE_SELECTOR)
        examine_selector(e, row->name, value);
    const char *fatal_mask = e->inventory->fatal_masks[row->vendor];
    if (fatal_mask && aqi_equal(fatal_mask, row->name))
        aqi_find(e, AQI_PROBLEM, row->name, aqi_reason_for_fatal_mask(e->inventory, row->vendor));
    if (row->role == AQI_ROLE_IGNORED)
        aqi_find(e, AQI_NOTE, row->name,
                 (aqi_reason){AQI_FINDING_IGNORED_VARIABLE,
                              {"it is ignored, here and by DPC++"},
                              aqi_say("use %s", aqi_selector_variable())});
    if (row->role == AQI_ROLE_OVERRIDE)
        aqi_find(e, AQI_NOTE, row->name,
                 (aqi_reason){AQI_FINDING_OVERRIDE,
                              aqi_say("the override '%s' can falsify what %s's driver reports",
                                      value, aqi_vendors[row->vendor].title),
                              {"unset it"}});
}

static bool move_notes(aqi_findings *notes, aqi_findings *all)
{
    for (size_t i = 0; i < notes->count; i++) {
        aqi_finding *moved = AQI_APPEND(*all);
        if (moved)
            *moved = notes->items[i];
        else
            aqi_tally_free(&notes->items[i].affects);
    }
    AQI_FREE(*notes);
    return !all->array.out_of_memory;
}

bool aqi_examine(const aqi_scope *scope, aqi_findings *findings)
{
    const aqi_inventory *inventory = scope->inventory;
    aqi_scope with_hidden = *scope;
    with_hidden.shows_hidden = true;
    aqi_examination e = {.inventory = inventory, .machine = inventory->machine};
    if (!inventory->gpu_count)
        aqi_find(&e, AQI_PROBLEM, "machine", aqi_reason_for_no_gpu(inventory));
    for (size_t i = 0; i < inventory->device_count; i++)
        if (aqi_scope_has_device(&with_hidden, inventory->devices[i]) != AQ_NO)
            examine_device(&e, inventory->devices[i]);
    aqi_examine_sources(&e);
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        const char *value = aqi_pairs_get(&e.machine->variables, row->name);
        if (value)
            examine_variable(&e, row, value);
    }
    *findings = e.findings[AQI_PROBLEM];
    return move_notes(&e.findings[AQI_NOTE], findings) && !e.out_of_memory;
}
