#include "facts/record.h"

#include <inttypes.h>
#include <string.h>

/* Escapes all but printable ASCII, and the outer spaces that an editor might trim. */
void record_write_line(aqi_buffer *out, const char *key, const char *text)
{
    aqi_buffer_add(out, key, strlen(key));
    aqi_buffer_add(out, " ", 1);
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || byte > '~' || byte == '\\' || (byte == ' ' && (at == text || !at[1])))
            aqi_buffer_print(out, "\\x%02x", byte);
        else
            aqi_buffer_add(out, at, 1);
    }
    aqi_buffer_add(out, "\n", 1);
}

static void write_number(aqi_buffer *out, const field *f, int64_t number)
{
    if (number == AQI_NONE)
        return;
    if (f->kind == FIELD_WORD)
        record_write_line(out, f->key, f->words[number]);
    else if (f->kind == FIELD_ADDRESS)
        record_write_line(out, f->key, aqi_pci_text(number).text);
    else if (number <= f->limit)
        aqi_buffer_print(out, f->kind == FIELD_HEX ? "%s 0x%" PRIx64 "\n" : "%s %" PRId64 "\n",
                         f->key, number);
}

void record_write_fields(aqi_buffer *out, field_owner owner, const void *object)
{
    for (const field *f = record_fields; f < record_fields + record_field_count; f++) {
        if (f->owner != owner || f->kind >= FIELD_NOTE)
            continue;
        const void *member = (const char *)object + f->offset;
        if (f->kind == FIELD_TEXT) {
            if (*(const char *)member)
                record_write_line(out, f->key, member);
        } else if (f->kind == FIELD_UUID) {
            if (((const aqi_uuid *)member)->known)
                record_write_line(out, f->key, aqi_uuid_text(member).text);
        } else {
            write_number(out, f, *(const int64_t *)member);
        }
    }
}

static void write_notes(aqi_buffer *out, const aqi_machine *machine, const char *key,
                        aqi_note_kind kind, size_t report)
{
    for (size_t i = 0; i < machine->note_count; i++) {
        const aqi_note *note = &machine->notes[i];
        if (note->kind == kind && (kind != AQI_NOTE_INSTALLED || note->report == report))
            record_write_line(out, key, note->text);
    }
}

void record_write(aqi_buffer *out, const aqi_machine *machine)
{
    aqi_buffer_print(out, RECORD_MAGIC " %d\n", RECORD_VERSION);
    record_write_fields(out, OF_MACHINE, machine);
    write_notes(out, machine, "label", AQI_NOTE_LABEL, 0);
    write_notes(out, machine, "variable", AQI_NOTE_VARIABLE, 0);
    size_t next = 0;
    for (size_t report = 0; report < machine->report_count; report++) {
        aqi_buffer_print(out, "\nsource %s\n", aqi_source_names[machine->reports[report].source]);
        record_write_fields(out, OF_REPORT, &machine->reports[report]);
        write_notes(out, machine, "installed", AQI_NOTE_INSTALLED, report);
        for (; next < machine->sighting_count && machine->sightings[next].report == report;
             next++) {
            aqi_buffer_print(out, "\ndevice\n");
            record_write_fields(out, OF_DEVICE, &machine->sightings[next].facts);
        }
    }
    aqi_buffer_print(out, "\nend\n");
}
