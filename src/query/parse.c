/* The grammar of expressions:
 *     or = and { "||" and }     and = not { "&&" not }
 *     not = "!" not | "(" or ")" | name [ comparison name ] */
#include "catalog/typed_names.h"
#include "query/words.h"

#include <stdlib.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:+"

enum { DEEPEST_NESTING = 64 };

typedef struct parser {
    aqi_cursor cursor;
    size_t depth;
    aqi_expression *out;
} parser;

static bool parse_or(parser *p);

static bool take(parser *p, const char *token)
{
    aqi_skip_blanks(&p->cursor);
    return aqi_skip(&p->cursor.at, token);
}

static size_t last_node(const parser *p)
{
    return p->out->nodes.count - 1;
}

static bool add_node(const parser *p, const aqi_node *node)
{
    aqi_expression *out = p->out;
    aqi_node *added = AQI_APPEND(out->nodes);
    if (!added)
        return false;
    *added = *node;
    out->kinds |= 1U << node->kind;
    if (node->kind == AQI_NODE_TYPE)
        out->types |= 1U << node->number;
    if (node->kind == AQI_NODE_FEATURE)
        out->features |= (uint32_t)node->number;
    if (node->kind == AQI_NODE_RUNTIME)
        out->runtimes |= node->runtime->bit;
    if (node->part.vendor == AQI_CPU)
        out->types |= AQI_CPUS;
    return true;
}

static bool add_operator(const parser *p, aqi_node_kind kind, size_t left)
{
    return add_node(p, &(aqi_node){.kind = kind, .left = left, .right = last_node(p)});
}

static aqi_sentence take_word(parser *p)
{
    aqi_sentence word;
    aqi_skip_blanks(&p->cursor);
    size_t length = strspn(p->cursor.at, WORD_CHARACTERS);
    aqi_copy_text(word.text, sizeof word.text, p->cursor.at, length);
    p->cursor.at += length;
    return word;
}

/* One word, or several that together name a product, as "RTX 4090" does. */
static aqi_sentence take_name(parser *p)
{
    aqi_sentence word = take_word(p), phrase;
    const char *after_word = p->cursor.at;
    size_t length = strspn(after_word, WORD_CHARACTERS AQI_BLANKS);
    if (!aqi_trimmed_length(after_word, length))
        return word;
    aqi_part part;
    phrase = aqi_say("%s%.*s", word.text, (int)aqi_trimmed_length(after_word, length), after_word);
    /* "pvc sm_90" lacks an operator, and so does "intel_gpu b580". */
    if (strchr(phrase.text, '_') || aqi_product_parse(phrase.text, &part) == AQI_MEANS_NOTHING)
        return word;
    p->cursor.at += length;
    return phrase;
}

static unsigned take_comparison(parser *p)
{
    static const struct {
        const char *token;
        unsigned signs;
    } comparisons[] = {{"<=", AQI_IF_LESS | AQI_IF_EQUAL},
                       {">=", AQI_IF_GREATER | AQI_IF_EQUAL},
                       {"==", AQI_IF_EQUAL},
                       {"!=", AQI_IF_LESS | AQI_IF_GREATER},
                       {"<", AQI_IF_LESS},
                       {">", AQI_IF_GREATER},
                       {"=", AQI_IF_EQUAL}};
    for (size_t i = 0; i < AQI_COUNT(comparisons); i++)
        if (take(p, comparisons[i].token))
            return comparisons[i].signs;
    return 0;
}

/* A rule's name stands for its expression, and a group's for any of its rules. */
static bool expand_rules(const parser *p, const char *word, const char *start)
{
    aqi_name name = aqi_fold(word);
    bool found = false;
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        if (!aqi_equal(rule->name, name.text) && !aqi_equal(rule->group, name.text))
            continue;
        size_t earlier_rules = last_node(p);
        parser inner = {{rule->expression, rule->expression, p->cursor.error}, 0, p->out};
        if (!parse_or(&inner))
            return false;
        if (!add_node(p, &(aqi_node){.kind = AQI_NODE_RULE, .right = last_node(p), .rule = rule}))
            return false;
        if (found && !add_operator(p, AQI_NODE_OR, earlier_rules))
            return false;
        found = true;
    }
    return found || aqi_fail_at(&p->cursor, start, aqi_no_such_word(word).text);
}

