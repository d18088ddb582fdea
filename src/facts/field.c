#include "facts/field.h"

#include "facts/ids.h"

#include <inttypes.h>
#include <stdio.h>

static const char *number_text(const aqi_field *field, int64_t number, aqi_name *scratch)
{
    if (number == AQI_NONE || number > field->limit)
        return "";
    if (field->kind == AQI_FIELD_ADDRESS)
        AQI_COPY(scratch->text, aqi_pci_text(number).text);
    else if (field->kind == AQI_FIELD_HEX)
        snprintf(scratch->text, sizeof scratch->text, "0x%" PRIx64, number);
    else
        snprintf(scratch->text, sizeof scratch->text, "%" PRId64, number);
    return scratch->text;
}

const char *aqi_field_text(const aqi_field *field, const void *object, aqi_name *scratch)
{
    const void *member = (const char *)object + field->offset;
    if (aqi_field_is_number(field))
        return number_text(field, aqi_field_number(field, object), scratch);
    if (field->kind == AQI_FIELD_TEXT)
        return member;
    if (field->kind == AQI_FIELD_CHOICE) {
        int choice;
        memcpy(&choice, member, sizeof choice);
        return choice ? field->choices[choice] : "";
    }
    const aqi_uuid *uuid = member;
    AQI_COPY(scratch->text, uuid->known ? aqi_uuid_text(uuid).text : "");
    return scratch->text;
}

/* A choice from a later release leaves the value unknown. */
static void parse_choice(const aqi_field *field, void *member, const char *text)
{
    int choice = aqi_index_of(text, field->choices, (size_t)field->limit);
    if (choice == AQI_NONE)
        choice = 0;
    memcpy(member, &choice, sizeof choice);
}

const char *aqi_field_parse(const aqi_field *field, void *object, const char *text, size_t length)
{
    void *member = (char *)object + field->offset;
    switch (field->kind) {
    case AQI_FIELD_DECIMAL:
    case AQI_FIELD_HEX:
        aqi_field_set_number(field, object, aqi_number_parse(text, field->limit));
        return aqi_field_number(field, object) == AQI_NONE ? "not a number in range" : NULL;
    case AQI_FIELD_ADDRESS:
        aqi_field_set_number(field, object, aqi_pci_parse(text));
        return aqi_field_number(field, object) == AQI_NONE ? "not a PCI address" : NULL;
    case AQI_FIELD_CHOICE: parse_choice(field, member, text); return NULL;
    case AQI_FIELD_TEXT:
        if (length >= (size_t)field->limit)
            return "text too long";
        memcpy(member, text, length + 1);
        return NULL;
    case AQI_FIELD_UUID:
        *(aqi_uuid *)member = aqi_uuid_parse(text);
        return ((aqi_uuid *)member)->known ? NULL : "not a UUID";
    }
    return NULL;
}
