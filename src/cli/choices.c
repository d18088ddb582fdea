/* The words that the command line takes, for its error messages and for shell completion. */
#include "cli/options.h"

#include "cli/format/formats.h"
#include "util/suggest.h"
#include "util/tally.h"

static void add(aqi_tally *words, const char *word)
{
    must_succeed(aqi_tally_add(words, word));
}

static void add_verbs(aqi_tally *words)
{
    for (const verb *each = verbs; each->name; each++)
        add(words, each->name);
}

static void add_options(aqi_tally *words)
{
    for (const option *each = known_options; each->name; each++)
        add(words, aqi_say("--%s", each->name).text);
}

static void add_formats(aqi_tally *words)
{
    for (const format *each = formats; each->name; each++)
        add(words, each->name);
}

static void add_sources(aqi_tally *words)
{
    for (const aqi_source *const *each = aqi_sources; *each; each++)
        add(words, (*each)->name);
}

static void add_tools(aqi_tally *words)
{
    for (const aqi_tool *each = aqi_tools; each->name; each++)
        add(words, each->name);
}

static void add_names(aqi_tally *words)
{
    for (size_t i = 0; i < aqi_row_count; i++)
        add(words, aqi_rows[i].name);
    for (size_t i = 0; i < aqi_alias_count; i++)
        add(words, aqi_aliases[i].name);
}

static void add_lists(aqi_tally *words);

static const struct {
    const char *name;
    void (*add_words)(aqi_tally *words);
} lists[] = {{"verb", add_verbs},     {"option", add_options}, {"format", add_formats},
             {"source", add_sources}, {"tool", add_tools},     {"name", add_names},
             {"list", add_lists}};

static void add_lists(aqi_tally *words)
{
    for (size_t i = 0; i < AQI_COUNT(lists); i++)
        add(words, lists[i].name);
}

static aqi_tally words_of(const char *list)
{
    aqi_tally words = {0};
    for (size_t i = 0; i < AQI_COUNT(lists); i++)
        if (aqi_equal(aqi_fold(list).text, lists[i].name))
            lists[i].add_words(&words);
    return words;
}

aqi_sentence suggest_choice(const char *list, const char *word)
{
    aqi_tally words = words_of(list);
    aqi_suggestion nearest = aqi_suggestion_for(word);
    for (size_t i = 0; i < words.count; i++)
        aqi_suggestion_offer(&nearest, words.items[i].word);
    aqi_tally_free(&words);
    return aqi_suggestion_text(&nearest);
}

void complain_about_choice(const char *list, const char *word)
{
    aqi_tally words = words_of(list);
    aqi_sentence text;
    aqi_buffer all = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; i < words.count; i++)
        aqi_buffer_join(&all, ", ", words.items[i].word);
    complain("unknown %s '%s'%s", list, word, suggest_choice(list, word).text);
    complain("the choices are: %s", text.text);
    aqi_tally_free(&words);
}

aqi_result print_choices(const char *list)
{
    aqi_tally words = words_of(list);
    if (!words.count) {
        complain_about_choice("list", list);
        return AQI_RESULT_BAD_INPUT;
    }
    for (size_t i = 0; i < words.count; i++)
        puts(words.items[i].word);
    aqi_tally_free(&words);
    return AQI_RESULT_YES;
}
