/* The verdict must be about the device that the command uses, so hide the others from it. */
#include "query/verdict.h"

#include "cli/system/process.h"

#include <stdlib.h>
#include <string.h>

typedef struct narrowing {
    const options *options;
    const scope *scope;
    ruling ruling;
} narrowing;

/* One thing that a vendor's mask counts: a card, a tile or a partition. */
typedef struct unit {
    const aqi_entry *view;
    bool kept;
} unit;

static bool agrees(const narrowing *n, const aqi_entry *view)
{
    return rule_on_view(n->options, n->scope, view) == n->ruling;
}

/* A view that the command could use as things stand, and must not. */
static bool dissents(const narrowing *n, const aqi_entry *view)
{
    const scope *s = n->scope;
    return s->types & 1U << view->device->identity.type &&
           selector_takes_view(&s->variable, s->inventory, view) && !agrees(n, view);
}

/* The command may reach a GPU that we have no view of: through HIP, or a driver that was too slow.
 */
static bool unseen_dissents(const narrowing *n, const aqi_device *device)
{
    if (device->first_view || device->identity.type != AQI_TYPE_GPU ||
        device->accessible == AQ_NO ||
        (device->usable == AQ_NO && device->identity.part.vendor != AQI_AMD))
        return false;
    subject about = subject_of_device(n->scope->inventory, device, NOT_KNOWN);
    return n->scope->select->count || !scope_is_allotted(n->scope, device) ||
           rule_on_unseen(n->options, n->scope, &about) != n->ruling;
}

static bool is_kept(const narrowing *n, const aqi_entry *view)
{
    bool in_own_backend = false, in_another = false;
    for (const aqi_entry *entry = view->device->entries; entry; entry = entry->next)
        if (entry->is_view && agrees(n, entry))
            *(entry->source == view->source ? &in_own_backend : &in_another) = true;
    return in_own_backend ? agrees(n, view) : in_another;
}

/* CUDA's mask counts as CUDA does. The others count cards in the driver's own order. */
static int compare_units(const void *left, const void *right)
{
    const aqi_entry *a = ((const unit *)left)->view, *b = ((const unit *)right)->view;
    int order =
        a->source == AQI_CUDA && b->source == AQI_CUDA ? 0 : aqi_mask_order(a->device, b->device);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

static int compare_numbers(const void *a, const void *b)
{
    long left = strtol(*(char *const *)a, NULL, 10), right = strtol(*(char *const *)b, NULL, 10);
    return (left > right) - (left < right);
}

typedef struct mask {
    char **entries;
    size_t count;
} mask;

static void add_entry(void *context, const char *entry)
{
    mask *m = context;
    *APPEND(m->entries, m->count) = copy_of(entry);
}

/* Our views are numbered within what the caller's mask left, so the new mask is made of its
 * entries. */
static void compose_mask(aqi_buffer *out, const char *old, aqi_vendor vendor, const unit *units,
                         size_t count)
{
    mask m = {0};
    aqi_each_item(old && strcmp(old, "default") != 0 ? old : "", ", ", add_entry, &m);
    if (vendor == AQI_INTEL && m.count) /* it filters, but does not reorder */
        qsort(m.entries, m.count, sizeof *m.entries, compare_numbers);
    for (size_t i = 0, position = 0; i < m.count; i++) {
        /* Under COMPOSITE, 0.0 and 0.1 are one device. */
        position += i && (vendor != AQI_INTEL || compare_numbers(&m.entries[i - 1], &m.entries[i]));
        if (position < count && units[position].kept)
            aqi_buffer_join(out, ",", m.entries[i]);
    }
    for (size_t i = 0; !m.count && i < count; i++)
        if (units[i].kept)
            aqi_buffer_join(
                out, ",",
                aqi_say("%zu", units[i].view->source == AQI_CUDA ? units[i].view->number : i).text);
    for (size_t i = 0; i < m.count; i++)
        free(m.entries[i]);
    free(m.entries);
}

static void set_variable(const char *name, const char *value)
{
    complain("running with %s=%s", name, value);
    aqi_set_variable(name, value);
}

/* HIP's variable counts what ROCr has left, and without one HIP reads CUDA's. */
static void renumber_hip(size_t kept, bool rocr_changed)
{
    aqi_buffer all = {0};
    for (size_t i = 0; i < kept; i++)
        aqi_buffer_join(&all, ",", aqi_say("%zu", i).text);
    if (kept &&
        (getenv("HIP_VISIBLE_DEVICES") ? rocr_changed : getenv("CUDA_VISIBLE_DEVICES") != NULL))
        set_variable("HIP_VISIBLE_DEVICES", all.text);
    aqi_buffer_free(&all);
}

static void narrow_vendor(const narrowing *n, aqi_vendor vendor)
{
    const aq_inventory *inventory = n->scope->inventory;
    unit *units = NULL;
    size_t count = 0, kept = 0;
    bool hides_some = false;
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_entry *view = inventory->views[i];
        if (view->device->identity.part.vendor == vendor &&
            aqi_same_platform(view, view->device->first_view)) {
            *APPEND(units, count) = (unit){view, is_kept(n, view)};
            kept += units[count - 1].kept;
        }
    }
    for (size_t i = 0; i < inventory->device_count; i++)
        hides_some |= inventory->devices[i]->identity.part.vendor == vendor &&
                      unseen_dissents(n, inventory->devices[i]);
    if (hides_some || kept < count) {
        const char *name = aqi_mask_variable(vendor);
        aqi_buffer value = {0};
        if (count)
            qsort(units, count, sizeof *units, compare_units);
        compose_mask(&value, aqi_inventory_variable(inventory, name), vendor, units, count);
        /* Intel's driver takes an empty mask for none, and Windows an empty variable. */
        set_variable(name, value.length ? value.text : vendor == AQI_INTEL ? "9999" : "-1");
        aqi_buffer_free(&value);
    }
    if (vendor == AQI_AMD)
        renumber_hip(kept, hides_some || kept < count);
    free(units);
}

