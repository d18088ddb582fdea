#include "facts/record.h"

typedef struct line {
    char *key, *value;
    size_t key_length, value_length;
} line;

typedef struct reader {
    char *cursor, *end;
    size_t line_number;
    aqi_machine *machine;
    aqi_report *report;    /* the current one, or NULL */
    aqi_facts *facts;      /* likewise */
    size_t first_sighting; /* of the current report */
    size_t next_property;  /* the one that a writer would have put on the next line */
    bool has_ended;
    aqi_sentence *problem;
} reader;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static void lower_text(char *text)
{
    for (; *text; text++)
        *text = aqi_lower(*text);
}

static line split_line(char *at, char *stop)
{
    line split = {.key = at};
    *stop = '\0';
    for (; (unsigned char)*at > ' '; at++)
        *at = aqi_lower(*at);
    split.key_length = (size_t)(at - split.key);
    if (at < stop)
        *at++ = '\0';
    while (is_blank(*at))
        at++;
    split.value = at;
    split.value_length = (size_t)(stop - at);
    return split;
}

/* Skips blank lines and comments. A last line without its newline counts too. */
static bool next_line(reader *r, line *out)
{
    while (r->cursor < r->end) {
        char *at = r->cursor;
        char *stop = memchr(at, '\n', (size_t)(r->end - at));
        if (!stop)
            stop = r->end;
        r->cursor = stop + 1;
        r->line_number++;
        while (at < stop && is_blank(*at))
            at++;
        while (stop > at && is_blank(stop[-1]))
            stop--;
        if (at < stop && *at != '#') {
            *out = split_line(at, stop);
            return true;
        }
    }
    return false;
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && aqi_lower(text[1]) == 'x' && aqi_hex_digit(text[2]) != AQI_NONE &&
           aqi_hex_digit(text[3]) != AQI_NONE;
}

static void unescape(line *l)
{
    char *to = memchr(l->value, '\\', l->value_length);
    if (!to)
        return;
    for (const char *from = to; *from; to++) {
        if (is_escape(from)) {
            *to = (char)(aqi_hex_digit(from[2]) * 16 + aqi_hex_digit(from[3]));
            from += strlen("\\xNN");
        } else {
            *to = *from++;
        }
    }
    *to = '\0';
    l->value_length = strlen(l->value);
}

static aqi_result refuse_line(const reader *r, const char *cause, const line *l)
{
    *r->problem = aqi_say("line %zu: %s: %.40s %.60s", r->line_number, cause, l->key, l->value);
    return AQI_RESULT_BAD_INPUT;
}

static aqi_result refuse(const reader *r, const char *cause)
{
    AQI_COPY(r->problem->text, cause);
    return AQI_RESULT_BAD_INPUT;
}

static aqi_result added_if(bool had_memory)
{
    return had_memory ? AQI_RESULT_YES : AQI_RESULT_NO_MEMORY;
}

static const aqi_field *find_field(const aqi_field *fields, size_t first, size_t end, const line *l)
{
    for (const aqi_field *field = fields + first; field < fields + end; field++)
        if (field->key_length == l->key_length && field->key[0] == l->key[0] &&
            memcmp(field->key, l->key, l->key_length) == 0)
            return field;
    return NULL;
}

/* A folder of records has millions of lines. Their properties are mostly in the table's order, so
 * the search starts where the last one ended. */
static const aqi_field *find_property(reader *r, const line *l)
{
    const aqi_field *found = find_field(aqi_properties, r->next_property, AQI_PROPERTY_COUNT, l);
    if (!found)
        found = find_field(aqi_properties, 0, r->next_property, l);
    if (found)
        r->next_property = (size_t)(found - aqi_properties) + 1;
    return found;
}

static aqi_result store(const reader *r, const aqi_field *field, void *object, line *l)
{
    if (field->kind == AQI_FIELD_TEXT)
        unescape(l);
    const char *problem = aqi_field_parse(field, object, l->value, l->value_length);
    return problem ? refuse_line(r, problem, l) : AQI_RESULT_YES;
}

