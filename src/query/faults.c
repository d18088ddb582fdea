/* A fault is never a skip. This finds the faults that could have changed a "no". */
#include "query/verdict.h"

aqi_loss aqi_runtime_loss(const aqi_inventory *inventory, const aqi_report *report)
{
    bool counts = aqi_was_asked(inventory, report) && report->source->kind == AQI_RUNTIME;
    return counts ? aqi_report_loss(report) : AQI_LOST_NOTHING;
}

static bool has_only_hidden_gpus(const aqi_inventory *inventory, const aqi_report *report)
{
    size_t hidden = 0;
    for (size_t i = 0; i < inventory->gpu_count; i++) {
        const aqi_device *gpu = inventory->devices[i];
        if (aqi_vendor_of(gpu) != aqi_report_vendor(report) || gpu->kernel_obstacle)
            continue;
        if (!gpu->mask)
            return false;
        hidden++;
    }
    return hidden > 0;
}

/* Whether the failed driver could have shown only GPUs that the kernel shows too. */
static bool could_show_only_known_gpus(const aqi_inventory *inventory, const aqi_report *report)
{
    if (!aqi_kernel_shows_every_gpu(inventory))
        return false;
    /* A broken driver that is left over from a card long gone must not fail every test. */
    if (report->state == AQI_ERROR)
        return inventory->gpu_count || report->step == AQI_STEP_LOAD;
    /* Intel's driver can crash where a mask leaves it nothing, and it then had nothing to show. */
    if (report->state == AQI_CRASHED && has_only_hidden_gpus(inventory, report))
        return true;
    /* If the vendor's own runtime has listed its GPUs, its OpenCL driver can add none. */
    const aqi_source *own = aqi_main_runtime(aqi_report_vendor(report));
    return inventory->gpu_count && own->vendor && own != report->source &&
           aqi_outcome_of(inventory, own->bit)->state == AQI_OK;
}

static bool may_meet_through(const aqi_scope *scope, const aqi_expression *expression,
                             const aqi_device *device, const aqi_source *runtime)
{
    aqi_subject subject = aqi_subject_through(scope->inventory, device, runtime);
    return aqi_scope_may_reach(scope, device, runtime) &&
           aqi_unseen_meets(scope, expression, &subject) != AQ_NO;
}

static bool may_hide_device(const aqi_scope *scope, const aqi_expression *expression,
                            const aqi_report *report, const aqi_device *device)
{
    if (!aqi_report_may_serve(report, aqi_vendor_of(device)) || device->kernel_obstacle)
        return false;
    return !(device->shown_by & report->source->bit) &&
           may_meet_through(scope, expression, device, report->source);
}

static bool may_hide_a_match(const aqi_scope *scope, const aqi_expression *expression,
                             const aqi_report *report)
{
    const aqi_inventory *inventory = scope->inventory;
    /* Without the kernel's list, a failed driver looks like an empty machine. */
    if (report->source->kind == AQI_KERNEL)
        return !scope->only_device && aqi_was_asked(inventory, report) &&
               aqi_gave_no_answer(report->state);
    if (!aqi_runtime_loss(inventory, report))
        return false;
    if (scope->only_device)
        return may_hide_device(scope, expression, report, scope->only_device);
    if (scope->types != AQI_GPUS || !could_show_only_known_gpus(inventory, report)) {
        aqi_subject unseen = aqi_unseen_subject(inventory->machine, report->source,
                                                aqi_report_vendor(report), scope->types);
        return aqi_unseen_meets(scope, expression, &unseen) != AQ_NO;
    }
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (may_hide_device(scope, expression, report, inventory->devices[i]))
            return true;
    return false;
}

/* The runtime that would show the device as a match, but for a permission or a driver that leaves
 * it out; or NULL. */
static const aqi_source *runtime_that_withholds(const aqi_scope *scope,
                                                const aqi_expression *expression,
                                                const aqi_device *device)
{
    uint32_t runtimes = device->omitted_by;
    if (device->obstacle == AQI_NODE_DENIED)
        runtimes |= aqi_runtimes_for(aqi_vendor_of(device), AQI_TYPE_GPU);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));)
        if (may_meet_through(scope, expression, device, runtime))
            return runtime;
    return NULL;
}

bool aqi_find_hiding_fault(const aqi_scope *scope, const aqi_expression *expression,
                           aqi_verdict *fault)
{
    const aqi_inventory *inventory = scope->inventory;
    if (aqi_kernel_rules_out(scope, expression))
        return false;
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (may_hide_a_match(scope, expression, report)) {
            *fault = (aqi_verdict){
                .result = AQI_RESULT_FAULT, .cause = AQI_CAUSE_FAILED_REPORT, .report = report};
            return true;
        }
    }
    for (size_t i = 0; i < inventory->device_count; i++) {
        const aqi_device *device = inventory->devices[i];
        const aqi_source *runtime = aqi_scope_admits(scope, device)
                                        ? runtime_that_withholds(scope, expression, device)
                                        : NULL;
        if (!runtime)
            continue;
        *fault = (aqi_verdict){.result = AQI_RESULT_FAULT, .device = device, .runtime = runtime};
        fault->cause = device->obstacle == AQI_NODE_DENIED ? AQI_CAUSE_DENIED_DEVICE
                                                           : AQI_CAUSE_OMITTED_DEVICE;
        return true;
    }
    return false;
}
