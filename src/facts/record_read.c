#include "facts/record.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SLOTS = 512 };

typedef struct reader {
    aqi_machine *machine;
    aqi_report *report;
    aqi_facts *facts;
    size_t first_sighting; /* of the current report */
    bool in_unknown_source, ended;
    size_t line_number;
    aqi_sentence *problem;
} reader;

typedef struct line {
    char *key, *value;
    size_t key_length, value_length;
} line;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static size_t slot_of(const char *key, size_t length)
{
    return (length * 61 + (size_t)(unsigned char)key[0] * 13 +
            (size_t)(unsigned char)key[length - 1] * 5 + (unsigned char)key[length / 2]) %
           KEY_SLOTS;
}

/* A folder of records has millions of lines, so keys are hashed. */
static const field *field_named(const char *key, size_t length)
{
    static struct {
        const field *field;
        size_t length;
    } slots[KEY_SLOTS];
    static bool filled;
    for (size_t i = 0; !filled && i < record_field_count; i++) {
        size_t size = strlen(record_fields[i].key), at = slot_of(record_fields[i].key, size);
        while (slots[at].field)
            at = (at + 1) % KEY_SLOTS;
        slots[at].field = &record_fields[i];
        slots[at].length = size;
    }
    filled = true;
    for (size_t at = slot_of(key, length); slots[at].field; at = (at + 1) % KEY_SLOTS)
        if (slots[at].length == length && memcmp(slots[at].field->key, key, length) == 0)
            return slots[at].field;
    return NULL;
}

static bool fail(const reader *r, const char *cause, const line *at)
{
    *r->problem = aqi_say("line %zu: %s: %.40s %.60s", r->line_number, cause, at->key, at->value);
    return false;
}

/* Skips blank lines and comments. A last line without its newline counts too. */
static bool next_line(reader *r, char **cursor, char *end, line *out)
{
    while (*cursor < end) {
        char *at = *cursor, *stop = memchr(at, '\n', (size_t)(end - at));
        stop = stop ? stop : end;
        *cursor = stop + 1;
        r->line_number++;
        while (at < stop && is_blank(*at))
            at++;
        while (stop > at && is_blank(stop[-1]))
            stop--;
        if (at == stop || *at == '#')
            continue;
        *stop = '\0';
        out->key = at;
        for (; (unsigned char)*at > ' '; at++)
            *at = lower(*at);
        out->key_length = (size_t)(at - out->key);
        if (at < stop)
            *at++ = '\0';
        while (is_blank(*at))
            at++;
        out->value = at;
        out->value_length = (size_t)(stop - at);
        return true;
    }
    return false;
}

static int64_t parse_number(const char *text, int64_t limit)
{
    unsigned base = text[0] == '0' && lower(text[1]) == 'x' ? 16 : 10;
    uint64_t number = 0;
    text += base == 16 ? 2 : 0;
    do {
        unsigned digit = (unsigned)aqi_hex_digit(*text);
        if (digit >= base || number >> 60)
            return AQI_NONE;
        number = number * base + digit;
    } while (*++text);
    return number <= (uint64_t)limit ? (int64_t)number : AQI_NONE;
}

static void unescape(line *l)
{
    char *to = memchr(l->value, '\\', l->value_length);
    if (!to)
        return;
    for (const char *from = to; *from; to++) {
        bool escape = from[0] == '\\' && lower(from[1]) == 'x' && aqi_hex_digit(from[2]) >= 0 &&
                      aqi_hex_digit(from[3]) >= 0;
        *to = (char)(escape ? aqi_hex_digit(from[2]) * 16 + aqi_hex_digit(from[3])
                            : (unsigned char)*from);
        from += escape ? 4 : 1;
    }
    *to = '\0';
    l->value_length = strlen(l->value);
}

static bool store(const reader *r, const field *f, void *member, line *l)
{
    int64_t number;
    switch (f->kind) {
    case FIELD_TEXT:
        unescape(l);
        if (l->value_length >= (size_t)f->limit)
            return fail(r, "text too long", l);
        memcpy(member, l->value, l->value_length + 1);
        for (char *at = member; f->owner == OF_MACHINE && member != r->machine->host && *at; at++)
            *at = lower(*at);
        return true;
    case FIELD_UUID:
        *(aqi_uuid *)member = aqi_uuid_parse(l->value);
        return ((aqi_uuid *)member)->known || fail(r, "not a UUID", l);
    case FIELD_WORD: /* a word from a later release leaves the fact unknown */
        *(int64_t *)member = aqi_index_of(l->value, f->words, (size_t)f->limit);
        return true;
    case FIELD_ADDRESS:
        *(int64_t *)member = number = aqi_pci_parse(l->value);
        return number != AQI_NONE || fail(r, "not a PCI address", l);
    default:
        *(int64_t *)member = number = parse_number(l->value, f->limit);
        return number != AQI_NONE || fail(r, "not a number in range", l);
    }
}

static bool begin_source(reader *r, const line *l)
{
    int source = aqi_index_of(l->value, aqi_source_names, AQI_SOURCE_COUNT);
    if (r->machine->report_count >= RECORD_MAX_SOURCES)
        return fail(r, "more than 256 sources", l);
    r->in_unknown_source = source < 0;
    r->report = source < 0 ? NULL : must(aqi_machine_add_report(r->machine, (aqi_source)source));
    r->facts = NULL;
    r->first_sighting = r->machine->sighting_count;
    return true;
}