static aqi_result begin_report(reader *r, line *l)
{
    if (r->machine->reports.count >= AQI_RECORD_MAX_REPORTS)
        return refuse_line(r, "more than 256 sources", l);
    unescape(l);
    const aqi_source *source = aqi_source_named(l->value);
    r->report = aqi_machine_add_report(r->machine, source ? source : &aqi_later_source);
    r->facts = NULL;
    r->first_sighting = r->machine->sightings.count;
    if (r->report && !source)
        AQI_COPY(r->report->later_name, aqi_fold(l->value).text);
    return added_if(r->report != NULL);
}

static aqi_result begin_device(reader *r, const line *l)
{
    if (r->machine->sightings.count >= AQI_RECORD_MAX_DEVICES)
        return refuse_line(r, "more than 8192 devices", l);
    r->facts = aqi_machine_add_sighting(r->machine);
    r->next_property = 0;
    return added_if(r->facts != NULL);
}

static aqi_result amend_device(reader *r, const line *l)
{
    int64_t index = aqi_number_parse(l->value, AQI_RECORD_MAX_DEVICES);
    if (index == AQI_NONE || r->first_sighting + (size_t)index >= r->machine->sightings.count)
        return refuse_line(r, "no such device", l);
    r->facts = &r->machine->sightings.items[r->first_sighting + (size_t)index].facts;
    return AQI_RESULT_YES;
}

/* Adds to `pairs`, or to the installed drivers if that is NULL. */
static aqi_result add_item(const reader *r, aqi_pairs *pairs, line *l)
{
    aqi_machine *machine = r->machine;
    size_t count = machine->labels.count + machine->variables.count + machine->installed.count;
    unescape(l);
    if (count >= AQI_RECORD_MAX_ITEMS || l->value_length > AQI_RECORD_MAX_ITEM_BYTES)
        return refuse_line(r, "more than 1024 labels, variables and drivers, or one over 16 KiB",
                           l);
    if (!pairs)
        return added_if(aqi_machine_add_installed(machine, l->value));
    if (!strchr(l->value, '='))
        return refuse_line(r, "expected KEY=VALUE", l);
    return added_if(aqi_pairs_add_text(pairs, l->value));
}

static aqi_result take_keyword(reader *r, aqi_keyword keyword, line *l)
{
    bool needs_report =
        keyword == AQI_KEY_DEVICE || keyword == AQI_KEY_AMEND || keyword == AQI_KEY_INSTALLED;
    if (needs_report && !r->report)
        return refuse_line(r, "a fact outside any source", l);
    switch (keyword) {
    case AQI_KEY_SOURCE: return begin_report(r, l);
    case AQI_KEY_DEVICE: return begin_device(r, l);
    case AQI_KEY_AMEND: return amend_device(r, l);
    case AQI_KEY_INSTALLED: return add_item(r, NULL, l);
    case AQI_KEY_VARIABLE: return add_item(r, &r->machine->variables, l);
    case AQI_KEY_LABEL: return add_item(r, &r->machine->labels, l);
    case AQI_KEY_END: r->has_ended = true; return AQI_RESULT_YES;
    default: return refuse_line(r, "a second record begins before the first has ended", l);
    }
}

static aqi_result take_line(reader *r, line *l)
{
    if (r->has_ended)
        return refuse_line(r, "text after the end; keep one record in a file", l);
    const aqi_field *field = find_property(r, l);
    if (field)
        return r->facts ? store(r, field, r->facts, l)
                        : refuse_line(r, "a fact outside any device", l);
    for (aqi_keyword keyword = 0; keyword < AQI_KEYWORD_COUNT; keyword++)
        if (aqi_equal(l->key, aqi_record_keywords[keyword]))
            return take_keyword(r, keyword, l);
    field = find_field(aqi_report_fields, 0, AQI_REPORT_FIELD_COUNT, l);
    if (field)
        return r->report ? store(r, field, r->report, l)
                         : refuse_line(r, "a fact outside any source", l);
    field = find_field(aqi_machine_fields, 0, AQI_MACHINE_FIELD_COUNT, l);
    /* Any other key is from a later release. */
    return field ? store(r, field, r->machine, l) : AQI_RESULT_YES;
}

