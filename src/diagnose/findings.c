#include "diagnose/findings.h"

typedef struct examination {
    const aqi_inventory *inventory;
    const aqi_machine *machine;
    aqi_findings *findings;
    bool out_of_memory;
} examination;

static void add(examination *e, aqi_severity severity, const char *about, aqi_reason reason)
{
    aqi_finding *finding = reason.code ? AQI_APPEND(*e->findings) : NULL;
    if (!finding)
        return;
    finding->severity = severity;
    AQI_COPY(finding->about, about);
    finding->reason = reason;
}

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

static bool rule_holds(examination *e, const aqi_xfail_rule *rule, const aqi_sighting *view)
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

static void examine_ip_query(examination *e, const aqi_sighting *view)
{
    const char *symptom = symptom_of_ip_query(view), *driver = aqi_view_driver(view);
    if (!symptom)
        return;
    aqi_reason reason = {AQI_FINDING_IP_ZERO, {""}, {"update Intel's driver to 23.13 or later"}};
    if (aqi_is_old_ip_encoding(view->facts->ip_version))
        reason.code = AQI_FINDING_OLD_IP_ENCODING;
    aqi_buffer what = AQI_BUFFER_OVER(reason.what.text);
    aqi_buffer_print(&what, "the driver (%s) %s", *driver ? driver : "version unknown", symptom);
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++)
        if (rule_holds(e, rule, view))
            aqi_buffer_print(&what, "; known as %s: %s", rule->name, rule->reason);
    bool is_named = aqi_part_is_named(&view->device->identity.part);
    if (is_named)
        aqi_buffer_put(&what, "; other facts name the device");
    add(e, is_named ? AQI_NOTE : AQI_PROBLEM, aqi_view_id(view).text, reason);
}

static aqi_reason reason_for_conflict(const aqi_machine *machine, const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    const aqi_pair *override = aqi_machine_target_override(machine);
    if (override && aqi_variable_named(override->key)->vendor == aqi_vendor_of(device))
        return (aqi_reason){AQI_FINDING_OVERRIDE,
                            aqi_say("%s=%s falsifies the name that %s's runtime gives it",
                                    override->key, override->value,
                                    aqi_vendors[aqi_vendor_of(device)].title),
                            {"unset it, unless you mean to run code built for another GPU"}};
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

static void examine_device(examination *e, const aqi_device *device)
{
    aqi_sentence label = aqi_device_label(device);
    bool is_compute_gpu = aqi_is_gpu(device) && device->obstacle != AQI_OBSOLETE;
    bool obstacle_matters = is_compute_gpu && device->obstacle != AQI_NOT_ASKED;
    if (device->usable == AQ_YES && aqi_is_gpu(device))
        add(e, AQI_NOTE, label.text, (aqi_reason){.code = AQI_FINDING_USABLE, .what = {"usable"}});
    add(e, obstacle_matters ? AQI_PROBLEM : AQI_NOTE, label.text,
        aqi_reason_for_obstacle(e->inventory, device));
    /* Where no runtime shows it, its obstacle has told of the omission already. */
    uint32_t omitted_by = device->main_view ? device->omitted_by : 0;
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(omitted_by, runtime));)
        add(e, AQI_PROBLEM, label.text, aqi_reason_for_omission(e->inventory, device, runtime));
    if (is_compute_gpu)
        add(e, device->identity.status == AQ_UNSUPPORTED ? AQI_NOTE : AQI_PROBLEM, label.text,
            aqi_reason_for_no_name(device));
    add(e, AQI_PROBLEM, label.text, reason_for_conflict(e->machine, device));
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (view == aqi_view_through(device, view->source))
            examine_ip_query(e, view);
}

/* A missing source is worth a note only if a GPU here could use it, or if we cannot tell. */
static uint32_t sources_worth_having(const examination *e)
{
    uint32_t sources = 0;
    if (aqi_outcome_of(e->inventory, AQ_SCAN_KERNEL)->state == AQI_ABSENT ||
        aqi_machine_has_trait(e->machine, "wsl"))
        return ~aqi_later_source.bit;
    for (size_t i = 0; i < e->inventory->gpu_count; i++)
        if (e->inventory->devices[i]->main_view)
            sources |= aqi_runtimes_for(aqi_vendor_of(e->inventory->devices[i]), AQI_TYPE_GPU);
    return sources;
}

static void examine_sources(examination *e)
{
    uint32_t worth_having = sources_worth_having(e);
    for (size_t i = 0; i < e->machine->reports.count; i++) {
        const aqi_report *report = &e->machine->reports.items[i];
        const aqi_outcome *outcome = aqi_outcome_of(e->inventory, report->source->bit);
        if (!aqi_was_asked(e->inventory, report))
            continue;
        if (aqi_has_failed(report->state))
            add(e, AQI_PROBLEM, aqi_report_name(report), aqi_reason_for_report(report));
        else if (outcome->state == AQI_ABSENT && outcome->report == report &&
                 worth_having & report->source->bit)
            add(e, AQI_NOTE, aqi_report_name(report), aqi_reason_for_report(report));
    }
}

