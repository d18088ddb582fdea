/* Whether the kernel's list alone shows that no GPU can match. No driver could then change the
 * answer, so none needs to start, and the fault of one hides nothing. */
#include "query/verdict.h"

static bool may_match(const aqi_scope *scope, const aqi_expression *expression,
                      const aqi_device *gpu)
{
    uint32_t runtimes = aqi_runtimes_for(aqi_vendor_of(gpu), AQI_TYPE_GPU);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));) {
        aqi_subject subject = aqi_subject_through(scope->inventory, gpu, runtime);
        if (!aqi_name_is_final(gpu))
            subject = aqi_unseen_subject(subject.machine, runtime, aqi_vendor_of(gpu), AQI_GPUS);
        /* Only what the hardware has is beyond a driver's say. */
        subject.features.has &= AQI_FEATURES_OF_HARDWARE;
        subject.features.lacks &= AQI_FEATURES_OF_HARDWARE;
        if (aqi_expression_value(expression, &subject) != AQ_NO)
            return true;
    }
    return false;
}

/* A bus that leads to no open GPU proves nothing, since a sandbox may show another than ours. */
static bool has_open_gpu(const aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (!inventory->devices[i]->kernel_obstacle)
            return true;
    return false;
}

bool aqi_kernel_rules_out(const aqi_scope *scope, const aqi_expression *expression)
{
    const aqi_inventory *inventory = scope->inventory;
    if (scope->types != AQI_GPUS || !has_open_gpu(inventory) ||
        !aqi_kernel_shows_every_gpu(inventory))
        return false;
    if (aqi_names_may_be_overridden(inventory->machine))
        return false;
    /* Masks and permissions are not considered, because only a driver can confirm what they do. */
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (may_match(scope, expression, inventory->devices[i]))
            return false;
    return true;
}
