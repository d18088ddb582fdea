#include "cli/format/formats.h"
#include "cli/verbs/verbs.h"
#include "diagnose/reasons.h"
#include "targets/certainty.h"
#include "targets/spell.h"

#include <stdlib.h>
#include <string.h>

static patience is_settled(const void *context, const aq_inventory *so_far)
{
    bool kernel_pending = aqi_is_fault(so_far->sources[AQI_KERNEL].state);
    return kernel_pending || arch_open_fault(context, so_far) ? KEEP_WAITING : STOP_WAITING;
}

static aq_truth is_wanted(const options *o, const scope *s, const aqi_device *device)
{
    if (device->obstacle == AQI_OBSOLETE ||
        (o->tool && !tool_targets(o->tool, device->identity.part.vendor)))
        return AQ_NO;
    return aqi_and(scope_has_device(s, device), o->all ? AQ_YES : device->accessible);
}

static void explain_doubt(const machines *m, const scope *s, const aqi_device *device)
{
    aqi_sentence who = aqi_say("%s%s", machine_prefix(m).text, device_label(device).text);
    reason no_name = reason_for_no_name(device);
    if (!aqi_part_is_named(&device->identity.part))
        complain("%s: architecture %s; or leave it out with --where '!unknown'", who.text,
                 reason_in_full(&no_name).text);
    else if (scope_has_device(s, device) == AQ_UNKNOWN)
        complain("%s: cannot tell whether it satisfies '%s'", who.text, s->where->text);
    else
        complain("%s: cannot tell whether it is accessible%s%s; --all takes every GPU", who.text,
                 device->mask ? " under " : "", device->mask ? device->mask : "");
}

/* The most useful thing to say of a machine that gave no architecture. */
static int explain_nothing(const machines *m, const scope *s)
{
    const options *o = m->options;
    const aq_inventory *inventory = m->inventory;
    size_t gpus = aqi_gpu_count(inventory);
    for (size_t i = 0; i < gpus; i++) {
        const aqi_device *gpu = inventory->devices[i];
        reason why = reason_for_obstacle(inventory, gpu);
        if (o->tool && !tool_targets(o->tool, gpu->identity.part.vendor))
            complain("%s: %s cannot target it", device_label(gpu).text, o->tool->name);
        else if (gpu->obstacle != AQI_OBSOLETE && scope_has_device(s, gpu) == AQ_NO)
            complain("%s: not selected", device_label(gpu).text);
        else
            complain("%s: %s%s", device_label(gpu).text, reason_in_full(&why).text,
                     gpu->obstacle == AQI_OBSOLETE ? "" : "; or use --all");
    }
    for (aqi_source source = 0; !gpus && source < AQI_SOURCE_COUNT; source++) {
        const aqi_source_outcome *outcome = &inventory->sources[source];
        if (outcome->state == AQI_ERROR &&
            (source >= AQI_KERNEL || !aqi_report_vendor(outcome->report) ||
             arch_wants_vendor(o, aqi_report_vendor(outcome->report)))) {
            reason why = reason_for_source(inventory, source);
            complain("%s: %s", aqi_source_names[source], reason_in_full(&why).text);
            return EXIT_FAULT;
        }
    }
    return EXIT_TRUE;
}

static int collect_devices(const machines *m, const scope *s, part_list *parts)
{
    const aq_inventory *inventory = m->inventory;
    int status = EXIT_TRUE;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        if (is_wanted(m->options, s, device) == AQ_YES && aqi_part_is_named(&device->identity.part))
            part_list_add(parts, &device->identity.part);
    }
    /* A doubt matters only if that device would add something. */
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        if (is_wanted(m->options, s, device) != AQ_NO &&
            !part_list_has(parts, &device->identity.part)) {
            explain_doubt(m, s, device);
            status = EXIT_CANNOT_TELL;
        }
    }
    return status;
}

static bool lacks_needed_sources(const options *o, const aq_inventory *inventory)
{
    for (aqi_source source = 0; o->strict && source < AQI_SOURCE_COUNT; source++)
        if (!inventory->sources[source].asked)
            return !arch_is_certain_without(o, inventory, AQI_NO_VENDOR);
    return false;
}