static bool add_note(const reader *r, const field *f, line *l)
{
    unescape(l);
    if (r->machine->note_count >= RECORD_MAX_NOTES || l->value_length > RECORD_MAX_NOTE_BYTES)
        return fail(r, "more than 1024 labels, variables and drivers, or one over 16 KiB", l);
    if (f->offset != AQI_NOTE_INSTALLED && !strchr(l->value, '='))
        return fail(r, "expected KEY=VALUE", l);
    must_succeed(aqi_machine_add_note(r->machine, (aqi_note_kind)f->offset, l->value));
    return true;
}

static bool amend_device(reader *r, const field *f, const line *l)
{
    int64_t index = parse_number(l->value, f->limit);
    if (index == AQI_NONE || r->first_sighting + (size_t)index >= r->machine->sighting_count)
        return fail(r, "no such device", l);
    r->facts = &r->machine->sightings[r->first_sighting + (size_t)index].facts;
    return true;
}

static bool take_line(reader *r, line *l)
{
    const field *f = l->key_length ? field_named(l->key, l->key_length) : NULL;
    if (r->ended)
        return fail(r, "text after the end; keep one record in a file", l);
    if (!f && strcmp(l->key, RECORD_MAGIC) == 0)
        return fail(r, "a second record begins before the first has ended", l);
    if (!f || (r->in_unknown_source && f->owner != OF_MACHINE))
        return true;
    char *object = f->owner == OF_DEVICE   ? (char *)r->facts
                   : f->owner == OF_REPORT ? (char *)r->report
                                           : (char *)r->machine;
    if (!object)
        return fail(
            r, f->owner == OF_DEVICE ? "a fact outside any device" : "a fact outside any source",
            l);
    switch (f->kind) {
    case FIELD_SOURCE: return begin_source(r, l);
    case FIELD_NOTE: return add_note(r, f, l);
    case FIELD_AMEND: return amend_device(r, f, l);
    case FIELD_END: r->ended = true; return true;
    case FIELD_DEVICE:
        if (r->machine->sighting_count >= RECORD_MAX_DEVICES)
            return fail(r, "more than 8192 devices", l);
        r->facts = must(aqi_machine_add_sighting(r->machine));
        return true;
    default: return store(r, f, object + f->offset, l);
    }
}

static bool check_header(const line *first, aqi_sentence *problem)
{
    int64_t version = parse_number(first->value, INT32_MAX);
    if (first->key[0] == '{' || first->key[0] == '[')
        *problem = aqi_say(
            "this is JSON or another report, not a record; make one with `archquery record`");
    else if (strchr(first->value, '\r'))
        *problem = aqi_say("its lines end in a bare carriage return; save it with LF or CRLF");
    else if (strcmp(first->key, RECORD_MAGIC) != 0 || version < 1)
        *problem =
            aqi_say("not a record: it does not begin with '" RECORD_MAGIC " %d'", RECORD_VERSION);
    else if (version > RECORD_VERSION)
        *problem = aqi_say(
            "record format version %d is newer than this archquery reads (%d); upgrade archquery",
            (int)version, RECORD_VERSION);
    else
        return true;
    return false;
}

static bool check_whole(const reader *r, bool lines_ok, bool at_last_line)
{
    if (!r->ended && (lines_ok || at_last_line)) {
        *r->problem =
            aqi_say("the record is truncated: it has no 'end' line; record or copy it again");
        return false;
    }
    for (size_t i = 0; lines_ok && i < r->machine->report_count; i++) {
        const aqi_report *report = &r->machine->reports[i];
        if (report->state == AQI_NONE) {
            *r->problem = aqi_say("source %s has no status that this archquery knows",
                                  aqi_source_names[report->source]);
            return false;
        }
    }
    return lines_ok;
}

bool record_read(char *text, size_t length, aqi_machine *machine, aqi_sentence *problem)
{
    reader r = {.machine = machine, .problem = problem};
    char *end = text + length;
    line l;
    aqi_machine_empty(machine);
    if (memchr(text, '\0', length)) {
        *problem = aqi_say("not a record: it has NUL bytes; if it is UTF-16, save it as UTF-8");
        return false;
    }
    text += strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (!next_line(&r, &text, end, &l)) {
        *problem = aqi_say("the file is empty; make a record with `archquery record`");
        return false;
    }
    if (!check_header(&l, problem))
        return false;
    bool lines_ok = true;
    while (lines_ok && next_line(&r, &text, end, &l))
        lines_ok = take_line(&r, &l);
    return check_whole(&r, lines_ok, text >= end);
}

bool record_read_report(char *text, size_t length, aqi_machine *machine, aqi_sentence *problem)
{
    reader r = {.machine = machine,
                .report = &machine->reports[machine->report_count - 1],
                .first_sighting = machine->sighting_count,
                .problem = problem};
    char *end = text + length;
    for (line l; next_line(&r, &text, end, &l);)
        if (!take_line(&r, &l))
            return false;
    return true;
}
