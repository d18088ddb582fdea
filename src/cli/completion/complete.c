#include "cli/completion/complete.h"

#include "cli/choices.h"
#include "cli/status.h"
#include "cli/tokens.h"

#include <stdio.h>

#define EXPRESSION_SEPARATORS AQI_BLANKS "!&|()<>=\"'"

/* What the words before the cursor have said. */
typedef struct context {
    const verb *verb; /* NULL until they name one */
    aqi_buffer given; /* the names of options, between spaces */
} context;

static const verb *verb_or_default(const context *so_far)
{
    return so_far->verb ? so_far->verb : verbs;
}

static const char *after_last(const char *separators, const char *text)
{
    const char *start = text + strlen(text);
    while (start > text && !strchr(separators, start[-1]))
        start--;
    return start;
}

/* In a list or an expression, only the last word is completed. */
static const char *part_to_complete(const operand *wanted, const char *typed)
{
    if (wanted->kind == OPERAND_WORDS)
        return after_last(",", typed);
    if (wanted->kind == OPERAND_EXPRESSION)
        return after_last(EXPRESSION_SEPARATORS, typed);
    return typed;
}

/* Frees the choices. */
static void offer(aqi_pairs *choices, const char *typed)
{
    printf("words\n%s\n", typed);
    for (size_t i = 0; i < choices->count; i++) {
        const char *description = choices->items[i].value;
        int first_line = (int)strcspn(description, "\n");
        printf("%s%s%.*s\n", choices->items[i].key, first_line ? "\t" : "", first_line,
               description);
    }
    aqi_pairs_free(choices);
}

static void offer_operand(const operand *wanted, const char *typed)
{
    if (wanted->kind == OPERAND_PATH) {
        printf("files\n%s\n", typed);
        return;
    }
    aqi_pairs choices = choices_of(wanted);
    offer(&choices, part_to_complete(wanted, typed));
}

static void add_options(aqi_pairs *choices, const verb *user, const context *so_far)
{
    for (const option_use *use = user->options; use->option; use++) {
        const char *name = use->option->name;
        if (use->option->repeats || !aqi_list_has(aqi_buffer_text(&so_far->given), name))
            must_succeed(aqi_pairs_set(choices, aqi_say("--%s", name).text, use->says));
    }
}

static void offer_options(const context *so_far, const char *typed)
{
    aqi_pairs choices = {0};
    add_options(&choices, verb_or_default(so_far), so_far);
    if (!so_far->verb)
        add_options(&choices, &help_verb, so_far);
    offer(&choices, typed);
}

/* An option may come before its verb. Every option has a verb that takes it. */
static const option_use *likeliest_use(const context *so_far, const option *wanted)
{
    const option_use *use = use_of_option(verb_or_default(so_far), wanted);
    for (const verb *other = verbs; !use && other->name; other++)
        use = use_of_option(other, wanted);
    return use ? use : use_of_option(&help_verb, wanted);
}

static void offer_verbs(const char *typed)
{
    aqi_pairs choices = choices_of(&help_verb.arguments);
    must_succeed(aqi_pairs_set(&choices, help_verb.name, help_verb.summary));
    offer(&choices, typed);
}

static bool wants_an_option(const context *so_far, const tokens *line)
{
    if (line->current.kind != TOKEN_WORD)
        return true;
    if (aqi_equal(line->current.word, "-"))
        return !line->options_have_ended;
    return so_far->verb && so_far->verb->arguments.kind == OPERAND_NONE;
}

static void offer_at_cursor(const context *so_far, const tokens *line)
{
    const token *last = &line->current;
    if (last->value)
        offer_operand(&likeliest_use(so_far, last->option)->value, last->value);
    else if (wants_an_option(so_far, line))
        offer_options(so_far, last->word);
    else if (so_far->verb)
        offer_operand(&so_far->verb->arguments, last->word);
    else
        offer_verbs(last->word);
}

static bool starts_command(const context *so_far, const token *t)
{
    bool runs_a_command = verb_or_default(so_far)->arguments.kind == OPERAND_COMMAND;
    return runs_a_command && t->kind == TOKEN_WORD && !aqi_equal(t->word, "-");
}

static void take_note(context *so_far, const token *t)
{
    if (t->kind == TOKEN_OPTION)
        aqi_buffer_join(&so_far->given, " ", t->option->name);
    else if (t->kind == TOKEN_WORD && !so_far->verb)
        so_far->verb = verb_named(t->word);
}

void print_completions(char **words)
{
    context so_far = {0};
    for (tokens line = {.next = words}; next_token(&line);) {
        if (starts_command(&so_far, &line.current)) {
            printf("command\n%d\n", (int)(line.next - words) - 1);
            break;
        }
        if (!*line.next) {
            offer_at_cursor(&so_far, &line);
            break;
        }
        take_note(&so_far, &line.current);
    }
    aqi_buffer_free(&so_far.given);
}
