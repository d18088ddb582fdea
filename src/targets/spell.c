/* Targets as a build tool spells them, by the forms of tables/tools.yaml. */
#include "targets/targets.h"

#include "util/tally.h"

/* Parts that one form spells together. */
typedef struct group {
    const aqi_part *parts;
    size_t count;
} group;

/* The pieces of a tool's line while it is made. */
typedef struct line {
    aqi_tally items;
    aqi_buffer tails;
    const char *note;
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
        if (form->vendors & 1U << AQI_INTEL && (strchr(form->item, '{') || strchr(form->each, '{')))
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

static bool add_placeholder(aqi_buffer *out, const aqi_build *build, const aqi_part *part,
                            const char *key)
{
    const aqi_vendor_row *vendor = &aqi_vendors[part->vendor];
    bool is_name = aqi_equal(key, "name");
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

/* False if the part has no value for one of the pattern's placeholders. */
static bool expand(aqi_buffer *out, const aqi_build *build, const aqi_part *part,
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
        if (!add_placeholder(out, build, part, key))
            return false;
        pattern += length + 1;
    }
}

static bool form_fits(const aqi_build *build, const aqi_form *form, group g)
{
    aqi_buffer nowhere = aqi_buffer_over(NULL, 0);
    if (!(form->vendors & 1U << g.parts->vendor) || (form->alone && g.count > 1))
        return false;
    for (size_t i = 0; i < g.count; i++)
        if (!expand(&nowhere, build, &g.parts[i], form->item) ||
            !expand(&nowhere, build, &g.parts[i], form->each))
            return false;
    return true;
}

static const aqi_form *form_for(const aqi_build *build, group g)
{
    for (size_t i = 0; i < build->tool->form_count; i++)
        if (form_fits(build, &build->tool->forms[i], g))
            return &build->tool->forms[i];
    return NULL;
}

/* A group has all the parts of one vendor, and those of the next that the same form spells. */
static group group_from(const aqi_build *build, const aqi_part *first, const aqi_part *end)
{
    group g = {first, 1};
    if (build->tool->takes == AQI_TAKES_ONE_ARCHITECTURE)
        return g;
    const aqi_form *form = form_for(build, g);
    for (const aqi_part *next = first + 1; next < end; next++, g.count++)
        if (next->vendor != first->vendor && !(form && form_for(build, (group){next, 1}) == form))
            break;
    return g;
}

static void tally_expansions(aqi_tally *words, const aqi_build *build, group g, const char *pattern)
{
    for (size_t i = 0; *pattern && i < g.count; i++) {
        aqi_sentence text;
        aqi_buffer word = AQI_BUFFER_OVER(text.text);
        expand(&word, build, &g.parts[i], pattern);
        aqi_tally_add(words, text.text);
    }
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
    tally_expansions(&l->items, build, g, form->item);
    tally_expansions(&each, build, g, form->each);
    if (*form->each) {
        aqi_buffer_join(&l->tails, build->tool->between, form->before);
        put_joined(&l->tails, &each, form->join);
        expand(&l->tails, build, &g.parts[g.count - 1], form->after);
    }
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
    const aqi_part *end = targets->parts.items + targets->parts.count;
    for (const aqi_part *first = targets->parts.items; first < end;) {
        group g = group_from(build, first, end);
        const aqi_form *form = form_for(build, g);
        if (!form)
            return aqi_targets_remark(targets, AQI_RESULT_NO,
                                      (aqi_remark){.kind = AQI_REMARK_NO_OPTION, .part = *first});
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
    }
    out->out_of_memory |= l.tails.out_of_memory || l.items.array.out_of_memory;
    aqi_tally_free(&l.items);
    aqi_buffer_free(&l.tails);
    return result;
}

/* A chip may go by another name in that version of the toolchain, as Jetson Thor does. */
static bool fit_to_version(const aqi_build *build, aqi_part *part)
{
    const char *toolchain = build->tool->toolchain;
    if (version_has(aqi_spelling_of(part->arch, toolchain), build->tool_version))
        return true;
    aqi_part renamed = aqi_part_of_arch(aqi_row_of(part->arch)->same_chip);
    if (!renamed.arch ||
        !version_has(aqi_spelling_of(renamed.arch, toolchain), build->tool_version))
        return false;
    part->arch = renamed.arch;
    part->code = renamed.code;
    return true;
}

static aqi_result fit_all_to_version(const aqi_build *build, aqi_targets *targets)
{
    aqi_result result = AQI_RESULT_YES;
    size_t count = targets->parts.count;
    /* The parts are added again in place. Adding one touches no part that is still to be read. */
    targets->parts.count = 0;
    for (size_t i = 0; i < count; i++) {
        aqi_part part = targets->parts.items[i];
        if (!fit_to_version(build, &part))
            result = aqi_targets_remark(
                targets, AQI_RESULT_NO,
                (aqi_remark){.kind = AQI_REMARK_WRONG_TOOL_VERSION, .part = part});
        aqi_targets_add(targets, &part);
    }
    return result;
}

void aqi_name_targets(const aqi_targets *targets, const char *separator, aqi_buffer *out)
{
    const aqi_part *parts = targets->parts.items;
    for (size_t i = 0; i < targets->parts.count; i++)
        if (i == 0 || !aqi_part_same(&parts[i - 1], &parts[i]))
            aqi_buffer_join(out, separator, aqi_part_name(&parts[i]).text);
}

aqi_result aqi_spell_targets(const aqi_build *build, aqi_targets *targets, aqi_buffer *out)
{
    if (!targets->parts.count)
        return aqi_targets_remark(targets, AQI_RESULT_NO, (aqi_remark){.kind = AQI_REMARK_NO_GPU});
    if (!build->tool) {
        aqi_name_targets(targets, "\n", out);
        return AQI_RESULT_YES;
    }
    aqi_result result = fit_all_to_version(build, targets);
    return result == AQI_RESULT_YES ? write_flags(build, targets, out) : result;
}
