#include "query/words.h"

#include "catalog/typed_names.h"
#include "util/buffer.h"

#define SYSTEMS "linux windows wsl macos freebsd"
#define OTHER_WORDS "ip_zero unknown fpga"

enum { KB = 1000, KIB = 1 << 10, MIB = 1 << 20, LARGEST_SUB_GROUP_WORD = 128 };

static bool set_node(aqi_node *node, aqi_node_kind kind, int64_t number)
{
    node->kind = kind;
    node->number = number;
    return true;
}

/* The 32 of sg_32, or 0. */
static int64_t sub_group_size_of(const char *word)
{
    if (!aqi_skip(&word, "sg_") || *word == '0')
        return 0;
    int64_t size = aqi_number_parse(word, LARGEST_SUB_GROUP_WORD);
    bool is_power_of_two = size > 0 && (size & (size - 1)) == 0;
    return is_power_of_two ? size : 0;
}

static bool parse_keyword(const char *word, aqi_node *out)
{
    int feature = aqi_index_of(word, aqi_feature_names, AQI_FEATURE_COUNT);
    if (feature != AQI_NONE)
        return set_node(out, AQI_NODE_FEATURE, INT64_C(1) << feature);
    if (sub_group_size_of(word))
        return set_node(out, AQI_NODE_SUB_GROUP, sub_group_size_of(word));
    int type =
        aqi_equal(word, "fpga") ? AQI_TYPE_ACC : aqi_index_of(word, aqi_type_names, AQI_TYPE_COUNT);
    if (type != AQI_NONE)
        return set_node(out, AQI_NODE_TYPE, type);
    out->runtime = aqi_source_named(word);
    if (out->runtime && out->runtime->kind == AQI_RUNTIME)
        return set_node(out, AQI_NODE_RUNTIME, 0);
    if (aqi_list_has(SYSTEMS, word))
        return set_node(out, AQI_NODE_SYSTEM, 0);
    if (aqi_equal(word, "ip_zero"))
        return set_node(out, AQI_NODE_IP_ZERO, 0);
    if (aqi_equal(word, "unknown"))
        return set_node(out, AQI_NODE_UNNAMED, 0);
    return false;
}

bool aqi_parse_word(const char *word, aqi_node *out)
{
    *out = (aqi_node){.word = aqi_fold(word), .signs = AQI_IF_EQUAL};
    if (parse_keyword(out->word.text, out))
        return true;
    const aqi_row *member = aqi_first_in_family(word);
    if (!member)
        return aqi_architecture_parse(word, &out->part) == AQI_MEANS_ONE &&
               set_node(out, AQI_NODE_ARCH, 0);
    out->part = (aqi_part){.vendor = member->vendor};
    bool is_vendor = aqi_equal(out->word.text, aqi_vendors[member->vendor].name);
    return set_node(out, is_vendor ? AQI_NODE_VENDOR : AQI_NODE_FAMILY, 0);
}

aqi_sentence aqi_no_such_word(const char *word)
{
    aqi_part part;
    if (aqi_architecture_parse(word, &part) == AQI_MEANS_SEVERAL)
        return aqi_meanings_of(word);
    aqi_suggestion nearest = aqi_suggestion_for(word);
    aqi_suggest_architectures(&nearest);
    uint32_t runtimes = aqi_sources_of_kind(AQI_RUNTIME);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));)
        aqi_suggestion_offer(&nearest, runtime->name);
    for (aqi_type type = 0; type < AQI_TYPE_COUNT; type++)
        aqi_suggestion_offer_list(&nearest, aqi_type_names[type]);
    for (size_t i = 0; i < AQI_FEATURE_COUNT; i++)
        aqi_suggestion_offer(&nearest, aqi_feature_names[i]);
    aqi_suggestion_offer_list(&nearest, SYSTEMS);
    for (const aqi_xfail_rule *rule = aqi_xfail_rules; rule->name; rule++) {
        aqi_suggestion_offer(&nearest, rule->name);
        aqi_suggestion_offer(&nearest, rule->group);
    }
    aqi_suggestion_offer_list(&nearest, OTHER_WORDS);
    return aqi_say("unknown word '%s'%s", word, aqi_suggestion_text(&nearest).text);
}

