#include "cli/format/json.h"
#include "cli/help.h"
#include "cli/layout/table.h"
#include "cli/verbs/binaries.h"
#include "cli/verbs/verbs.h"

#include <inttypes.h>

typedef struct listed {
    const aqi_binary *binary;
    aqi_target_list targets, reserve;
} listed;

static void print_targets_as_json(const char *key, const aqi_target_list *targets)
{
    json_open(key, '[');
    for (size_t i = 0; i < targets->count; i++) {
        json_open(NULL, '{');
        json_text("target", targets->items[i].name);
        json_text("kind", aq_code_kind_name(targets->items[i].kind));
        json_number("containers", (int64_t)targets->items[i].containers);
        json_close('}');
    }
    json_close(']');
}

static void print_file_as_json(const listed *file)
{
    json_open(NULL, '{');
    json_text("path", file->binary->path);
    print_targets_as_json("targets", &file->targets);
    if (file->reserve.count)
        print_targets_as_json("relocatable", &file->reserve);
    if (file->binary->code.doubt)
        json_text("doubt", file->binary->code.doubt);
    json_close('}');
}

static void print_targets_as_text(size_t indent, const aqi_target_list *targets)
{
    table t = {.indent = indent};
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_TEXT);
    table_add_column(&t, "", COLUMN_TEXT);
    for (size_t i = 0; i < targets->count; i++) {
        const aq_target *target = &targets->items[i];
        phrase_put(table_add_cell(&t), STYLE_NAME, target->name);
        phrase_put(table_add_cell(&t), STYLE_PLAIN, aq_code_kind_name(target->kind));
        phrase_print(table_add_cell(&t), STYLE_PLAIN, "%" PRIu64 " container%s", target->containers,
                     aqi_plural(target->containers));
    }
    print_table(&t);
}

static void print_file_as_text(const listed *file)
{
    const indents under_file = {INDENT_STEP, INDENT_STEP};
    const aqi_binary *binary = file->binary;
    phrase title = phrase_of(STYLE_STRONG, binary->path);
    if (aqi_code_is_empty(&binary->code))
        phrase_put(&title, STYLE_PLAIN, ": no GPU code");
    print_unwrapped(stdout, &title);
    print_targets_as_text(INDENT_STEP, &file->targets);
    if (file->reserve.count)
        print_wrapped(under_file, STYLE_PLAIN,
                      "relocatable code, which the driver links for other GPUs:");
    print_targets_as_text(2 * INDENT_STEP, &file->reserve);
    if (binary->code.doubt)
        print_wrapped(under_file, STYLE_WARNING, "%s", binary->code.doubt);
}

/* Gives YES if a file has targets, UNKNOWN if one may have, and else NO. */
static aqi_result print_binaries(const options *o, const aqi_binaries *binaries)
{
    bool has_targets = false, has_doubt = false;
    for (size_t i = 0; i < binaries->each.count; i++) {
        const aqi_binary *binary = &binaries->each.items[i];
        listed file = {.binary = binary};
        if (binary->problem)
            continue;
        must_succeed(aqi_code_targets(&binary->code, AQI_MAIN_TARGETS, &file.targets) &&
                     aqi_code_targets(&binary->code, AQI_RESERVE_TARGETS, &file.reserve));
        (wants_json(o) ? print_file_as_json : print_file_as_text)(&file);
        has_targets |= file.targets.count != 0;
        has_doubt |= binary->code.doubt != NULL;
        AQI_FREE(file.targets);
        AQI_FREE(file.reserve);
    }
    if (has_targets)
        return AQI_RESULT_YES;
    return has_doubt ? AQI_RESULT_UNKNOWN : AQI_RESULT_NO;
}

aqi_result verb_inspect(const options *o)
{
    aqi_binaries binaries = {0};
    if (!o->argument_count) {
        complain("inspect needs a file or a folder, as in: archquery inspect build/libmine.so");
        point_to_help(o->verb);
        return AQI_RESULT_BAD_INPUT;
    }
    aqi_result result = read_binaries(o, &binaries);
    if (wants_json(o)) {
        json_open_document();
        json_open("files", '[');
    }
    result = aqi_worse_result(result, print_binaries(o, &binaries));
    if (wants_json(o)) {
        json_close(']');
        json_close('}');
    }
    if (!binaries.each.count)
        complain("no file there has GPU code");
    aqi_binaries_free(&binaries);
    return result;
}
