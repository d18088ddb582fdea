/* Finds the products that a typed name stands for. Only whole names match: a prefix or a near
 * spelling is often another chip, as with A10, A100 and A1000. */
#include "catalog/products.h"

#include "util/buffer.h"

#define WORD_BREAKS AQI_BLANKS "-_()[]"

/* Alone, such a number is as likely a compute capability or an AMD target. */
enum { LONGEST_UNCLEAR_NUMBER = 3 };

static size_t word_length(const char *text)
{
    return strcspn(text, WORD_BREAKS);
}

static const char *start_of_word(const char *text)
{
    return text + strspn(text, WORD_BREAKS);
}

/* The end of the phrase in the text, or NULL if the text does not start with it. */
static const char *after_phrase(const char *text, const char *phrase)
{
    for (phrase = start_of_word(phrase); *phrase; phrase = start_of_word(phrase)) {
        text = start_of_word(text);
        size_t length = word_length(phrase);
        bool is_prefix = phrase[length - 1] == '*';
        size_t compared = is_prefix ? length - 1 : length;
        if (strncmp(text, phrase, compared) != 0 || (!is_prefix && word_length(text) != length))
            return NULL;
        text += word_length(text);
        phrase += length;
    }
    return text;
}

/* 80GB, 80 GB or 144G */
static const char *after_memory_size(const char *text)
{
    size_t digits = strspn(text, AQI_DIGITS);
    const char *unit = start_of_word(text + digits);
    aqi_name word;
    aqi_copy_text(word.text, sizeof word.text, unit, word_length(unit));
    return digits && aqi_list_has("g gb gib mb", word.text) ? unit + word_length(unit) : NULL;
}

static bool is_mark(const char *ignored_word)
{
    return (unsigned char)*ignored_word > INT8_MAX;
}

static const char *after_ignored_words(const char *text)
{
    const char *after = after_memory_size(text);
    for (const char *const *phrase = aqi_ignored_product_words; !after && *phrase; phrase++)
        after = after_phrase(text, *phrase);
    return after;
}

/* A trade mark's sign stands against its word, with no space between. */
static aqi_sentence lowered_without_marks(const char *text)
{
    aqi_sentence plain;
    AQI_COPY(plain.text, text);
    for (char *at = plain.text; *at; at++)
        *at = aqi_lower(*at);
    for (const char *const *mark = aqi_ignored_product_words; *mark; mark++)
        for (char *at = plain.text; is_mark(*mark) && (at = strstr(at, *mark));)
            memset(at, ' ', strlen(*mark));
    return plain;
}

static aqi_vendor skip_vendor_word(const char **text)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++) {
        const char *after = after_phrase(*text, aqi_fold(aqi_vendors[vendor].title).text);
        if (aqi_vendors[vendor].pci_vendor && after) {
            *text = after;
            return vendor;
        }
    }
    return AQI_NO_VENDOR;
}

static bool is_unclear_number(const char *letters)
{
    for (const char *const *number = aqi_numbers_of_no_product; *number; number++)
        if (aqi_equal(letters, *number))
            return true;
    size_t digits = strspn(letters, AQI_DIGITS);
    return !letters[digits] && digits <= LONGEST_UNCLEAR_NUMBER;
}

/* Whether the letters are the name's words run together, perhaps without some optional ones. */
static bool spells(const char *letters, const char *name, unsigned optional_words)
{
    name = start_of_word(name);
    if (!*name)
        return !*letters;
    size_t length = word_length(name), same = 0;
    while (same < length && letters[same] == aqi_lower(name[same]))
        same++;
    if (same == length && spells(letters + length, name + length, optional_words >> 1))
        return true;
    return (optional_words & 1) && spells(letters, name + length, optional_words >> 1);
}

const aqi_product *aqi_next_product(const aqi_product_key *key, const aqi_product *previous)
{
    const aqi_product *product = previous ? previous + 1 : aqi_products;
    size_t length = strlen(key->letters.text);
    if (!length || length >= sizeof product->name)
        return NULL;
    for (; product->arch; product++) {
        /* Most names are too short, and their padding shows that at once. */
        if (!product->name[length - 1] ||
            !spells(key->letters.text, product->name, product->optional_words))
            continue;
        if (!key->vendor || key->vendor == aqi_row_of(product->arch)->vendor)
            return product;
    }
    return NULL;
}

static aqi_name letters_of(const char *text)
{
    aqi_name letters;
    aqi_buffer out = AQI_BUFFER_OVER(letters.text);
    /* Without a model, the word matters: "RX Vega" is a card, and "RX Vega Graphics" is not. */
    bool has_model = strpbrk(text, AQI_DIGITS) || strstr(text, "max");
    while (*(text = start_of_word(text))) {
        const char *after = after_ignored_words(text);
        if (!after && has_model)
            after = after_phrase(text, "graphics");
        if (!after)
            aqi_buffer_add(&out, text, word_length(text));
        text = after ? after : text + word_length(text);
    }
    bool is_whole = out.length < sizeof letters.text;
    return is_whole && !is_unclear_number(letters.text) ? letters : (aqi_name){""};
}

aqi_product_key aqi_product_key_of(const char *text)
{
    aqi_sentence lowered = lowered_without_marks(text);
    const char *rest = lowered.text;
    aqi_product_key whole = {.letters = letters_of(rest)};
    aqi_vendor vendor = skip_vendor_word(&rest);
    if (!vendor)
        return whole;
    aqi_product_key of_vendor = {vendor, letters_of(rest)};
    /* In "Intel Graphics", the vendor is part of the name. */
    return *of_vendor.letters.text && aqi_next_product(&whole, NULL) ? whole : of_vendor;
}