/* The masks renumber devices, so the selector names backends and types, never numbers. */
static void narrow_selector(const narrowing *n)
{
    const aq_inventory *inventory = n->scope->inventory;
    bool chosen[AQI_BACKEND_COUNT][AQI_TYPE_COUNT] = {{false}}, hip = false;
    aqi_buffer value = {0};
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_entry *view = inventory->views[i];
        aqi_type type = view->device->identity.type;
        if (chosen[view->source][type] || type == AQI_TYPE_NPU || !agrees(n, view))
            continue;
        chosen[view->source][type] = true;
        hip |= view->device->identity.part.vendor == AQI_AMD;
        aqi_buffer_join(&value, ";",
                        aqi_say("%s:%s", aqi_source_names[view->source],
                                type == AQI_TYPE_ACC ? "fpga" : aqi_type_names[type])
                            .text);
    }
    if (hip)
        aqi_buffer_join(&value, ";", "hip:gpu");
    if (value.length)
        set_variable(SELECTOR_VARIABLE, value.text);
    aqi_buffer_free(&value);
}

static bool anything_dissents(const narrowing *n)
{
    const aq_inventory *inventory = n->scope->inventory;
    for (size_t i = 0; i < inventory->view_count; i++)
        if (dissents(n, inventory->views[i]))
            return true;
    for (size_t i = 0; i < inventory->device_count; i++)
        if (unseen_dissents(n, inventory->devices[i]))
            return true;
    return false;
}

/* A backend that was not waited for, and that the options rule out, may have views too. */
static bool rules_out_silent_backend(const narrowing *n)
{
    const aq_inventory *inventory = n->scope->inventory;
    for (size_t i = 0; i < inventory->machine->report_count; i++) {
        const aqi_report *report = &inventory->machine->reports[i];
        for (size_t j = 0; report_lost_devices(inventory, report) && j < inventory->device_count;
             j++) {
            const aqi_device *device = inventory->devices[j];
            subject about = subject_of_device(inventory, device, (int)report->source);
            if (device->first_view && aqi_backends_of(about.part.vendor) & 1U << report->source &&
                selector_may_take(&n->scope->variable, about.backend) &&
                n->scope->types & 1U << about.type &&
                rule_on_unseen(n->options, n->scope, &about) == UNMET)
                return true;
        }
    }
    return false;
}

void narrow_environment(const options *o, const scope *s, const verdict *v)
{
    const narrowing n = {o, s, v->ruling};
    if (!v->view || (!anything_dissents(&n) && !rules_out_silent_backend(&n)))
        return;
    narrow_vendor(&n, AQI_INTEL);
    narrow_vendor(&n, AQI_NVIDIA);
    narrow_vendor(&n, AQI_AMD);
    narrow_selector(&n);
}
