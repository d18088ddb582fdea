/* The targets that a machine's GPUs call for. */
#include "targets/targets.h"

#include "catalog/binaries.h"
#include "targets/fit.h"
#include "util/truth.h"

aq_truth aqi_build_wants_device(const aqi_build *build, const aqi_scope *scope,
                                const aqi_device *device)
{
    if (device->obstacle == AQI_OBSOLETE || !aqi_build_can_target(build, aqi_vendor_of(device)))
        return AQ_NO;
    aqi_scope own = *scope;
    own.shows_hidden = build->takes_every_gpu;
    /* The scope knows which of a device's views the masks leave. */
    bool needs_access = !build->takes_every_gpu && !device->main_view;
    /* A permission is the recording user's own, and says nothing about those who will run the code.
     */
    if (build->is_for_fleet && device->obstacle == AQI_NODE_DENIED)
        needs_access = false;
    return aqi_and(aqi_scope_has_device(&own, device), needs_access ? device->accessible : AQ_YES);
}

static aqi_remark_kind doubt_about(const aqi_scope *scope, const aqi_device *device)
{
    if (!aqi_part_is_named(&device->identity.part))
        return AQI_REMARK_UNNAMED;
    return aqi_scope_has_device(scope, device) == AQ_UNKNOWN ? AQI_REMARK_MAY_MATCH
                                                             : AQI_REMARK_MAY_BE_ACCESSIBLE;
}

static aqi_result add_devices(const aqi_build *build, const aqi_scope *scope, aqi_targets *targets)
{
    const aqi_inventory *inventory = scope->inventory;
    aqi_result result = AQI_RESULT_YES;
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        if (aqi_build_wants_device(build, scope, device) == AQ_YES &&
            aqi_part_is_named(&device->identity.part))
            aqi_targets_add_part(targets, &device->identity.part);
    }
    /* A doubt about a device matters only if that device would add a target. */
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        if (aqi_build_wants_device(build, scope, device) != AQ_NO &&
            !aqi_targets_have(targets, &device->identity.part))
            result = aqi_targets_remark(
                targets, AQI_RESULT_UNKNOWN,
                (aqi_remark){.kind = doubt_about(scope, device), .device = device});
    }
    return result;
}

static bool lacks_needed_sources(const aqi_build *build, const aqi_inventory *inventory)
{
    for (const aqi_source *source = NULL;
         build->request->is_strict && (source = aqi_next_source(~inventory->asked, source));)
        if (!aqi_targets_are_certain(build, inventory, source->vendor))
            return true;
    return false;
}

aqi_result aqi_remark_on_missing_facts(const aqi_build *build, const aqi_inventory *inventory,
                                       aqi_targets *targets)
{
    const aqi_report *fault = aqi_find_open_fault(build, inventory);
    if (fault)
        return aqi_targets_remark(targets, AQI_RESULT_FAULT,
                                  (aqi_remark){.kind = AQI_REMARK_FAILED_REPORT, .report = fault});
    if (lacks_needed_sources(build, inventory))
        return aqi_targets_remark(targets, AQI_RESULT_UNKNOWN,
                                  (aqi_remark){.kind = AQI_REMARK_SOURCES_NOT_ASKED});
    return AQI_RESULT_YES;
}

static const aqi_device *next_wanted_gpu(const aqi_build *build, const aqi_scope *scope,
                                         aqi_vendor vendor, size_t *index)
{
    while (*index < scope->inventory->gpu_count) {
        const aqi_device *gpu = scope->inventory->devices[(*index)++];
        if (aqi_vendor_of(gpu) == vendor && aqi_build_wants_device(build, scope, gpu) == AQ_YES)
            return gpu;
    }
    return NULL;
}

/* Under an override, the runtime loads no code that was built for the hardware. That code stays,
 * for runs without the override, unless the tool has room for one architecture only. */
static void add_targets_in_force(const aqi_build *build, const aqi_scope *scope,
                                 const aqi_pair *override, aqi_targets *targets)
{
    aqi_vendor vendor = aqi_variable_named(override->key)->vendor;
    size_t index = 0;
    aqi_remark last = {.kind = AQI_REMARK_NOTE};
    for (const aqi_device *gpu; (gpu = next_wanted_gpu(build, scope, vendor, &index));) {
        aqi_remark remark = {.kind = AQI_REMARK_TARGET_OVERRIDE};
        aqi_part in_force = aqi_part_of_arch(aqi_target_in_force(gpu, override).arch);
        if (in_force.arch && in_force.arch == gpu->identity.part.arch)
            continue;
        if (build->tool && in_force.arch) {
            remark = (aqi_remark){.kind = AQI_REMARK_TARGET_IN_FORCE, .part = in_force};
            if (build->tool->takes == AQI_TAKES_ONE_ARCHITECTURE)
                aqi_targets_remove(targets, &gpu->identity.part);
            aqi_targets_add_part(targets, &in_force);
        }
        if (remark.kind != last.kind || remark.part.arch != last.part.arch)
            aqi_targets_remark(targets, AQI_RESULT_YES, remark);
        last = remark;
    }
}

