#include "targets/spell.h"

#include "cli/format/formats.h"

#include <stdlib.h>
#include <string.h>

typedef struct speller {
    const aqi_tool *tool;
    uint32_t version;
} speller;

bool tool_targets(const aqi_tool *tool, aqi_vendor vendor)
{
    for (size_t i = 0; i < tool->form_count; i++)
        if (tool->forms[i].vendors & 1U << vendor)
            return true;
    return false;
}

bool tool_needs_stepping(const aqi_tool *tool)
{
    for (const aqi_form *form = tool->forms; form < tool->forms + tool->form_count; form++)
        if (form->vendors & 1U << AQI_INTEL && (strchr(form->item, '{') || strchr(form->each, '{')))
            return true;
    return false;
}

static bool in_range(const aqi_spelling *spelling, uint32_t version)
{
    return !spelling || !version ||
           (version >= spelling->since &&
            (!spelling->until || version / 100 <= spelling->until / 100));
}

/* A name stands for one stepping and no variant. */
static const char *table_spelling(const speller *s, const aqi_part *part, const char *key)
{
    const aqi_row *row = aqi_row_of(part->arch);
    if (!row || row->code != part->code || (*part->variant && strcmp(key, "kokkos") != 0))
        return NULL;
    const aqi_spelling *spelling = NULL;
    if (aqi_part_features(part).has & AQ_FEATURE_INTEGRATED)
        spelling = aqi_spelling_of(part->arch, aqi_say("%s_integrated", key).text);
    spelling = spelling ? spelling : aqi_spelling_of(part->arch, key);
    return spelling && *spelling->text && in_range(spelling, s->version) ? spelling->text : NULL;
}

static bool add_placeholder(aqi_buffer *out, const speller *s, const aqi_part *part,
                            const char *key)
{
    aqi_name code = aqi_code_text(part->vendor, part->code);
    bool name = strcmp(key, "name") == 0;
    const char *text = table_spelling(s, part, name ? "ocloc" : key);
    if (text)
        aqi_buffer_print(out, "%s", text);
    else if (part->vendor == AQI_NVIDIA && (name || strcmp(key, "number") == 0))
        aqi_buffer_print(out, "%s%u%s", name ? "sm_" : "", part->code, part->variant);
    else if (name || strcmp(key, "dotted") == 0)
        aqi_buffer_print(out, "%s%s", code.text, part->variant);
    else
        return false;
    return true;
}

static bool expand(aqi_buffer *out, const speller *s, const aqi_part *part, const char *pattern)
{
    while (*pattern) {
        size_t plain = strcspn(pattern, "{");
        aqi_buffer_add(out, pattern, plain);
        pattern += plain;
        if (!*pattern)
            break;
        char key[AQI_NAME_SIZE];
        aqi_copy_text(key, sizeof key, pattern + 1, strcspn(pattern + 1, "}"));
        if (!add_placeholder(out, s, part, key))
            return false;
        pattern += strlen(key) + 2;
    }
    return true;
}

/* The first form that can spell every one of a vendor's parts. */
static const aqi_form *form_for(const speller *s, const aqi_part *parts, size_t count)
{
    aqi_buffer scratch = {0};
    const aqi_form *form = s->tool->forms, *end = form + s->tool->form_count;
    for (; form < end; form++) {
        bool fits = form->vendors & 1U << parts->vendor && (!form->alone || count == 1);
        for (size_t i = 0; fits && i < count; i++)
            fits = expand(&scratch, s, &parts[i], form->item) &&
                   expand(&scratch, s, &parts[i], form->each);
        if (fits)
            break;
    }
    aqi_buffer_free(&scratch);
    return form < end ? form : NULL;
}

static void tally_expansions(aqi_tally *words, const speller *s, const aqi_part *parts,
                             size_t count, const char *pattern)
{
    for (size_t i = 0; *pattern && i < count; i++) {
        aqi_buffer word = {0};
        expand(&word, s, &parts[i], pattern);
        aqi_tally_add(words, aqi_buffer_text(&word));
        aqi_buffer_free(&word);
    }
}

static void add_joined(aqi_buffer *out, aqi_tally *words, const char *separator)
{
    for (size_t i = 0; i < words->count; i++)
        aqi_buffer_print(out, "%s%s", i ? separator : "", words->items[i].word);
    aqi_tally_free(words);
}

static void add_tail(aqi_buffer *out, const speller *s, const aqi_form *form, const aqi_part *parts,
                     size_t count)
{
    aqi_tally words = {0};
    tally_expansions(&words, s, parts, count, form->each);
    if (!words.count)
        return;
    aqi_buffer_print(out, "%s%s", out->length ? s->tool->between : "", form->before);
    add_joined(out, &words, form->join);
    expand(out, s, &parts[count - 1], form->after);
}

