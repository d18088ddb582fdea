/* Reads the command line into `options`, and refuses what its verb does not take. */
#include "cli/options.h"

#include "cli/choices.h"
#include "cli/format/formats.h"
#include "cli/help.h"
#include "cli/tokens.h"
#include "util/tally.h"

#include <stdlib.h>

enum { DEFAULT_TIMEOUT = 60 };

typedef struct parser {
    tokens line;
    options *out;
    aqi_tally given;
    const verb *verb; /* NULL until the line names one */
} parser;

static bool was_given(const parser *p, const option *o)
{
    for (size_t i = 0; i < p->given.count; i++)
        if (aqi_equal(p->given.items[i].word, o->name))
            return true;
    return false;
}

static bool take_option(parser *p, const option *o, const char *value)
{
    void *member = (char *)p->out + o->member;
    if (o->takes_value && !value) {
        complain("--%s needs a value", o->name);
        return false;
    }
    if (o->takes_value && !o->repeats && was_given(p, o)) {
        complain("--%s is given twice; give it once", o->name);
        return false;
    }
    must_succeed(aqi_tally_add(&p->given, o->name));
    if (o->parse)
        return o->parse(value, p->out);
    if (o->takes_value)
        *(const char **)member = value;
    else
        *(bool *)member = true;
    return true;
}

static bool refuse_option(const char *word)
{
    const char *bare = word + strspn(word, "-");
    aqi_sentence name = aqi_say("--%.*s", (int)strcspn(bare, "="), bare);
    complain("bad option '%s'%s", word, suggest_choice("option", name.text).text);
    return false;
}

static bool take_verb(parser *p, const char *word)
{
    const verb *named = verb_named(word);
    if (named) {
        p->verb = named;
        p->out->help |= named == &help_verb;
        return true;
    }
    bool follows_help_option = p->out->help && !p->verb;
    if (!follows_help_option)
        complain_about_choice("verb", word);
    return follows_help_option;
}

static bool take_word(parser *p, char *word)
{
    if (!p->verb || p->verb == &help_verb)
        return take_verb(p, word);
    p->out->arguments[p->out->argument_count++] = word;
    if (p->verb->arguments.kind == OPERAND_COMMAND)
        p->line.options_have_ended = true;
    return true;
}

static bool take_token(parser *p, const token *t)
{
    switch (t->kind) {
    case TOKEN_WORD: return take_word(p, t->word);
    case TOKEN_OPTION: return take_option(p, t->option, t->value);
    case TOKEN_UNKNOWN_OPTION: return refuse_option(t->word);
    default: return true;
    }
}

static bool take_words(parser *p)
{
    while (next_token(&p->line))
        if (!take_token(p, &p->line.current))
            return false;
    return true;
}

static bool verb_takes_option(const verb *chosen, const option *o)
{
    if (o->is_general || use_of_option(chosen, o))
        return true;
    aqi_sentence text;
    aqi_buffer takers = AQI_BUFFER_OVER(text.text);
    for (const verb *other = verbs; other->name; other++)
        if (use_of_option(other, o))
            aqi_buffer_join(&takers, " ", other->name);
    complain("--%s does not go with '%s'; it is for: %s", o->name, chosen->name, text.text);
    return false;
}

/* The table limits the formats of a verb by giving its --format words of its own. */
static bool verb_has_format(const options *o)
{
    for (const option_use *use = o->verb->options; use->option; use++)
        if (aqi_equal(use->option->name, "format") && use->value.words)
            return aqi_list_has(use->value.words, o->format->name);
    return true;
}

static bool fits_verb(const parser *p)
{
    const options *o = p->out;
    for (const option *each = known_options; each->name; each++)
        if (was_given(p, each) && !verb_takes_option(o->verb, each))
            return false;
    if (!verb_has_format(o))
        complain("only 'list' has formats other than text and json");
    else if (o->tool_version && !o->tool)
        complain("--tool-version goes with --for");
    else if ((o->ptx || o->specific) && !o->tool)
        complain("--ptx and --specific go with --for");
    else if (o->argument_count && o->verb->arguments.kind == OPERAND_NONE)
        complain(
            "this verb takes no arguments; use --from for a record, or --where to pick devices");
    else
        return true;
    return false;
}

char *variable_unless_blank(const char *name)
{
    char *value = getenv(name);
    return value && value[strspn(value, AQI_BLANKS)] ? value : NULL;
}

static bool settle_timeout(options *out)
{
    if (out->timeout > 0)
        return true;
    out->timeout = DEFAULT_TIMEOUT;
    const char *variable = variable_unless_blank("ARCHQUERY_TIMEOUT");
    return !variable || parse_seconds("ARCHQUERY_TIMEOUT", variable, out);
}

static bool take_command_line(parser *p)
{
    options *out = p->out;
    if (!take_words(p))
        return false;
    if (p->verb)
        out->verb = p->verb;
    else if (out->help)
        out->verb = &help_verb;
    return out->help || out->version || fits_verb(p);
}

bool options_parse(int argc, char **argv, options *out)
{
    *out = (options){.verb = verbs,
                     .format = formats,
                     .sources = AQ_SCAN_ALL,
                     .arguments = must(calloc((size_t)argc + 1, sizeof(char *)))};
    parser p = {.line = {.next = argc ? argv + 1 : argv}, .out = out};
    bool is_valid = take_command_line(&p);
    if (!is_valid)
        point_to_help(p.verb ? p.verb : &help_verb);
    aqi_tally_free(&p.given);
    return is_valid && settle_timeout(out);
}

void options_free(options *o)
{
    aqi_pairs_free(&o->labels);
    aqi_request_free(&o->request);
    free(o->arguments);
}

bool wants_json(const options *o)
{
    return aqi_equal(o->format->name, "json");
}
