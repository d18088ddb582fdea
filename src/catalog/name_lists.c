#include "catalog/name_lists.h"

#include "catalog/typed_names.h"

#define SPACES " \t"

enum { MOST_WORDS_OF_A_PRODUCT = 12 };

static const char *end_of_word(const char *word)
{
    return word + strcspn(word, AQI_NAME_SEPARATORS);
}

/* The word after `end` with only spaces between, or NULL. */
static const char *word_after(const char *end)
{
    const char *word = end + strspn(end, SPACES);
    return end_of_word(word) > word ? word : NULL;
}

static aqi_sentence text_between(const char *start, const char *end)
{
    aqi_sentence text;
    aqi_copy_text(text.text, sizeof text.text, start, (size_t)(end - start));
    return text;
}

/* Whether the word is a name other than a product's. A colon shows a PCI id or a setting. */
static bool stands_alone(const char *word, bool takes_bare_number)
{
    aqi_sentence text = text_between(word, end_of_word(word));
    aqi_part part;
    aqi_ptx ptx;
    return aqi_typed_part_parse(text.text, &part) || aqi_first_in_family(text.text) ||
           strchr(text.text, ':') ||
           aqi_capability_parse(text.text, takes_bare_number, &part, &ptx);
}

/* The end of the longest product's name that starts here, or NULL. */
static const char *end_of_product(const char *start)
{
    const char *ends[MOST_WORDS_OF_A_PRODUCT];
    size_t count = 0;
    for (const char *word = start; word && count < AQI_COUNT(ends);
         word = word_after(ends[count++]))
        ends[count] = end_of_word(word);
    aqi_part part;
    while (count > 0)
        if (aqi_product_parse(text_between(start, ends[--count]).text, &part))
            return ends[count];
    return NULL;
}

/* "Blackwell Ultra" is one name, but "50 60" and "intel_gpu b580" are two names. */
static const char *end_of_plain_name(const char *word)
{
    const char *end = end_of_word(word), *next = word_after(end);
    if (!next || stands_alone(next, true) || end_of_product(next))
        return end;
    const char *product_end = end_of_product(word);
    return product_end ? product_end : end;
}

/* Finds where a run of products and unknown words ends, and gives whether all are products. A bare
 * number is not taken from such a run: the 80 of "H100 80" is no compute capability. */
static bool find_end_of_run(const char *word, const char **end)
{
    bool are_products = true;
    do {
        const char *product_end = end_of_product(word);
        are_products = are_products && product_end;
        *end = product_end ? product_end : end_of_word(word);
        word = word_after(*end);
    } while (word && !stands_alone(word, false));
    return are_products;
}

/* A run with an unknown word is one unknown name, so that no part of "Radeon 9999" is taken. */
static const char *end_of_name(aqi_name_list *list, const char *word)
{
    if (word < list->checked_until)
        return end_of_product(word);
    if (!word_after(end_of_word(word)))
        return end_of_word(word);
    if (stands_alone(word, true))
        return end_of_plain_name(word);
    return find_end_of_run(word, &list->checked_until) ? end_of_product(word) : list->checked_until;
}

aqi_name_list aqi_name_list_of(const char *text)
{
    aqi_skip(&text, AQI_BYTE_ORDER_MARK);
    return (aqi_name_list){.rest = text, .checked_until = text};
}

bool aqi_next_name(aqi_name_list *list)
{
    const char *word = list->rest + strspn(list->rest, AQI_NAME_SEPARATORS);
    if (!*word)
        return false;
    list->rest = end_of_name(list, word);
    list->name = text_between(word, list->rest);
    return true;
}
