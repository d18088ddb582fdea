/* Which runtimes read a vendor's masks on this machine, and by which rules. */
#include "inventory/readers.h"

#include "catalog/driver_version.h"

#include <stdlib.h>

static bool is_set(const aqi_machine *machine, aqi_role role, aqi_vendor vendor)
{
    const aqi_variable_row *mask = machine->variables.count ? aqi_variable_for(role, vendor) : NULL;
    return mask && aqi_mask_in_force(mask, mask->rules, &machine->variables);
}

bool aqi_vendor_has_second_mask(const aqi_machine *machine, aqi_vendor vendor)
{
    return is_set(machine, AQI_ROLE_SECOND_MASK, vendor) ||
           is_set(machine, AQI_ROLE_OPENCL_MASK, vendor);
}

bool aqi_vendor_has_mask(const aqi_machine *machine, aqi_vendor vendor)
{
    return is_set(machine, AQI_ROLE_MASK, vendor) || aqi_vendor_has_second_mask(machine, vendor);
}

static bool is_vendors_view(const aqi_sighting *view, aqi_vendor vendor)
{
    return aqi_vendor_of(view->device) == vendor && !view->is_third_party;
}

/* Whether an old GPU has a driver of its own, beside a newer GPU. */
static bool has_two_drivers(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_device *old = NULL, *new = NULL;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) != vendor || gpu->kernel_obstacle)
            continue;
        if (aqi_part_has_trait(&gpu->identity.part, AQI_TRAIT_LEGACY_DRIVER))
            old = gpu;
        else
            new = gpu;
    }
    if (!old || !new)
        return false;
    if (old->main_view && new->main_view && old->main_view->source == new->main_view->source)
        return !aqi_equal(aqi_view_driver(old->main_view), aqi_view_driver(new->main_view));
    return aqi_has_legacy_library(inventory->machine, vendor);
}

bool aqi_reader_serves(const aqi_readers *readers, const aqi_reader *reader,
                       const aqi_device *device)
{
    bool is_old = aqi_part_has_trait(&device->identity.part, AQI_TRAIT_LEGACY_DRIVER);
    return aqi_is_gpu(device) && aqi_vendor_of(device) == reader->vendor &&
           (!readers->has_two_drivers || is_old == reader->is_legacy);
}

/* Whether the report is from the reader's driver, or could be. */
static bool may_be_own_report(const aqi_reader *reader, const aqi_report *report)
{
    if (report->source != reader->runtime || aqi_is_third_party_driver(report->driver))
        return false;
    return aqi_report_vendor(report) == reader->vendor ||
           (!aqi_report_vendor(report) && aqi_report_loss(report));
}

/* An empty list says nothing by itself, because a driver that fails as a whole gives one too. */
static void judge_presence(const aqi_inventory *inventory, aqi_reader *reader,
                           bool vendor_has_views)
{
    const aqi_machine *machine = inventory->machine;
    bool is_installed = reader->views.count > 0, has_lost_devices = false;
    if (!(inventory->asked & reader->runtime->bit))
        return;
    for (size_t i = 0; i < machine->reports.count; i++) {
        const aqi_report *report = &machine->reports.items[i];
        if (may_be_own_report(reader, report)) {
            is_installed |= report->state != AQI_ABSENT;
            has_lost_devices |= aqi_report_loss(report) != AQI_LOST_NOTHING;
        }
    }
    reader->is_absent = !is_installed;
    reader->fit.is_observed =
        reader->views.count || (is_installed && !has_lost_devices && vendor_has_views);
}

/* A driver whose version is unknown is taken to be a current one. */
static bool predates(const aqi_inventory *inventory, const aqi_reader *reader, const char *since)
{
    const aqi_report *own =
        aqi_outcome_of(inventory, aqi_main_runtime(reader->vendor)->bit)->report;
    const char *versions[] = {reader->views.count ? aqi_view_driver(reader->views.items[0]) : "",
                              own ? own->version : ""};
    aqi_driver_version bound = aqi_driver_version_parse(since);
    for (size_t i = 0; i < AQI_COUNT(versions); i++) {
        aqi_driver_version version = aqi_driver_version_parse(versions[i]);
        int order;
        if (aqi_driver_version_compare(&version, &bound, &order))
            return order < 0;
    }
    return false;
}

static unsigned rules_on_system(const aqi_machine *machine, const aqi_variable_row *mask)
{
    return mask->rules | (aqi_equal(machine->system, "windows") ? mask->windows_rules : 0);
}

bool aqi_system_reads_mask(const aqi_machine *machine, const aqi_variable_row *mask)
{
    return !(rules_on_system(machine, mask) & AQI_RULE_IS_UNREAD);
}

