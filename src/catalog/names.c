/* Names to architectures, and back. */
#include "catalog/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *aq_arch_name(aq_arch arch)
{
    const aqi_row *row = aqi_row_of(arch);
    return row ? row->name : "unknown";
}

aqi_name aqi_code_text(aqi_vendor vendor, uint32_t code)
{
    aqi_name name;
    if (vendor == AQI_INTEL)
        snprintf(name.text, sizeof name.text, "%u.%u.%u", code >> 22,
                 code >> AQI_STEPPING_BITS & 0xff, code & 0x3f);
    else if (vendor == AQI_NVIDIA)
        snprintf(name.text, sizeof name.text, "%u.%u", code / 10, code % 10);
    else if (vendor == AQI_AMD)
        snprintf(name.text, sizeof name.text, "gfx%u%x%x", code / 10000, code / 100 % 100,
                 code % 100);
    else
        snprintf(name.text, sizeof name.text, "%u", code);
    return name;
}

aqi_name aqi_part_name(const aqi_part *part)
{
    aqi_name name = {""};
    if (part->arch || !part->code) {
        const char *known = aq_arch_name(part->arch);
        memcpy(name.text, known, strlen(known));
    } else if (part->vendor == AQI_NVIDIA) {
        snprintf(name.text, sizeof name.text, "nvidia_gpu_sm_%u", part->code);
    } else {
        snprintf(name.text, sizeof name.text, "%.16s_%.32s", aqi_vendors[part->vendor].name,
                 aqi_code_text(part->vendor, part->code).text);
        for (char *dot = name.text; (dot = strchr(dot, '.'));)
            *dot = '_';
    }
    return name;
}

static bool read_number(const char **text, uint32_t limit, uint32_t *number)
{
    size_t length = strspn(*text, AQI_DIGITS);
    if (length == 0 || length > 4)
        return false;
    *number = (uint32_t)strtoul(*text, NULL, 10);
    *text += length;
    return *number <= limit;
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

/* 12.60.7, 12_60_7 or 0x030f0007 */
static bool parse_intel_ip(const char *text, aqi_part *part)
{
    uint32_t code, release, stepping;
    if (aqi_skip(&text, "0x")) {
        size_t length = strspn(text, AQI_HEX_DIGITS);
        if (length == 0 || length > 8 || text[length])
            return false;
        code = (uint32_t)strtoul(text, NULL, 16);
    } else {
        if (!read_number(&text, 1023, &code) || !(aqi_skip(&text, ".") || aqi_skip(&text, "_")) ||
            !read_number(&text, 255, &release) || !(aqi_skip(&text, ".") || aqi_skip(&text, "_")) ||
            !read_number(&text, 63, &stepping) || *text)
            return false;
        code = code << 22 | release << AQI_STEPPING_BITS | stepping;
    }
    *part = aqi_part_of_code(AQI_INTEL, code);
    return code >> 22 != 0;
}

static bool allows_variant(const aqi_part *part, const char *variant)
{
    const aqi_row *row = aqi_row_of(part->arch);
    return !row || aqi_list_has(row->variants, variant);
}

/* sm_90 or sm_90a */
static bool parse_sm(const char *text, aqi_part *part)
{
    uint32_t code;
    if (!(aqi_skip(&text, "sm_") || aqi_skip(&text, "sm")) || !read_number(&text, 999, &code) ||
        code < 10)
        return false;
    *part = aqi_part_of_code(AQI_NVIDIA, code);
    part->variant[0] = *text;
    return !*text || (aqi_list_has("a f", text) && allows_variant(part, text));
}

/* gfx90a or gfx90a:sramecc+:xnack- */
static bool parse_gfx(const char *text, aqi_part *part)
{
    if (!aqi_skip(&text, "gfx"))
        return false;
    size_t length = strspn(text, AQI_HEX_DIGITS);
    if (length < 3 || length > 4 || strspn(text, AQI_DIGITS) < length - 2 || *text == '0')
        return false;
    uint32_t digits = (uint32_t)strtoul(text, NULL, 16);
    uint32_t major = (digits >> 12) * 10 + (digits >> 8 & 15);
    *part = aqi_part_of_code(AQI_AMD, major * 10000 + (digits >> 4 & 15) * 100 + (digits & 15));
    text += length;
    if (strlen(text) >= sizeof part->variant)
        return false;
    for (char *variant = part->variant; *text; text++) {
        const char *feature = aqi_skip(&text, ":sramecc") ? "sramecc"
                              : aqi_skip(&text, ":xnack") ? "xnack"
                                                          : NULL;
        if (!feature || (*text != '+' && *text != '_') || !allows_variant(part, feature))
            return false;
        variant += snprintf(variant, sizeof part->variant - (size_t)(variant - part->variant),
                            ":%s%c", feature, *text == '+' ? '+' : '-');
    }
    return true;
}

bool aqi_part_parse(const char *text, aqi_part *part)
{
    aqi_name name = aqi_fold(text);
    const char *rest = name.text;
    aqi_vendor vendor = AQI_NO_VENDOR;
    if (aqi_skip(&rest, "intel_gpu_") || aqi_skip(&rest, "xe_"))
        vendor = AQI_INTEL;
    else if (aqi_skip(&rest, "nvidia_gpu_"))
        vendor = AQI_NVIDIA;
    else if (aqi_skip(&rest, "amd_gpu_"))
        vendor = AQI_AMD;
    bool parsed = parse_alias(rest, part) || parse_intel_ip(rest, part) || parse_sm(rest, part) ||
                  parse_gfx(rest, part);
    return parsed && (!vendor || part->vendor == vendor);
}

aq_arch aq_arch_parse(const char *name)
{
    aqi_part part;
    return name && aqi_part_parse(name, &part) ? part.arch : AQ_ARCH_UNKNOWN;
}
