#include "query/expression.h"

#include "os/os.h"
#include "util/truth.h"

static aq_truth has_sign(const aqi_node *node, int order)
{
    if (order == 0)
        return aqi_truth_of(node->signs & AQI_IF_EQUAL);
    return aqi_truth_of(node->signs & (order < 0 ? AQI_IF_LESS : AQI_IF_GREATER));
}

/* For two things that have no order, "!=" is true and every other comparison is false. */
static aq_truth without_order(const aqi_node *node)
{
    return aqi_truth_of(node->signs == (AQI_IF_LESS | AQI_IF_GREATER));
}

static aq_truth is_of_type(const aqi_subject *subject, aqi_type type)
{
    return subject->type ? aqi_truth_of(subject->type == type) : AQ_UNKNOWN;
}

static aq_truth is_of_vendor(const aqi_subject *subject, aqi_vendor vendor)
{
    if (subject->part.vendor || subject->part_is_final)
        return aqi_truth_of(subject->part.vendor == vendor);
    return aqi_and(is_of_type(subject, vendor == AQI_CPU ? AQI_TYPE_CPU : AQI_TYPE_GPU),
                   AQ_UNKNOWN);
}

static aq_truth compare_arch(const aqi_node *node, const aqi_subject *subject)
{
    int order;
    if (aqi_part_compare(&subject->part, &node->part, &order))
        return has_sign(node, order);
    if (!aqi_part_is_named(&subject->part) && is_of_vendor(subject, node->part.vendor) != AQ_NO)
        return AQ_UNKNOWN;
    return without_order(node);
}

static aq_truth is_in_family(const aqi_node *node, const aqi_subject *subject)
{
    const aqi_row *row = aqi_row_of(subject->part.arch);
    if (row)
        return aqi_truth_of(aqi_row_is_in(row, node->word.text));
    return aqi_and(is_of_vendor(subject, node->part.vendor), AQ_UNKNOWN);
}

static aq_truth compare_property(const aqi_node *node, const aqi_subject *subject)
{
    int64_t number = aqi_subject_number(subject, node->property);
    return number == AQI_NONE ? AQ_UNKNOWN : has_sign(node, aqi_order(number, node->number));
}

static aq_truth compare_driver(const aqi_node *node, const aqi_subject *subject)
{
    int order;
    aqi_driver_version version = aqi_driver_version_parse(subject->driver);
    if (!aqi_driver_version_compare(&version, &node->version, &order))
        return AQ_UNKNOWN;
    /* Another vendor's version may happen to have the same shape. */
    return version.shape->vendor == subject->part.vendor ? has_sign(node, order) : AQ_UNKNOWN;
}

/* Drivers give no patch level, so one in the bound does not count. */
static aq_truth compare_api_version(const aqi_node *node, const aqi_subject *subject)
{
    uint32_t version = aqi_version_parse(aqi_subject_api_version(subject, node->runtime));
    uint32_t step = node->is_major_only ? aqi_version_of(1, 0) : aqi_version_of(0, 1);
    if (version)
        return has_sign(node, aqi_order(version / step, node->number / step));
    return aqi_subject_lacks_runtime(subject, node->runtime) ? without_order(node) : AQ_UNKNOWN;
}

static aq_truth is_on_system(const char *word, const aqi_machine *machine)
{
    if (aqi_equal(word, "wsl"))
        return machine ? aqi_truth_of(aqi_machine_has_trait(machine, word)) : AQ_UNKNOWN;
    const char *system = machine ? machine->system : AQI_SYSTEM;
    return *system ? aqi_truth_of(aqi_list_has(system, word)) : AQ_UNKNOWN;
}

static aq_truth is_through(const aqi_subject *subject, const aqi_source *runtime)
{
    return subject->runtime_is_known ? aqi_truth_of(subject->runtime == runtime) : AQ_UNKNOWN;
}

static aq_truth has_sub_group_size(const aqi_subject *subject, int64_t size)
{
    uint32_t sizes = subject->features.sub_group_sizes;
    return sizes ? aqi_truth_of(sizes & size) : AQ_UNKNOWN;
}

static aq_truth is_unnamed(const aqi_subject *subject)
{
    if (aqi_part_is_named(&subject->part))
        return AQ_NO;
    return subject->part_is_final ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth value_at(const aqi_node *nodes, size_t index, const aqi_subject *subject)
{
    const aqi_node *node = &nodes[index];
    switch (node->kind) {
    case AQI_NODE_NOT: return aqi_not(value_at(nodes, node->right, subject));
    case AQI_NODE_AND:
        return aqi_and(value_at(nodes, node->left, subject), value_at(nodes, node->right, subject));
    case AQI_NODE_OR:
        return aqi_or(value_at(nodes, node->left, subject), value_at(nodes, node->right, subject));
    case AQI_NODE_RULE: return value_at(nodes, node->right, subject);
    case AQI_NODE_ARCH: return compare_arch(node, subject);
    case AQI_NODE_PROPERTY: return compare_property(node, subject);
    case AQI_NODE_DRIVER: return compare_driver(node, subject);
    case AQI_NODE_API_VERSION: return compare_api_version(node, subject);
    case AQI_NODE_FAMILY: return is_in_family(node, subject);
    case AQI_NODE_VENDOR: return is_of_vendor(subject, node->part.vendor);
    case AQI_NODE_RUNTIME: return is_through(subject, node->runtime);
    case AQI_NODE_TYPE: return is_of_type(subject, (aqi_type)node->number);
    case AQI_NODE_SYSTEM: return is_on_system(node->word.text, subject->machine);
    case AQI_NODE_FEATURE: return aq_has(&subject->features, (aq_feature)node->number);
    case AQI_NODE_SUB_GROUP: return has_sub_group_size(subject, node->number);
    case AQI_NODE_IP_ZERO: return subject->ip_zero;
    case AQI_NODE_UNNAMED: return is_unnamed(subject);
    }
    return AQ_UNKNOWN;
}

aq_truth aqi_expression_value(const aqi_expression *expression, const aqi_subject *subject)
{
    size_t count = expression->nodes.count;
    return count ? value_at(expression->nodes.items, count - 1, subject) : AQ_YES;
}

const aqi_xfail_rule *aqi_expression_rule(const aqi_expression *expression,
                                          const aqi_subject *subject)
{
    const aqi_node *nodes = expression->nodes.items;
    for (size_t i = 0; i < expression->nodes.count; i++)
        if (nodes[i].kind == AQI_NODE_RULE && value_at(nodes, i, subject) == AQ_YES)
            return nodes[i].rule;
    return NULL;
}

bool aqi_expression_needs_views(const aqi_expression *expression)
{
    const unsigned of_runtimes = 1U << AQI_NODE_PROPERTY | 1U << AQI_NODE_DRIVER |
                                 1U << AQI_NODE_API_VERSION | 1U << AQI_NODE_RUNTIME |
                                 1U << AQI_NODE_IP_ZERO;
    return expression->kinds & of_runtimes || expression->features & ~AQI_FEATURES_OF_HARDWARE ||
           expression->types & ~(unsigned)AQI_GPUS;
}