static void choose_masks(const aqi_inventory *inventory, aqi_reader *reader)
{
    aqi_model *model = &reader->fit.model;
    const aqi_variable_row *common = aqi_variable_for(AQI_ROLE_MASK, reader->vendor);
    const aqi_variable_row *second = aqi_variable_for(
        reader->runtime->vendor ? AQI_ROLE_SECOND_MASK : AQI_ROLE_OPENCL_MASK, reader->vendor);
    model->first = second && aqi_system_reads_mask(inventory->machine, common) ? common : NULL;
    model->last = second ? second : common;
    model->last_rules = rules_on_system(inventory->machine, model->last);
    for (const aqi_rule_start *start = model->last->since; start->rule; start++)
        if (predates(inventory, reader, start->version))
            model->last_rules &= ~start->rule;
}

static void gather_views(const aqi_inventory *inventory, const aqi_readers *readers,
                         aqi_reader *reader)
{
    bool vendor_has_views = false;
    for (size_t i = 0; i < inventory->view_count; i++) {
        aqi_sighting *view = inventory->views[i], **added;
        if (!is_vendors_view(view, reader->vendor) ||
            !aqi_reader_serves(readers, reader, view->device))
            continue;
        vendor_has_views = true;
        if (view->source == reader->runtime && (added = AQI_APPEND(reader->views)))
            *added = view;
    }
    judge_presence(inventory, reader, vendor_has_views);
}

static void free_reader(aqi_reader *reader)
{
    AQI_FREE(reader->views);
    AQI_FREE(reader->fit.candidates);
    AQI_FREE(reader->fit.seen);
    free(reader);
}

/* Of two runtimes that read the same masks, one that showed nothing adds nothing. Gives whether the
 * new reader was folded into the other. */
static bool fold_into_twin(aqi_readers *readers, aqi_reader *new)
{
    for (size_t i = 0; i < readers->all.count; i++) {
        aqi_reader *twin = readers->all.items[i];
        if (twin->fit.model.last != new->fit.model.last || twin->is_legacy != new->is_legacy)
            continue;
        if (twin->views.count && new->views.count)
            continue;
        aqi_reader *kept = new->views.count ? new : twin;
        kept->speaks_for = twin->speaks_for | new->speaks_for;
        kept->is_absent = twin->is_absent && new->is_absent;
        kept->fit.is_observed = kept->views.count > 0;
        readers->all.items[i] = kept;
        free_reader(kept == new ? twin : new);
        return true;
    }
    return false;
}

_Static_assert(sizeof(aqi_reader) ==
                   offsetof(aqi_reader, fit.model.units) + AQI_MAX_UNITS * sizeof(aqi_unit),
               "add_reader clears only what comes before the units");

static bool add_reader(const aqi_inventory *inventory, aqi_readers *readers,
                       const aqi_source *runtime, aqi_vendor vendor, bool is_legacy)
{
    aqi_reader *reader = malloc(sizeof *reader), **added;
    if (!reader)
        return false;
    /* The model's units come last, and fill many pages that few machines need. */
    memset(reader, 0, offsetof(aqi_reader, fit.model.units));
    reader->runtime = runtime;
    reader->vendor = vendor;
    reader->speaks_for = runtime->bit;
    reader->is_legacy = is_legacy;
    reader->fit.variables = &inventory->machine->variables;
    gather_views(inventory, readers, reader);
    choose_masks(inventory, reader);
    bool had_memory = !reader->views.array.out_of_memory;
    if (had_memory && fold_into_twin(readers, reader))
        return true;
    if (had_memory && (added = AQI_APPEND(readers->all))) {
        *added = reader;
        return true;
    }
    free_reader(reader);
    return false;
}

bool aqi_find_readers(const aqi_inventory *inventory, aqi_vendor vendor, aqi_readers *out)
{
    *out = (aqi_readers){.has_two_drivers = has_two_drivers(inventory, vendor)};
    if (!aqi_variable_for(AQI_ROLE_MASK, vendor))
        return true;
    for (uint32_t left = aqi_runtimes_for(vendor, AQI_TYPE_GPU); left;) {
        const aqi_source *runtime = aqi_most_trusted(left);
        left &= ~runtime->bit;
        if (!add_reader(inventory, out, runtime, vendor, false))
            return false;
        if (out->has_two_drivers && !add_reader(inventory, out, runtime, vendor, true))
            return false;
    }
    for (size_t i = 0; i < out->all.count; i++)
        if (!aqi_gather_candidates(inventory, out, out->all.items[i]))
            return false;
    return true;
}

void aqi_readers_free(aqi_readers *readers)
{
    for (size_t i = 0; i < readers->all.count; i++)
        free_reader(readers->all.items[i]);
    AQI_FREE(readers->all);
}
