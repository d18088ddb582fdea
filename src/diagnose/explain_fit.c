/* Why a file has or lacks code for a GPU, and what would mend it. */
#include "diagnose/explain.h"

#include "catalog/binaries.h"

#include <inttypes.h>

enum { MOST_TARGETS_SHOWN = 24 };

static void add_clause(aqi_buffer *out, aqi_sentence clause)
{
    aqi_buffer_join(out, "; ", clause.text);
}

static void add_counts(aqi_buffer *out, const aqi_counts *counts)
{
    uint64_t judged = aqi_count_judged(counts);
    aqi_buffer_print(out, "has code in %" PRIu64 " of %" PRIu64 " container%s",
                     counts->native + counts->jit, judged, aqi_plural(judged));
    if (counts->jit)
        aqi_buffer_print(out, ", and the driver must compile %" PRIu64 " of them", counts->jit);
    if (counts->for_run_time)
        aqi_buffer_print(out, ", not counting %" PRIu64 " of bitcode that is linked at run time",
                         counts->for_run_time);
}

static void add_targets(aqi_buffer *out, const aqi_code *code)
{
    aqi_target_list targets = {0};
    if (aqi_code_targets(code, AQI_ALL_TARGETS, &targets) && targets.count) {
        add_clause(out, aqi_say(AQI_CLAUSE_OF_TARGETS));
        for (size_t i = 0; i < targets.count && i < MOST_TARGETS_SHOWN; i++)
            aqi_buffer_print(out, " %s", targets.items[i].name);
        if (targets.count > MOST_TARGETS_SHOWN)
            aqi_buffer_print(out, " and %zu more", targets.count - MOST_TARGETS_SHOWN);
    }
    AQI_FREE(targets);
}

static aqi_sentence cuda_driver_text(uint32_t cuda)
{
    uint32_t branch = aqi_first_branch_with(cuda);
    if (!branch)
        return aqi_say("a driver for CUDA %s", aqi_version_text(cuda).text);
    return aqi_say("a driver for CUDA %s (%u or later)", aqi_version_text(cuda).text, branch);
}

static const char *feature_name(uint32_t features)
{
    size_t bit = 0;
    while (!(features & 1U << bit))
        bit++;
    return aqi_feature_names[bit];
}

static void add_miss(aqi_buffer *out, const aqi_fit *fit)
{
    const aqi_image *image = fit->missed;
    switch (fit->miss) {
    case AQI_UNDER_ANOTHER_NAME:
        add_clause(
            out, aqi_say("its %s is in an archive under the name %s, where this GPU's driver does "
                         "not look",
                         image->target, image->member));
        break;
    case AQI_KEPT_FOR_ANOTHER:
        add_clause(out, aqi_say("DPC++ gives its %s only to %s", image->target, image->only_for));
        break;
    case AQI_PASSED_OVER:
        add_clause(out,
                   aqi_say("DPC++ takes its spir64_gen image before its %s, though it does not fit",
                           image->target));
        break;
    case AQI_FOR_ANOTHER_SETTING:
        add_clause(out, aqi_say("the GPU is set to %s", fit->gpu->loads.variant + strlen(":")));
        break;
    case AQI_NEEDS_A_FEATURE:
        add_clause(out, aqi_say("its kernels use %s, which this GPU lacks",
                                feature_name(image->needed_features & fit->gpu->lacks)));
        break;
    case AQI_TOO_NEW_FOR_DRIVER:
        add_clause(out, aqi_say("the driver is too old: it supports CUDA %s, and this %s needs %s",
                                aqi_version_text(fit->gpu->version).text, image->target,
                                cuda_driver_text(image->needed_version).text));
        break;
    default: break;
    }
}

static void add_flags(aqi_buffer *out, const aqi_fit *fit)
{
    aqi_build build = {.tool = aqi_tool_named(fit->missed->tool)};
    aqi_part part = fit->gpu->loads;
    aqi_targets targets = {0};
    aqi_sentence flags;
    aqi_buffer text = AQI_BUFFER_OVER(flags.text);
    *part.variant = '\0'; /* code that names no setting suits every one */
    aqi_targets_add_part(&targets, &part);
    if (build.tool && aqi_spell_targets(&build, &targets, &text) == AQI_RESULT_YES) {
        if (fit->miss == AQI_TOO_NEW_FOR_DRIVER)
            add_clause(out,
                       aqi_say("update the driver, or rebuild under CUDA %s or earlier with %s",
                               aqi_version_text(fit->gpu->version).text, flags.text));
        else
            add_clause(out, aqi_say("rebuild with %s", flags.text));
    }
    aqi_targets_free(&targets);
}

