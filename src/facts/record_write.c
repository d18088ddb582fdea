#include "facts/record.h"

/* Escapes all but printable ASCII, and the outer spaces that an editor might trim. */
static void write_text(aqi_buffer *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        bool is_outer_space = byte == ' ' && (at == text || !at[1]);
        if (byte < ' ' || byte > '~' || byte == '\\' || is_outer_space)
            aqi_buffer_print(out, "\\x%02x", byte);
        else
            aqi_buffer_add(out, at, 1);
    }
}

void aqi_record_write_line(aqi_buffer *out, const char *key, const char *text)
{
    aqi_buffer_put(out, key);
    aqi_buffer_put(out, " ");
    write_text(out, text);
    aqi_buffer_put(out, "\n");
}

static void write_fields(aqi_buffer *out, const aqi_field *fields, size_t count, const void *object)
{
    for (size_t i = 0; i < count; i++) {
        aqi_name scratch;
        const char *text = aqi_field_text(&fields[i], object, &scratch);
        if (*text)
            aqi_record_write_line(out, fields[i].key, text);
    }
}

void aqi_record_write_report(aqi_buffer *out, const aqi_report *report)
{
    write_fields(out, aqi_report_fields, AQI_REPORT_FIELD_COUNT, report);
}

void aqi_record_write_facts(aqi_buffer *out, const aqi_facts *facts)
{
    write_fields(out, aqi_properties, AQI_PROPERTY_COUNT, facts);
}

static void write_pairs(aqi_buffer *out, aqi_keyword keyword, const aqi_pairs *pairs)
{
    for (size_t i = 0; i < pairs->count; i++) {
        aqi_buffer both = {0};
        aqi_buffer_print(&both, "%s=%s", pairs->items[i].key, pairs->items[i].value);
        aqi_record_write_line(out, aqi_record_keywords[keyword], aqi_buffer_text(&both));
        out->out_of_memory |= both.out_of_memory;
        aqi_buffer_free(&both);
    }
}

void aqi_record_write(aqi_buffer *out, const aqi_machine *machine)
{
    const char *const *keywords = aqi_record_keywords;
    size_t driver = 0, sighting = 0;
    aqi_buffer_print(out, "%s %d\n", keywords[AQI_KEY_MAGIC], AQI_RECORD_VERSION);
    write_fields(out, aqi_machine_fields, AQI_MACHINE_FIELD_COUNT, machine);
    write_pairs(out, AQI_KEY_LABEL, &machine->labels);
    write_pairs(out, AQI_KEY_VARIABLE, &machine->variables);
    for (size_t i = 0; i < machine->reports.count; i++) {
        const aqi_report *report = &machine->reports.items[i];
        aqi_buffer_put(out, "\n");
        aqi_record_write_line(out, keywords[AQI_KEY_SOURCE], aqi_report_name(report));
        aqi_record_write_report(out, report);
        while (driver < machine->installed.count && machine->installed.items[driver].report == i)
            aqi_record_write_line(out, keywords[AQI_KEY_INSTALLED],
                                  machine->installed.items[driver++].library);
        while (sighting < machine->sightings.count &&
               machine->sightings.items[sighting].report == i) {
            aqi_buffer_print(out, "\n%s\n", keywords[AQI_KEY_DEVICE]);
            aqi_record_write_facts(out, &machine->sightings.items[sighting++].facts);
        }
    }
    aqi_buffer_print(out, "\n%s\n", keywords[AQI_KEY_END]);
}
