#include "query/verdict.h"

#include "diagnose/reasons.h"

static ruling ruling_of(const options *o, aq_truth meets, const subject *about)
{
    if (meets != AQ_YES)
        return UNMET;
    aq_truth fails = o->xfail.count ? expression_value(&o->xfail, about) : AQ_NO;
    return fails == AQ_YES ? EXPECTED_TO_FAIL : fails == AQ_NO ? PLAIN : UNDECIDED;
}

ruling rule_on_view(const options *o, const scope *s, const aqi_entry *view)
{
    subject about = subject_of_view(s->inventory, view);
    return ruling_of(o, view_meets(s, &o->requires, view), &about);
}

ruling rule_on_unseen(const options *o, const scope *s, const subject *about)
{
    aq_truth meets = scope_may_have(s, about) ? aqi_and(expression_value(s->where, about),
                                                        expression_value(&o->requires, about))
                                              : AQ_NO;
    return meets == AQ_UNKNOWN ? UNDECIDED : ruling_of(o, meets, about);
}

/* Where a requirement holds through one backend only, it has chosen that backend. `!ip_zero` has
 * not: it would let a Level Zero test run on the strength of OpenCL's answer. */
static bool requirement_chooses_backend(const options *o)
{
    return o->requires.kinds & 1U << NODE_BACKEND || !(o->requires.kinds & 1U << NODE_IP_ZERO);
}

static const aqi_entry *dissenting_view(const options *o, const scope *s, const verdict *v)
{
    for (const aqi_entry *entry = v->view->device->entries; entry; entry = entry->next) {
        if (!entry->is_view || entry->source == v->view->source ||
            scope_has_view(s, entry) != AQ_YES)
            continue;
        ruling other = rule_on_view(o, s, entry);
        if (other != v->ruling && (other != UNMET || !requirement_chooses_backend(o)))
            return entry;
    }
    return NULL;
}

/* A backend that gave no answer might have shown this card with another ruling. */
static const aqi_report *silent_dissenter(const options *o, const scope *s, const verdict *v)
{
    const aq_inventory *inventory = s->inventory;
    const aqi_device *device = v->view->device;
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        aqi_vendor vendor = device->identity.part.vendor, serves = aqi_report_vendor(report);
        if (!report_lost_devices(inventory, report) || !aqi_is_fault((aqi_state)report->state) ||
            (serves && serves != vendor) || !(aqi_backends_of(vendor) & 1U << report->source))
            continue;
        subject about = subject_of_device(inventory, device, (int)report->source);
        aq_truth meets = scope_may_have(s, &about) ? expression_value(&o->requires, &about) : AQ_NO;
        if (!aqi_is_shown_by(device, (aqi_source)report->source) && meets != AQ_NO &&
            (ruling_of(o, AQ_YES, &about) != v->ruling ||
             (meets == AQ_UNKNOWN && !requirement_chooses_backend(o))))
            return report;
    }
    return NULL;
}

static size_t devices_with(const options *o, const scope *s, ruling wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < s->inventory->device_count; i++) {
        const aqi_entry *entry = s->inventory->devices[i]->entries;
        while (entry && !(entry->is_view && rule_on_view(o, s, entry) == wanted))
            entry = entry->next;
        count += entry != NULL;
    }
    return count;
}

static verdict confirm(const options *o, const scope *s, verdict v)
{
    const aqi_entry *other = dissenting_view(o, s, &v);
    const aqi_report *silent = silent_dissenter(o, s, &v);
    if (other) {
        v.action = DO_ASK_FOR_BACKEND;
        v.why =
            aqi_say("[%s] and [%s] are one card, but give different verdicts; say which backend "
                    "the test uses, as in --requires %s or --select '%s:*'",
                    view_id(v.view).text, view_id(other).text, aqi_source_names[v.view->source],
                    aqi_source_names[other->source]);
    } else if (silent) {
        v.action = DO_REPORT_FAULT;
        v.why = report_in_full(silent);
    }
    return v;
}

static verdict verdict_of(const outcome *unmet)
{
    return (verdict){.action = unmet->status == EXIT_FAULT ? DO_REPORT_FAULT : DO_SKIP,
                     .why = unmet->why};
}

static verdict choose_devices(const options *o, const scope *s, size_t needed)
{
    bool enough[] = {[PLAIN] = devices_with(o, s, PLAIN) >= needed,
                     [EXPECTED_TO_FAIL] = devices_with(o, s, EXPECTED_TO_FAIL) >= needed};
    const aqi_entry *undecided = NULL;
    for (size_t i = 0; i < s->inventory->view_count; i++) {
        const aqi_entry *view = s->inventory->views[i];
        ruling here = rule_on_view(o, s, view);
        if (enough[here])
            return confirm(o, s, (verdict){.action = DO_RUN, .ruling = here, .view = view});
        undecided = !undecided && here == UNDECIDED ? view : undecided;
    }
    outcome doubt = {EXIT_FALSE, aqi_say("fewer than %zu devices share one verdict", needed)};
    if (requirement_is_open(s, &o->requires, &doubt.why))
        doubt.status = EXIT_FAULT;
    else if (undecided)
        doubt = undecided_outcome(&o->xfail, undecided);
    return verdict_of(&doubt);
}

/* With no requirement and no GPU, the command still runs. */
static verdict without_devices(const options *o, const scope *s)
{
    verdict v = {.action = DO_RUN, .ruling = PLAIN};
    subject anything = subject_unseen(s->inventory->machine, NOT_KNOWN, AQI_NO_VENDOR, s->types);
    if (o->xfail.count && expression_value(&o->xfail, &anything) == AQ_YES)
        v.ruling = EXPECTED_TO_FAIL;
    else if (o->xfail.count && requirement_is_open(s, &o->xfail, &v.why))
        v.action = DO_REPORT_FAULT;
    return v;
}

verdict reach_verdict(const options *o, const scope *s)
{
    size_t needed = o->count ? o->count : 1;
    bool has_requirement =
        o->requires.count || o->where.count || o->select.count || o->count || s->allotted;
    outcome strict = strict_outcome(o, s->inventory);
    if (strict.status != EXIT_TRUE)
        return (verdict){.action = strict.status == EXIT_FAULT ? DO_REPORT_FAULT : DO_FAIL_STRICT,
                         .why = strict.why};
    outcome met = requirement_outcome(s, &o->requires, needed);
    if (met.status == EXIT_TRUE)
        return choose_devices(o, s, needed);
    return has_requirement ? verdict_of(&met) : without_devices(o, s);
}
