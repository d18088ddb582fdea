#include "util/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The generator packs the versions in tables/ with the same weights. */
enum { MAJOR_WEIGHT = 10000, MINOR_WEIGHT = 100, LARGEST_MAJOR = 9999, LARGEST_MINOR = 99 };

aqi_sentence aqi_say(const char *format, ...)
{
    static const char ellipsis[] = "...";
    aqi_sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    if (length >= AQI_SENTENCE_SIZE)
        memcpy(sentence.text + sizeof sentence.text - sizeof ellipsis, ellipsis, sizeof ellipsis);
    return sentence;
}

bool aqi_skip(const char **text, const char *prefix)
{
    if (!aqi_starts_with(*text, prefix))
        return false;
    *text += strlen(prefix);
    return true;
}

void aqi_copy_text(char *to, size_t size, const char *from, size_t limit)
{
    size_t length = strnlen(from, limit < size ? limit : size - 1);
    memcpy(to, from, length);
    to[length] = '\0';
}

size_t aqi_trimmed_length(const char *text, size_t length)
{
    while (length && strchr(AQI_BLANKS, text[length - 1]))
        length--;
    return length;
}

static char folded(char c)
{
    return (char)(c == '-' ? '_' : aqi_lower(c));
}

aqi_name aqi_fold(const char *text)
{
    aqi_name name = {""};
    text += strspn(text, AQI_BLANKS);
    size_t length = aqi_trimmed_length(text, strlen(text));
    if (length >= sizeof name.text)
        return name;
    for (size_t i = 0; i < length; i++)
        name.text[i] = folded(text[i]);
    return name;
}

static bool folds_to(const char *name, const char *folded_word)
{
    for (; *name; name++, folded_word++)
        if (folded(*name) != *folded_word)
            return false;
    return !*folded_word;
}

int aqi_index_of(const char *word, const char *const *names, size_t count)
{
    aqi_name wanted = aqi_fold(word);
    for (size_t i = 0; i < count; i++)
        if (names[i] && folds_to(names[i], wanted.text))
            return (int)i;
    return AQI_NONE;
}

bool aqi_list_has(const char *words, const char *word)
{
    for (const char *at = words; *word && (at = strstr(at, word)); at++) {
        bool starts_a_word = at == words || at[-1] == ' ';
        if (starts_a_word && strcspn(at, " ") == strlen(word))
            return true;
    }
    return false;
}

aqi_items aqi_items_of(const char *list, const char *separators)
{
    return (aqi_items){.rest = list ? list : "", .separators = separators};
}

bool aqi_next_item(aqi_items *items)
{
    items->rest += strspn(items->rest, items->separators);
    size_t length = strcspn(items->rest, items->separators);
    aqi_copy_text(items->text, sizeof items->text, items->rest, length);
    items->rest += length;
    return length > 0;
}

size_t aqi_item_count(aqi_items items)
{
    size_t count = 0;
    while (aqi_next_item(&items))
        count++;
    return count;
}

uint32_t aqi_version_parse(const char *text)
{
    static const struct {
        uint32_t weight, largest;
    } fields[] = {{MAJOR_WEIGHT, LARGEST_MAJOR}, {MINOR_WEIGHT, LARGEST_MINOR}, {1, LARGEST_MINOR}};
    aqi_name trimmed = aqi_fold(text);
    char *at = trimmed.text;
    uint32_t version = 0;
    for (size_t i = 0; i < AQI_COUNT(fields); i++) {
        if (i > 0 && !*at)
            return version;
        if (i > 0 && *at++ != '.')
            return 0;
        if (!strspn(at, AQI_DIGITS))
            return 0;
        unsigned long number = strtoul(at, &at, 10);
        if (number > fields[i].largest)
            number = fields[i].largest;
        version += fields[i].weight * (uint32_t)number;
    }
    /* A suffix may follow all three fields, as in 22.0.0git. */
    return strpbrk(at, AQI_BLANKS) ? 0 : version;
}

uint32_t aqi_version_of(uint32_t major, uint32_t minor)
{
    major = major < LARGEST_MAJOR ? major : LARGEST_MAJOR;
    minor = minor < LARGEST_MINOR ? minor : LARGEST_MINOR;
    return major * MAJOR_WEIGHT + minor * MINOR_WEIGHT;
}

uint32_t aqi_version_without_patch(uint32_t version)
{
    return version - version % MINOR_WEIGHT;
}

aqi_name aqi_version_text(uint32_t version)
{
    aqi_name name;
    snprintf(name.text, sizeof name.text, "%u.%u", version / MAJOR_WEIGHT,
             version % MAJOR_WEIGHT / MINOR_WEIGHT);
    return name;
}

const char *aqi_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int64_t aqi_number_parse(const char *text, int64_t largest)
{
    /* One more digit cannot overflow a number up to this. */
    const uint64_t safe = UINT64_MAX / 16;
    bool is_hex = text[0] == '0' && aqi_lower(text[1]) == 'x';
    int base = is_hex ? 16 : 10;
    uint64_t number = 0;
    if (is_hex)
        text += 2;
    do {
        int digit = aqi_hex_digit(*text);
        if (digit == AQI_NONE || digit >= base || number > safe)
            return AQI_NONE;
        number = number * (uint64_t)base + (uint64_t)digit;
    } while (*++text);
    return number <= (uint64_t)largest ? (int64_t)number : AQI_NONE;
}
