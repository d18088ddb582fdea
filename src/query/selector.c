#include "query/selector.h"

#include <stdlib.h>

#define WORD_ENDS ":;,.] "

enum { LONGEST_NUMBER = 9, DEEPEST_SUBDEVICE = 2 };

/* DPC++'s backends, whether or not archquery has a source for them. */
static const char *const backends[] = {"level_zero", "opencl",     "cuda",
                                       "hip",        "native_cpu", "offload"};

static bool take_token(aqi_cursor *cursor, const char *token)
{
    return aqi_skip(&cursor->at, token);
}

/* Gives the word's index and moves past it, or gives AQI_NONE. */
static int take_one_of(aqi_cursor *cursor, const char *const *names, size_t count)
{
    char word[AQI_NAME_SIZE];
    size_t length = strcspn(cursor->at, WORD_ENDS);
    aqi_copy_text(word, sizeof word, cursor->at, length);
    /* Unlike our own names, DPC++'s may not have '-' for '_'. */
    int index = strpbrk(word, "-" AQI_BLANKS) ? AQI_NONE : aqi_index_of(word, names, count);
    if (index != AQI_NONE)
        cursor->at += length;
    return index;
}

static bool parse_backend(aqi_cursor *cursor, aqi_selector_term *term)
{
    if (!take_token(cursor, "*")) {
        int index = take_one_of(cursor, backends, AQI_COUNT(backends));
        if (index == AQI_NONE)
            return aqi_fail(
                cursor,
                "expected a backend: level_zero, opencl, cuda, hip, native_cpu, offload or *");
        term->backend = backends[index];
    }
    return take_token(cursor, ":") ||
           aqi_fail(cursor, "expected ':' and then devices, as in level_zero:gpu or opencl:0");
}

static aqi_type take_type(aqi_cursor *cursor)
{
    static const char *const fpga[] = {"fpga"};
    if (take_one_of(cursor, fpga, AQI_COUNT(fpga)) != AQI_NONE)
        return AQI_TYPE_ACC;
    int type = take_one_of(cursor, aqi_type_names, AQI_TYPE_COUNT);
    return type == AQI_NONE ? AQI_TYPE_UNKNOWN : (aqi_type)type;
}

/* A number, AQI_ANY_NUMBER or AQI_NONE. Like DPC++, it reads "0x" as 0. */
static long take_number(aqi_cursor *cursor)
{
    size_t digits = strspn(cursor->at, AQI_DIGITS);
    if (take_token(cursor, "*"))
        return AQI_ANY_NUMBER;
    if (digits == 0 || digits > LONGEST_NUMBER)
        return AQI_NONE;
    long number = strtol(cursor->at, NULL, 10);
    cursor->at += strcspn(cursor->at, WORD_ENDS);
    return number;
}

static bool add_term(aqi_selector *out, const aqi_selector_term *term)
{
    aqi_selector_term *added = AQI_APPEND(out->terms);
    if (!added)
        return false;
    *added = *term;
    if (term->type && !term->is_negative)
        out->types |= 1U << term->type;
    return true;
}

static bool parse_subdevices(aqi_cursor *cursor, aqi_selector_term *term)
{
    bool follows_star = !term->type && term->number == AQI_ANY_NUMBER;
    for (int depth = 1; depth <= DEEPEST_SUBDEVICE && take_token(cursor, "."); depth++) {
        const char *start = cursor->at;
        long number = take_number(cursor);
        if (follows_star && number != AQI_ANY_NUMBER)
            return aqi_fail_at(cursor, start, "only * may follow *");
        if (number == AQI_NONE)
            return aqi_fail_at(cursor, start, "expected a sub-device's number or *");
        follows_star = number == AQI_ANY_NUMBER;
        if (depth == 1)
            term->subdevice = number;
        else
            term->is_too_deep = true;
    }
    return true;
}

