#include "diagnose/findings.h"

typedef struct examination {
    const aqi_inventory *inventory;
    const aqi_machine *machine;
    aqi_findings findings[AQI_PROBLEM + 1]; /* by severity */
    bool out_of_memory;
} examination;

static void add_finding(examination *e, const char *about, const aqi_finding *finding)
{
    if (finding->reason.code)
        e->out_of_memory |= !aqi_add_finding(&e->findings[finding->severity], finding, about);
}

static void add(examination *e, aqi_severity severity, const char *about, aqi_reason reason)
{
    add_finding(e, about, &(aqi_finding){.severity = severity, .reason = reason});
}

/* For what one source says of a cause that a device or another source may have told already. */
static void add_echo(examination *e, const char *about, aqi_reason reason)
{
    add_finding(e, about,
                &(aqi_finding){
                    .severity = AQI_PROBLEM, .reason = reason, .has_same_cause_as_its_like = true});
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

static void examine_name(examination *e, const aqi_device *device, const char *label)
{
    const aqi_pair *override = aqi_machine_target_override(e->machine);
    if (!override || aqi_variable_named(override->key)->vendor != aqi_vendor_of(device)) {
        add(e, AQI_PROBLEM, label, reason_for_conflict(device));
        add(e, AQI_NOTE, label, aqi_reason_for_stand_in(e->inventory, device));
        return;
    }
    bool is_harmless;
    aqi_reason reason = aqi_reason_for_override(device, override, &is_harmless);
    add(e, is_harmless ? AQI_NOTE : AQI_PROBLEM, label, reason);
}

static bool is_by_design(aqi_obstacle obstacle)
{
    return obstacle == AQI_OBSOLETE || obstacle == AQI_NOT_ASKED || obstacle == AQI_BEHIND_MIG;
}

/* A GPU that only OpenCL shows is of no use to CUDA, HIP or Level Zero programs. */
static void examine_own_runtime(examination *e, const aqi_device *gpu, const char *label)
{
    const aqi_source *own = aqi_main_runtime(aqi_vendor_of(gpu));
    const aqi_outcome *outcome = aqi_outcome_of(e->inventory, own->bit);
    if (!own->vendor || !outcome->report || outcome->state != AQI_ABSENT ||
        aqi_part_has_trait(&gpu->identity.part, AQI_TRAIT_NO_LEVEL_ZERO))
        return;
    add(e, aqi_is_stub(outcome->report) ? AQI_PROBLEM : AQI_NOTE, label,
        aqi_reason_for_no_runtime(e->inventory, gpu));
}

static void examine_device(examination *e, const aqi_device *device)
{
    aqi_sentence label = aqi_device_label(device);
    bool is_compute_gpu = aqi_is_gpu(device) && device->obstacle != AQI_OBSOLETE;
    bool obstacle_matters = aqi_is_gpu(device) && !is_by_design(device->obstacle);
    if (device->usable == AQ_YES && aqi_is_gpu(device))
        add(e, AQI_NOTE, label.text, (aqi_reason){.code = AQI_FINDING_USABLE, .what = {"usable"}});
    add_finding(e, label.text,
                &(aqi_finding){.severity = obstacle_matters ? AQI_PROBLEM : AQI_NOTE,
                               .reason = aqi_reason_for_obstacle(e->inventory, device),
                               .node = device->node});
    /* Where no runtime shows it, its obstacle has told of the omission already. */
    uint32_t omitted_by = device->main_view ? device->omitted_by : 0;
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(omitted_by, runtime));)
        add(e, AQI_PROBLEM, label.text, aqi_reason_for_omission(e->inventory, device, runtime));
    if (device->main_view && aqi_is_gpu(device))
        examine_own_runtime(e, device, label.text);
    if (is_compute_gpu)
        add(e, device->identity.status == AQ_UNSUPPORTED ? AQI_NOTE : AQI_PROBLEM, label.text,
            aqi_reason_for_no_name(device));
    examine_name(e, device, label.text);
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (view == aqi_view_through(device, view->source))
            examine_ip_query(e, view);
}

/* How a driver's vendor stands on this machine. */
typedef enum presence { MAY_HAVE_A_GPU, HAS_NO_GPU, HAS_ONLY_BLOCKED_GPUS } presence;

static presence presence_of(const aqi_inventory *inventory, aqi_vendor vendor)
{
    presence found = HAS_NO_GPU;
    if (!vendor || !inventory->gpu_count || !aqi_kernel_shows_every_gpu(inventory))
        return MAY_HAVE_A_GPU;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) != vendor)
            continue;
        if (!gpu->kernel_obstacle && !gpu->mask && !inventory->fatal_masks[vendor])
            return MAY_HAVE_A_GPU;
        found = HAS_ONLY_BLOCKED_GPUS;
    }
    return found;
}

/* A driver's error is no second cause where something else keeps all its GPUs from it, and it harms
 * nothing where it has none. A version mismatch has its own cure all the same. */
static void examine_error(examination *e, const aqi_report *report)
{
    aqi_reason reason = aqi_reason_for_report(e->inventory, report);
    presence gpus = presence_of(e->inventory, aqi_report_vendor(report));
    if (gpus == HAS_NO_GPU)
        add(e, AQI_NOTE, aqi_report_name(report),
            (aqi_reason){.code = AQI_FINDING_DRIVER_ERROR,
                         .what = aqi_say("it failed, but has no GPU here: %s", report->detail)});
    else if (report->step == AQI_STEP_LOAD)
        add(e, AQI_PROBLEM, aqi_report_name(report), reason);
    else if (gpus == MAY_HAVE_A_GPU || reason.code == AQI_FINDING_VERSION_MISMATCH)
        add_echo(e, aqi_report_name(report), reason);
}

static void examine_sources(examination *e)
{
    for (size_t i = 0; i < e->machine->reports.count; i++) {
        const aqi_report *report = &e->machine->reports.items[i];
        if (!aqi_was_asked(e->inventory, report))
            continue;
        if (report->state == AQI_ERROR)
            examine_error(e, report);
        else if (aqi_has_failed(report->state))
            add(e, AQI_PROBLEM, aqi_report_name(report),
                aqi_reason_for_report(e->inventory, report));
        else if (report->state == AQI_ABSENT && report->source->kind == AQI_KERNEL)
            add(e, AQI_NOTE, aqi_report_name(report), aqi_reason_for_report(e->inventory, report));
    }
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
    examination e = {.inventory = inventory, .machine = inventory->machine};
    if (!inventory->gpu_count)
        add(&e, AQI_PROBLEM, "machine", aqi_reason_for_no_gpu(inventory));
    for (size_t i = 0; i < inventory->device_count; i++)
        if (aqi_scope_has_device(&with_hidden, inventory->devices[i]) != AQ_NO)
            examine_device(&e, inventory->devices[i]);
    examine_sources(&e);
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        const char *value = aqi_pairs_get(&e.machine->variables, row->name);
        if (value)
            examine_variable(&e, row, value);
    }
    *findings = e.findings[AQI_PROBLEM];
    return move_notes(&e.findings[AQI_NOTE], findings) && !e.out_of_memory;
}