static int collect_machine(const machines *m, part_list *parts)
{
    const options *o = m->options;
    const aqi_report *fault = arch_open_fault(o, m->inventory);
    const char *override = aqi_machine_gfx_override(&m->machine);
    if (fault) {
        complain("%s%s", machine_prefix(m).text, report_in_full(fault).text);
        return EXIT_FAULT;
    }
    if (lacks_needed_sources(o, m->inventory)) {
        complain("%sthe sources that were not asked could change the answer",
                 machine_prefix(m).text);
        return EXIT_CANNOT_TELL;
    }
    scope s = scope_of(m->inventory, &o->select, &o->where, 0);
    if (o->tool && o->tool->obeys_selector && !scope_obey_variable(&s, machine_prefix(m).text))
        return EXIT_USAGE;
    int status = collect_devices(m, &s, parts);
    if (override && parts->count && arch_wants_vendor(o, AQI_AMD))
        complain(
            "%sthis is the hardware's architecture; with %s, AMD's runtime wants code for another",
            machine_prefix(m).text, override);
    if (status == EXIT_TRUE && !parts->count && !m->is_fleet)
        status = explain_nothing(m, &s);
    scope_free(&s);
    return status;
}

typedef struct naming {
    part_list parts;
    int status;
} naming;

static void add_named(void *context, const char *key)
{
    naming *named = context;
    named->status = worse_status(named->status, resolve_key(key, &named->parts));
}

static int collect_named(const options *o, part_list *parts)
{
    naming named = {0};
    if (o->from || o->select.count) {
        complain("names stand for a machine, so they do not go with --from or --select");
        return EXIT_USAGE;
    }
    for (size_t i = 0; i < o->argument_count; i++)
        aqi_each_item(o->arguments[i], ",; \t\r\n", add_named, &named);
    for (size_t i = 0; i < named.parts.count; i++) {
        const aqi_part *part = &named.parts.items[i];
        subject about = subject_of_part(part);
        aq_truth wanted = o->tool && !tool_targets(o->tool, part->vendor)
                              ? AQ_NO
                              : expression_value(&o->where, &about);
        if (wanted == AQ_YES)
            part_list_add(parts, part);
        if (wanted == AQ_UNKNOWN) {
            complain("%s: the tables cannot tell whether it satisfies '%s'",
                     aqi_part_name(part).text, o->where.text);
            named.status = worse_status(named.status, EXIT_CANNOT_TELL);
        }
    }
    free(named.parts.items);
    return named.status;
}

static int print_parts(const options *o, part_list *parts)
{
    if (!parts->count) {
        complain(
            "no GPU%s%s%s; %s", o->tool ? " for " : "", o->tool ? o->tool->name : "",
            o->where.count || o->select.count ? " matches" : " found",
            o->argument_count
                ? "name another"
                : "see `archquery doctor`, name the architectures, or use --from with a record");
        return EXIT_FALSE;
    }
    part_list_sort(parts);
    if (o->tool)
        return spell_parts(o->tool, o->tool_version, parts);
    for (size_t i = 0; i < parts->count; i++)
        if (!i || !aqi_part_same(&parts->items[i - 1], &parts->items[i]))
            puts(aqi_part_name(&parts->items[i]).text);
    return EXIT_TRUE;
}

static int arch_of_machines(const options *o, part_list *parts)
{
    machines m;
    int status = EXIT_TRUE;
    machines_open(&m, o,
                  (probe_plan){.held_back = AQ_SCAN_ALL & ~(unsigned)AQ_SCAN_KERNEL,
                               .is_settled = is_settled,
                               .context = o});
    while (machines_next(&m))
        status = worse_status(status, collect_machine(&m, parts));
    if (status == EXIT_TRUE && (parts->count || !m.unreadable))
        status = print_parts(o, parts);
    return machines_close(&m, status);
}

int verb_arch(const options *o)
{
    part_list parts = {0};
    int status = o->argument_count ? collect_named(o, &parts) : arch_of_machines(o, &parts);
    if (o->argument_count && status == EXIT_TRUE)
        status = print_parts(o, &parts);
    free(parts.items);
    return status;
}