static bool parse_device(aqi_cursor *cursor, aqi_selector_term term, aqi_selector *out)
{
    term.type = take_type(cursor);
    term.number = term.type ? AQI_ANY_NUMBER : take_number(cursor);
    term.subdevice = AQI_NONE;
    if (term.number == AQI_NONE)
        return aqi_fail(cursor, "expected gpu, cpu, fpga, npu, a number or *");
    return parse_subdevices(cursor, &term) && add_term(out, &term);
}

static bool parse_terms(aqi_cursor *cursor, aqi_selector *out)
{
    bool seen_negative = false;
    do {
        bool is_empty_term = *cursor->at == ';' || (!*cursor->at && out->terms.count);
        if (is_empty_term)
            continue;
        aqi_selector_term term = {.is_negative = take_token(cursor, "!")};
        if (seen_negative && !term.is_negative)
            return aqi_fail(cursor, "terms with '!' must come last");
        seen_negative = term.is_negative;
        if (!parse_backend(cursor, &term))
            return false;
        do {
            if (!parse_device(cursor, term, out))
                return false;
        } while (take_token(cursor, ",") && *cursor->at && *cursor->at != ';');
    } while (take_token(cursor, ";"));
    return !*cursor->at || aqi_fail(cursor, "expected ',', ';' or the end");
}

/* [level_zero:gpu:0], with or without its brackets. */
static bool parse_id(aqi_cursor *cursor, aqi_selector *out)
{
    aqi_selector_term term = {.subdevice = AQI_NONE};
    bool has_bracket = take_token(cursor, "[");
    if (!parse_backend(cursor, &term))
        return false;
    term.type = take_type(cursor);
    if (!term.type && !take_token(cursor, "*"))
        return aqi_fail(cursor, "expected a type: gpu, cpu, acc or npu");
    term.number = take_token(cursor, ":") ? take_number(cursor) : AQI_NONE;
    if (term.number == AQI_NONE)
        return aqi_fail(cursor, "expected ':' and a number, as in [level_zero:gpu:0]");
    if (has_bracket && !take_token(cursor, "]"))
        return aqi_fail(cursor, "expected ']'");
    return add_term(out, &term);
}

static bool parse_ids(aqi_cursor *cursor, aqi_selector *out)
{
    do {
        aqi_skip_blanks(cursor);
        if (!parse_id(cursor, out))
            return false;
        aqi_skip_blanks(cursor);
    } while (take_token(cursor, ",") || take_token(cursor, ";"));
    return !*cursor->at || aqi_fail(cursor, "expected ',' or the end");
}

static bool looks_like_id(const char *text)
{
    text += strspn(text, AQI_BLANKS);
    size_t first_term = strcspn(text, ";,"), colons = 0;
    for (size_t i = 0; i < first_term; i++)
        colons += text[i] == ':';
    return *text == '[' || (colons >= 2 && *text != '!');
}

static bool parse_selector(aqi_cursor *cursor, aqi_selector_grammar grammar, aqi_selector *out)
{
    if (aqi_is_too_long(cursor->text))
        return aqi_fail(cursor, "a selector may be at most 4096 characters long");
    if (grammar == AQI_DPCPP_GRAMMAR_OR_IDS && looks_like_id(cursor->text))
        return parse_ids(cursor, out);
    if (!*cursor->text)
        return aqi_fail(cursor, "the selector is empty");
    const char *blank = strpbrk(cursor->text, AQI_BLANKS);
    if (blank)
        return aqi_fail_at(cursor, blank, "a selector may hold no spaces; DPC++ refuses them too");
    return parse_terms(cursor, out);
}

aqi_result aqi_selector_parse(const char *text, aqi_selector_grammar grammar, aqi_selector *out,
                              aqi_syntax_error *error)
{
    aqi_cursor cursor = {text, text, error};
    *out = (aqi_selector){0};
    if (parse_selector(&cursor, grammar, out))
        return AQI_RESULT_YES;
    bool out_of_memory = out->terms.array.out_of_memory;
    aqi_selector_free(out);
    return out_of_memory ? AQI_RESULT_NO_MEMORY : AQI_RESULT_BAD_INPUT;
}