static bool parse_comparison(parser *p, const char *word, const char *start, unsigned signs)
{
    aqi_node node = {.signs = signs};
    aqi_sentence problem;
    if (!aqi_parse_compared(word, &node, &problem))
        return aqi_fail_at(&p->cursor, start, problem.text);
    aqi_skip_blanks(&p->cursor);
    const char *bound_start = p->cursor.at;
    aqi_sentence bound = node.kind == AQI_NODE_ARCH ? take_name(p) : take_word(p);
    /* The space in "16 GB" is kept, so that "7 9G" cannot pass for 79G. */
    if (node.property && node.property->measure == AQI_MEASURE_BYTES)
        bound = aqi_say("%s %s", bound.text, take_word(p).text);
    if (!aqi_parse_bound(bound.text, &node, &problem))
        return aqi_fail_at(&p->cursor, bound_start, problem.text);
    return add_node(p, &node);
}

static bool parse_test(parser *p)
{
    const char *start = p->cursor.at;
    aqi_sentence word = take_name(p);
    if (!*word.text)
        return aqi_fail(&p->cursor,
                        *start ? "expected a word, '!' or '('" : "the expression ends too early");
    unsigned signs = take_comparison(p);
    if (signs)
        return parse_comparison(p, word.text, start, signs);
    aqi_node node;
    return aqi_parse_word(word.text, &node) ? add_node(p, &node)
                                            : expand_rules(p, word.text, start);
}

static bool parse_deeper(parser *p, bool (*parse_inner)(parser *))
{
    if (++p->depth > DEEPEST_NESTING)
        return aqi_fail_at(&p->cursor, p->cursor.at - 1, "nested more than 64 deep");
    bool parsed = parse_inner(p);
    p->depth--;
    return parsed;
}

static bool parse_not(parser *p)
{
    if (take(p, "!"))
        return parse_deeper(p, parse_not) && add_operator(p, AQI_NODE_NOT, 0);
    if (!take(p, "("))
        return parse_test(p);
    if (!parse_deeper(p, parse_or))
        return false;
    return take(p, ")") || aqi_fail(&p->cursor, "expected '&&', '||' or ')'");
}

static bool parse_chain(parser *p, const char *token, aqi_node_kind kind,
                        bool (*parse_operand)(parser *))
{
    if (!parse_operand(p))
        return false;
    while (take(p, token)) {
        size_t left = last_node(p);
        if (!parse_operand(p) || !add_operator(p, kind, left))
            return false;
    }
    return true;
}

static bool parse_and(parser *p)
{
    return parse_chain(p, "&&", AQI_NODE_AND, parse_not);
}

static bool parse_or(parser *p)
{
    return parse_chain(p, "||", AQI_NODE_OR, parse_and);
}

static bool parse_whole(parser *p)
{
    if (aqi_is_too_long(p->cursor.text))
        return aqi_fail_at(&p->cursor, p->cursor.text + AQI_LONGEST_QUERY,
                           "longer than 4096 characters");
    if (!parse_or(p))
        return false;
    return !*p->cursor.at || aqi_fail(&p->cursor, "expected '&&', '||' or the end");
}

aqi_result aqi_expression_parse(const char *text, aqi_expression *out, aqi_syntax_error *error)
{
    parser p = {{text, text, error}, 0, out};
    *out = (aqi_expression){0};
    bool parsed = parse_whole(&p);
    if (parsed)
        out->text = strdup(text);
    if (out->text)
        return AQI_RESULT_YES;
    bool out_of_memory = parsed || out->nodes.array.out_of_memory;
    aqi_expression_free(out);
    return out_of_memory ? AQI_RESULT_NO_MEMORY : AQI_RESULT_BAD_INPUT;
}

void aqi_expression_free(aqi_expression *expression)
{
    free(expression->text);
    AQI_FREE(expression->nodes);
    *expression = (aqi_expression){0};
}
