#include "catalog/binaries.h"

static aqi_cuda_step last_step_up_to(const aqi_cuda_step *steps, uint32_t key)
{
    aqi_cuda_step last = {0};
    for (; steps->key && steps->key <= key; steps++)
        last = *steps;
    return last;
}

uint32_t aqi_cuda_for_ptx(uint32_t ptx_version)
{
    aqi_cuda_step step = last_step_up_to(aqi_ptx_versions, ptx_version);
    return step.key ? step.cuda + (ptx_version - step.key) : 0;
}

aqi_cuda_step aqi_cuda_step_of_branch(uint32_t branch)
{
    return last_step_up_to(aqi_cuda_branches, branch);
}

uint32_t aqi_first_branch_with(uint32_t cuda)
{
    const aqi_cuda_step *step = aqi_cuda_branches;
    while (step->key && step->cuda < cuda)
        step++;
    return step->key;
}

const aqi_numbered_target *aqi_target_with_number(const aqi_numbered_target *table, uint64_t number)
{
    while (table->name && table->number != number)
        table++;
    return table->name ? table : NULL;
}

static const aqi_numbered_target *target_named(const aqi_numbered_target *table, const char *name)
{
    while (table->name && !aqi_equal(table->name, name))
        table++;
    return table->name ? table : NULL;
}

const aqi_numbered_target *aqi_old_intel_target_named(const char *name)
{
    const aqi_numbered_target *core = target_named(aqi_intel_cores, name);
    return core ? core : target_named(aqi_intel_products, name);
}