static aqi_result take_lines(reader *r)
{
    aqi_result result = AQI_RESULT_YES;
    for (line l; result == AQI_RESULT_YES && next_line(r, &l);)
        result = take_line(r, &l);
    return result;
}

static aqi_result take_header(reader *r)
{
    line first;
    if (r->cursor && memchr(r->cursor, '\0', (size_t)(r->end - r->cursor)))
        return refuse(r, "not a record: it has NUL bytes; if it is UTF-16, save it as UTF-8");
    if (r->cursor && aqi_starts_with(r->cursor, AQI_BYTE_ORDER_MARK))
        r->cursor += strlen(AQI_BYTE_ORDER_MARK);
    if (!next_line(r, &first))
        return refuse(r, "the file is empty; make a record with `archquery record`");
    if (first.key[0] == '{' || first.key[0] == '[')
        return refuse(
            r, "this is JSON or another report, not a record; make one with `archquery record`");
    if (strchr(first.value, '\r'))
        return refuse(r, "its lines end in a bare carriage return; save it with LF or CRLF");
    int version = (int)aqi_number_parse(first.value, INT32_MAX);
    if (!aqi_equal(first.key, AQI_RECORD_MAGIC) || version < 1)
        return refuse(r, aqi_say("not a record: it does not begin with '%s %d'", AQI_RECORD_MAGIC,
                                 AQI_RECORD_VERSION)
                             .text);
    if (version > AQI_RECORD_VERSION)
        return refuse(r, aqi_say("record format version %d is newer than this archquery reads "
                                 "(%d); upgrade archquery",
                                 version, AQI_RECORD_VERSION)
                             .text);
    return AQI_RESULT_YES;
}

static aqi_result check_statuses(const reader *r)
{
    for (size_t i = 0; i < r->machine->reports.count; i++) {
        const aqi_report *report = &r->machine->reports.items[i];
        if (!report->state && report->source != &aqi_later_source)
            return refuse(r, aqi_say("source %s has no status that this archquery knows",
                                     report->source->name)
                                 .text);
    }
    return AQI_RESULT_YES;
}

static reader reader_of(aqi_buffer *text, aqi_machine *machine, aqi_sentence *problem)
{
    reader r = {.machine = machine, .problem = problem};
    if (text->length) {
        r.cursor = text->text;
        r.end = text->text + text->length;
    }
    return r;
}

aqi_result aqi_record_read(aqi_buffer *text, aqi_machine *machine, aqi_sentence *problem)
{
    reader r = reader_of(text, machine, problem);
    aqi_machine_empty(machine);
    aqi_result result = take_header(&r);
    if (result != AQI_RESULT_YES)
        return result;
    result = take_lines(&r);
    /* A malformed last line is most likely one that was cut in two. */
    if (!r.has_ended && r.cursor >= r.end && result != AQI_RESULT_NO_MEMORY)
        return refuse(&r, "the record is truncated: it has no 'end' line; record or copy it again");
    lower_text(machine->system);
    lower_text(machine->traits);
    return result == AQI_RESULT_YES ? check_statuses(&r) : result;
}

aqi_result aqi_record_read_report(aqi_buffer *text, aqi_machine *machine, aqi_sentence *problem)
{
    reader r = reader_of(text, machine, problem);
    r.report = aqi_machine_last_report(machine);
    r.first_sighting = machine->sightings.count;
    return take_lines(&r);
}
