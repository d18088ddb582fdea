/* Takes out of a record what identifies a machine or its user, and keeps what merging needs. */
#include "cli/record/record.h"

#include <stdlib.h>
#include <string.h>

/* Equal UUIDs stay equal, and tiles keep their card's. Only a count is left of the original. */
static void replace_uuids(aqi_machine *machine, aqi_uuid *originals)
{
    for (size_t i = 0; i < machine->sighting_count; i++) {
        aqi_facts *facts = &machine->sightings[i].facts;
        originals[i] = aqi_uuid_of_card(facts);
        if (!facts->uuid.known)
            continue;
        size_t first = 0;
        while (memcmp(&originals[first], &originals[i], sizeof *originals) != 0)
            first++;
        uint8_t *bytes = facts->uuid.bytes;
        bool has_ids = aqi_uuid_has_ids(facts);
        if (!has_ids)
            memset(bytes, 0, sizeof facts->uuid.bytes);
        else if (memcmp(bytes + 11, "\0\0\0\0", 4) != 0) /* or else it holds only the PCI address */
            memset(bytes + 4, 0, 11);
        bytes[12] = 0xaa;
        bytes[13] = (uint8_t)(first >> 8);
        bytes[14] = (uint8_t)first;
    }
}

static void add_mask_entry(buffer *out, const aqi_machine *machine, const aqi_uuid *originals,
                           const char *entry, size_t length)
{
    if (length <= 4 || (strncmp(entry, "GPU-", 4) != 0 && strncmp(entry, "MIG-", 4) != 0)) {
        buffer_add(out, entry, length);
        return;
    }
    size_t i = 0;
    while (i < machine->sighting_count &&
           !(originals[i].known &&
             strncmp(aqi_uuid_text(&originals[i]).text, entry + 4, length - 4) == 0))
        i++;
    buffer_print(out, "%.4s%s", entry,
                 i < machine->sighting_count ? aqi_uuid_text(&machine->sightings[i].facts.uuid).text
                                             : "other");
}

static void replace_uuids_in_variable(aqi_note *note, const aqi_machine *machine,
                                      const aqi_uuid *originals)
{
    buffer out = {0};
    for (const char *at = note->text; *at;) {
        size_t length = strcspn(at, "=, "), separator = at[length] != '\0';
        add_mask_entry(&out, machine, originals, at, length);
        buffer_add(&out, at + length, separator);
        at += length + separator;
    }
    free(note->text);
    note->text = out.text;
}

/* A folder's name can be a user's. */
static void drop_folders(char *text)
{
    size_t start = strlen(text);
    while (start && text[start - 1] != '/' && text[start - 1] != '\\')
        start--;
    memmove(text, text + start, strlen(text + start) + 1);
}

void record_anonymise(aqi_machine *machine)
{
    aqi_uuid *originals = must(calloc(machine->sighting_count + 1, sizeof *originals));
    *machine->host = '\0';
    replace_uuids(machine, originals);
    for (size_t i = 0; i < machine->note_count; i++) {
        if (machine->notes[i].kind == AQI_NOTE_VARIABLE)
            replace_uuids_in_variable(&machine->notes[i], machine, originals);
        else if (machine->notes[i].kind == AQI_NOTE_INSTALLED)
            drop_folders(machine->notes[i].text);
    }
    for (size_t i = 0; i < machine->report_count; i++) {
        drop_folders(machine->reports[i].driver);
        drop_folders(machine->reports[i].library);
        drop_folders(machine->reports[i].detail);
    }
    free(originals);
}