static uint32_t major_version_of(uint32_t version)
{
    return version - version % aqi_version_of(1, 0);
}

/* Machine code from a later minor version of CUDA runs, but none from a later major version. */
static void remark_on_driver(const aqi_build *build, const aqi_scope *scope, aqi_targets *targets)
{
    size_t index = 0;
    if (!build->tool_version || aqi_toolchain_for(build, AQI_NVIDIA) != aqi_toolchain_named("cuda"))
        return;
    const aqi_device *device = next_wanted_gpu(build, scope, AQI_NVIDIA, &index);
    if (!device)
        return;
    aqi_gpu gpu = aqi_gpu_of_device(scope->inventory, device);
    uint32_t needed = major_version_of(build->tool_version);
    if (!gpu.version || gpu.version >= needed)
        return;
    /* A driver that is newer than the tables may support a CUDA that is, too. */
    if (gpu.version_may_be_newer && !aqi_first_branch_with(needed))
        return;
    aqi_remark remark = {.kind = AQI_REMARK_TOOLKIT_TOO_NEW};
    AQI_COPY(remark.text, aqi_version_text(gpu.version).text);
    aqi_targets_remark(targets, AQI_RESULT_YES, remark);
}

aqi_result aqi_add_machine_targets(const aqi_build *build, const aqi_scope *scope,
                                   aqi_targets *targets)
{
    const aqi_inventory *inventory = scope->inventory;
    aqi_result result = aqi_remark_on_missing_facts(build, inventory, targets);
    if (result != AQI_RESULT_YES)
        return result;
    result = add_devices(build, scope, targets);
    const aqi_pair *override = aqi_machine_target_override(inventory->machine);
    if (override)
        add_targets_in_force(build, scope, override, targets);
    remark_on_driver(build, scope, targets);
    return result;
}

static aqi_remark_kind why_left_out(const aqi_build *build, const aqi_scope *scope,
                                    const aqi_device *gpu)
{
    if (!aqi_build_can_target(build, aqi_vendor_of(gpu)))
        return AQI_REMARK_OTHER_VENDOR;
    if (gpu->obstacle == AQI_OBSOLETE)
        return AQI_REMARK_OBSOLETE;
    aqi_scope unmasked = *scope;
    unmasked.shows_hidden = true;
    return aqi_scope_has_device(&unmasked, gpu) == AQ_NO ? AQI_REMARK_NOT_SELECTED
                                                         : AQI_REMARK_NOT_ACCESSIBLE;
}

aqi_result aqi_remark_on_empty_machine(const aqi_build *build, const aqi_scope *scope,
                                       aqi_targets *targets)
{
    const aqi_inventory *inventory = scope->inventory;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        aqi_targets_remark(targets, AQI_RESULT_YES,
                           (aqi_remark){.kind = why_left_out(build, scope, gpu), .device = gpu});
    }
    if (inventory->gpu_count)
        return AQI_RESULT_YES;
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(inventory, source->bit);
        aqi_vendor vendor = aqi_report_vendor(outcome->report);
        if (outcome->state == AQI_ERROR && (!vendor || aqi_build_wants_vendor(build, vendor)))
            return aqi_targets_remark(
                targets, AQI_RESULT_FAULT,
                (aqi_remark){.kind = AQI_REMARK_FAILED_REPORT, .report = outcome->report});
    }
    return AQI_RESULT_YES;
}

aqi_result aqi_remark_on_fleet_member(const aqi_build *build, const aqi_scope *scope,
                                      aqi_targets *targets)
{
    const aqi_inventory *inventory = scope->inventory;
    if (!inventory->gpu_count)
        return aqi_remark_on_empty_machine(build, scope, targets);
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_build_wants_device(build, scope, gpu) == AQ_NO &&
            !aqi_targets_have(targets, &gpu->identity.part) &&
            why_left_out(build, scope, gpu) == AQI_REMARK_NOT_ACCESSIBLE)
            aqi_targets_remark(targets, AQI_RESULT_YES,
                               (aqi_remark){.kind = AQI_REMARK_NOT_ACCESSIBLE, .device = gpu});
    }
    return AQI_RESULT_YES;
}
