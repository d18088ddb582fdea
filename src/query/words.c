/* What the words and comparisons of an expression mean. */
#include "query/expression.h"

#include <stdlib.h>
#include <string.h>

static const char *const systems[] = {"linux", "windows", "wsl"};
static const char other_words[] = "ip_zero unknown fpga";

bool family_exists(const char *word)
{
    return aqi_first_in_family(word) != NULL;
}

aqi_sentence no_such_word(const char *word, bool architectures_only)
{
    aqi_suggestion s = aqi_suggestion_for(word);
    aqi_suggest_architectures(&s);
    if (architectures_only)
        return aqi_say("no architecture is named '%s'%s", word, aqi_suggestion_text(&s).text);
    for (size_t i = 0; i < AQI_BACKEND_COUNT; i++)
        aqi_suggestion_offer(&s, aqi_source_names[i]);
    for (size_t i = 0; i < AQI_TYPE_COUNT; i++)
        aqi_suggestion_offer(&s, aqi_type_names[i]);
    for (size_t i = 0; i < AQI_FEATURE_COUNT; i++)
        aqi_suggestion_offer(&s, aqi_feature_names[i]);
    for (size_t i = 0; i < AQI_COUNT(systems); i++)
        aqi_suggestion_offer(&s, systems[i]);
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        aqi_suggestion_offer(&s, rule->name);
        aqi_suggestion_offer(&s, rule->group);
    }
    aqi_suggestion_offer_list(&s, other_words);
    return aqi_say("unknown word '%s'%s", word, aqi_suggestion_text(&s).text);
}

static bool parse_listed(const char *word, const char *const *names, size_t count, node_kind kind,
                         node *out)
{
    out->kind = kind;
    out->number = aqi_index_of(word, names, count);
    return out->number >= 0;
}

static bool parse_keyword(const char *word, node *out)
{
    static const char *const sub_groups[] = {"sg_1",  "sg_2",  "sg_4",  "sg_8",
                                             "sg_16", "sg_32", "sg_64", "sg_128"};
    static const char *const ip_zero[] = {"ip_zero"}, *const unknown[] = {"unknown"};
    if (parse_listed(word, aqi_feature_names, AQI_FEATURE_COUNT, NODE_FEATURE, out) ||
        parse_listed(word, sub_groups, AQI_COUNT(sub_groups), NODE_SUB_GROUP, out)) {
        out->number = INT64_C(1) << out->number;
        return true;
    }
    return parse_listed(word, aqi_source_names, AQI_BACKEND_COUNT, NODE_BACKEND, out) ||
           parse_listed(strcmp(word, "fpga") == 0 ? "acc" : word, aqi_type_names, AQI_TYPE_COUNT,
                        NODE_TYPE, out) ||
           parse_listed(word, systems, AQI_COUNT(systems), NODE_SYSTEM, out) ||
           parse_listed(word, ip_zero, 1, NODE_IP_ZERO, out) ||
           parse_listed(word, unknown, 1, NODE_UNNAMED, out);
}

bool parse_word(const char *word, node *out)
{
    out->word = aqi_fold(word);
    out->signs = IF_EQUAL;
    if (parse_keyword(out->word.text, out))
        return true;
    if (aqi_typed_part_parse(word, &out->part)) {
        out->kind = NODE_ARCH;
        return true;
    }
    const aqi_row *member = aqi_first_in_family(word);
    out->part = (aqi_part){.vendor = member ? member->vendor : AQI_NO_VENDOR};
    out->kind =
        strcmp(out->word.text, aqi_vendors[out->part.vendor].name) == 0 ? NODE_VENDOR : NODE_FAMILY;
    return member != NULL;
}

static bool parse_size(const char *text, int64_t *bytes)
{
    static const char units[] = "kmgt";
    size_t length = strspn(text, "0123456789.");
    aqi_name unit = aqi_fold(text + length);
    double size = strtod(aqi_say("%.*s", (int)length, text).text, NULL);
    bool one_point = strchr(text, '.') == strrchr(text, '.');
    const char *scale = *unit.text ? strchr(units, *unit.text) : NULL;
    for (const char *step = units; scale && step <= scale; step++)
        size *= 1024;
    const char *end = unit.text + (scale != NULL);
    if (!strpbrk(text, "0123456789") || !one_point || size > 9e18 ||
        (*end && !aqi_list_has(scale ? "b ib" : "b", end)))
        return false;
    *bytes = (int64_t)size;
    /* A bare 16 would be bytes, which nobody means. */
    return length > 0 && (*unit.text || *bytes == 0 || *bytes >= 1 << 20);
}

bool parse_comparison(const char *left, unsigned signs, const char *right, node *out,
                      aqi_sentence *problem)
{
    out->signs = signs;
    if (strcmp(left, "memory") == 0) {
        out->kind = NODE_MEMORY;
        *problem = aqi_say("expected a size, such as 16G or 512M");
        return parse_size(right, &out->number);
    }
    if (strcmp(left, "driver") == 0) {
        out->kind = NODE_DRIVER;
        out->version = driver_version_parse(right, AQI_NO_VENDOR);
        *problem =
            aqi_say("expected a driver version: an Intel build (26032, 1.3.26032, 23.13.26032), "
                    "101.5522 on Windows, 550.54 for NVIDIA or 3649.0 for AMD");
        size_t plain = strspn(right, "0123456789.");
        return out->version.scheme != NO_SCHEME && (!right[plain] || right[plain] == '+');
    }
    out->kind = NODE_ARCH;
    if (aqi_typed_part_parse(right, &out->part))
        return true;
    *problem = family_exists(right)
                   ? aqi_say("'%s' is a family; compare with one architecture", right)
                   : no_such_word(right, true);
    return false;
}
