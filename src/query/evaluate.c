#include "query/expression.h"

#include <string.h>

static aq_truth has_sign(const node *n, int order)
{
    return aqi_truth_of(n->signs & (order < 0 ? IF_LESS : order > 0 ? IF_GREATER : IF_EQUAL));
}

static aq_truth is_of_vendor(const subject *s, aqi_vendor vendor)
{
    if (s->part.vendor || s->part_is_final)
        return aqi_truth_of(s->part.vendor == vendor);
    int type = vendor == AQI_CPU ? AQI_TYPE_CPU : AQI_TYPE_GPU;
    return s->type == NOT_KNOWN || s->type == type ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth compare_arch(const node *n, const subject *s)
{
    int order;
    if (aqi_part_compare(&s->part, &n->part, &order))
        return has_sign(n, order);
    if (!aqi_part_is_named(&s->part) && is_of_vendor(s, n->part.vendor) != AQ_NO)
        return AQ_UNKNOWN;
    return aqi_truth_of(n->signs == (IF_LESS | IF_GREATER)); /* unrelated, so only "!=" holds */
}

static aq_truth is_in_family(const node *n, const subject *s)
{
    if (s->part.arch)
        return aqi_truth_of(aq_arch_in(s->part.arch, n->word.text));
    return is_of_vendor(s, n->part.vendor) == AQ_NO ? AQ_NO : AQ_UNKNOWN;
}

static aq_truth compare_driver(const node *n, const subject *s)
{
    int order;
    driver_version version = driver_version_parse(s->driver, s->part.vendor);
    return s->part.vendor && driver_version_compare(&version, &n->version, &order)
               ? has_sign(n, order)
               : AQ_UNKNOWN;
}

static aq_truth is_on_system(const node *n, const aqi_machine *machine)
{
    bool wsl = strcmp(n->word.text, "wsl") == 0;
    if (!machine)
        return wsl ? AQ_UNKNOWN : aqi_truth_of(strcmp(AQI_SYSTEM, n->word.text) == 0);
    if (!wsl && !*machine->system)
        return AQ_UNKNOWN;
    return aqi_truth_of(aqi_list_has(wsl ? machine->traits : machine->system, n->word.text));
}

static aq_truth is_number(int actual, int64_t wanted)
{
    return actual == NOT_KNOWN ? AQ_UNKNOWN : aqi_truth_of(actual == wanted);
}

static aq_truth value_at(const expression *e, size_t index, const subject *s)
{
    const node *n = &e->nodes[index];
    uint32_t sizes = s->features.sub_group_sizes;
    switch (n->kind) {
    case NODE_NOT: return aqi_not(value_at(e, n->right, s));
    case NODE_AND: return aqi_and(value_at(e, n->left, s), value_at(e, n->right, s));
    case NODE_OR: return aqi_or(value_at(e, n->left, s), value_at(e, n->right, s));
    case NODE_RULE: return value_at(e, n->right, s);
    case NODE_ARCH: return compare_arch(n, s);
    case NODE_MEMORY:
        return s->memory < 0 ? AQ_UNKNOWN
                             : has_sign(n, (s->memory > n->number) - (s->memory < n->number));
    case NODE_DRIVER: return compare_driver(n, s);
    case NODE_FAMILY: return is_in_family(n, s);
    case NODE_VENDOR: return is_of_vendor(s, n->part.vendor);
    case NODE_BACKEND: return is_number(s->backend, n->number);
    case NODE_TYPE: return is_number(s->type, n->number);
    case NODE_SYSTEM: return is_on_system(n, s->machine);
    case NODE_FEATURE: return aq_has(&s->features, (aq_feature)n->number);
    case NODE_SUB_GROUP: return sizes ? aqi_truth_of(sizes & n->number) : AQ_UNKNOWN;
    case NODE_IP_ZERO: return s->ip_zero;
    case NODE_UNNAMED:
        return aqi_part_is_named(&s->part) ? AQ_NO : s->part_is_final ? AQ_YES : AQ_UNKNOWN;
    }
    return AQ_UNKNOWN;
}

aq_truth expression_value(const expression *e, const subject *s)
{
    return e->count ? value_at(e, e->count - 1, s) : AQ_YES;
}

const aqi_xfail_rule *expression_rule(const expression *e, const subject *s)
{
    for (size_t i = 0; i < e->count; i++)
        if (e->nodes[i].kind == NODE_RULE && value_at(e, i, s) == AQ_YES)
            return &aqi_xfail_rules[e->nodes[i].number];
    return NULL;
}

bool expression_needs_views(const expression *e)
{
    const unsigned kinds =
        1U << NODE_MEMORY | 1U << NODE_DRIVER | 1U << NODE_BACKEND | 1U << NODE_IP_ZERO;
    const uint32_t of_hardware =
        AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_INTEGRATED;
    return e->kinds & kinds || e->features & ~of_hardware || e->named_types & ~(1U << AQI_TYPE_GPU);
}
