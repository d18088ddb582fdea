/* What changed between two records of one machine. */
#include "diagnose/drift.h"

#include "diagnose/pairing.h"
#include "diagnose/reasons.h"

typedef struct comparison {
    const char *name;
    const aqi_inventory *old, *new;
    const aqi_drift_handler *handler;
} comparison;

static void emit(const comparison *c, const char *kind, const char *about, const char *before,
                 const char *after)
{
    c->handler->on_change(c->handler->context,
                          &(aqi_change){c->name, kind, about, before, after, NULL});
}

static void emit_unusable(const comparison *c, const aqi_device *device)
{
    aqi_sentence label = aqi_device_label(device);
    aqi_reason why = aqi_reason_for_obstacle(c->new, device);
    const aqi_change change = {c->name, "gpu_unusable", label.text,
                               "",      why.what.text,  device->node};
    c->handler->on_change(c->handler->context, &change);
}

static bool is_watched(const aqi_device *device)
{
    return aqi_is_gpu(device) || device->identity.type == AQI_TYPE_NPU;
}

/* The runtime's driver version, "unknown", or "" if the runtime does not show the device. */
static const char *driver_through(const aqi_device *device, const aqi_source *runtime)
{
    const aqi_sighting *view = aqi_view_through(device, runtime);
    if (!view)
        return "";
    return *aqi_view_driver(view) ? aqi_view_driver(view) : "unknown";
}

static const char *kind_of_driver_change(const char *before, const char *after)
{
    if (!*before)
        return "backend_added";
    return *after ? "driver_changed" : "backend_lost";
}

static void compare_drivers(const comparison *c, const aqi_device *old, const aqi_device *new)
{
    for (const aqi_source *source = NULL;
         (source = aqi_next_source(old->shown_by | new->shown_by, source));) {
        const char *before = driver_through(old, source), *after = driver_through(new, source);
        if (!aqi_equal(before, after))
            emit(c, kind_of_driver_change(before, after),
                 aqi_say("%s through %s", aqi_device_label(new).text, source->name).text, before,
                 after);
    }
    if (!old->main_view && !aqi_equal(old->facts.driver_version, new->facts.driver_version))
        emit(c, "driver_changed", aqi_device_label(new).text, old->facts.driver_version,
             new->facts.driver_version);
}

static size_t count_views(const aqi_device *device)
{
    size_t count = 0;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        count++;
    return count;
}

/* Some products come in several sizes under one PCI id. A smaller change is a driver's reserve or
 * ECC, and a figure that other views gave cannot be compared. */
static void compare_memory(const comparison *c, const aqi_device *old, const aqi_device *new)
{
    enum { TELLING_FRACTION = 5 };
    int64_t before = old->memory.total, after = new->memory.total;
    if (before == AQ_SIZE_UNKNOWN || after == AQ_SIZE_UNKNOWN ||
        count_views(old) != count_views(new))
        return;
    int64_t larger = before > after ? before : after, smaller = before > after ? after : before;
    if (larger - smaller > larger / TELLING_FRACTION)
        emit(c, "memory_changed", aqi_device_label(new).text, aqi_size_text(before).text,
             aqi_size_text(after).text);
}

static void compare_device(const comparison *c, const aqi_device *old, const aqi_device *new)
{
    bool was_usable = old->usable == AQ_YES, is_usable = new->usable == AQ_YES;
    bool was_open = old->accessible != AQ_NO, is_open = new->accessible != AQ_NO;
    /* It is the same product, so another name is the driver's doing. */
    if (!aqi_part_same(&old->identity.part, &new->identity.part))
        emit(c, "driver_renamed_architecture", aqi_device_label(new).text, old->arch_name.text,
             new->arch_name.text);
    compare_memory(c, old, new);
    if (was_usable == is_usable && was_open == is_open)
        compare_drivers(c, old, new);
    else if (was_usable || !is_open)
        emit_unusable(c, new);
    else
        emit(c, is_usable ? "gpu_usable" : "gpu_accessible", aqi_device_label(new).text, "", "");
}

static void compare_devices(const comparison *c, const aqi_pairing *pairing)
{
    const aqi_device *const *partners = pairing->partners;
    for (size_t i = 0; i < c->old->device_count; i++) {
        const aqi_device *old = c->old->devices[i];
        if (is_watched(old) && partners[i])
            compare_device(c, old, partners[i]);
        else if (is_watched(old))
            emit(c, "gpu_lost", aqi_device_label(old).text, aqi_device_product(old).text, "");
    }
    for (size_t j = 0; j < c->new->device_count; j++)
        if (!pairing->is_taken[j] && is_watched(c->new->devices[j]))
            emit(c, "gpu_added", aqi_device_label(c->new->devices[j]).text, "",
                 aqi_device_product(c->new->devices[j]).text);
}

static void compare_sources(const comparison *c)
{
    for (const aqi_source *const *source = aqi_sources; *source; source++) {
        aqi_state was = aqi_outcome_of(c->old, (*source)->bit)->state;
        aqi_state is = aqi_outcome_of(c->new, (*source)->bit)->state;
        if (was != is && (aqi_has_failed(was) || aqi_has_failed(is)))
            emit(c, "source_changed", (*source)->name, aqi_state_names[was], aqi_state_names[is]);
    }
}

static bool compare(const comparison *c)
{
    aqi_pairing pairing;
    bool had_memory = aqi_pair_devices(c->old, c->new, &pairing);
    if (had_memory) {
        compare_devices(c, &pairing);
        compare_sources(c);
    }
    aqi_pairing_free(&pairing);
    return had_memory;
}

bool aqi_find_drift(const char *name, const aqi_machine *old, const aqi_machine *new,
                    uint32_t sources, const aqi_drift_handler *handler)
{
    /* A source that only one of them asked is no change in the machine. */
    uint32_t common = aqi_machine_sources(old) & aqi_machine_sources(new);
    if (common)
        sources &= common;
    aqi_inventory *before = aqi_inventory_build(old, sources),
                  *after = aqi_inventory_build(new, sources);
    bool had_memory = before && after && compare(&(comparison){name, before, after, handler});
    aqi_inventory_free(before);
    aqi_inventory_free(after);
    return had_memory;
}
