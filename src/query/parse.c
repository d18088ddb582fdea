/* The grammar of expressions:
 *     or = and { "||" and }     and = not { "&&" not }
 *     not = "!" not | "(" or ")" | word [ comparison word ] */
#include "query/expression.h"

#include <stdlib.h>
#include <string.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:+"

typedef struct parser {
    const char *text, *at;
    size_t depth;
    expression *out;
    syntax_error *error;
} parser;

static bool parse_or(parser *p);

static bool fail(const parser *p, const char *where, const char *message)
{
    *p->error = (syntax_error){(size_t)(where - p->text), aqi_say("%s", message)};
    return false;
}

static void skip_blanks(parser *p)
{
    p->at += strspn(p->at, " \t\r\n");
}

static bool take(parser *p, const char *token)
{
    skip_blanks(p);
    bool found = strncmp(p->at, token, strlen(token)) == 0;
    p->at += found ? strlen(token) : 0;
    return found;
}

static void add_node(expression *e, const node *n)
{
    *APPEND(e->nodes, e->count) = *n;
    e->kinds |= 1U << n->kind;
    if (n->kind == NODE_TYPE)
        e->named_types |= 1U << n->number;
    if (n->kind == NODE_FEATURE)
        e->features |= (uint32_t)n->number;
    if (n->part.vendor == AQI_CPU)
        e->named_types |= 1U << AQI_TYPE_CPU;
}

static void add_operator(expression *e, node_kind kind, size_t left)
{
    add_node(e, &(node){.kind = kind, .left = left, .right = e->count - 1});
}

static aqi_name take_word(parser *p)
{
    aqi_name word;
    skip_blanks(p);
    size_t length = strspn(p->at, WORD_CHARACTERS);
    aqi_copy_text(word.text, sizeof word.text, p->at, length);
    p->at += length;
    return word;
}

static unsigned take_comparison(parser *p)
{
    static const struct {
        const char *token;
        unsigned signs;
    } comparisons[] = {{"<=", IF_LESS | IF_EQUAL},
                       {">=", IF_GREATER | IF_EQUAL},
                       {"==", IF_EQUAL},
                       {"!=", IF_LESS | IF_GREATER},
                       {"<", IF_LESS},
                       {">", IF_GREATER},
                       {"=", IF_EQUAL}};
    for (size_t i = 0; i < AQI_COUNT(comparisons); i++)
        if (take(p, comparisons[i].token))
            return comparisons[i].signs;
    return 0;
}

/* A rule's name stands for its expression, and a group's for any of its rules. */
static bool expand_rules(const parser *p, const char *word)
{
    aqi_name name = aqi_fold(word);
    bool found = false;
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        if (strcmp(rule->name, name.text) != 0 && strcmp(rule->group, name.text) != 0)
            continue;
        size_t before = p->out->count - 1;
        parser inner = {rule->expression, rule->expression, 0, p->out, p->error};
        if (!parse_or(&inner))
            return false;
        add_node(p->out, &(node){.kind = NODE_RULE,
                                 .right = p->out->count - 1,
                                 .number = rule - aqi_xfail_rules});
        if (found)
            add_operator(p->out, NODE_OR, before);
        found = true;
    }
    return found;
}

static bool parse_test(parser *p)
{
    const char *start = p->at;
    aqi_name word = take_word(p);
    node n = {0};
    if (!*word.text)
        return fail(p, start,
                    *start ? "expected a word, '!' or '('" : "the expression ends too early");
    unsigned signs = take_comparison(p);
    if (signs) {
        skip_blanks(p);
        const char *value_start = p->at;
        aqi_name left = aqi_fold(word.text), value = take_word(p);
        aqi_sentence problem;
        if (!aqi_list_has("arch memory driver", left.text))
            return fail(p, start, "only arch, memory and driver can be compared");
        /* The space in "16 GB" is kept, so that "7 9G" cannot pass for 79G. */
        aqi_name unit = strcmp(left.text, "memory") == 0 ? take_word(p) : (aqi_name){""};
        if (*unit.text)
            AQI_COPY(value.text, aqi_say("%s %s", value.text, unit.text).text);
        if (!parse_comparison(left.text, signs, value.text, &n, &problem))
            return fail(p, value_start, problem.text);
    } else if (!parse_word(word.text, &n)) {
        return expand_rules(p, word.text) || fail(p, start, no_such_word(word.text, false).text);
    }
    add_node(p->out, &n);
    return true;
}

static bool parse_not(parser *p)
{
    bool negation = take(p, "!");
    if (!negation && !take(p, "("))
        return parse_test(p);
    if (++p->depth > DEEPEST_NESTING)
        return fail(p, p->at - 1, "nested more than 64 deep");
    if (!(negation ? parse_not(p) : parse_or(p)))
        return false;
    p->depth--;
    if (negation)
        add_operator(p->out, NODE_NOT, 0);
    return negation || take(p, ")") || fail(p, p->at, "expected '&&', '||' or ')'");
}

static bool parse_chain(parser *p, const char *token, node_kind kind,
                        bool (*parse_operand)(parser *))
{
    if (!parse_operand(p))
        return false;
    while (take(p, token)) {
        size_t left = p->out->count - 1;
        if (!parse_operand(p))
            return false;
        add_operator(p->out, kind, left);
    }
    return true;
}

static bool parse_and(parser *p)
{
    return parse_chain(p, "&&", NODE_AND, parse_not);
}

static bool parse_or(parser *p)
{
    return parse_chain(p, "||", NODE_OR, parse_and);
}

bool expression_parse(const char *text, expression *out, syntax_error *error)
{
    parser p = {text, text, 0, out, error};
    *out = (expression){.text = text};
    bool parsed = strnlen(text, LONGEST_EXPRESSION + 1) <= LONGEST_EXPRESSION ||
                  fail(&p, text + LONGEST_EXPRESSION, "longer than 4096 characters");
    parsed = parsed && parse_or(&p) && (!*p.at || fail(&p, p.at, "expected '&&', '||' or the end"));
    if (!parsed)
        expression_free(out);
    return parsed;
}

void expression_free(expression *e)
{
    free(e->nodes);
    *e = (expression){0};
}
