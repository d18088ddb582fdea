/* A fleet's summary, as text and as JSON. */
#include "cli/format/formats.h"

#include "cli/format/json.h"
#include "cli/layout/table.h"

/* A row names its machines if it has no more than this many. */
enum { NAMES_SHOWN = 4 };

static void add_summary_row(table *t, const aqi_summary_row *row)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; row->machines <= NAMES_SHOWN && i < row->machines; i++)
        aqi_buffer_join(&names, ", ", row->sets[i].machine);
    phrase_print(table_add_cell(t), STYLE_PLAIN, "%zu", row->machines);
    phrase_print(table_add_cell(t), STYLE_PLAIN, "%zu", row->gpus);
    phrase_put(table_add_cell(t), STYLE_NAME, row->sets->arch);
    phrase_put(table_add_cell(t), STYLE_PLAIN, row->sets->product);
    phrase *driver = table_add_cell(t);
    phrase_put(driver, STYLE_PLAIN, row->sets->driver);
    if (names.length)
        phrase_print(driver, STYLE_FAINT, "  (%s)", text.text);
}

/* Prints the rows of the group that starts at `first`, and gives the start of the next. */
static size_t print_group(const aqi_summary *summary, size_t first)
{
    const aqi_summary_row *rows = summary->rows.items;
    const char *group = rows[first].sets->group;
    size_t end = first;
    table t = {0};
    table_add_column(&t, "machines", COLUMN_NUMBER);
    table_add_column(&t, "GPUs", COLUMN_NUMBER);
    table_add_column(&t, "architecture", COLUMN_TEXT);
    table_add_column(&t, "product", COLUMN_WRAPPING);
    table_add_column(&t, "driver", COLUMN_WRAPPING);
    for (; end < summary->rows.count && aqi_equal(rows[end].sets->group, group); end++)
        add_summary_row(&t, &rows[end]);
    print_line("%s", "");
    if (summary->label && *group)
        print_wrapped((indents){0}, STYLE_STRONG, "%s=%s", summary->label, group);
    else if (summary->label)
        print_wrapped((indents){0}, STYLE_STRONG, "without %s", summary->label);
    print_table(&t);
    return end;
}

static bool are_like_outliers(const aqi_member *a, const aqi_member *b)
{
    return a->is_outlier == b->is_outlier && a->usual_profile == b->usual_profile &&
           aqi_equal(a->profile, b->profile);
}

static void add_outliers(passage *p, const aqi_member *alike, size_t count)
{
    const indents of_usual = {2 * INDENT_STEP, 3 * INDENT_STEP};
    passage_add(p, (indents){INDENT_STEP, of_usual.rest});
    for (size_t i = 0; i < count; i++)
        passage_add_item(p, alike[i].name, i, count, count);
    phrase *last_line = &p->items[p->count - 1].text;
    phrase_join(last_line, ": ", STYLE_WARNING, alike->profile);
    if (alike->usual_profile)
        phrase_print(passage_add(p, of_usual), STYLE_FAINT, "others have %s", alike->usual_profile);
}

/* The members are sorted, so those that are alike follow each other. */
static void print_outliers(const aqi_summary *summary)
{
    const aqi_member *members = summary->members.items;
    passage p = {0};
    for (size_t first = 0, end = 0; first < summary->members.count; first = end) {
        while (end < summary->members.count && are_like_outliers(&members[first], &members[end]))
            end++;
        if (members[first].is_outlier)
            add_outliers(&p, &members[first], end - first);
    }
    print_line("%s", "");
    print_wrapped((indents){0}, STYLE_STRONG, "%s", p.count ? "Outliers:" : "No outliers.");
    print_passage(&p, 0);
}

static void print_matches(const aqi_summary *summary, size_t all_machines)
{
    size_t matches = summary->members.count;
    print_line("%zu of %zu machine%s match, with %zu GPU%s", matches, all_machines,
               aqi_plural(all_machines), summary->gpu_count, aqi_plural(summary->gpu_count));
    for (size_t i = 0; i < matches; i++)
        print_line("  %s", summary->members.items[i].name);
}

void print_summary(const aqi_summary *summary, size_t all_machines)
{
    size_t machines = summary->members.count;
    if (all_machines)
        print_matches(summary, all_machines);
    else
        print_line("%zu machine%s, %zu GPU%s", machines, aqi_plural(machines), summary->gpu_count,
                   aqi_plural(summary->gpu_count));
    for (size_t row = 0; row < summary->rows.count;)
        row = print_group(summary, row);
    if (machines)
        print_outliers(summary);
}

void print_machines_of_row(const aqi_summary_row *row)
{
    json_open("names", '[');
    for (size_t i = 0; i < row->machines; i++)
        json_text(NULL, row->sets[i].machine);
    json_close(']');
}

void print_summary_members(const aqi_summary *summary)
{
    json_open("summary", '[');
    for (size_t i = 0; i < summary->rows.count; i++) {
        const aqi_summary_row *row = &summary->rows.items[i];
        json_open(NULL, '{');
        if (summary->label)
            json_text("group", row->sets->group);
        json_text("arch", row->sets->arch);
        json_text("product", row->sets->product);
        json_text("driver", row->sets->driver);
        json_number("machines", (int64_t)row->machines);
        json_number("gpus", (int64_t)row->gpus);
        print_machines_of_row(row);
        json_close('}');
    }
    json_close(']');
    json_open("outliers", '[');
    for (size_t i = 0; i < summary->members.count; i++) {
        const aqi_member *member = &summary->members.items[i];
        if (!member->is_outlier)
            continue;
        json_open(NULL, '{');
        json_text("name", member->name);
        json_text("has", member->profile);
        json_text("usual", member->usual_profile);
        json_close('}');
    }
    json_close(']');
}
