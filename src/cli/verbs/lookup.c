#include "cli/format/json.h"
#include "cli/verbs/remarks.h"
#include "cli/verbs/verbs.h"

static aqi_name code_of(const aqi_part *part)
{
    return part->code ? aqi_code_text(part->vendor, part->code) : (aqi_name){""};
}

static aqi_sentence also_runs(const aqi_row *row)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (const aqi_row *other = aqi_rows; other < aqi_rows + aqi_row_count; other++)
        if (other != row && aq_arch_runs(row->arch, other->arch))
            aqi_buffer_join(&names, " ", other->name);
    return text;
}

static void print_detail(const char *key, const char *value)
{
    if (*value)
        print_line("  %s: %s", key, value);
}

static void print_in_full(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    aq_features features = aqi_part_features(part);
    aqi_sentence text;
    aqi_buffer description = AQI_BUFFER_OVER(text.text);
    print_line("%s  %s", row->name, row->title);
    print_detail("code", code_of(part).text);
    print_detail("aliases", row->aliases);
    print_detail("families", row->families);
    print_detail("also_runs", also_runs(row).text);
    aqi_describe_features(&description, &features);
    print_indented("  ", text.text);
}

static void print_briefly(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    print_line("%-20s %-8s %s", row->name, code_of(part).text, row->title);
}

static void print_as_json(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    aq_features features = aqi_part_features(part);
    json_open(NULL, '{');
    json_text("arch", row->name);
    json_number("id", row->arch);
    json_text("title", row->title);
    json_text("code", code_of(part).text);
    json_words("aliases", row->aliases);
    json_words("families", row->families);
    json_words("also_runs", also_runs(row).text);
    json_features(&features);
    json_close('}');
}

static aqi_result resolve_keys(const options *o, aqi_parts *parts)
{
    aqi_targets for_remarks = {0};
    aqi_result result = AQI_RESULT_YES;
    for (size_t i = 0; i < o->argument_count; i++)
        result = aqi_worse_result(result, aqi_resolve_names(o->arguments[i], parts, &for_remarks));
    print_remarks(o, "", NULL, &for_remarks);
    aqi_targets_free(&for_remarks);
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i].arch)
            continue;
        complain("%s is not in the tables, and is known only by that number",
                 aqi_part_name(&parts->items[i]).text);
        result = aqi_worse_result(result, AQI_RESULT_NO);
    }
    if (o->argument_count && !parts->count && result == AQI_RESULT_YES) {
        complain("the key is empty; give a name, an IP version or VENDOR:DEVICE");
        return AQI_RESULT_BAD_INPUT;
    }
    return result;
}

static size_t count_keys(const options *o)
{
    size_t count = 0;
    for (size_t i = 0; i < o->argument_count; i++)
        count += aqi_item_count(aqi_items_of(o->arguments[i], AQI_NAME_SEPARATORS));
    return count;
}

static void print_parts(const options *o, const aqi_parts *parts)
{
    if (wants_json(o)) {
        json_open_document();
        json_open("architectures", '[');
        for (size_t i = 0; i < parts->count; i++)
            print_as_json(&parts->items[i]);
        json_close(']');
        json_close('}');
        return;
    }
    bool has_a_family = parts->count > count_keys(o);
    for (size_t i = 0; i < parts->count; i++) {
        if (has_a_family)
            print_briefly(&parts->items[i]);
        else
            print_in_full(&parts->items[i]);
    }
}

aqi_result verb_lookup(const options *o)
{
    aqi_parts parts = {0};
    aqi_result result = resolve_keys(o, &parts);
    for (size_t i = 0; !o->argument_count && i < aqi_row_count; i++)
        *(aqi_part *)must(AQI_APPEND(parts)) = aqi_part_of_arch(aqi_rows[i].arch);
    if (result == AQI_RESULT_YES)
        print_parts(o, &parts);
    AQI_FREE(parts);
    return result;
}
