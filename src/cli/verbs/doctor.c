#include "cli/format/json.h"
#include "cli/verbs/verbs.h"
#include "diagnose/reasons.h"

#include <string.h>

typedef struct examination {
    const machines *machines;
    const aq_inventory *inventory;
    size_t problems;
} examination;

typedef enum severity { NOTE, PROBLEM } severity;

static void report(examination *e, severity level, const char *about, reason r)
{
    const machines *m = e->machines;
    if (!r.code)
        return;
    e->problems += level == PROBLEM;
    if (m->options->format == FORMAT_JSON) {
        json_open(NULL, '{');
        if (m->is_fleet)
            json_text("machine", m->name);
        json_text("severity", level == PROBLEM ? "problem" : "note");
        json_text("code", r.code);
        json_text("about", about);
        json_text("message", r.what.text);
        json_text("next", r.next.text);
        json_close('}');
    } else if (level == PROBLEM || !m->is_fleet) {
        print_line("%s%s: %s: %s [%s]", machine_prefix(m).text,
                   level == PROBLEM ? "problem" : "note", about, r.what.text, r.code);
        if (*r.next.text)
            print_line("  next: %s", r.next.text);
    }
}

static void examine_ip_query(examination *e, const aqi_entry *view)
{
    subject about = subject_of_view(e->inventory, view);
    bool old = about.part.vendor == AQI_INTEL && aqi_is_old_ip_encoding(view->facts->ip_version);
    if (about.ip_zero == AQ_NO && !old)
        return;
    const char *symptom = old                           ? "is too old for the full IP version"
                          : about.ip_zero == AQ_UNKNOWN ? "failed the IP query"
                          : view->facts->ip_version == AQI_NONE
                              ? "lacks Intel's IP query"
                              : "reports IP 0: it is too old for the IP query";
    aqi_sentence what =
        aqi_say("the driver (%s) %s", *about.driver ? about.driver : "version unknown", symptom);
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        expression holds;
        syntax_error error;
        if (expression_parse(rule->expression, &holds, &error) &&
            expression_value(&holds, &about) == AQ_YES)
            what = aqi_say("%s; known as %s: %s", what.text, rule->name, rule->reason);
        expression_free(&holds);
    }
    bool named = aqi_part_is_named(&about.part);
    report(e, named ? NOTE : PROBLEM, view_id(view).text,
           (reason){old ? "old_ip_encoding" : "ip_zero",
                    aqi_say("%s%s", what.text, named ? "; other facts name the device" : ""),
                    aqi_say("update Intel's driver to 23.13 or later")});
}

static void examine_identity(examination *e, const aqi_device *device, const char *label)
{
    const aqi_identity *identity = &device->identity;
    const char *override = aqi_machine_gfx_override(e->inventory->machine);
    if (identity->type == AQI_TYPE_GPU && device->obstacle != AQI_OBSOLETE)
        report(e, identity->status == AQ_UNSUPPORTED ? NOTE : PROBLEM, label,
               reason_for_no_name(device));
    if (override && identity->part.vendor == AQI_AMD)
        report(e, PROBLEM, label,
               (reason){"override",
                        aqi_say("%s falsifies the name that AMD's runtime gives it", override),
                        aqi_say("unset it, unless you mean to run code built for another GPU")});
    else if (aqi_part_is_named(&identity->conflict))
        report(e, PROBLEM, label,
               (reason){
                   "sources_disagree",
                   aqi_say("its sources disagree: its %s says %s, and a weaker fact %s",
                           aqi_evidence_name(identity->evidence), device->arch_name.text,
                           aqi_part_name(&identity->conflict).text),
                   aqi_say(
                       "build for %s; if that fails, report it with `archquery record --anonymous`",
                       device->arch_name.text)});
}

static void examine_device(examination *e, const aqi_device *device)
{
    aqi_sentence label = device_label(device);
    bool gpu = device->identity.type == AQI_TYPE_GPU;
    bool harmless = !gpu || device->obstacle == AQI_OBSOLETE || device->obstacle == AQI_NOT_ASKED;
    if (device->usable == AQ_YES && gpu)
        report(e, NOTE, label.text, (reason){"usable", aqi_say("usable"), {""}});
    report(e, harmless ? NOTE : PROBLEM, label.text, reason_for_obstacle(e->inventory, device));
    for (aqi_source backend = 0; device->first_view && backend < AQI_BACKEND_COUNT; backend++)
        if (device->omitted_by & 1U << backend)
            report(e, PROBLEM, label.text, reason_for_omission(e->inventory, device, backend));
    examine_identity(e, device, label.text);
    unsigned seen = 0;
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next) {
        if (entry->is_view && !(seen & 1U << entry->source))
            examine_ip_query(e, entry);
        seen |= 1U << entry->source;
    }
}

/* A runtime that no GPU here could use is not worth a word. */
static void examine_sources(examination *e)
{
    const aq_inventory *inventory = e->inventory;
    unsigned wanted = inventory->sources[AQI_KERNEL].state == AQI_ABSENT ||
                              aqi_list_has(inventory->machine->traits, "wsl")
                          ? AQ_SCAN_ALL
                          : 0;
    for (size_t i = aqi_gpu_count(inventory); i--;)
        wanted |= inventory->devices[i]->first_view
                      ? aqi_backends_of(inventory->devices[i]->identity.part.vendor)
                      : 0;
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *each = &inventory->machine->reports[i];
        const aqi_source_outcome *outcome = &inventory->sources[each->source];
        bool missed =
            outcome->state == AQI_ABSENT && outcome->report == each && wanted & 1U << each->source;
        if (outcome->asked && (each->state >= AQI_ERROR || missed))
            report(e, missed ? NOTE : PROBLEM, aqi_source_names[each->source],
                   reason_for_report(each));
    }
}

