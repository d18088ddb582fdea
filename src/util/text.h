/* Short texts. Nothing here allocates, or depends on the host's locale. */
#ifndef AQI_UTIL_TEXT_H
#define AQI_UTIL_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define AQI_PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#elif defined(__GNUC__)
#define AQI_PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define AQI_PRINTF_LIKE(index)
#endif

#define AQI_COUNT(array) (sizeof(array) / sizeof *(array))
#define AQI_BLANKS " \t\r\n"
#define AQI_BYTE_ORDER_MARK "\xef\xbb\xbf"
#define AQI_DIGITS "0123456789"
#define AQI_HEX_DIGITS "0123456789abcdef"

/* A number that is not known, or an index that was not found. 0 is a value like any other. */
#define AQI_NONE (-1)

/* 2^64 divided by the golden ratio. Multiplying by it spreads keys over a hash table. */
#define AQI_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

enum { AQI_NAME_SIZE = 64, AQI_SENTENCE_SIZE = 1024, AQI_PATH_SIZE = 1024 };

/* These two are passed by value. The `.text` of one that a call returns lasts only until the end
 * of that statement, so copy the struct to keep it. */
typedef struct aqi_name {
    char text[AQI_NAME_SIZE];
} aqi_name;

typedef struct aqi_sentence {
    char text[AQI_SENTENCE_SIZE];
} aqi_sentence;

/* As sprintf. A sentence that does not fit ends in "...". */
aqi_sentence aqi_say(const char *format, ...) AQI_PRINTF_LIKE(1);

static inline bool aqi_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool aqi_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static inline char aqi_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* The digit's value, or AQI_NONE. */
static inline int aqi_hex_digit(char c)
{
    if (c >= '0' && c <= '9')
        return c - '0';
    c = aqi_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : AQI_NONE;
}

/* The ending of a noun after this count. */
static inline const char *aqi_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The sign of a - b, for sorting. */
static inline int aqi_order(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* Moves past the prefix, if the text starts with it. */
bool aqi_skip(const char **text, const char *prefix);

/* Copies at most `limit` bytes, so `from` need not end in a NUL. */
void aqi_copy_text(char *to, size_t size, const char *from, size_t limit);
#define AQI_COPY(array, text) aqi_copy_text(array, sizeof(array), text, SIZE_MAX)

/* The length of the text without the blanks at its end. */
size_t aqi_trimmed_length(const char *text, size_t length);
/* The form in which names are compared: trimmed, in lower case, and with '_' for '-'. Text that is
 * too long for a name becomes empty. */
aqi_name aqi_fold(const char *text);
/* The index of a word among `names`, compared as folded; or AQI_NONE. A name may be NULL. */
int aqi_index_of(const char *word, const char *const *names, size_t count);
const char *aqi_file_name(const char *path); /* without its folders */
/* `words` are separated by spaces. */
bool aqi_list_has(const char *words, const char *word);

/* Walks the non-empty items of a list:
 *     for (aqi_items item = aqi_items_of("a,b", ","); aqi_next_item(&item);)
 *         use(item.text); */
typedef struct aqi_items {
    const char *rest, *separators;
    char text[AQI_PATH_SIZE];
} aqi_items;

aqi_items aqi_items_of(const char *list, const char *separators); /* NULL is an empty list */
bool aqi_next_item(aqi_items *items);
size_t aqi_item_count(aqi_items items);

/* Decimal, or hexadecimal after 0x. AQI_NONE if it is malformed or above `largest`. */
int64_t aqi_number_parse(const char *text, int64_t largest);

/* A version such as 12.8.1 as major * 10000 + minor * 100 + patch, or 0 if it is malformed. */
uint32_t aqi_version_parse(const char *text);
uint32_t aqi_version_of(uint32_t major, uint32_t minor);
uint32_t aqi_version_without_patch(uint32_t version);
aqi_name aqi_version_text(uint32_t version); /* 12.8 */

#endif
