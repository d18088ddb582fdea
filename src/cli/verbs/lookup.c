#include "cli/format/json.h"
#include "cli/verbs/verbs.h"
#include "targets/keys.h"

#include <stdlib.h>

static aqi_name code_of(const aqi_part *part)
{
    return part->code ? aqi_code_text(part->vendor, part->code) : (aqi_name){""};
}

static aqi_sentence also_runs(const aqi_row *row)
{
    aqi_buffer names = {0};
    for (const aq_arch *other = row->runs; *other; other++)
        aqi_buffer_join(&names, " ", aq_arch_name(*other));
    aqi_sentence result = aqi_say("%s", aqi_buffer_text(&names));
    aqi_buffer_free(&names);
    return result;
}

static void print_detail(const char *key, const char *value)
{
    if (*value)
        print_line("  %s: %s", key, value);
}

static void print_feature(void *unused, const char *line)
{
    (void)unused;
    print_line("  %s", line);
}

static void print_in_full(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    aq_features features = aqi_part_features(part);
    char description[1024];
    print_line("%s  %s", row->name, row->title);
    print_detail("code", code_of(part).text);
    print_detail("aliases", row->aliases);
    print_detail("families", row->families);
    print_detail("also_runs", also_runs(row).text);
    aqi_describe(NULL, NULL, &features, NULL, description, sizeof description);
    aqi_each_item(description, "\n", print_feature, NULL);
}

static void print_briefly(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    print_line("%-20s %-8s %s", row->name, code_of(part).text, row->title);
}

static void print_as_json(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    aq_features features = aqi_part_features(part);
    json_open(NULL, '{');
    json_text("arch", row->name);
    json_number("id", row->arch);
    json_text("title", row->title);
    json_text("code", code_of(part).text);
    json_words("aliases", row->aliases);
    json_words("families", row->families);
    json_words("also_runs", also_runs(row).text);
    json_features(&features);
    json_close('}');
}

static int resolve_keys(const options *o, part_list *parts)
{
    int status = EXIT_TRUE;
    for (size_t i = 0; i < o->argument_count; i++)
        status = worse_status(status, resolve_key(o->arguments[i], parts));
    for (size_t i = 0; i < parts->count; i++) {
        if (!parts->items[i].arch) {
            complain("%s is not in the tables, and is known only by that number",
                     aqi_part_name(&parts->items[i]).text);
            status = worse_status(status, EXIT_FALSE);
        }
    }
    for (size_t i = 0; !o->argument_count && i < aqi_row_count; i++)
        *APPEND(parts->items, parts->count) = aqi_part_of_arch(aqi_rows[i].arch);
    return status;
}

int verb_lookup(const options *o)
{
    part_list parts = {0};
    int status = resolve_keys(o, &parts);
    if (status == EXIT_TRUE && o->format == FORMAT_JSON) {
        json_open_document();
        json_open("architectures", '[');
        for (size_t i = 0; i < parts.count; i++)
            print_as_json(&parts.items[i]);
        json_close(']');
        json_close('}');
    } else if (status == EXIT_TRUE) {
        for (size_t i = 0; i < parts.count; i++)
            (parts.count <= o->argument_count ? print_in_full : print_briefly)(&parts.items[i]);
    }
    free(parts.items);
    return status;
}
