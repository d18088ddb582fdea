/* A fleet's summary, as text and as JSON. */
#include "cli/format/formats.h"

#include "cli/format/json.h"

/* A row names its machines if it has no more than this many. */
enum { NAMES_SHOWN = 4 };

static int widest_product(const aqi_summary *summary)
{
    size_t widest = strlen("product");
    for (size_t i = 0; i < summary->rows.count; i++)
        if (strlen(summary->rows.items[i].sets->product) > widest)
            widest = strlen(summary->rows.items[i].sets->product);
    return (int)widest;
}

static void print_heading(const aqi_summary *summary, const char *group, int product_width)
{
    putchar('\n');
    if (summary->label && *group)
        print_line("%s=%s", summary->label, group);
    else if (summary->label)
        print_line("without %s", summary->label);
    print_line("machines   GPUs  architecture         %-*s  driver", product_width, "product");
}

static void print_row(const aqi_summary_row *row, int product_width)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; row->machines <= NAMES_SHOWN && i < row->machines; i++)
        aqi_buffer_join(&names, ", ", row->sets[i].machine);
    print_line("%8zu %6zu  %-20s %-*s  %s%s", row->machines, row->gpus, row->sets->arch,
               product_width, row->sets->product, row->sets->driver,
               names.length ? aqi_say("  (%s)", text.text).text : "");
}

static void print_outliers(const aqi_summary *summary)
{
    size_t printed = 0;
    for (size_t i = 0; i < summary->members.count; i++) {
        const aqi_member *member = &summary->members.items[i];
        if (!member->is_outlier)
            continue;
        if (!printed++)
            puts("\nOutliers:");
        if (member->usual_profile)
            print_line("  %s: %s; others have %s", member->name, member->profile,
                       member->usual_profile);
        else
            print_line("  %s: %s", member->name, member->profile);
    }
    if (!printed)
        puts("\nNo outliers.");
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void print_matches(const aqi_summary *summary, size_t all_machines)
{
    size_t matches = summary->members.count;
    print_line("%zu of %zu machine%s match, with %zu GPU%s", matches, all_machines,
               plural(all_machines), summary->gpu_count, plural(summary->gpu_count));
    for (size_t i = 0; i < matches; i++)
        print_line("  %s", summary->members.items[i].name);
}

void print_summary(const aqi_summary *summary, size_t all_machines)
{
    size_t machines = summary->members.count;
    int product_width = widest_product(summary);
    if (all_machines)
        print_matches(summary, all_machines);
    else
        print_line("%zu machine%s, %zu GPU%s", machines, plural(machines), summary->gpu_count,
                   plural(summary->gpu_count));
    for (size_t i = 0; i < summary->rows.count; i++) {
        const aqi_summary_row *row = &summary->rows.items[i];
        if (i == 0 || !aqi_equal(row[-1].sets->group, row->sets->group))
            print_heading(summary, row->sets->group, product_width);
        print_row(row, product_width);
    }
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
