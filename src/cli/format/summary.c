/* A fleet's summary, as text and as JSON. */
#include "cli/format/formats.h"

#include "cli/format/json.h"

/* A row names its machines if it has no more than this many. */
enum { NAMES_SHOWN = 4 };

static void print_heading(const aqi_summary *summary, const char *group)
{
    putchar('\n');
    if (summary->label && *group)
        print_line("%s=%s", summary->label, group);
    else if (summary->label)
        print_line("without %s", summary->label);
    print_line("machines   GPUs  architecture         driver");
}

static void print_row(const aqi_summary_row *row)
{
    aqi_sentence text;
    aqi_buffer names = AQI_BUFFER_OVER(text.text);
    for (size_t i = 0; row->machines <= NAMES_SHOWN && i < row->machines; i++)
        aqi_buffer_join(&names, ", ", row->sets[i].machine);
    print_line("%8zu %6zu  %-20s %s%s", row->machines, row->gpus, row->sets->arch,
               row->sets->driver, names.length ? aqi_say("  (%s)", text.text).text : "");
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

void print_summary(const aqi_summary *summary)
{
    size_t machines = summary->members.count;
    print_line("%zu machine%s, %zu GPU%s", machines, plural(machines), summary->gpu_count,
               plural(summary->gpu_count));
    for (size_t i = 0; i < summary->rows.count; i++) {
        const aqi_summary_row *row = &summary->rows.items[i];
        if (i == 0 || !aqi_equal(row[-1].sets->group, row->sets->group))
            print_heading(summary, row->sets->group);
        print_row(row);
    }
    print_outliers(summary);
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
        json_text("driver", row->sets->driver);
        json_number("machines", (int64_t)row->machines);
        json_number("gpus", (int64_t)row->gpus);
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