static reason reason_for_no_gpu(const aq_inventory *inventory)
{
    const char *traits = inventory->machine->traits;
    for (aqi_vendor vendor = AQI_INTEL; vendor < AQI_CPU; vendor++) {
        const char *name = aqi_mask_variable(vendor),
                   *value = aqi_inventory_variable(inventory, name);
        if (value && (*value || vendor != AQI_INTEL))
            return (reason){"hidden",
                            aqi_say("no GPU shows, and %s='%s' may be hiding one", name, value),
                            aqi_say("unset %s", name)};
    }
    if (aqi_list_has(traits, "wsl") && !aqi_list_has(traits, "dxg"))
        return (reason){
            "wsl_without_device",
            aqi_say("this is WSL, and the GPU is not passed in: /dev/dxg is missing"),
            aqi_say("give a container --device /dev/dxg and /usr/lib/wsl; else update WSL "
                    "and the Windows driver")};
    if (aqi_list_has(traits, "wsl"))
        return (reason){
            "no_driver",
            aqi_say("this is WSL, where only a runtime can show the GPU, and none does"),
            aqi_say("install the vendor's runtime, and keep /usr/lib/wsl/lib on the library path")};
    if (!inventory->sources[AQI_KERNEL].asked ||
        inventory->sources[AQI_KERNEL].state == AQI_ABSENT || !aqi_inventory_is_complete(inventory))
        return (reason){"no_gpu_seen", aqi_say("the sources that answered show no GPU"),
                        aqi_say("see that every source is asked and works")};
    return (reason){
        "no_hardware", aqi_say("no hardware: the PCI bus has no Intel, NVIDIA or AMD GPU"),
        aqi_say("in a virtual machine, attach one; to build here, name the architectures "
                "or use --from")};
}

static void examine_selector(examination *e)
{
    const char *text = aqi_inventory_variable(e->inventory, SELECTOR_VARIABLE);
    selector chosen;
    syntax_error error;
    if (!text)
        return;
    if (!selector_parse(text, false, &chosen, &error)) {
        report(e, PROBLEM, SELECTOR_VARIABLE,
               (reason){"bad_selector",
                        aqi_say("'%s' is malformed at position %zu: %s", text, error.position + 1,
                                error.message.text),
                        aqi_say("correct or unset it")});
        return;
    }
    size_t hidden = 0;
    for (size_t i = 0; i < e->inventory->view_count; i++)
        hidden += !selector_takes_view(&chosen, e->inventory, e->inventory->views[i]);
    if (hidden)
        report(e, hidden == e->inventory->view_count ? PROBLEM : NOTE, SELECTOR_VARIABLE,
               (reason){"hidden",
                        aqi_say("%zu of %zu views are hidden by '%s' from SYCL, check and run",
                                hidden, e->inventory->view_count, text),
                        aqi_say("unset it to use them")});
    selector_free(&chosen);
}

static void examine_variables(examination *e)
{
    static const char *const overrides[] = {"ProductFamilyOverride", "ForceDeviceId",
                                            "OverrideDefaultFP64Settings"};
    examine_selector(e);
    if (aqi_inventory_variable(e->inventory, "SYCL_DEVICE_FILTER"))
        report(e, NOTE, "SYCL_DEVICE_FILTER",
               (reason){"ignored_variable", aqi_say("it is ignored, here and by DPC++"),
                        aqi_say("use " SELECTOR_VARIABLE)});
    for (size_t i = 0; i < AQI_COUNT(overrides); i++) {
        const char *value = aqi_inventory_variable(e->inventory, overrides[i]);
        if (value)
            report(e, NOTE, overrides[i],
                   (reason){
                       "override",
                       aqi_say("the override '%s' can falsify what Intel's driver reports", value),
                       aqi_say("unset it")});
    }
}

static int examine(const machines *m, size_t *problems)
{
    const aq_inventory *inventory = m->inventory;
    examination e = {m, inventory, 0};
    scope s = scope_of(inventory, &m->options->select, &m->options->where,
                       m->options->where.count ? 0 : ~0U);
    int status = EXIT_TRUE;
    if (!aqi_gpu_count(inventory))
        report(&e, PROBLEM, "machine", reason_for_no_gpu(inventory));
    for (size_t i = 0; i < inventory->device_count; i++)
        if (scope_has_device(&s, inventory->devices[i]) != AQ_NO)
            examine_device(&e, inventory->devices[i]);
    examine_sources(&e);
    examine_variables(&e);
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        status = aqi_is_fault(inventory->sources[source].state) ? EXIT_FAULT : status;
    *problems += e.problems;
    return worse_status(status, m->options->strict && e.problems ? EXIT_FALSE : EXIT_TRUE);
}

int verb_doctor(const options *o)
{
    machines m;
    size_t problems = 0;
    int status = EXIT_TRUE;
    machines_open(&m, o, (probe_plan){0});
    if (!machines_next(&m))
        return machines_close(&m, EXIT_USAGE);
    if (o->format == FORMAT_JSON) {
        json_open_document();
        json_open("findings", '[');
    }
    do
        status = worse_status(status, examine(&m, &problems));
    while (machines_next(&m));
    if (o->format == FORMAT_JSON) {
        json_close(']');
        json_close('}');
    } else if (!problems) {
        puts("No problems found.");
    }
    return machines_close(&m, status);
}
