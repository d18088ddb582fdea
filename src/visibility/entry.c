#include "visibility/entry.h"

#include <stdlib.h>

enum { UUID_DIGITS = 32, UNIQUE_ID_DIGITS = 16, MOST_DOTS = 2 };

#define C_BLANKS " \t\r\n\v\f"

/* Each runtime reads a wide number and keeps its lower half. Gives the text after the number, which
 * is `text` itself if there is none. */
static const char *read_number(const char *text, int base, uint32_t *number)
{
    char *end;
    *number = (uint32_t)strtoll(text, &end, base);
    return end;
}

/* "12", and neither "012" nor "+12". */
static aqi_entry_kind read_plain(const char *text, aqi_mask_entry *entry)
{
    read_number(text, 10, &entry->index);
    return aqi_equal(text, aqi_say("%u", entry->index).text) ? AQI_ENTRY_INDEX : AQI_ENTRY_BAD;
}

/* Whatever follows the digits is ignored. */
static aqi_entry_kind read_leading(const char *text, aqi_mask_entry *entry)
{
    return read_number(text, 10, &entry->index) == text ? AQI_ENTRY_BAD : AQI_ENTRY_INDEX;
}

/* "12", "014" or "0xc", with blanks around it. */
static aqi_entry_kind read_c_integer(const char *text, aqi_mask_entry *entry)
{
    if (!text[strspn(text, C_BLANKS)])
        return AQI_ENTRY_FATAL;
    const char *rest = read_number(text, 0, &entry->index);
    return rest[strspn(rest, C_BLANKS)] ? AQI_ENTRY_BAD : AQI_ENTRY_INDEX;
}

/* What follows the first dot. A third number is an engine's, which we never take for a GPU. */
static int64_t read_tile(const char *text)
{
    uint32_t tile;
    size_t dots = 1;
    for (const char *dot = text; (dot = strchr(dot, '.')) && *++dot;)
        dots++;
    if (read_number(text, 0, &tile) == text || dots > MOST_DOTS)
        return AQI_FATAL_TILE;
    return dots == 1 && tile < AQI_NO_SUCH_TILE ? tile : AQI_NO_SUCH_TILE;
}

/* "1" or "1.0". Each part starts with an integer as C writes it, and the rest is ignored. */
static aqi_entry_kind read_dotted(const char *text, aqi_mask_entry *entry)
{
    const char *dot = strchr(text, '.');
    if (read_number(text, 0, &entry->index) == text)
        return AQI_ENTRY_FATAL;
    if (dot && dot[1])
        entry->tile = read_tile(dot + 1);
    return AQI_ENTRY_INDEX;
}

static aqi_entry_kind read_index(aqi_number_grammar grammar, const char *text,
                                 aqi_mask_entry *entry)
{
    switch (grammar) {
    case AQI_NUMBERS_PLAIN: return read_plain(text, entry);
    case AQI_NUMBERS_LEADING: return read_leading(text, entry);
    case AQI_NUMBERS_C_INTEGER: return read_c_integer(text, entry);
    case AQI_NUMBERS_DOTTED: return read_dotted(text, entry);
    default: return AQI_ENTRY_BAD;
    }
}

/* Dashes may stand anywhere, and whatever follows a whole UUID is ignored. */
static bool read_hex_digits(const char *text, aqi_mask_entry *entry)
{
    size_t count = 0;
    entry->is_instance = aqi_skip(&text, "MIG-");
    if (!entry->is_instance && !aqi_skip(&text, "GPU-"))
        return false;
    for (; count < UUID_DIGITS && *text; text++) {
        if (*text == '-')
            continue;
        if (aqi_hex_digit(*text) == AQI_NONE)
            return false;
        entry->digits.text[count++] = aqi_lower(*text);
    }
    return count > 0;
}

static bool read_in_any_case(const char *text, aqi_mask_entry *entry)
{
    aqi_name folded = aqi_fold(text);
    const char *digits = folded.text;
    if (strchr(text, '_') || !aqi_skip(&digits, "gpu_"))
        return false;
    AQI_COPY(entry->digits.text, digits);
    return *digits && strlen(digits) <= UNIQUE_ID_DIGITS;
}

static bool read_in_exact_case(const char *text, aqi_mask_entry *entry)
{
    if (!aqi_skip(&text, "GPU-"))
        return false;
    AQI_COPY(entry->digits.text, text);
    return true;
}

static bool read_uuid(aqi_uuid_grammar grammar, const char *text, aqi_mask_entry *entry)
{
    switch (grammar) {
    case AQI_UUIDS_HEX_DIGITS: return read_hex_digits(text, entry);
    case AQI_UUIDS_ANY_CASE: return read_in_any_case(text, entry);
    case AQI_UUIDS_EXACT_CASE: return read_in_exact_case(text, entry);
    default: return false;
    }
}

bool aqi_mask_next_entry(const aqi_variable_row *mask, const char **rest, aqi_mask_entry *entry)
{
    char text[4 * AQI_NAME_SIZE];
    if (!**rest)
        return false;
    *entry = (aqi_mask_entry){.text = *rest, .length = strcspn(*rest, ","), .tile = AQI_NONE};
    aqi_copy_text(text, sizeof text, entry->text, entry->length);
    if (read_uuid(mask->uuids, text, entry))
        entry->kind = AQI_ENTRY_UUID;
    else
        entry->kind = read_index(mask->numbers, text, entry);
    *rest += entry->length;
    aqi_skip(rest, ",");
    return true;
}

bool aqi_entry_names_uuid(const aqi_mask_entry *entry, const char *uuid)
{
    for (const char *digit = entry->digits.text; *digit; digit++, uuid++) {
        uuid += *uuid == '-';
        if (*digit != *uuid)
            return false;
    }
    return true;
}
