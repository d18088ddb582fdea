/* The sentences of `fits`: which machines are meant, and why a verdict is as it is. */
#include "cli/verbs/fit_report.h"

enum { MOST_MACHINES_IN_A_SENTENCE = 4, MOST_FULL_NAMES = 2 };

typedef AQI_ARRAY(const char *) names;

static void add_machines_of_site(names *all, const site *at)
{
    for (size_t i = 0; i < at->machines.count; i++)
        *(const char **)must(AQI_APPEND(*all)) = at->machines.items[i];
}

/* It frees the names. */
static void add_names(passage *p, names *all)
{
    for (size_t i = 0; i < all->count; i++)
        if (!passage_add_item(p, all->items[i], i, all->count, MOST_ITEMS))
            break;
    AQI_FREE(*all);
}

static void add_machines_of_column(passage *p, const fit_report *report,
                                   const aqi_fit_column *column)
{
    names machines = {0};
    if (!*column->arch.text) {
        phrase *line = passage_add(p, (indents){0, HANGING_INDENT});
        phrase_put(line, STYLE_NAME, HEADING_OF_OTHERS);
        phrase_put(line, STYLE_PLAIN, " are machines without a GPU of the file's vendors");
        return;
    }
    for (size_t i = 0; i < column->sites.count; i++)
        add_machines_of_site(&machines, &report->sites->items[column->sites.items[i]]);
    if (!machines.count)
        return;
    phrase *line = passage_add(p, (indents){0, HANGING_INDENT});
    phrase_put(line, STYLE_NAME, column->arch.text);
    phrase_put(line, STYLE_PLAIN, " is on ");
    add_names(p, &machines);
}

/* The architectures and the machines that a line is about, each once. */
typedef struct extent {
    aqi_set columns, sites;
    names machines;
    bool has_whole_columns; /* so the list of each architecture's machines has named them */
} extent;

static extent extent_of(const fit_report *report, const aqi_fit_line *line)
{
    extent e = {.has_whole_columns = true};
    size_t places_of_columns = 0;
    for (size_t i = 0; i < line->place_count; i++) {
        aqi_fit_place place = aqi_fit_place_at(&report->matrix, line->places[i]);
        const aqi_fit_column *column = &report->matrix.columns.items[place.column];
        if (is_added(&e.sites, &place.site, sizeof place.site))
            add_machines_of_site(&e.machines, &report->sites->items[place.site]);
        if (!*column->arch.text)
            e.has_whole_columns = false;
        else if (is_added(&e.columns, column->arch.text, strlen(column->arch.text) + 1))
            places_of_columns += column->sites.count;
    }
    e.has_whole_columns &= places_of_columns == line->place_count;
    return e;
}

static void put_extent(phrase *text, const extent *e)
{
    size_t arch_count = aqi_set_count(&e->columns), machine_count = e->machines.count;
    for (size_t i = 0; i < arch_count; i++) {
        const char *arch = aqi_set_key(&e->columns, i, NULL);
        phrase_put(text, STYLE_PLAIN, i ? ", " : "for ");
        phrase_put(text, STYLE_NAME, arch_count > MOST_FULL_NAMES ? without_vendor(arch) : arch);
    }
    if (machine_count)
        phrase_put(text, STYLE_PLAIN, arch_count ? " on " : "for ");
    if (machine_count > MOST_MACHINES_IN_A_SENTENCE) {
        phrase_print(text, STYLE_PLAIN, "%zu machines", machine_count);
        return;
    }
    for (size_t i = 0; i < machine_count; i++)
        phrase_print(text, STYLE_PLAIN, "%s%s", i ? ", " : "", e->machines.items[i]);
}

static void add_line(passage *p, const fit_report *report, const aqi_fit_line *line)
{
    phrase *text = passage_add(p, (indents){INDENT_STEP, INDENT_STEP + HANGING_INDENT});
    if (line->kind == AQI_LINE_OF_TARGETS) {
        phrase_put(text, STYLE_PLAIN, line->text);
        return;
    }
    extent e = extent_of(report, line);
    if (line->kind == AQI_LINE_OF_VERDICT)
        phrase_put(text, style_of_verdict(line->verdict), aq_verdict_name(line->verdict));
    if (aqi_set_count(&e.columns) || e.machines.count)
        phrase_join(text, " ", STYLE_PLAIN, "");
    put_extent(text, &e);
    phrase_join(text, ": ", STYLE_PLAIN, line->text);
    if (e.machines.count > MOST_MACHINES_IN_A_SENTENCE && !e.has_whole_columns) {
        passage_add_labelled(p, HANGING_INDENT, STYLE_FAINT, "on ");
        add_names(p, &e.machines);
    }
    AQI_FREE(e.machines);
    aqi_set_free(&e.columns);
    aqi_set_free(&e.sites);
}

static void add_like_files(passage *p, const fit_report *report, size_t group)
{
    const aqi_numbers *numbers = &report->matrix.like_files.members.items[group];
    names files = {0};
    for (size_t i = 0; i < numbers->count; i++)
        *(const char **)must(AQI_APPEND(files)) =
            report->binaries->each.items[numbers->items[i]].path;
    passage_add(p, (indents){0});
    add_names(p, &files);
    for (size_t i = 0; i < p->count; i++)
        phrase_restyle(&p->items[i].text, whole_of(&p->items[i].text), STYLE_STRONG);
    for (aqi_fit_line_kind kind = AQI_LINE_OF_TARGETS; kind <= AQI_LINE_OF_NEEDS; kind++) {
        for (size_t i = 0; i < aqi_fit_line_count(&report->matrix, group); i++) {
            aqi_fit_line line = aqi_fit_line_at(&report->matrix, group, i);
            if (line.kind == kind)
                add_line(p, report, &line);
        }
    }
}

static void print_apart(passage *p)
{
    if (p->count)
        print_line("%s", "");
    print_passage(p, 0);
}

void print_fit_reasons(const fit_report *report)
{
    const aqi_fit_matrix *matrix = &report->matrix;
    passage p = {0};
    for (size_t i = 0; i < matrix->order.count; i++)
        add_machines_of_column(&p, report, &matrix->columns.items[matrix->order.items[i]]);
    print_apart(&p);
    for (size_t group = 0; group < matrix->like_files.members.count; group++) {
        add_like_files(&p, report, group);
        print_apart(&p);
    }
}

void print_fit(const char *path, aq_verdict verdict, const char *arch, const char *reason)
{
    phrase line = phrase_of(STYLE_STRONG, path);
    phrase_join(&line, ": ", style_of_verdict(verdict), aq_verdict_name(verdict));
    if (*arch)
        phrase_join(&line, " for ", STYLE_NAME, arch);
    phrase_join(&line, ": ", STYLE_PLAIN, reason);
    print_paragraph(stdout, (indents){0, HANGING_INDENT}, &line);
}
