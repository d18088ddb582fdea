/* Expressions with three values: what cannot be decided stays unknown. */
#ifndef CLI_EXPRESSION_H
#define CLI_EXPRESSION_H

#include "catalog/tools.h"
#include "catalog/typed_names.h"
#include "cli/base.h"
#include "query/driver_version.h"

enum { LONGEST_EXPRESSION = 4096, DEEPEST_NESTING = 64 };

typedef enum node_kind {
    NODE_NOT,
    NODE_AND,
    NODE_OR,
    NODE_RULE, /* a rule of tables/xfail.yaml, around its expression */
    NODE_ARCH, /* these three compare */
    NODE_MEMORY,
    NODE_DRIVER,
    NODE_FAMILY,
    NODE_VENDOR,
    NODE_BACKEND,
    NODE_TYPE,
    NODE_SYSTEM,
    NODE_FEATURE,
    NODE_SUB_GROUP,
    NODE_IP_ZERO,
    NODE_UNNAMED
} node_kind;

/* The signs of a difference that make a comparison true. */
enum { IF_LESS = 1, IF_EQUAL = 2, IF_GREATER = 4 };

typedef struct node {
    node_kind kind;
    size_t left, right;
    unsigned signs;
    int64_t number;
    aqi_part part;
    aqi_name word;
    driver_version version;
} node;

typedef struct expression {
    const char *text; /* NULL: there is no expression, which is always true */
    node *nodes;      /* the root is the last */
    size_t count;
    unsigned kinds;       /* 1 << node_kind, of every node */
    unsigned named_types; /* 1 << aqi_type */
    uint32_t features;
} expression;

/* What an expression is asked about: a view, a device, or a device that may exist. */
typedef struct subject {
    const aqi_machine *machine; /* NULL: this system */
    int backend;                /* an aqi_source, or one of the two below */
    int type;                   /* an aqi_type, or NOT_KNOWN */
    aqi_part part;
    bool part_is_final; /* false where a driver may still name it */
    aq_features features;
    int64_t memory;
    const char *driver;
    aq_truth ip_zero;
} subject;

enum { NOT_KNOWN = -1, NO_BACKEND = -2 };

/* parse.c */
bool expression_parse(const char *text, expression *out, syntax_error *error);
void expression_free(expression *e);

/* words.c. Each gives false if it is no such thing. */
bool parse_word(const char *word, node *out);
bool parse_comparison(const char *left, unsigned signs, const char *right, node *out,
                      aqi_sentence *problem);
bool family_exists(const char *word);
aqi_sentence no_such_word(const char *word, bool architectures_only);

/* evaluate.c */
aq_truth expression_value(const expression *e, const subject *s);
/* The first rule of tables/xfail.yaml in it that holds, or NULL. */
const aqi_xfail_rule *expression_rule(const expression *e, const subject *s);
/* Whether it asks what only a runtime can say. */
bool expression_needs_views(const expression *e);

/* subjects.c */
subject subject_of_view(const aq_inventory *inventory, const aqi_entry *view);
/* The device as that backend would show it, without what only its driver knows. */
subject subject_of_device(const aq_inventory *inventory, const aqi_device *device, int backend);
subject subject_of_part(const aqi_part *part);
/* Any device that this backend and vendor might show. */
subject subject_unseen(const aqi_machine *machine, int backend, aqi_vendor vendor, unsigned types);

#endif
