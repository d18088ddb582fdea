#include "cli/format/json.h"
#include "cli/format/reasons.h"
#include "cli/help.h"
#include "cli/progress.h"
#include "cli/verbs/machines.h"
#include "cli/verbs/verbs.h"

typedef struct printer {
    const options *options;
    aqi_statements digest; /* JSON is printed at once, and text is kept for the end */
    bool has_changes, has_unreadable_record;
} printer;

static void print_change_as_json(const aqi_change *change)
{
    json_open(NULL, '{');
    json_text("machine", change->machine);
    json_text("kind", change->kind);
    json_text("about", change->about);
    json_text("old", change->before);
    json_text("new", change->after);
    json_close('}');
}

static void print_change_as_text(const aqi_statements *digest, size_t number)
{
    aqi_statement change = aqi_statement_at(digest, number);
    const char *before = change.fields[AQI_CHANGE_BEFORE], *after = change.fields[AQI_CHANGE_AFTER];
    aqi_sentence kind = aqi_say("%s", change.fields[AQI_CHANGE_KIND]);
    for (char *at = kind.text; (at = strchr(at, '_'));)
        *at = ' ';
    passage p = {0};
    phrase *headline = start_reason(&p);
    name_machines(headline, digest, number);
    phrase_join(headline, ": ", STYLE_WARNING, kind.text);
    name_devices(headline, digest, number);
    if (*before)
        phrase_join(headline, ": ", STYLE_PLAIN, before);
    if (*after) {
        phrase_put(headline, STYLE_PLAIN, *before ? " -> " : ": ");
        add_message(&p, after, NULL);
    }
    list_subjects(&p, digest, number, SIZE_MAX);
    print_passage(&p, 0);
}

static void on_change(void *context, const aqi_change *change)
{
    printer *p = context;
    p->has_changes = true;
    if (wants_json(p->options))
        print_change_as_json(change);
    else
        aqi_digest_change(&p->digest, change);
}

static void on_unreadable(void *context, const char *problem)
{
    ((printer *)context)->has_unreadable_record = true;
    complain("%s", problem);
}

static void on_machine_compared(void *context, size_t done, size_t total)
{
    show_progress_of_records(((printer *)context)->options, done, total);
}

static void begin(const printer *p)
{
    if (wants_json(p->options)) {
        json_open_document();
        json_open("changes", '[');
    }
}

static aqi_result finish(printer *p)
{
    aq_truth drift = p->has_unreadable_record ? AQ_UNKNOWN : AQ_NO;
    erase_status();
    must_succeed(aqi_statements_finish(&p->digest));
    for (size_t i = 0; i < aqi_statement_count(&p->digest); i++)
        print_change_as_text(&p->digest, i);
    aqi_statements_free(&p->digest);
    if (wants_json(p->options)) {
        json_close(']');
        json_truth("drift", p->has_changes ? AQ_YES : drift);
        json_close('}');
    }
    if (p->has_unreadable_record)
        return AQI_RESULT_BAD_INPUT;
    return p->has_changes ? AQI_RESULT_NO : AQI_RESULT_YES;
}

static bool load(const aqi_record_set *one_file, aqi_machine *machine)
{
    aqi_buffer scratch = {0};
    aqi_sentence problem;
    aqi_result result = aqi_record_load(one_file->files.items, &scratch, machine, &problem);
    aqi_buffer_free(&scratch);
    return check_input(result, &problem);
}

static aqi_result compare_sets(const options *o, const aqi_record_set *old,
                               const aqi_record_set *new)
{
    printer p = {.options = o};
    const aqi_drift_handler handler = {on_change, on_unreadable, on_machine_compared, &p};
    if (old->is_folder) {
        begin(&p);
        must_succeed(aqi_find_fleet_drift(old, new, o->sources, &handler));
        return finish(&p);
    }
    aqi_machine before = {0}, after = {0};
    aqi_result result = AQI_RESULT_BAD_INPUT;
    if (load(old, &before) && load(new, &after)) {
        begin(&p);
        must_succeed(aqi_find_drift("", &before, &after, o->sources, &handler));
        result = finish(&p);
    }
    aqi_machine_free(&before);
    aqi_machine_free(&after);
    return result;
}

static bool open_set(aqi_record_set *set, const char *path)
{
    aqi_sentence problem;
    return check_input(aqi_record_set_open(set, path, &problem), &problem);
}

aqi_result verb_diff(const options *o)
{
    aqi_record_set old = {0}, new = {0};
    aqi_result result = AQI_RESULT_BAD_INPUT;
    if (o->argument_count != 2) {
        complain("diff takes two records, or two folders of them: archquery diff OLD NEW");
        point_to_help(o->verb);
    } else if (open_set(&old, o->arguments[0]) && open_set(&new, o->arguments[1])) {
        const char *folder = o->arguments[old.is_folder ? 0 : 1],
                   *file = o->arguments[old.is_folder ? 1 : 0];
        if (old.is_folder == new.is_folder)
            result = compare_sets(o, &old, &new);
        else
            complain("%s is a folder and %s is not; give two of a kind", folder, file);
    }
    aqi_record_set_free(&old);
    aqi_record_set_free(&new);
    return result;
}