static aqi_sentence explain_unknown_fit(const aqi_fit *fit)
{
    const aqi_gpu *gpu = fit->gpu;
    if (!aqi_part_is_named(&gpu->part))
        return aqi_say("the GPU's architecture is unknown; see `archquery doctor`");
    if (!gpu->loads.code)
        return aqi_say("a variable overrides the GPU's target, and no runtime said which it loads");
    switch (fit->doubt) {
    case AQI_NO_RULE: return aqi_say("its code or the GPU is newer than archquery's rules");
    case AQI_DISPUTED:
        return aqi_say("sources disagree on whether this GPU runs those cubins from CUDA %s on",
                       aqi_version_text(aqi_disputed_cubins.since).text);
    case AQI_CANNOT_BE_OPENED:
        return aqi_say("containers without code for it may have no kernels, and cannot be "
                       "decompressed to see; install libzstd and liblz4");
    default:
        return aqi_say("its bitcode is not linked yet; check the program or library that links it");
    }
}

/* A program may bring its own HIP, so an old one on the machine proves nothing. */
static void add_needs(aqi_buffer *out, const aqi_fit *fit)
{
    const aqi_gpu *gpu = fit->gpu;
    if (*fit->condition)
        add_clause(
            out, aqi_say("this holds only if the GPU is set to %s", fit->condition + strlen(":")));
    if (fit->traits & AQI_IS_IN_RESERVE)
        add_clause(out, aqi_say("its device link was for other GPUs, so the driver must link it"));
    else if (fit->traits & AQI_IS_RELOCATABLE)
        add_clause(out, aqi_say("it still needs a device link for this GPU"));
    if (fit->needed_version <= gpu->version)
        return;
    if (gpu->part.vendor == AQI_NVIDIA) {
        add_clause(out,
                   aqi_say(AQI_CLAUSE_OF_NEEDS "%s", cuda_driver_text(fit->needed_version).text));
        return;
    }
    add_clause(out, aqi_say(AQI_CLAUSE_OF_NEEDS "ROCm %s or later",
                            aqi_version_text(fit->needed_version).text));
    if (gpu->version)
        aqi_buffer_print(out, ", and the HIP found here is %s",
                         aqi_version_text(gpu->version).text);
}

static void explain_for_gpu(aqi_buffer *out, const aqi_code *code, const aqi_fit *fit)
{
    const aqi_gpu *gpu = fit->gpu;
    bool is_in_doubt = fit->counts.unknown || !aqi_count_judged(&fit->counts);
    if (fit->counts.unknown < aqi_count_judged(&fit->counts))
        add_counts(out, &fit->counts);
    if (gpu->loads.code && !aqi_part_same(&gpu->loads, &gpu->part))
        add_clause(out, aqi_say("its runtime is set to load code for %s",
                                aqi_code_text(gpu->loads.vendor, gpu->loads.code).text));
    if (is_in_doubt)
        add_clause(out, explain_unknown_fit(fit));
    if (is_in_doubt || fit->missed)
        add_targets(out, code);
    if (fit->missed)
        add_miss(out, fit);
    if (fit->missed && fit->miss != AQI_NEEDS_A_FEATURE)
        add_flags(out, fit);
    if (fit->missed && gpu->may_not_count)
        add_clause(out, aqi_say("it is not certain that this GPU is accessible or selected"));
    if (fit->verdict != AQ_VERDICT_NONE)
        add_needs(out, fit);
}

static aqi_sentence vendors_text(unsigned vendors)
{
    aqi_sentence text;
    aqi_buffer titles = AQI_BUFFER_OVER(text.text);
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (vendors & 1U << vendor)
            aqi_buffer_join(&titles, " or ", aqi_vendors[vendor].title);
    return text;
}

aqi_sentence aqi_explain_fit(const aqi_code *code, const aqi_fit *fit)
{
    unsigned vendors = aqi_code_vendors(code);
    aqi_sentence text;
    aqi_buffer out = AQI_BUFFER_OVER(text.text);
    if (code->doubt)
        return aqi_say("%s", code->doubt);
    if (aqi_code_is_empty(code))
        return aqi_say("it has no GPU code");
    if (fit->awaits_runtime)
        return aqi_say("the answer depends on the GPU's runtime, which crashed or timed out; see "
                       "`archquery doctor`");
    if (fit->gpu && vendors & 1U << fit->gpu->part.vendor) {
        explain_for_gpu(&out, code, fit);
        return text;
    }
    add_clause(&out, aqi_say("it has code only for %s GPUs%s", vendors_text(vendors).text,
                             fit->gpu ? "" : ", and the machine has none that is accessible"));
    add_targets(&out, code);
    return text;
}
