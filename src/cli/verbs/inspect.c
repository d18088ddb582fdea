#include "cli/format/json.h"
#include "cli/verbs/binaries.h"
#include "cli/verbs/verbs.h"

#include <inttypes.h>

static void print_as_json(const aqi_binary *binary, const aqi_target_list *targets)
{
    json_open(NULL, '{');
    json_text("path", binary->path);
    json_open("targets", '[');
    for (const aq_target *target = targets->items; target != targets->items + targets->count;
         target++) {
        json_open(NULL, '{');
        json_text("target", target->name);
        json_text("kind", aq_code_kind_name(target->kind));
        json_number("containers", (int64_t)target->containers);
        json_close('}');
    }
    json_close(']');
    if (binary->code.doubt)
        json_text("doubt", binary->code.doubt);
    json_close('}');
}

static void print_as_text(const aqi_binary *binary, const aqi_target_list *targets)
{
    int width = 0;
    for (size_t i = 0; i < targets->count; i++)
        if ((int)strlen(targets->items[i].name) > width)
            width = (int)strlen(targets->items[i].name);
    print_line("%s%s", binary->path, aqi_code_is_empty(&binary->code) ? ": no GPU code" : "");
    for (size_t i = 0; i < targets->count; i++) {
        const aq_target *target = &targets->items[i];
        print_line("  %-*s  %-6s  %" PRIu64 " container%s", width, target->name,
                   aq_code_kind_name(target->kind), target->containers,
                   target->containers == 1 ? "" : "s");
    }
    if (binary->code.doubt)
        print_line("  %s", binary->code.doubt);
}

/* Gives YES if a file has targets, UNKNOWN if one may have, and else NO. */
static aqi_result print_binaries(const options *o, const aqi_binaries *binaries)
{
    bool has_targets = false, has_doubt = false;
    for (size_t i = 0; i < binaries->each.count; i++) {
        const aqi_binary *binary = &binaries->each.items[i];
        aqi_target_list targets = {0};
        if (binary->problem)
            continue;
        must_succeed(aqi_code_targets(&binary->code, &targets));
        (wants_json(o) ? print_as_json : print_as_text)(binary, &targets);
        has_targets |= targets.count != 0;
        has_doubt |= binary->code.doubt != NULL;
        AQI_FREE(targets);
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
