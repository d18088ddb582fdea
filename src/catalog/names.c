/* Names to parts, and back. */
#include "catalog/catalog.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_FIELD = 4, LONGEST_HEX_CODE = 8, LARGEST_SM = 999 };

aqi_name aqi_code_text(aqi_vendor vendor, uint32_t code)
{
    uint32_t major = aqi_code_field_of(vendor, code, AQI_MAJOR);
    uint32_t minor = aqi_code_field_of(vendor, code, AQI_MINOR);
    uint32_t stepping = aqi_code_field_of(vendor, code, AQI_STEPPING);
    aqi_name name;
    switch (vendor) {
    case AQI_INTEL:
        snprintf(name.text, sizeof name.text, "%u.%u.%u", major, minor, stepping);
        break;
    case AQI_NVIDIA: snprintf(name.text, sizeof name.text, "%u.%u", major, minor); break;
    case AQI_AMD: snprintf(name.text, sizeof name.text, "gfx%u%x%x", major, minor, stepping); break;
    default: snprintf(name.text, sizeof name.text, "%u", code); break;
    }
    return name;
}

aqi_name aqi_part_name(const aqi_part *part)
{
    const aqi_vendor_row *vendor = &aqi_vendors[part->vendor];
    aqi_name name;
    if (part->arch || !part->code) {
        AQI_COPY(name.text, aq_arch_name(part->arch));
    } else if (*vendor->target_prefix) {
        snprintf(name.text, sizeof name.text, "%s_%s%u", vendor->name, vendor->target_prefix,
                 part->code);
    } else {
        snprintf(name.text, sizeof name.text, "%.16s_%.32s", vendor->name,
                 aqi_code_text(part->vendor, part->code).text);
        for (char *dot = name.text; (dot = strchr(dot, '.'));)
            *dot = '_';
    }
    return name;
}

static bool read_number(const char **text, uint32_t largest, uint32_t *number)
{
    size_t length = strspn(*text, AQI_DIGITS);
    if (length == 0 || length > LONGEST_FIELD)
        return false;
    *number = (uint32_t)strtoul(*text, NULL, 10);
    *text += length;
    return *number <= largest;
}

static int compare_alias(const void *name, const void *alias)
{
    return strcmp(name, ((const aqi_alias *)alias)->name);
}

static bool parse_alias(const char *text, aqi_part *part)
{
    const aqi_alias *alias =
        bsearch(text, aqi_aliases, aqi_alias_count, sizeof *aqi_aliases, compare_alias);
    if (!alias)
        return false;
    *part = aqi_part_of_arch(alias->arch);
    part->code = alias->code;
    return true;
}

/* 030f0007, or 0 if it is no such thing. */
static uint32_t read_hex_code(const char *text)
{
    size_t length = strspn(text, AQI_HEX_DIGITS);
    return length <= LONGEST_HEX_CODE && !text[length] ? (uint32_t)strtoul(text, NULL, 16) : 0;
}

/* 12.60.7 or 12_60_7, or 0 if it is no such thing. */
static uint32_t read_dotted_ip(const char *text)
{
    uint32_t fields[AQI_CODE_FIELD_COUNT];
    for (size_t i = 0; i < AQI_CODE_FIELD_COUNT; i++) {
        if (i > 0 && !aqi_skip(&text, ".") && !aqi_skip(&text, "_"))
            return 0;
        if (!read_number(&text, aqi_vendors[AQI_INTEL].code_fields[i].largest, &fields[i]))
            return 0;
    }
    return *text ? 0 : aqi_code_of_fields(AQI_INTEL, fields);
}

static bool parse_intel_ip(const char *text, aqi_part *part)
{
    uint32_t code = aqi_skip(&text, "0x") ? read_hex_code(text) : read_dotted_ip(text);
    *part = aqi_part_of_code(AQI_INTEL, code);
    return aqi_code_field_of(AQI_INTEL, code, AQI_MAJOR) != 0;
}