bool aqi_parse_compared(const char *word, aqi_node *out, aqi_sentence *problem)
{
    aqi_name name = aqi_fold(word);
    if (aqi_equal(name.text, "arch"))
        return set_node(out, AQI_NODE_ARCH, 0);
    if (aqi_equal(name.text, "driver"))
        return set_node(out, AQI_NODE_DRIVER, 0);
    out->runtime = aqi_source_named(name.text);
    if (out->runtime && out->runtime->kind == AQI_RUNTIME)
        return set_node(out, AQI_NODE_API_VERSION, 0);
    out->property = AQI_PROPERTY(memory_total);
    if (aqi_equal(name.text, "memory"))
        return set_node(out, AQI_NODE_PROPERTY, 0);
    aqi_buffer choices = AQI_BUFFER_OVER(problem->text);
    aqi_buffer_put(&choices, "only these can be compared: arch, driver, memory");
    for (out->property = NULL; (out->property = aqi_next_shown_property(out->property));) {
        if (!aqi_field_is_number(out->property))
            continue;
        if (aqi_equal(name.text, out->property->key))
            return set_node(out, AQI_NODE_PROPERTY, 0);
        aqi_buffer_join(&choices, ", ", out->property->key);
    }
    uint32_t runtimes = aqi_sources_of_kind(AQI_RUNTIME);
    for (const aqi_source *runtime = NULL; (runtime = aqi_next_source(runtimes, runtime));)
        aqi_buffer_join(&choices, ", ", runtime->name);
    return false;
}

/* Not strtod, whose decimal point depends on the host program's locale. Negative if malformed. */
static double read_decimal(const char **text)
{
    double number = 0, divisor = 1;
    bool has_digit = false, is_past_point = false;
    for (; **text; ++*text) {
        if (**text == '.' && !is_past_point) {
            is_past_point = true;
            continue;
        }
        if (!strchr(AQI_DIGITS, **text))
            break;
        number = number * 10 + (**text - '0');
        divisor *= is_past_point ? 10 : 1;
        has_digit = true;
    }
    return has_digit ? number / divisor : -1;
}

/* The bytes in a unit, or 0 if it is none. GB is a power of 1000, and G and GiB are of 1024. */
static double bytes_in(const char *unit)
{
    static const char prefixes[] = "kmgt";
    if (aqi_equal(unit, "b"))
        return 1;
    double decimal = (double)KB, binary = (double)KIB;
    for (const char *prefix = prefixes; *prefix;
         prefix++, decimal *= (double)KB, binary *= (double)KIB) {
        if (unit[0] == *prefix && aqi_equal(unit + 1, "b"))
            return decimal;
        if (unit[0] == *prefix && (!unit[1] || aqi_equal(unit + 1, "ib")))
            return binary;
    }
    return 0;
}

static int64_t parse_size(const char *text, const aqi_field *property)
{
    /* A bare 16 would be bytes, which nobody means. */
    double smallest_bare = property == AQI_PROPERTY(memory_total) ? MIB : KIB;
    double size = read_decimal(&text);
    aqi_name unit = aqi_fold(text);
    if (size < 0 || (*unit.text && bytes_in(unit.text) == 0))
        return AQI_NONE;
    if (*unit.text)
        size *= bytes_in(unit.text);
    else if (size > 0 && size < smallest_bare)
        return AQI_NONE;
    return size < (double)INT64_MAX ? (int64_t)size : AQI_NONE;
}

static bool parse_property_bound(const char *text, aqi_node *node, aqi_sentence *problem)
{
    if (node->property->measure == AQI_MEASURE_BYTES) {
        *problem = aqi_say("expected a size, such as 16GB or 512MiB");
        node->number = parse_size(text, node->property);
    } else {
        *problem = aqi_say("expected a whole number");
        node->number = aqi_number_parse(text, INT64_MAX);
    }
    return node->number != AQI_NONE;
}

static bool parse_driver_bound(const char *text, aqi_node *node, aqi_sentence *problem)
{
    *problem =
        aqi_say("expected a driver version: an Intel build (26032, 1.3.26032, 23.13.26032), "
                "101.5522 on Windows, 550.54 for NVIDIA, 6.3 for HIP or 3649.0 for AMD's OpenCL");
    node->version = aqi_driver_version_parse(text);
    char after_numbers = text[strspn(text, AQI_DIGITS ".")];
    return node->version.shape && (!after_numbers || after_numbers == '+');
}

static bool parse_api_bound(const char *text, aqi_node *node, aqi_sentence *problem)
{
    *problem = aqi_say("expected a version of %s, such as 12 or 12.8", node->runtime->title);
    node->number = aqi_version_parse(text);
    node->is_major_only = !strchr(text, '.');
    return node->number && !text[strspn(text, AQI_DIGITS ".")];
}

bool aqi_parse_bound(const char *text, aqi_node *node, aqi_sentence *problem)
{
    if (node->kind == AQI_NODE_PROPERTY)
        return parse_property_bound(text, node, problem);
    if (node->kind == AQI_NODE_DRIVER)
        return parse_driver_bound(text, node, problem);
    if (node->kind == AQI_NODE_API_VERSION)
        return parse_api_bound(text, node, problem);
    if (!aqi_first_in_family(text))
        return aqi_one_architecture_parse(text, &node->part, problem);
    *problem = aqi_say("'%s' is a family; compare with one architecture", text);
    return false;
}
