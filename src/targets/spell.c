/* Targets as a build tool spells them, by the forms of tables/tools.yaml. */
#include "targets/targets.h"

#include "util/tally.h"

/* Targets that one form spells together. */
typedef struct group {
    const aqi_target *targets;
    size_t count;
} group;

/* The pieces of a tool's line while it is made. */
typedef struct line {
    aqi_tally items;
    aqi_buffer tails;
    const char *note, *option;
    size_t group_count;
} line;

const aqi_tool *aqi_tool_named(const char *name)
{
    for (const aqi_tool *tool = aqi_tools; tool->name; tool++)
        if (aqi_index_of(name, &tool->name, 1) != AQI_NONE)
            return tool;
    return NULL;
}

bool aqi_build_obeys_selector(const aqi_build *build)
{
    return build->tool && build->tool->obeys_selector;
}

bool aqi_build_can_target(const aqi_build *build, aqi_vendor vendor)
{
    if (build->vendors && !(build->vendors & 1U << vendor))
        return false;
    if (!build->tool)
        return true;
    for (size_t i = 0; i < build->tool->form_count; i++)
        if (build->tool->forms[i].vendors & 1U << vendor)
            return true;
    return false;
}

/* Only Intel's parts have steppings, and only a placeholder can show one. */
bool aqi_tool_needs_stepping(const aqi_tool *tool)
{
    for (const aqi_form *form = tool->forms; form < tool->forms + tool->form_count; form++)
        if (form->vendors & 1U << AQI_INTEL &&
            (strchr(form->item, '{') || strchr(*form->each, '{')))
            return true;
    return false;
}

static bool version_has(const aqi_spelling *spelling, uint32_t version)
{
    if (!spelling || !version)
        return true;
    if (version < spelling->since)
        return false;
    return !spelling->until || aqi_version_without_patch(version) <= spelling->until;
}

/* A spelling in the tables stands for one stepping and no variant. NULL if there is none. */
static const char *table_spelling(const aqi_build *build, const aqi_part *part,
                                  const char *toolchain)
{
    const aqi_row *row = aqi_row_of(part->arch);
    if (!row || row->code != part->code || (*part->variant && !build->tool->drops_variants))
        return NULL;
    const aqi_spelling *spelling = NULL;
    if (aqi_part_is_integrated(part))
        spelling = aqi_spelling_of(part->arch, aqi_say("%s_integrated", toolchain).text);
    if (!spelling)
        spelling = aqi_spelling_of(part->arch, toolchain);
    return spelling && *spelling->text && version_has(spelling, build->tool_version)
               ? spelling->text
               : NULL;
}

static bool add_placeholder(aqi_buffer *out, const aqi_build *build, const aqi_target *target,
                            const char *key)
{
    const aqi_part *part = &target->part;
    const aqi_vendor_row *vendor = &aqi_vendors[part->vendor];
    bool is_name = aqi_equal(key, "name");
    if (*target->generic.text) {
        aqi_buffer_print(out, "%s%s", aqi_target_name(target).text, part->variant);
        return is_name;
    }
    const char *listed = table_spelling(build, part, is_name ? vendor->name_toolchain : key);
    if (listed)
        aqi_buffer_put(out, listed);
    else if (*vendor->target_prefix && is_name)
        aqi_buffer_print(out, "%s%u%s", vendor->target_prefix, part->code, part->variant);
    else if (*vendor->target_prefix && aqi_equal(key, "number"))
        aqi_buffer_print(out, "%u%s", part->code, part->variant);
    else if (is_name || aqi_equal(key, "dotted"))
        aqi_buffer_print(out, "%s%s", aqi_code_text(part->vendor, part->code).text, part->variant);
    else
        return false;
    return true;
}

/* False if the target has no value for one of the pattern's placeholders. */
static bool expand(aqi_buffer *out, const aqi_build *build, const aqi_target *target,
                   const char *pattern)
{
    for (;;) {
        size_t plain = strcspn(pattern, "{");
        aqi_buffer_add(out, pattern, plain);
        pattern += plain;
        if (!aqi_skip(&pattern, "{"))
            return true;
        char key[AQI_NAME_SIZE];
        size_t length = strcspn(pattern, "}");
        aqi_copy_text(key, sizeof key, pattern, length);
        if (!add_placeholder(out, build, target, key))
            return false;
        pattern += length + 1;
    }
}

static bool form_fits(const aqi_build *build, const aqi_form *form, group g)
{
    aqi_buffer nowhere = aqi_buffer_over(NULL, 0);
    if (!(form->vendors & 1U << g.targets->part.vendor) || (form->alone && g.count > 1))
        return false;
    if (build->tool_version && build->tool_version < form->since)
        return false;
    for (const aqi_target *target = g.targets; target < g.targets + g.count; target++) {
        const char *each = form->each[target->ptx];
        if (target->ptx && !*each)
            return false;
        if (!expand(&nowhere, build, target, form->item) || !expand(&nowhere, build, target, each))
            return false;
    }
    return true;
}

static const aqi_form *form_for(const aqi_build *build, group g)
{
    for (size_t i = 0; i < build->tool->form_count; i++)
        if (form_fits(build, &build->tool->forms[i], g))
            return &build->tool->forms[i];
    return NULL;
}

bool aqi_tool_has_option(const aqi_build *build, const aqi_target *target)
{
    aqi_target plain = *target;
    plain.ptx = AQI_PTX_UNSAID;
    return form_for(build, (group){&plain, 1}) != NULL;
}

