#include "identify/identify.h"

enum {
    /* Arguments, group count, group size, global offset and the kernel itself: what DPC++ needs. */
    GRAPH_UPDATES = 0x4f,
    COMMAND_BUFFER_SIMULTANEOUS_USE = 4,
    LEVEL_ZERO_ONLY = AQ_FEATURE_MUTABLE_COMMAND_LISTS | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS,
    NEEDS_A_RUNTIME = LEVEL_ZERO_ONLY | AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH
};

static void set(aq_features *features, uint32_t bits, bool has)
{
    features->has = has ? features->has | bits : features->has & ~bits;
    features->lacks = has ? features->lacks & ~bits : features->lacks | bits;
}

static void set_if_reported(aq_features *features, uint32_t bits, int64_t fact)
{
    if (fact != AQI_NONE)
        set(features, bits, fact != 0);
}

static void judge_runtime(aq_features *features, const aqi_facts *facts, aqi_source source)
{
    int64_t flags = facts->mutable_command_flags, buffers = facts->command_buffer_capabilities;
    /* The tables say what the newest driver offers, which is no promise about this one. */
    features->has &= ~(uint32_t)NEEDS_A_RUNTIME;
    if (source == AQI_LEVEL_ZERO) {
        set(features, AQ_FEATURE_LIMITED_GRAPH | AQ_FEATURE_IMMEDIATE_COMMAND_LISTS, true);
        if (flags != AQI_NONE) {
            set(features, AQ_FEATURE_MUTABLE_COMMAND_LISTS, flags != 0);
            set(features, AQ_FEATURE_GRAPH, (flags & GRAPH_UPDATES) == GRAPH_UPDATES);
        }
    } else if (source == AQI_OPENCL) {
        set(features, LEVEL_ZERO_ONLY | AQ_FEATURE_GRAPH, false);
        if (buffers != AQI_NONE)
            set(features, AQ_FEATURE_LIMITED_GRAPH, buffers & COMMAND_BUFFER_SIMULTANEOUS_USE);
    } else if (source == AQI_CUDA) {
        set(features, LEVEL_ZERO_ONLY, false);
        set(features, AQ_FEATURE_GRAPH | AQ_FEATURE_LIMITED_GRAPH, true);
    }
}

aq_features aqi_judge_features(const aqi_facts *facts, const aqi_part *part, aqi_source source)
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
    judge_runtime(&features, facts, source);
    return features;
}

aq_features aqi_features_either(aq_features a, aq_features b)
{
    uint32_t has = a.has | b.has;
    /* One view's word settles a fact of the hardware, but not what another runtime offers. */
    uint32_t lacks = (a.lacks & b.lacks) | ((a.lacks | b.lacks) & ~(uint32_t)NEEDS_A_RUNTIME);
    return (aq_features){has, lacks & ~has, a.sub_group_sizes | b.sub_group_sizes, 0};
}
