#include "query/selector.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SELECTOR = 4096 };

typedef struct parser {
    const char *text, *at;
    selector *out;
    syntax_error *error;
} parser;

static bool fail(const parser *p, const char *message)
{
    *p->error = (syntax_error){(size_t)(p->at - p->text), aqi_say("%s", message)};
    return false;
}

static bool take(parser *p, char c)
{
    bool found = *p->at == c;
    p->at += found;
    return found;
}

/* Gives the word's index and moves past it, or gives UNSET. */
static int take_word(parser *p, const char *const *names, size_t count)
{
    char word[AQI_NAME_SIZE];
    size_t length = strcspn(p->at, ":;,.] ");
    aqi_copy_text(word, sizeof word, p->at, length);
    int index = strpbrk(word, "-\t\r\n") ? -1 : aqi_index_of(word, names, count);
    p->at += index < 0 ? 0 : length;
    return index < 0 ? UNSET : index;
}

static bool parse_backend(parser *p, selector_term *term)
{
    static const char *const names[] = {"level_zero", "opencl",     "cuda",
                                        "hip",        "native_cpu", "offload"};
    term->backend = take(p, '*') ? ANY : take_word(p, names, AQI_COUNT(names));
    if (term->backend == UNSET)
        return fail(p,
                    "expected a backend: level_zero, opencl, cuda, hip, native_cpu, offload or *");
    if (term->backend > BACKEND_OTHER)
        term->backend = BACKEND_OTHER;
    return take(p, ':') ||
           fail(p, "expected ':' and then devices, as in level_zero:gpu or opencl:0");
}

static int take_type(parser *p)
{
    static const char *const names[] = {"gpu", "cpu", "acc", "npu", "fpga"};
    int type = take_word(p, names, AQI_COUNT(names));
    return type == AQI_TYPE_COUNT ? AQI_TYPE_ACC : type;
}

/* Like DPC++, it reads "0x" as 0. */
static long take_index(parser *p)
{
    size_t digits = strspn(p->at, "0123456789");
    if (digits == 0 || digits > 9)
        return take(p, '*') ? ANY : UNSET;
    long index = strtol(p->at, NULL, 10);
    p->at += strcspn(p->at, ":;,.] ");
    return index;
}

static void add_term(const parser *p, const selector_term *term)
{
    *APPEND(p->out->terms, p->out->count) = *term;
    if (term->type != ANY && !term->negative)
        p->out->named_types |= 1U << term->type;
}

static bool parse_device(parser *p, selector_term term)
{
    term.type = take_type(p);
    term.number = term.type == UNSET ? take_index(p) : ANY;
    term.subdevice = UNSET;
    if (term.number == UNSET)
        return fail(p, "expected gpu, cpu, fpga, npu, a number or *");
    bool after_star = term.type == UNSET && term.number == ANY;
    term.type = term.type == UNSET ? ANY : term.type;
    for (int depth = 1; depth <= 2 && take(p, '.'); depth++) {
        const char *start = p->at;
        long index = take_index(p);
        if (index == UNSET || (after_star && index != ANY)) {
            p->at = start;
            return fail(p,
                        after_star ? "only * may follow *" : "expected a sub-device's number or *");
        }
        after_star = index == ANY;
        term.subdevice = depth == 1 ? index : term.subdevice;
        term.too_deep = depth == 2;
    }
    add_term(p, &term);
    return true;
}

static bool parse_terms(parser *p)
{
    bool seen_negative = false;
    do {
        if (*p->at == ';' || (!*p->at && p->out->count))
            continue;
        selector_term term = {.negative = take(p, '!')};
        if (seen_negative && !term.negative)
            return fail(p, "terms with '!' must come last");
        seen_negative = term.negative;
        if (!parse_backend(p, &term))
            return false;
        do {
            if (!parse_device(p, term))
                return false;
        } while (take(p, ',') && *p->at && *p->at != ';');
    } while (take(p, ';'));
    return !*p->at || fail(p, "expected ',', ';' or the end");
}

/* [level_zero:gpu:0], with or without its brackets; several may be joined by commas. */
static bool parse_ids(parser *p)
{
    do {
        p->at += strspn(p->at, " \t");
        bool bracket = take(p, '[');
        selector_term term = {.subdevice = UNSET};
        if (!parse_backend(p, &term))
            return false;
        if ((term.type = take(p, '*') ? ANY : take_type(p)) == UNSET)
            return fail(p, "expected a type: gpu, cpu, acc or npu");
        if (!take(p, ':') || (term.number = take_index(p)) == UNSET)
            return fail(p, "expected ':' and a number, as in [level_zero:gpu:0]");
        if (bracket && !take(p, ']'))
            return fail(p, "expected ']'");
        add_term(p, &term);
        p->at += strspn(p->at, " \t\r\n");
    } while (take(p, ',') || take(p, ';'));
    return !*p->at || fail(p, "expected ',' or the end");
}

static bool looks_like_id(const char *text)
{
    text += strspn(text, " \t");
    size_t first_term = strcspn(text, ";,"), colons = 0;
    for (size_t i = 0; i < first_term; i++)
        colons += text[i] == ':';
    return *text == '[' || (colons >= 2 && *text != '!');
}

bool selector_parse(const char *text, bool allow_ids, selector *out, syntax_error *error)
{
    parser p = {text, text, out, error};
    const char *blank = strpbrk(text, " \t\r\n");
    bool parsed;
    *out = (selector){0};
    if (strnlen(text, LONGEST_SELECTOR + 1) > LONGEST_SELECTOR) {
        parsed = fail(&p, "a selector may be at most 4096 characters long");
    } else if (allow_ids && looks_like_id(text)) {
        parsed = parse_ids(&p);
    } else if (blank || !*text) {
        p.at = blank ? blank : text;
        parsed = fail(&p, blank ? "a selector may hold no spaces; DPC++ refuses them too"
                                : "the selector is empty");
    } else {
        parsed = parse_terms(&p);
    }
    if (!parsed)
        selector_free(out);
    return parsed;
}

void selector_free(selector *s)
{
    free(s->terms);
    *s = (selector){0};
}

static bool term_takes(const selector_term *term, const selector_target *target)
{
    if ((term->backend != ANY && term->backend != target->backend) ||
        (term->type != ANY && term->type != target->type) ||
        (term->number != ANY && term->number != target->number))
        return false;
    if (term->subdevice == UNSET)
        return true;
    /* A chosen tile stands for its card here. Leaving one out does not hide the card. */
    size_t needed = term->subdevice == ANY ? 1 : (size_t)term->subdevice + 1;
    return !term->negative && !term->too_deep && target->subdevices >= needed;
}

bool selector_takes(const selector *s, const selector_target *target)
{
    bool taken = !s->count || s->terms[0].negative;
    for (size_t i = 0; i < s->count; i++)
        if (term_takes(&s->terms[i], target))
            taken = !s->terms[i].negative; /* negative terms come last, so they win */
    return taken;
}

bool selector_may_take(const selector *s, int backend)
{
    bool may = !s->count || s->terms[0].negative;
    for (const selector_term *term = s->terms; s->count && term < s->terms + s->count; term++) {
        bool whole_backend = term->type == ANY && term->number == ANY && term->subdevice == UNSET;
        if ((term->backend == ANY || term->backend == backend) &&
            (!term->negative || whole_backend))
            may = !term->negative;
    }
    return may;
}