void aqi_selector_free(aqi_selector *selector)
{
    AQI_FREE(selector->terms);
    selector->types = 0;
}

static bool covers_backend(const aqi_selector_term *term, const char *backend)
{
    return !term->backend || aqi_equal(term->backend, backend);
}

static bool term_takes(const aqi_selector_term *term, const aqi_selectable *device)
{
    if (!covers_backend(term, device->backend))
        return false;
    if (term->type && term->type != device->type)
        return false;
    if (term->number != AQI_ANY_NUMBER && term->number != device->number)
        return false;
    if (term->subdevice == AQI_NONE)
        return true;
    /* A chosen tile stands for its card here. Leaving one out does not hide the card. */
    size_t needed = term->subdevice == AQI_ANY_NUMBER ? 1 : (size_t)term->subdevice + 1;
    return !term->is_negative && !term->is_too_deep && device->subdevices >= needed;
}

static bool starts_with_everything(const aqi_selector *selector)
{
    return !selector->terms.count || selector->terms.items[0].is_negative;
}

bool aqi_selector_takes(const aqi_selector *selector, const aqi_selectable *device)
{
    bool is_taken = starts_with_everything(selector);
    for (size_t i = 0; i < selector->terms.count; i++)
        if (term_takes(&selector->terms.items[i], device))
            is_taken = !selector->terms.items[i].is_negative; /* these come last, so they win */
    return is_taken;
}

bool aqi_selector_may_take(const aqi_selector *selector, const char *backend)
{
    bool may = starts_with_everything(selector);
    for (size_t i = 0; i < selector->terms.count; i++) {
        const aqi_selector_term *term = &selector->terms.items[i];
        bool is_whole_backend =
            !term->type && term->number == AQI_ANY_NUMBER && term->subdevice == AQI_NONE;
        if (covers_backend(term, backend) && (!term->is_negative || is_whole_backend))
            may = !term->is_negative;
    }
    return may;
}

bool aqi_selector_names(const aqi_selector *selector, const char *backend)
{
    for (size_t i = 0; i < selector->terms.count; i++)
        if (selector->terms.items[i].backend && !selector->terms.items[i].is_negative &&
            covers_backend(&selector->terms.items[i], backend))
            return true;
    return false;
}

bool aqi_selector_names_subdevices(const aqi_selector *selector)
{
    for (size_t i = 0; i < selector->terms.count; i++)
        if (selector->terms.items[i].subdevice != AQI_NONE)
            return true;
    return false;
}

/* `subdevice` is AQI_NONE for the whole device. */
static bool takes_exactly(const aqi_selector *selector, const aqi_selectable *device,
                          long subdevice)
{
    bool is_taken = subdevice == AQI_NONE && starts_with_everything(selector);
    for (size_t i = 0; i < selector->terms.count; i++) {
        aqi_selector_term term = selector->terms.items[i];
        bool is_wildcard = term.subdevice == AQI_ANY_NUMBER && subdevice != AQI_NONE;
        if (term.is_too_deep || (term.subdevice != subdevice && !is_wildcard))
            continue;
        term.subdevice = AQI_NONE;
        if (term_takes(&term, device))
            is_taken = !term.is_negative;
    }
    return is_taken;
}

void aqi_selector_restate(const aqi_selector *selector, const aqi_selectable *device,
                          long new_number, aqi_buffer *out)
{
    aqi_sentence whole = aqi_say("%s:%ld", device->backend, new_number);
    if (takes_exactly(selector, device, AQI_NONE))
        aqi_buffer_join(out, ";", whole.text);
    for (long subdevice = 0; (size_t)subdevice < device->subdevices; subdevice++)
        if (takes_exactly(selector, device, subdevice))
            aqi_buffer_join(out, ";", aqi_say("%s.%ld", whole.text, subdevice).text);
}
