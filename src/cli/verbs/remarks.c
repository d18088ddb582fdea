#include "cli/verbs/remarks.h"

#include "diagnose/explain.h"
#include "util/tally.h"

aqi_build build_of(const options *o)
{
    return (aqi_build){.request = &o->request,
                       .tool = o->tool,
                       .tool_version = o->tool_version,
                       .ptx = o->ptx,
                       .is_specific = o->specific,
                       .takes_every_gpu = o->all};
}

/* Where nothing was quoted, a product's words may be in several arguments. */
aqi_buffer names_in_arguments(const options *o)
{
    const char *separator = " ";
    for (size_t i = 0; i < o->argument_count; i++)
        if (strpbrk(o->arguments[i], AQI_BLANKS))
            separator = ";";
    aqi_buffer names = {0};
    for (size_t i = 0; i < o->argument_count; i++)
        aqi_buffer_join(&names, separator, o->arguments[i]);
    must_succeed(!names.out_of_memory);
    return names;
}

static const char *advice_on(const options *o, aqi_remark_kind kind)
{
    switch (kind) {
    case AQI_REMARK_UNNAMED: return "; or leave it out with --where '!unknown'";
    case AQI_REMARK_MAY_BE_ACCESSIBLE: return "; --all takes every GPU";
    case AQI_REMARK_NOT_ACCESSIBLE: return "; or use --all";
    case AQI_REMARK_NO_OPTION: return "; leave it out with --where";
    case AQI_REMARK_NOT_TOGETHER: return "; pick one with --where";
    case AQI_REMARK_NO_BOUNDS: return "; leave out --tool-version";
    case AQI_REMARK_TOO_MANY: return "; pick one:";
    case AQI_REMARK_NO_GPU:
        if (o->argument_count || o->arch)
            return " among the names given";
        return "; see `archquery doctor`, name the architectures, or use --from with a record";
    default: return "";
    }
}

static bool shares_its_name(const aqi_targets *targets, const aqi_part *part)
{
    for (size_t i = 0; i < targets->each.count; i++)
        if (&targets->each.items[i].part != part &&
            aqi_part_same(&targets->each.items[i].part, part))
            return true;
    return false;
}

static aqi_sentence how_to_pick(const aqi_tool *tool, const aqi_targets *targets,
                                const aqi_part *part)
{
    aqi_name name = aqi_part_name(part);
    if (tool->takes == AQI_TAKES_ONE_COMPILER)
        return aqi_say("%s: --where %s", name.text, aqi_vendors[part->vendor].name);
    if (!shares_its_name(targets, part))
        return aqi_say("%s: --where %s", name.text, name.text);
    bool has_steppings = aqi_vendors[part->vendor].key_weight > 1;
    if (has_steppings)
        return aqi_say("%s: name its stepping, as in `archquery arch %s`", name.text,
                       aqi_code_text(part->vendor, part->code).text);
    return aqi_say("%s: --where '%s && %sintegrated'", name.text, name.text,
                   aqi_part_is_integrated(part) ? "" : "!");
}

static void print_ways_to_pick(const aqi_tool *tool, const aqi_targets *targets)
{
    aqi_tally ways = {0};
    for (size_t i = 0; i < targets->each.count; i++)
        must_succeed(
            aqi_tally_add(&ways, how_to_pick(tool, targets, &targets->each.items[i].part).text));
    for (size_t i = 0; i < ways.count; i++)
        complain("  %s", ways.items[i].word);
    aqi_tally_free(&ways);
}

void print_remarks(const options *o, const char *prefix, const aqi_inventory *inventory,
                   aqi_targets *targets)
{
    aqi_build build = build_of(o);
    must_succeed(!aqi_targets_out_of_memory(targets));
    for (size_t i = 0; i < targets->remarks.count; i++) {
        const aqi_remark *remark = &targets->remarks.items[i];
        complain("%s%s%s", prefix, aqi_explain_remark(&build, inventory, remark).text,
                 advice_on(o, remark->kind));
        if (remark->kind == AQI_REMARK_TOO_MANY)
            print_ways_to_pick(o->tool, targets);
    }
    targets->remarks.count = 0;
}