static aqi_reason reason_for_no_gpu(const examination *e)
{
    for (const aqi_variable_row *mask = aqi_variables; mask->name; mask++) {
        const char *value = aqi_pairs_get(&e->machine->variables, mask->name);
        if (mask->numbers && value && (*value || mask->rules & AQI_RULE_EMPTY_HIDES_ALL))
            return (aqi_reason){
                AQI_FINDING_HIDDEN,
                aqi_say("no GPU shows, and %s='%s' may be hiding one", mask->name, value),
                aqi_say("unset %s", mask->name)};
    }
    bool is_wsl = aqi_machine_has_trait(e->machine, "wsl");
    if (is_wsl && !aqi_machine_has_trait(e->machine, "dxg"))
        return (aqi_reason){AQI_FINDING_WSL_WITHOUT_DEVICE,
                            {"this is WSL, and the GPU is not passed in: /dev/dxg is missing"},
                            {"give a container --device /dev/dxg and /usr/lib/wsl; else update WSL "
                             "and the Windows driver"}};
    if (is_wsl)
        return (aqi_reason){
            AQI_FINDING_NO_DRIVER,
            {"this is WSL, where only a runtime can show the GPU, and none does"},
            {"install the vendor's runtime, and keep /usr/lib/wsl/lib on the library path"}};
    if (aqi_outcome_of(e->inventory, AQ_SCAN_KERNEL)->state == AQI_ABSENT ||
        !aqi_inventory_is_complete(e->inventory))
        return (aqi_reason){AQI_FINDING_NO_GPU_SEEN,
                            {"the sources that answered show no GPU"},
                            {"see that every source is asked and works"}};
    return (aqi_reason){
        AQI_FINDING_NO_HARDWARE,
        {"no hardware: the PCI bus has no Intel, NVIDIA or AMD GPU"},
        {"in a virtual machine, attach one; to build here, name the architectures or use --from"}};
}

static void examine_selector(examination *e, const char *name, const char *value)
{
    size_t hidden = 0, views = e->inventory->view_count;
    aqi_selector selector;
    aqi_syntax_error error;
    aqi_result parsed = aqi_read_selector_variable(e->machine, &selector, &error);
    e->out_of_memory |= parsed == AQI_RESULT_NO_MEMORY;
    if (parsed == AQI_RESULT_BAD_INPUT)
        add(e, AQI_PROBLEM, name,
            (aqi_reason){AQI_FINDING_BAD_SELECTOR,
                         aqi_say("'%s' is malformed at position %zu: %s", value, error.position + 1,
                                 error.message.text),
                         {"correct or unset it"}});
    for (size_t i = 0; i < views; i++)
        hidden += !aqi_selector_takes_view(&selector, e->inventory, e->inventory->views[i]);
    if (hidden)
        add(e, hidden == views ? AQI_PROBLEM : AQI_NOTE, name,
            (aqi_reason){AQI_FINDING_HIDDEN,
                         aqi_say("%zu of %zu views are hidden by '%s' from SYCL, check and run",
                                 hidden, views, value),
                         {"unset it to use them"}});
    aqi_selector_free(&selector);
}

static void examine_variable(examination *e, const aqi_variable_row *row, const char *value)
{
    if (row->role == AQI_ROLE_SELECTOR)
        examine_selector(e, row->name, value);
    const char *fatal_mask = e->inventory->fatal_masks[row->vendor];
    if (fatal_mask && aqi_equal(fatal_mask, row->name))
        add(e, AQI_PROBLEM, row->name, aqi_reason_for_fatal_mask(e->inventory, row->vendor));
    if (row->role == AQI_ROLE_IGNORED)
        add(e, AQI_NOTE, row->name,
            (aqi_reason){AQI_FINDING_IGNORED_VARIABLE,
                         {"it is ignored, here and by DPC++"},
                         aqi_say("use %s", aqi_selector_variable())});
    if (row->role == AQI_ROLE_OVERRIDE)
        add(e, AQI_NOTE, row->name,
            (aqi_reason){AQI_FINDING_OVERRIDE,
                         aqi_say("the override '%s' can falsify what %s's driver reports", value,
                                 aqi_vendors[row->vendor].title),
                         {"unset it"}});
}

bool aqi_examine(const aqi_scope *scope, aqi_findings *findings)
{
    const aqi_inventory *inventory = scope->inventory;
    aqi_scope with_hidden = *scope;
    with_hidden.shows_hidden = true;
    examination e = {inventory, inventory->machine, findings, false};
    if (!inventory->gpu_count)
        add(&e, AQI_PROBLEM, "machine", reason_for_no_gpu(&e));
    for (size_t i = 0; i < inventory->device_count; i++)
        if (aqi_scope_has_device(&with_hidden, inventory->devices[i]) != AQ_NO)
            examine_device(&e, inventory->devices[i]);
    examine_sources(&e);
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        const char *value = aqi_pairs_get(&e.machine->variables, row->name);
        if (value)
            examine_variable(&e, row, value);
    }
    return !e.out_of_memory && !findings->array.out_of_memory;
}
