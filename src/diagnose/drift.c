#include "diagnose/drift.h"

#include "diagnose/reasons.h"
#include "facts/record.h"

#include <stdlib.h>
#include <string.h>

typedef struct comparison {
    const aq_inventory *old, *new;
    change_handler *handle;
    void *context;
} comparison;

static void emit(const comparison *c, const char *kind, const char *about, const char *before,
                 const char *after)
{
    c->handle(c->context, &(change){kind, about, before, after});
}

static bool counts(const aqi_device *device)
{
    return device->identity.type == AQI_TYPE_GPU || device->identity.type == AQI_TYPE_NPU;
}

static bool same_chip(const aqi_device *a, const aqi_device *b)
{
    const aqi_row *row = aqi_row_of(a->identity.part.arch);
    if (a->facts.device_id > 0 && b->facts.device_id > 0)
        return a->facts.device_id == b->facts.device_id && a->facts.vendor_id == b->facts.vendor_id;
    return aqi_part_same(&a->identity.part, &b->identity.part) ||
           (row && row->same_chip && row->same_chip == b->identity.part.arch);
}

typedef enum likeness { SAME_SLOT, SAME_UUID, SAME_KIND, LIKENESS_COUNT } likeness;

static bool is_like(const aqi_device *a, const aqi_device *b, likeness how)
{
    if (!same_chip(a, b))
        return false;
    if (how == SAME_SLOT)
        return a->facts.pci != AQI_NONE && a->facts.pci == b->facts.pci;
    if (how == SAME_UUID)
        return a->facts.uuid.known && memcmp(&a->facts.uuid, &b->facts.uuid, sizeof(aqi_uuid)) == 0;
    return true; /* addresses move when a bus is enumerated anew, or a virtual machine restarts */
}

/* The backend's driver version, "unknown", or NULL if it does not show the device. */
static const char *driver_through(const aqi_device *device, aqi_source backend)
{
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next)
        if (entry->is_view && entry->source == backend)
            return *aqi_view_driver(entry) ? aqi_view_driver(entry) : "unknown";
    return NULL;
}

static void compare_drivers(const comparison *c, const aqi_device *old, const aqi_device *new)
{
    for (aqi_source backend = 0; backend < AQI_BACKEND_COUNT; backend++) {
        const char *before = driver_through(old, backend), *after = driver_through(new, backend);
        if (before == after || (before && after && strcmp(before, after) == 0))
            continue;
        aqi_sentence about =
            aqi_say("%s through %s", device_label(new).text, aqi_source_names[backend]);
        emit(c,
             !before  ? "backend_added"
             : !after ? "backend_lost"
                      : "driver_changed",
             about.text, before ? before : "", after ? after : "");
    }
    if (!old->first_view && strcmp(old->facts.driver_version, new->facts.driver_version) != 0)
        emit(c, "driver_changed", device_label(new).text, old->facts.driver_version,
             new->facts.driver_version);
}

static void compare_device(const comparison *c, const aqi_device *old, const aqi_device *new)
{
    bool was_usable = old->usable == AQ_YES, is_usable = new->usable == AQ_YES;
    bool was_open = old->accessible != AQ_NO, is_open = new->accessible != AQ_NO;
    /* It is the same chip, so another name is the driver's doing. */
    if (!aqi_part_same(&old->identity.part, &new->identity.part))
        emit(c, "driver_renamed_architecture", device_label(new).text, old->arch_name.text,
             new->arch_name.text);
    if (was_usable == is_usable && was_open == is_open) {
        compare_drivers(c, old, new);
    } else if (was_usable || !is_open) {
        reason why = reason_for_obstacle(c->new, new);
        emit(c, "gpu_unusable", device_label(new).text, "", why.what.text);
    } else {
        emit(c, is_usable ? "gpu_usable" : "gpu_accessible", device_label(new).text, "", "");
    }
}

static void compare_devices(const comparison *c)
{
    size_t old_count = c->old->device_count, new_count = c->new->device_count;
    const aqi_device **partners = must(calloc(old_count + 1, sizeof(aqi_device *)));
    bool *taken = must(calloc(new_count + 1, sizeof *taken));
    for (likeness how = SAME_SLOT; how < LIKENESS_COUNT; how++) {
        for (size_t i = 0; i < old_count; i++) {
            /* Both lists are sorted, so the partner is most often at the same place. */
            for (size_t step = 0; !partners[i] && step < new_count; step++) {
                size_t j = (i + step) % new_count;
                if (!taken[j] && is_like(c->old->devices[i], c->new->devices[j], how)) {
                    partners[i] = c->new->devices[j];
                    taken[j] = true;
                }
            }
        }
    }
    for (size_t i = 0; i < old_count; i++) {
        if (counts(c->old->devices[i]) && partners[i])
            compare_device(c, c->old->devices[i], partners[i]);
        else if (counts(c->old->devices[i]))
            emit(c, "gpu_lost", device_label(c->old->devices[i]).text, "", "");
    }
    for (size_t j = 0; j < new_count; j++)
        if (!taken[j] && counts(c->new->devices[j]))
            emit(c, "gpu_added", device_label(c->new->devices[j]).text, "", "");
    free(partners);
    free(taken);
}

static unsigned sources_in(const aqi_machine *machine)
{
    unsigned sources = 0;
    for (size_t i = 0; i < machine->report_count; i++)
        sources |= 1U << machine->reports[i].source;
    return sources;
}

void find_drift(const aqi_machine *old, const aqi_machine *new, unsigned sources,
                change_handler *handle, void *context)
{
    /* A source that only one of them asked is no change in the machine. */
    unsigned common = sources_in(old) & sources_in(new);
    sources &= common ? common : AQ_SCAN_ALL;
    aq_inventory *before = must(aqi_inventory_build(old, sources)),
                 *after = must(aqi_inventory_build(new, sources));
    const comparison c = {before, after, handle, context};
    compare_devices(&c);
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++) {
        aqi_state was = before->sources[source].state, is = after->sources[source].state;
        if (was != is && (was >= AQI_ERROR || is >= AQI_ERROR))
            emit(&c, "source_changed", aqi_source_names[source], state_names[was], state_names[is]);
    }
    aq_inventory_free(before);
    aq_inventory_free(after);
}