/* A group has all the targets of one vendor, and those of the next that the same form spells. */
static group group_from(const aqi_build *build, const aqi_target *first, const aqi_target *end)
{
    group g = {first, 1};
    if (build->tool->takes == AQI_TAKES_ONE_ARCHITECTURE)
        return g;
    const aqi_form *form = form_for(build, g);
    for (const aqi_target *next = first + 1; next < end; next++, g.count++)
        if (next->part.vendor != first->part.vendor &&
            !(form && form_for(build, (group){next, 1}) == form))
            break;
    return g;
}

static void tally_expansion(aqi_tally *words, const aqi_build *build, const aqi_target *target,
                            const char *pattern)
{
    aqi_sentence text;
    aqi_buffer word = AQI_BUFFER_OVER(text.text);
    expand(&word, build, target, pattern);
    if (word.length)
        aqi_tally_add(words, text.text);
}

static void put_joined(aqi_buffer *out, const aqi_tally *words, const char *separator)
{
    for (size_t i = 0; i < words->count; i++)
        aqi_buffer_print(out, "%s%s", i ? separator : "", words->items[i].word);
    out->out_of_memory |= words->array.out_of_memory;
}

static void add_group(line *l, const aqi_build *build, const aqi_form *form, group g)
{
    aqi_tally each = {0};
    l->group_count++;
    if (*form->note)
        l->note = form->note;
    for (const aqi_target *target = g.targets; target < g.targets + g.count; target++) {
        tally_expansion(&l->items, build, target, form->item);
        tally_expansion(&each, build, target, form->each[target->ptx]);
        if (*aqi_option_for_target(build, target))
            l->option = aqi_option_for_target(build, target);
    }
    if (each.count) {
        aqi_buffer_join(&l->tails, build->tool->between, form->before);
        put_joined(&l->tails, &each, form->join);
    }
    l->tails.out_of_memory |= each.array.out_of_memory;
    aqi_tally_free(&each);
}

static bool has_too_many(const aqi_tool *tool, const line *l)
{
    switch (tool->takes) {
    case AQI_TAKES_ONE_ARCHITECTURE: return l->items.count > 1;
    case AQI_TAKES_ONE_COMPILER: return l->group_count > 1;
    default: return false;
    }
}

static aqi_result make_line(line *l, const aqi_build *build, aqi_targets *targets)
{
    const aqi_target *end = targets->each.items + targets->each.count;
    for (const aqi_target *first = targets->each.items; first < end;) {
        group g = group_from(build, first, end);
        const aqi_form *form = form_for(build, g);
        if (!form)
            return aqi_targets_remark(
                targets, AQI_RESULT_NO,
                (aqi_remark){.kind = AQI_REMARK_NOT_TOGETHER, .part = first->part});
        add_group(l, build, form, g);
        first = form->covers_all ? end : first + g.count;
    }
    if (has_too_many(build->tool, l))
        return aqi_targets_remark(targets, AQI_RESULT_AMBIGUOUS,
                                  (aqi_remark){.kind = AQI_REMARK_TOO_MANY});
    if (l->note)
        aqi_targets_remark(targets, AQI_RESULT_YES,
                           (aqi_remark){.kind = AQI_REMARK_NOTE, .detail = l->note});
    return AQI_RESULT_YES;
}

static aqi_result write_flags(const aqi_build *build, aqi_targets *targets, aqi_buffer *out)
{
    line l = {0};
    aqi_result result = make_line(&l, build, targets);
    if (result == AQI_RESULT_YES) {
        aqi_buffer_put(out, build->tool->prefix);
        put_joined(out, &l.items, build->tool->join);
        aqi_buffer_put(out, aqi_buffer_text(&l.tails));
        if (l.option)
            aqi_buffer_join(out, " ", l.option);
    }
    out->out_of_memory |= l.tails.out_of_memory || l.items.array.out_of_memory;
    aqi_tally_free(&l.items);
    aqi_buffer_free(&l.tails);
    return result;
}

void aqi_name_targets(const aqi_targets *targets, const char *separator, aqi_buffer *out)
{
    aqi_name previous = {""};
    for (size_t i = 0; i < targets->each.count; i++) {
        aqi_name name = aqi_target_name(&targets->each.items[i]);
        if (!aqi_equal(name.text, previous.text))
            aqi_buffer_join(out, separator, name.text);
        previous = name;
    }
}

/* With no version given, the newest one's spellings are best, if it has them all. */
static aqi_build with_likely_version(const aqi_build *build, const aqi_targets *targets)
{
    const aqi_toolchain *toolchain = aqi_toolchain_for(build, targets->each.items->part.vendor);
    if (build->tool_version || !toolchain)
        return *build;
    aqi_build newest = *build;
    newest.tool_version = aqi_version_parse(toolchain->newest);
    for (size_t i = 0; i < targets->each.count; i++)
        if (!aqi_tool_has_option(&newest, &targets->each.items[i]))
            return *build;
    return newest;
}

aqi_result aqi_spell_targets(const aqi_build *build, aqi_targets *targets, aqi_buffer *out)
{
    if (!targets->each.count)
        return aqi_targets_remark(targets, AQI_RESULT_NO, (aqi_remark){.kind = AQI_REMARK_NO_GPU});
    if (!build->tool) {
        aqi_name_targets(targets, "\n", out);
        return AQI_RESULT_YES;
    }
    aqi_result result = aqi_choose_variants(build, targets);
    if (result == AQI_RESULT_YES)
        result = aqi_fit_targets_to_tool(build, targets);
    if (result == AQI_RESULT_YES)
        result = aqi_choose_ptx(build, targets);
    if (result != AQI_RESULT_YES)
        return result;
    aqi_build likely = with_likely_version(build, targets);
    return write_flags(&likely, targets, out);
}
