/* The GPUs that a file is judged against. */
#include "targets/fit.h"

#include "catalog/binaries.h"
#include "catalog/typed_names.h"

#include <stdlib.h>

static bool same_part(const aqi_part *a, const aqi_part *b)
{
    return a->vendor == b->vendor && a->arch == b->arch && a->code == b->code &&
           aqi_equal(a->variant, b->variant);
}

static bool same_gpu(const aqi_gpu *a, const aqi_gpu *b)
{
    return same_part(&a->part, &b->part) && same_part(&a->loads, &b->loads) &&
           a->version == b->version && a->lacks == b->lacks &&
           a->version_may_be_newer == b->version_may_be_newer &&
           a->runtime_is_silent == b->runtime_is_silent &&
           a->stepping_is_assumed == b->stepping_is_assumed && a->may_not_count == b->may_not_count;
}

bool aqi_gpus_equal(const aqi_gpus *a, const aqi_gpus *b)
{
    for (size_t i = 0; i < a->each.count && i < b->each.count; i++)
        if (!same_gpu(&a->each.items[i], &b->each.items[i]))
            return false;
    return a->each.count == b->each.count;
}

aqi_result aqi_add_gpu(aqi_gpus *gpus, aqi_gpu gpu)
{
    for (size_t i = 0; i < gpus->each.count; i++)
        if (same_gpu(&gpus->each.items[i], &gpu))
            return AQI_RESULT_YES;
    aqi_gpu *added = AQI_APPEND(gpus->each);
    if (!added)
        return AQI_RESULT_NO_MEMORY;
    *added = gpu;
    return AQI_RESULT_YES;
}

aqi_result aqi_add_named_gpus(const aqi_build *build, const char *names, aqi_gpus *gpus,
                              aqi_targets *for_remarks)
{
    aqi_result result = aqi_add_named_targets(build, names, for_remarks);
    gpus->are_named = true;
    if (result == AQI_RESULT_YES && !for_remarks->each.count)
        return aqi_targets_remark(for_remarks, AQI_RESULT_BAD_INPUT,
                                  (aqi_remark){.kind = AQI_REMARK_NO_GPU});
    for (size_t i = 0; i < for_remarks->each.count; i++) {
        const aqi_part *part = &for_remarks->each.items[i].part;
        aqi_gpu gpu = {.part = *part, .loads = *part, .lacks = aqi_part_features(part).lacks};
        result = aqi_worse_result(result, aqi_add_gpu(gpus, gpu));
    }
    return result;
}

static aqi_outcome outcome_of_own_runtime(const aqi_inventory *inventory, aqi_vendor vendor)
{
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(inventory, source));)
        if (aqi_equal(source->name, aqi_vendors[vendor].sycl_backend))
            return *aqi_outcome_of(inventory, source->bit);
    return (aqi_outcome){.state = AQI_ABSENT};
}

/* CUDA's own word comes first, since a compatibility package can make it newer than this. */
static void infer_cuda_version(const aqi_device *device, aqi_gpu *gpu)
{
    uint32_t branch = (uint32_t)strtoul(aqi_device_driver(device), NULL, 10);
    aqi_cuda_step step = aqi_cuda_step_of_branch(branch);
    gpu->version = step.cuda;
    gpu->version_may_be_newer = step.key != branch;
}

/* AMD's runtimes name a GPU by the target that they load code for, with its settings. */
static bool find_name_from_runtime(const aqi_device *device, aqi_part *named)
{
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));)
        if (aqi_starts_with(view->facts->name, "gfx") && aqi_part_parse(view->facts->name, named))
            return true;
    return false;
}

/* Only the runtime's name for the GPU tells whether an override for one node has reached it. */
aqi_part aqi_target_in_force(const aqi_device *gpu, const aqi_pair *override)
{
    aqi_part named;
    if (find_name_from_runtime(gpu, &named))
        return named;
    return aqi_part_of_arch(aqi_target_of_override(override->value));
}

static aqi_part target_of_amd_gpu(const aqi_inventory *inventory, const aqi_device *device)
{
    aqi_part named;
    if (find_name_from_runtime(device, &named))
        return named;
    if (aqi_machine_target_override(inventory->machine))
        return (aqi_part){.vendor = AQI_AMD};
    return device->identity.part;
}

/* A kernel can use fp64 also where the driver emulates it. */
static uint32_t unusable_features(const aqi_device *device)
{
    bool offers_fp64 = device->facts.fp64 == 1 || device->facts.fp64_emulated == 1;
    return device->features.lacks & ~(offers_fp64 ? (uint32_t)AQ_FEATURE_FP64 : 0);
}

aqi_gpu aqi_gpu_of_device(const aqi_inventory *inventory, const aqi_device *device)
{
    aqi_vendor vendor = aqi_vendor_of(device);
    aqi_outcome runtime = outcome_of_own_runtime(inventory, vendor);
    aqi_gpu gpu = {.part = device->identity.part,
                   .loads = device->identity.part,
                   .lacks = unusable_features(device),
                   .runtime_is_silent = aqi_gave_no_answer(runtime.state)};
    if (vendor == AQI_INTEL)
        gpu.stepping_is_assumed = !device->identity.stepping_known;
    else if (runtime.state == AQI_OK)
        gpu.version = aqi_version_parse(runtime.report->version);
    if (vendor == AQI_NVIDIA && !gpu.version)
        infer_cuda_version(device, &gpu);
    if (vendor == AQI_AMD)
        gpu.loads = target_of_amd_gpu(inventory, device);
    return gpu;
}

aqi_result aqi_add_machine_gpus(const aqi_build *build, const aqi_inventory *inventory,
                                aqi_gpus *gpus, aqi_targets *for_remarks)
{
    aqi_scope scope = aqi_scope_of(inventory, build->request);
    aqi_result result = aqi_remark_on_missing_facts(build, inventory, for_remarks);
    for (size_t i = 0; result == AQI_RESULT_YES && i < inventory->gpu_count; i++) {
        aq_truth is_wanted = aqi_build_wants_device(build, &scope, inventory->devices[i]);
        if (is_wanted == AQ_NO)
            continue;
        aqi_gpu gpu = aqi_gpu_of_device(inventory, inventory->devices[i]);
        gpu.may_not_count = is_wanted == AQ_UNKNOWN;
        result = aqi_add_gpu(gpus, gpu);
    }
    if (result == AQI_RESULT_YES && build->is_for_fleet)
        result = aqi_remark_on_fleet_member(build, &scope, for_remarks);
    else if (result == AQI_RESULT_YES && !gpus->each.count)
        result = aqi_remark_on_empty_machine(build, &scope, for_remarks);
    aqi_scope_free(&scope);
    return result;
}
