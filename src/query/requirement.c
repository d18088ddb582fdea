#include "query/requirement.h"

#include "diagnose/reasons.h"

#include <stdlib.h>
#include <string.h>

bool requirement_scope(const options *o, const aq_inventory *inventory, unsigned named_types,
                       const char *prefix, scope *out)
{
    *out = scope_of(inventory, &o->select, &o->where, named_types);
    return scope_obey_variable(out, prefix);
}

aq_truth view_meets(const scope *s, const expression *e, const aqi_entry *view)
{
    aq_truth in_scope = scope_has_view(s, view);
    if (in_scope == AQ_NO)
        return AQ_NO;
    subject about = subject_of_view(s->inventory, view);
    return aqi_and(in_scope, expression_value(e, &about));
}

static bool may_meet(const scope *s, const expression *e, const subject *about)
{
    return scope_may_have(s, about) && expression_value(e, about) != AQ_NO;
}

bool report_lost_devices(const aq_inventory *inventory, const aqi_report *report)
{
    return inventory->sources[report->source].asked && report->source < AQI_BACKEND_COUNT &&
           report->state >= AQI_ERROR && report->step != AQI_STEP_MEMORY;
}

/* Whether a driver that gave no answer could have shown only GPUs that the kernel shows too. */
static bool has_only_known_gpus(const aq_inventory *inventory, const aqi_report *report)
{
    bool has_gpus = aqi_gpu_count(inventory) > 0;
    if (!aqi_kernel_shows_every_gpu(inventory))
        return false;
    /* A driver that is left over from a card long gone must not fail every test. */
    if (report->state == AQI_ERROR)
        return has_gpus || report->step == AQI_STEP_LOAD;
    /* Nor need a vendor's OpenCL repeat what its other runtime has said. */
    aqi_source native = aqi_native_backend(aqi_report_vendor(report));
    return report->source == AQI_OPENCL && native != AQI_OPENCL && has_gpus &&
           inventory->sources[native].state == AQI_OK;
}

static bool may_hide_known_gpu(const scope *s, const expression *e, const aqi_report *report)
{
    aqi_vendor serves = aqi_report_vendor(report);
    for (size_t i = aqi_gpu_count(s->inventory); i--;) {
        const aqi_device *gpu = s->inventory->devices[i];
        subject about = subject_of_device(s->inventory, gpu, (int)report->source);
        if ((!serves || serves == about.part.vendor) && gpu->accessible != AQ_NO &&
            !aqi_is_shown_by(gpu, (aqi_source)report->source) && may_meet(s, e, &about))
            return true;
    }
    return false;
}

static bool fault_may_hide(const scope *s, const expression *e, const aqi_report *report)
{
    if (report->source == AQI_KERNEL) /* without it, a failed driver looks like an empty machine */
        return s->inventory->sources[AQI_KERNEL].asked && aqi_is_fault((aqi_state)report->state);
    if (!report_lost_devices(s->inventory, report))
        return false;
    if (s->types == 1U << AQI_TYPE_GPU && has_only_known_gpus(s->inventory, report))
        return may_hide_known_gpu(s, e, report);
    subject unseen = subject_unseen(s->inventory->machine, (int)report->source,
                                    aqi_report_vendor(report), s->types);
    return may_meet(s, e, &unseen);
}

static bool device_is_kept_from_us(const scope *s, const expression *e, const aqi_device *device,
                                   reason *why)
{
    const aq_inventory *inventory = s->inventory;
    if (!scope_is_allotted(s, device))
        return false;
    for (aqi_source backend = 0; backend < AQI_BACKEND_COUNT; backend++) {
        bool denied = device->obstacle == AQI_NODE_DENIED &&
                      aqi_backends_of(device->identity.part.vendor) & 1U << backend;
        if (!denied && !(device->omitted_by & 1U << backend))
            continue;
        subject about = subject_of_device(inventory, device, (int)backend);
        if (may_meet(s, e, &about)) {
            *why = denied ? reason_for_obstacle(inventory, device)
                          : reason_for_omission(inventory, device, backend);
            return true;
        }
    }
    return false;
}

bool requirement_is_open(const scope *s, const expression *e, aqi_sentence *why)
{
    const aq_inventory *inventory = s->inventory;
    reason found;
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        if (fault_may_hide(s, e, report)) {
            *why = report_in_full(report);
            return true;
        }
    }
    for (size_t i = 0; i < inventory->device_count; i++) {
        if (device_is_kept_from_us(s, e, inventory->devices[i], &found)) {
            *why = aqi_say("%s: %s", device_label(inventory->devices[i]).text,
                           reason_in_full(&found).text);
            return true;
        }
    }
    return false;
}

