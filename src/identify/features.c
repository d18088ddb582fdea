#include "identify/identify.h"

#include "util/truth.h"

enum {
    /* Arguments, group count, group size, global offset and the kernel itself: what DPC++ needs. */
    GRAPH_UPDATES = 0x4f,
    COMMAND_BUFFER_SIMULTANEOUS_USE = 4,
    NEEDS_A_RUNTIME = AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS |
                      AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH
};

static void set(aq_features *features, uint32_t bits, aq_truth has)
{
    features->has &= ~bits;
    features->lacks &= ~bits;
    if (has == AQ_YES)
        features->has |= bits;
    if (has == AQ_NO)
        features->lacks |= bits;
}

static void set_if_reported(aq_features *features, uint32_t bits, int64_t fact)
{
    if (fact != AQI_NONE)
        set(features, bits, aqi_truth_of(fact != 0));
}

static void judge_runtime(aq_features *features, const aqi_facts *facts, const aqi_source *runtime)
{
    int64_t flags = facts->mutable_command_flags, buffers = facts->command_buffer_capabilities;
    set(features, runtime->has, AQ_YES);
    set(features, runtime->lacks, AQ_NO);
    if (flags != AQI_NONE) {
        set(features, AQ_FEATURE_MUTABLE_COMMAND_LISTS, aqi_truth_of(flags != 0));
        set(features, AQ_FEATURE_GRAPH, aqi_truth_of((flags & GRAPH_UPDATES) == GRAPH_UPDATES));
    }
    if (buffers != AQI_NONE)
        set(features, AQ_FEATURE_LIMITED_GRAPH,
            aqi_truth_of(buffers & COMMAND_BUFFER_SIMULTANEOUS_USE));
}

aq_features aqi_judge_features(const aqi_facts *facts, const aqi_part *part,
                               const aqi_source *runtime)
{
    aq_features features = aqi_part_features(part);
    /* Variables and per-program profiles make Intel's driver claim native fp64, so the tables win.
     */
    if (aq_has(&features, AQ_FEATURE_FP64) == AQ_UNKNOWN)
        set_if_reported(&features, AQ_FEATURE_FP64, facts->fp64_emulated > 0 ? 0 : facts->fp64);
    /* Drivers before 23.48 cannot say, and that looks the same as "no". */
    if (aq_has(&features, AQ_FEATURE_MATRIX) == AQ_UNKNOWN)
        set_if_reported(&features, AQ_FEATURE_MATRIX, facts->matrix);
    set_if_reported(&features, AQ_FEATURE_FP16, facts->fp16);
    if (facts->type != AQI_TYPE_CPU)
        set_if_reported(&features, AQ_FEATURE_INTEGRATED, facts->integrated);
    if (facts->sub_group_sizes > 0)
        features.sub_group_sizes = (uint32_t)facts->sub_group_sizes;
    /* The tables say what the newest driver offers, which is no promise about this one. */
    features.has &= ~(uint32_t)NEEDS_A_RUNTIME;
    if (runtime)
        judge_runtime(&features, facts, runtime);
    return features;
}

aq_features aqi_features_either(aq_features a, aq_features b)
{
    uint32_t has = a.has | b.has;
    /* One view's word settles a fact of the hardware, but not what another runtime offers. */
    uint32_t lacks = (a.lacks & b.lacks) | ((a.lacks | b.lacks) & ~(uint32_t)NEEDS_A_RUNTIME);
    return (aq_features){has, lacks & ~has, a.sub_group_sizes | b.sub_group_sizes, 0};
}
