/* Lays out the help pages. Their words are in tables/command.yaml. */
#include "cli/help.h"

#include "cli/choices.h"
#include "cli/layout/table.h"
#include "cli/print.h"

enum { MOST_CHOICES_SHOWN = 30 };

static const indents at_margin = {0, 0};

static aqi_items lines_of(const char *text)
{
    return aqi_items_of(text, "\n");
}

static void print_heading(const char *heading)
{
    putchar('\n');
    print_wrapped(at_margin, STYLE_STRONG, "%s:", heading);
}

static table table_of_terms(void)
{
    table terms = {.indent = INDENT_STEP};
    table_add_column(&terms, "", COLUMN_TEXT);
    table_add_column(&terms, "", COLUMN_WRAPPING);
    return terms;
}

static void add_term(table *terms, const char *term, const char *says)
{
    for (aqi_items line = lines_of(says); aqi_next_item(&line); term = "") {
        phrase_put(table_add_cell(terms), STYLE_NAME, term);
        phrase_put(table_add_cell(terms), STYLE_PLAIN, line.text);
    }
}

static void print_rows(const help_row *rows)
{
    table terms = table_of_terms();
    for (const help_row *row = rows; row->term; row++)
        add_term(&terms, row->term, row->says);
    print_table(&terms);
}

static void print_section(const char *heading, const help_row *rows)
{
    if (!rows->term)
        return;
    print_heading(heading);
    print_rows(rows);
}

/* A command is never wrapped, so that it can be copied. */
static void print_command(const char *command)
{
    phrase line = {0};
    phrase_add_spaces(&line, INDENT_STEP);
    phrase_put(&line, STYLE_NAME, command);
    print_unwrapped(stdout, &line);
}

static void print_examples(const verb *subject)
{
    print_heading("Examples");
    for (const help_row *example = subject->examples; example->term; example++) {
        print_wrapped((indents){INDENT_STEP, INDENT_STEP + strlen("# ")}, STYLE_PLAIN, "# %s",
                      example->says);
        print_command(example->term);
    }
}

static void print_usage(const verb *subject)
{
    print_heading("Usage");
    for (aqi_items rest = lines_of(subject->usage); aqi_next_item(&rest);) {
        if (subject == &help_verb)
            print_command(aqi_say("archquery %s", rest.text).text);
        else
            print_command(aqi_say("archquery %s %s", subject->name, rest.text).text);
    }
}

/* Such as "-o, --output FILE". */
static aqi_name spelling_of(const option_use *use)
{
    aqi_name spelling;
    aqi_buffer text = AQI_BUFFER_OVER(spelling.text);
    if (use->option->letter)
        aqi_buffer_print(&text, "-%c, ", use->option->letter);
    aqi_buffer_print(&text, "--%s", use->option->name);
    if (use->value.name)
        aqi_buffer_join(&text, " ", use->value.name);
    return spelling;
}

static void add_choices(table *terms, const operand *value)
{
    aqi_pairs choices = choices_of(value);
    aqi_buffer all = joined_choices(&choices);
    if (choices.count && choices.count <= MOST_CHOICES_SHOWN)
        add_term(terms, "", aqi_say("Choices: %s", all.text).text);
    aqi_buffer_free(&all);
    aqi_pairs_free(&choices);
}

static void print_options(const verb *subject)
{
    table terms = table_of_terms();
    for (const option_use *use = subject->options; use->option; use++) {
        add_term(&terms, spelling_of(use).text, use->says);
        add_choices(&terms, &use->value);
    }
    print_heading("Options");
    print_table(&terms);
}

static void print_verbs(void)
{
    table terms = table_of_terms();
    for (const verb *each = verbs; each->name; each++) {
        const char *remark = each == verbs ? " (the default)" : "";
        add_term(&terms, each->name, aqi_say("%s%s", each->summary, remark).text);
    }
    print_heading("Verbs");
    print_table(&terms);
}

static void print_rest_of_overview(void)
{
    print_verbs();
    print_options(&help_verb);
    putchar('\n');
    print_wrapped(at_margin, STYLE_PLAIN,
                  "For a verb's examples and options, run `archquery VERB --help`.");
}

static void print_rest_of_verb(const verb *subject)
{
    print_options(subject);
    print_section("Exit status", subject->statuses);
    if (subject->explains_expressions) {
        print_heading("Expressions");
        print_wrapped((indents){INDENT_STEP, INDENT_STEP}, STYLE_PLAIN, "%s", expression_syntax);
        print_rows(expression_rows);
    }
    print_section("Environment", subject->variables);
}

void print_help(const verb *subject)
{
    for (aqi_items line = lines_of(subject->about); aqi_next_item(&line);)
        print_wrapped(at_margin, STYLE_PLAIN, "%s", line.text);
    print_examples(subject);
    print_usage(subject);
    if (subject == &help_verb)
        print_rest_of_overview();
    else
        print_rest_of_verb(subject);
}

void point_to_help(const verb *subject)
{
    if (subject == &help_verb)
        complain("see `archquery --help`");
    else
        complain("see `archquery %s --help`", subject->name);
}
