/* Expressions such as "fp64 && arch >= sm_80". docs/expressions.md has their words. */
#ifndef AQI_QUERY_EXPRESSION_H
#define AQI_QUERY_EXPRESSION_H

#include "catalog/driver_version.h"
#include "catalog/tools.h"
#include "query/subject.h"
#include "query/syntax.h"

typedef enum aqi_node_kind {
    AQI_NODE_NOT,
    AQI_NODE_AND,
    AQI_NODE_OR,
    AQI_NODE_RULE, /* a rule of tables/xfail.yaml, around its expression */
    AQI_NODE_ARCH, /* these four compare */
    AQI_NODE_PROPERTY,
    AQI_NODE_DRIVER,
    AQI_NODE_API_VERSION,
    AQI_NODE_FAMILY,
    AQI_NODE_VENDOR,
    AQI_NODE_RUNTIME,
    AQI_NODE_TYPE,
    AQI_NODE_SYSTEM,
    AQI_NODE_FEATURE,
    AQI_NODE_SUB_GROUP,
    AQI_NODE_IP_ZERO,
    AQI_NODE_UNNAMED
} aqi_node_kind;

/* The signs of a difference that make a comparison true. */
enum { AQI_IF_LESS = 1, AQI_IF_EQUAL = 2, AQI_IF_GREATER = 4 };

typedef struct aqi_node {
    aqi_node_kind kind;
    size_t left, right; /* the operands; one alone is on the right */
    unsigned signs;
    /* Each kind uses the members that it needs. */
    int64_t number;
    bool is_major_only; /* so "cuda == 12" holds for 12.8 */
    aqi_part part;
    aqi_name word;
    aqi_driver_version version;
    const aqi_source *runtime;
    const aqi_field *property;
    const aqi_xfail_rule *rule;
} aqi_node;

/* {0} is no expression, which is always true. */
typedef struct aqi_expression {
    char *text;
    AQI_ARRAY(aqi_node) nodes; /* the root is the last */
    /* What its nodes mention. */
    unsigned kinds; /* 1 << aqi_node_kind */
    unsigned types;
    uint32_t features, runtimes;
} aqi_expression;

static inline bool aqi_expression_mentions(const aqi_expression *expression, aqi_node_kind kind)
{
    return expression->kinds & 1U << kind;
}

/* parse.c. It gives YES, BAD_INPUT with an error, or NO_MEMORY. */
aqi_result aqi_expression_parse(const char *text, aqi_expression *out, aqi_syntax_error *error);
void aqi_expression_free(aqi_expression *expression);

/* evaluate.c */
aq_truth aqi_expression_value(const aqi_expression *expression, const aqi_subject *subject);
/* The first rule of tables/xfail.yaml in it that holds, or NULL. */
const aqi_xfail_rule *aqi_expression_rule(const aqi_expression *expression,
                                          const aqi_subject *subject);
#define AQI_FEATURES_OF_HARDWARE                                                                   \
    ((uint32_t)(AQ_FEATURE_FP64 | AQ_FEATURE_BF16 | AQ_FEATURE_MATRIX | AQ_FEATURE_TF32 |          \
                AQ_FEATURE_FP8 | AQ_FEATURE_FP4 | AQ_FEATURE_INTEGRATED))
/* Whether it asks what only a runtime can say. */
bool aqi_expression_needs_views(const aqi_expression *expression);

#endif