static int refuse_mixture(const speller *s, const part_list *parts)
{
    bool by_vendor = s->tool->takes == AQI_TAKES_ONE_COMPILER;
    aqi_tally choices = {0};
    complain("%s takes one %s at a time, and there are several; pick one:", s->tool->name,
             by_vendor ? "vendor" : "architecture");
    for (const aqi_part *part = parts->items; part < parts->items + parts->count; part++) {
        aqi_name name = aqi_part_name(part);
        bool has_twin = (part > parts->items && aqi_part_same(part - 1, part)) ||
                        (part + 1 < parts->items + parts->count && aqi_part_same(part + 1, part));
        if (by_vendor)
            aqi_tally_add(
                &choices,
                aqi_say("%s: --where %s", name.text, aqi_vendors[part->vendor].name).text);
        else if (has_twin && part->vendor == AQI_INTEL)
            aqi_tally_add(&choices, aqi_say("%s: name its stepping, as in `archquery arch %s`",
                                            name.text, aqi_code_text(AQI_INTEL, part->code).text)
                                        .text);
        else if (has_twin)
            aqi_tally_add(&choices,
                          aqi_say("%s: --where '%s && %sintegrated'", name.text, name.text,
                                  aqi_part_features(part).has & AQ_FEATURE_INTEGRATED ? "" : "!")
                              .text);
        else
            aqi_tally_add(&choices, aqi_say("%s: --where %s", name.text, name.text).text);
    }
    for (size_t i = 0; i < choices.count; i++)
        complain("  %s", choices.items[i].word);
    aqi_tally_free(&choices);
    return EXIT_USAGE;
}

/* How many of the parts from `first` on share one form. */
static size_t group_size(const speller *s, const aqi_part *first, const aqi_part *end)
{
    const aqi_form *form = form_for(s, first, 1);
    const aqi_part *next = first + 1;
    while (s->tool->takes != AQI_TAKES_ONE_ARCHITECTURE && next < end &&
           (next->vendor == first->vendor || (form && form_for(s, next, 1) == form)))
        next++;
    return (size_t)(next - first);
}

static int print_spelling(const speller *s, const part_list *parts)
{
    const aqi_part *end = parts->items + parts->count;
    const aqi_form *form = NULL, *noted = NULL;
    aqi_tally items = {0};
    aqi_buffer tails = {0}, line = {0};
    size_t groups = 0;
    for (const aqi_part *first = parts->items; first < end; groups++) {
        size_t count = group_size(s, first, end);
        if (!(form = form_for(s, first, count))) {
            complain("%s%s has no option for %s; leave it out with --where",
                     s->version ? "that version of " : "", s->tool->name,
                     aqi_part_name(first).text);
            break;
        }
        noted = *form->note ? form : noted;
        tally_expansions(&items, s, first, count, form->item);
        add_tail(&tails, s, form, first, count);
        first = form->covers_all ? end : first + count;
    }
    bool mixed = s->tool->takes == AQI_TAKES_ONE_ARCHITECTURE
                     ? items.count > 1
                     : s->tool->takes == AQI_TAKES_ONE_COMPILER && groups > 1;
    int status = !form ? EXIT_FALSE : mixed ? refuse_mixture(s, parts) : EXIT_TRUE;
    add_joined(&line, &items, s->tool->join);
    if (status == EXIT_TRUE && noted)
        complain("%s", noted->note);
    if (status == EXIT_TRUE)
        printf("%s%s%s\n", s->tool->prefix, aqi_buffer_text(&line), aqi_buffer_text(&tails));
    aqi_buffer_free(&line);
    aqi_buffer_free(&tails);
    return status;
}

static aqi_name version_text(uint32_t version)
{
    aqi_name text;
    snprintf(text.text, sizeof text.text, "%u.%u", version / 10000, version / 100 % 100);
    return text;
}

/* A chip may go by another name in that version of the toolchain. */
static bool fit_to_version(const speller *s, aqi_part *part)
{
    const char *toolchain = s->tool->toolchain;
    const aqi_spelling *range = aqi_spelling_of(part->arch, toolchain);
    if (in_range(range, s->version))
        return true;
    aqi_part renamed = aqi_part_of_arch(aqi_row_of(part->arch)->same_chip);
    if (renamed.arch && in_range(aqi_spelling_of(renamed.arch, toolchain), s->version)) {
        part->arch = renamed.arch;
        part->code = renamed.code;
        return true;
    }
    bool too_old = s->version < range->since;
    complain("%s %s cannot build for %s, which needs %s %s or %s", toolchain,
             version_text(s->version).text, aqi_part_name(part).text, toolchain,
             version_text(too_old ? range->since : range->until).text,
             too_old ? "later" : "earlier");
    return false;
}

int spell_parts(const aqi_tool *tool, uint32_t version, const part_list *parts)
{
    const speller s = {tool, version};
    part_list fitted = {0};
    int status = EXIT_TRUE;
    for (size_t i = 0; i < parts->count; i++) {
        aqi_part part = parts->items[i];
        if (!fit_to_version(&s, &part))
            status = EXIT_FALSE;
        part_list_add(&fitted, &part);
    }
    part_list_sort(&fitted);
    if (status == EXIT_TRUE)
        status = print_spelling(&s, &fitted);
    free(fitted.items);
    return status;
}
