#include "cli/choices.h"

#include "cli/format/formats.h"
#include "util/suggest.h"

static void add(aqi_pairs *choices, const char *word, const char *description)
{
    must_succeed(aqi_pairs_set(choices, word, description));
}

static void add_each(aqi_pairs *choices, const char *words)
{
    for (aqi_items word = aqi_items_of(words, " "); aqi_next_item(&word);)
        add(choices, word.text, "");
}

static void add_verbs(aqi_pairs *choices)
{
    for (const verb *each = verbs; each->name; each++)
        add(choices, each->name, each->summary);
}

static void add_options(aqi_pairs *choices)
{
    for (const option *each = known_options; each->name; each++)
        add(choices, aqi_say("--%s", each->name).text, "");
}

static void add_formats(aqi_pairs *choices)
{
    for (const format *each = formats; each->name; each++)
        add(choices, each->name, "");
}

static void add_sources(aqi_pairs *choices)
{
    for (const aqi_source *const *each = aqi_sources; *each; each++)
        add(choices, (*each)->name, "");
}

static void add_tools(aqi_pairs *choices)
{
    for (const aqi_tool *each = aqi_tools; each->name; each++)
        add(choices, each->name, "");
}

static void add_names(aqi_pairs *choices)
{
    for (size_t i = 0; i < aqi_row_count; i++)
        add(choices, aqi_rows[i].name, aqi_rows[i].title);
    for (size_t i = 0; i < aqi_alias_count; i++)
        add(choices, aqi_aliases[i].name, aqi_row_of(aqi_aliases[i].arch)->title);
}

static void add_lists(aqi_pairs *choices);

static const struct {
    const char *name;
    void (*add_choices)(aqi_pairs *choices);
} lists[] = {{"verb", add_verbs},     {"option", add_options}, {"format", add_formats},
             {"source", add_sources}, {"tool", add_tools},     {"name", add_names},
             {"list", add_lists}};

static void add_lists(aqi_pairs *choices)
{
    for (size_t i = 0; i < AQI_COUNT(lists); i++)
        add(choices, lists[i].name, "");
}

static aqi_pairs choices_in(const char *list)
{
    aqi_pairs choices = {0};
    for (size_t i = 0; i < AQI_COUNT(lists); i++)
        if (aqi_equal(aqi_fold(list).text, lists[i].name))
            lists[i].add_choices(&choices);
    return choices;
}

aqi_pairs choices_of(const operand *wanted)
{
    if (wanted->list)
        return choices_in(wanted->list);
    aqi_pairs choices = {0};
    add_each(&choices, wanted->words);
    if (wanted->kind == OPERAND_EXPRESSION) {
        add_each(&choices, expression_words);
        add_names(&choices);
    }
    return choices;
}

aqi_buffer joined_choices(const aqi_pairs *choices)
{
    aqi_buffer all = {0};
    for (size_t i = 0; i < choices->count; i++)
        aqi_buffer_join(&all, ", ", choices->items[i].key);
    must_succeed(!all.out_of_memory);
    return all;
}

aqi_sentence suggest_choice(const char *list, const char *word)
{
    aqi_pairs choices = choices_in(list);
    aqi_suggestion nearest = aqi_suggestion_for(word);
    for (size_t i = 0; i < choices.count; i++)
        aqi_suggestion_offer(&nearest, choices.items[i].key);
    aqi_pairs_free(&choices);
    return aqi_suggestion_text(&nearest);
}

void complain_about_choice(const char *list, const char *word)
{
    aqi_pairs choices = choices_in(list);
    aqi_buffer all = joined_choices(&choices);
    complain("unknown %s '%s'%s", list, word, suggest_choice(list, word).text);
    complain("the choices are: %s", aqi_buffer_text(&all));
    aqi_buffer_free(&all);
    aqi_pairs_free(&choices);
}

aqi_result print_choices(const char *list)
{
    aqi_pairs choices = choices_in(list);
    if (!choices.count) {
        complain_about_choice("list", list);
        return AQI_RESULT_BAD_INPUT;
    }
    for (size_t i = 0; i < choices.count; i++)
        puts(choices.items[i].key);
    aqi_pairs_free(&choices);
    return AQI_RESULT_YES;
}
