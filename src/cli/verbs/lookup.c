#include "catalog/products.h"
#include "cli/format/json.h"
#include "cli/layout/table.h"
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

static const char *const product_kinds[] = {
    [AQI_PRODUCT] = "products", [AQI_CHIP] = "chips", [AQI_CODE_NAME] = "code_names"};

static const aqi_product *next_product(aq_arch arch, size_t kind, const aqi_product *previous)
{
    for (const aqi_product *next = previous ? previous + 1 : aqi_products; next->arch; next++)
        if (next->arch == arch && next->kind == kind)
            return next;
    return NULL;
}

/* It is empty where the tool has no spelling, or only one that needs a warning. */
static aqi_sentence spelling_for(const aqi_tool *tool, const aqi_part *part)
{
    aqi_build build = {.tool = tool};
    aqi_targets targets = {0};
    aqi_sentence text;
    aqi_buffer flags = AQI_BUFFER_OVER(text.text);
    aqi_targets_add_part(&targets, part);
    aqi_spell_targets(&build, &targets, &flags);
    must_succeed(!aqi_targets_out_of_memory(&targets) && !flags.out_of_memory);
    if (targets.remarks.count)
        *text.text = '\0';
    aqi_targets_free(&targets);
    return text;
}

static void print_detail(const char *key, const char *value)
{
    phrase text = phrase_of(STYLE_PLAIN, value);
    print_keyed(INDENT_STEP, key, &text);
}

static void print_products(aq_arch arch)
{
    for (size_t kind = 0; kind < AQI_COUNT(product_kinds); kind++) {
        phrase names = {0};
        for (const aqi_product *product = NULL; (product = next_product(arch, kind, product));)
            phrase_join(&names, ", ", STYLE_UNBROKEN, product->name);
        print_keyed(INDENT_STEP, product_kinds[kind], &names);
    }
}

static void print_in_full(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    aq_features features = aqi_part_features(part);
    aqi_sentence text;
    aqi_buffer description = AQI_BUFFER_OVER(text.text);
    phrase title = phrase_of(STYLE_NAME, row->name);
    phrase_join(&title, "  ", STYLE_STRONG, row->title);
    print_paragraph(stdout, (indents){0, 2 * INDENT_STEP}, &title);
    print_detail("code", code_of(part).text);
    print_detail("aliases", row->aliases);
    print_detail("families", row->families);
    print_detail("also_runs", also_runs(row).text);
    aqi_describe_features(&description, &features);
    print_indented(INDENT_STEP, text.text);
    print_products(part->arch);
    for (const aqi_tool *tool = aqi_tools; tool->name; tool++)
        print_detail(aqi_say("--for %s", tool->name).text, spelling_for(tool, part).text);
}

static void print_briefly(const aqi_target_array *parts)
{
    table t = {0};
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_WRAPPING);
    for (size_t i = 0; i < parts->count; i++) {
        const aqi_part *part = &parts->items[i].part;
        const aqi_row *row = aqi_row_of(part->arch);
        phrase_put(table_add_cell(&t), STYLE_NAME, row->name);
        phrase_put(table_add_cell(&t), STYLE_PLAIN, code_of(part).text);
        phrase_put(table_add_cell(&t), STYLE_PLAIN, row->title);
    }
    print_table(&t);
}

static void print_part_as_json(const aqi_part *part)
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
    for (size_t kind = 0; kind < AQI_COUNT(product_kinds); kind++) {
        json_open(product_kinds[kind], '[');
        for (const aqi_product *product = NULL;
             (product = next_product(part->arch, kind, product));)
            json_text(NULL, product->name);
        json_close(']');
    }
    json_open("flags", '{');
    for (const aqi_tool *tool = aqi_tools; tool->name; tool++)
        json_text(tool->name, spelling_for(tool, part).text);
    json_close('}');
    json_close('}');
}

static aqi_result resolve_keys(const options *o, aqi_target_array *parts)
{
    aqi_targets for_remarks = {0};
    aqi_build build = build_of(o);
    aqi_buffer names = names_in_arguments(o);
    aqi_result result = aqi_resolve_names(&build, aqi_buffer_text(&names), parts, &for_remarks);
    aqi_buffer_free(&names);
    print_remarks(o, "", NULL, &for_remarks);
    aqi_targets_free(&for_remarks);
    for (size_t i = 0; i < parts->count; i++) {
        if (parts->items[i].part.arch)
            continue;
        complain("%s is not in the tables, and is known only by that number",
                 aqi_part_name(&parts->items[i].part).text);
        result = aqi_worse_result(result, AQI_RESULT_NO);
    }
    if (o->argument_count && !parts->count && result == AQI_RESULT_YES) {
        complain("the key is empty; give a name, an IP version or VENDOR:DEVICE");
        return AQI_RESULT_BAD_INPUT;
    }
    return result;
}

static bool has_a_family(const aqi_target_array *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].standing != AQI_ASKED_FOR)
            return true;
    return false;
}

static void print_parts(const options *o, const aqi_target_array *parts)
{
    if (wants_json(o)) {
        json_open_document();
        json_open("architectures", '[');
        for (size_t i = 0; i < parts->count; i++)
            print_part_as_json(&parts->items[i].part);
        json_close(']');
        json_close('}');
        return;
    }
    if (!o->argument_count || (parts->count > 1 && has_a_family(parts))) {
        print_briefly(parts);
        return;
    }
    for (size_t i = 0; i < parts->count; i++)
        print_in_full(&parts->items[i].part);
}

aqi_result verb_lookup(const options *o)
{
    aqi_target_array parts = {0};
    aqi_result result = resolve_keys(o, &parts);
    for (size_t i = 0; !o->argument_count && i < aqi_row_count; i++)
        *(aqi_target *)must(AQI_APPEND(parts)) =
            (aqi_target){.part = aqi_part_of_arch(aqi_rows[i].arch)};
    if (result == AQI_RESULT_YES)
        print_parts(o, &parts);
    AQI_FREE(parts);
    return result;
}