outcome undecided_outcome(const expression *e, const aqi_entry *view)
{
    reason no_name = reason_for_no_name(view->device);
    const char *driver = aqi_view_driver(view);
    aqi_sentence cause = no_name.code ? aqi_say("architecture %s", reason_in_full(&no_name).text)
                         : e->kinds & 1U << NODE_DRIVER
                             ? aqi_say("its driver's version, %s, is in another scheme",
                                       *driver ? driver : "unknown")
                             : aqi_say("neither its driver nor the tables say");
    /* A failed query must not pass for a driver that has nothing to say. */
    bool failed = view->device->identity.status == AQ_DRIVER_ERROR;
    return (outcome){failed ? EXIT_FAULT : EXIT_CANNOT_TELL,
                     aqi_say("cannot tell whether [%s] satisfies '%s': %s", view_id(view).text,
                             e->text ? e->text : "--where", cause.text)};
}

static aqi_sentence explain_unmet(const scope *s, const expression *e, size_t found, size_t count)
{
    const aq_inventory *inventory = s->inventory;
    aqi_sentence what = e->text ? aqi_say("satisfies '%s'", e->text) : aqi_say("is selected");
    if (found)
        return aqi_say("%zu usable device%s of the %zu needed %s", found, found == 1 ? "" : "s",
                       count, what.text);
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        subject about = subject_of_device(inventory, device, NOT_KNOWN);
        if (!device->first_view && may_meet(s, e, &about)) {
            reason why = reason_for_obstacle(inventory, device);
            return aqi_say("no usable device %s; %s: %s", what.text, device_label(device).text,
                           reason_in_full(&why).text);
        }
    }
    return aqi_say("no usable %s %s%s%s", s->types == 1U << AQI_TYPE_GPU ? "GPU" : "device",
                   what.text, s->variable.count ? " under " SELECTOR_VARIABLE : "",
                   s->allotted ? " among those that CTest allotted" : "");
}

outcome requirement_outcome(const scope *s, const expression *e, size_t count)
{
    const aqi_entry *doubtful = NULL;
    size_t certain = 0, possible = 0;
    for (size_t i = 0; i < s->inventory->device_count; i++) {
        aq_truth meets = AQ_NO;
        const aqi_entry *doubt = NULL;
        for (const aqi_entry *entry = s->inventory->devices[i]->entries; entry;
             entry = entry->next) {
            aq_truth here = entry->is_view ? view_meets(s, e, entry) : AQ_NO;
            meets = aqi_or(meets, here);
            doubt = !doubt && here == AQ_UNKNOWN ? entry : doubt;
        }
        certain += meets == AQ_YES;
        possible += meets != AQ_NO;
        doubtful = !doubtful && meets == AQ_UNKNOWN ? doubt : doubtful;
    }
    outcome result = {EXIT_TRUE, {""}};
    if (certain >= count)
        return result;
    if (requirement_is_open(s, e, &result.why))
        result.status = EXIT_FAULT;
    else if (doubtful && possible >= count)
        result = undecided_outcome(e, doubtful);
    else
        result = (outcome){EXIT_FALSE, explain_unmet(s, e, certain, count)};
    return result;
}

bool is_strict(const options *o)
{
    const char *variable = getenv("ARCHQUERY_STRICT");
    aqi_name value = aqi_fold(variable ? variable : "");
    return o->strict || (*value.text && !aqi_list_has("0 no off false", value.text));
}

outcome strict_outcome(const options *o, const aq_inventory *inventory)
{
    if (!is_strict(o))
        return (outcome){EXIT_TRUE, {""}};
    const selector everything = {0};
    const expression anything = {0};
    scope machine = scope_of(inventory, &everything, &anything, 0);
    outcome result = requirement_outcome(&machine, &anything, 1);
    if (result.status == EXIT_FALSE)
        result.why = aqi_say("there is no usable GPU, and --strict or ARCHQUERY_STRICT is set; see "
                             "`archquery doctor`");
    return result;
}

unsigned requirement_holds_back(const options *o, const expression *e)
{
    scope s = scope_of(NULL, &o->select, &o->where, e->named_types);
    unsigned prompt = 0;
    /* OpenCL's drivers are mostly these two's again, and slow them down when started alongside. */
    for (aqi_vendor vendor = AQI_INTEL; vendor <= AQI_NVIDIA; vendor++) {
        aqi_source native = aqi_native_backend(vendor);
        subject unseen = subject_unseen(NULL, (int)native, vendor, 1U << AQI_TYPE_GPU);
        prompt |= may_meet(&s, e, &unseen) ? o->sources & 1U << native : 0;
    }
    return AQ_SCAN_ALL & ~(AQ_SCAN_KERNEL | (prompt ? prompt : AQ_SCAN_OPENCL));
}