/* A part that is newer than the tables may have any variant. */
static bool allows_variant(const aqi_part *part, const char *variant)
{
    const aqi_row *row = aqi_row_of(part->arch);
    return !row || aqi_list_has(row->variants, variant);
}

/* sm_90 or sm_90a */
static bool parse_sm(const char *text, aqi_part *part)
{
    uint32_t code;
    if (!aqi_skip(&text, "sm_") && !aqi_skip(&text, "sm"))
        return false;
    if (!read_number(&text, LARGEST_SM, &code) || !aqi_code_field_of(AQI_NVIDIA, code, AQI_MAJOR))
        return false;
    *part = aqi_part_of_code(AQI_NVIDIA, code);
    part->variant[0] = *text;
    return !*text || (aqi_list_has("a f", text) && allows_variant(part, text));
}

/* ":sramecc+:xnack_", since folding has turned each '-' into '_'. */
static bool parse_target_features(const char *text, aqi_part *part)
{
    if (strlen(text) >= sizeof part->variant)
        return false;
    AQI_COPY(part->variant, text);
    for (char *at = part->variant; *at;) {
        aqi_name feature;
        size_t length = strcspn(at + 1, "+_");
        char *sign = at + 1 + length;
        aqi_copy_text(feature.text, sizeof feature.text, at + 1, length);
        if (*at != ':' || !*sign)
            return false;
        if (!aqi_list_has("sramecc xnack", feature.text) || !allows_variant(part, feature.text))
            return false;
        if (strstr(sign, feature.text))
            return false;
        if (*sign == '_')
            *sign = '-';
        at = sign + 1;
    }
    return true;
}

/* gfx90a or gfx1100: one or two decimal digits of major, then a hex digit each for the rest. */
static bool parse_gfx(const char *text, aqi_part *part)
{
    enum { HEX_FIELDS = 2, LONGEST_MAJOR = 2 };
    if (!aqi_skip(&text, "gfx") || *text == '0')
        return false;
    size_t length = strspn(text, AQI_HEX_DIGITS);
    if (length <= HEX_FIELDS || length > LONGEST_MAJOR + HEX_FIELDS)
        return false;
    size_t major_length = length - HEX_FIELDS;
    if (strspn(text, AQI_DIGITS) < major_length)
        return false;
    uint32_t fields[AQI_CODE_FIELD_COUNT] = {
        [AQI_MINOR] = (uint32_t)aqi_hex_digit(text[major_length]),
        [AQI_STEPPING] = (uint32_t)aqi_hex_digit(text[major_length + 1])};
    for (size_t i = 0; i < major_length; i++)
        fields[AQI_MAJOR] = fields[AQI_MAJOR] * 10 + (uint32_t)aqi_hex_digit(text[i]);
    *part = aqi_part_of_code(AQI_AMD, aqi_code_of_fields(AQI_AMD, fields));
    return parse_target_features(text + length, part);
}

/* Moves past "intel_gpu_" or the like, or past the "xe_" of ocloc's names. */
static aqi_vendor skip_vendor(const char **text)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++) {
        const char *rest = *text;
        if (aqi_vendors[vendor].pci_vendor && aqi_skip(&rest, aqi_vendors[vendor].name) &&
            aqi_skip(&rest, "_")) {
            *text = rest;
            return vendor;
        }
    }
    return aqi_skip(text, "xe_") ? AQI_INTEL : AQI_NO_VENDOR;
}

bool aqi_part_parse(const char *text, aqi_part *part)
{
    aqi_name name = aqi_fold(text);
    const char *rest = name.text;
    aqi_vendor vendor = skip_vendor(&rest);
    bool parsed = parse_alias(rest, part) || parse_intel_ip(rest, part) || parse_sm(rest, part) ||
                  parse_gfx(rest, part);
    return parsed && (!vendor || part->vendor == vendor);
}
