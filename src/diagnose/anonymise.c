/* Takes out of a record what identifies a machine or its user, and keeps what merging needs. */
#include "facts/record.h"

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

static void add_mask_entry(aqi_buffer *out, const aqi_machine *machine, const aqi_uuid *originals,
                           const char *entry, size_t length)
{
    if (length <= 4 || (strncmp(entry, "GPU-", 4) != 0 && strncmp(entry, "MIG-", 4) != 0)) {
        aqi_buffer_add(out, entry, length);
        return;
    }
    size_t i = 0;
    while (i < machine->sighting_count &&
           !(originals[i].known &&
             strncmp(aqi_uuid_text(&originals[i]).text, entry + 4, length - 4) == 0))
        i++;
    aqi_buffer_print(out, "%.4s%s", entry,
                     i < machine->sighting_count
                         ? aqi_uuid_text(&machine->sightings[i].facts.uuid).text
                         : "other");
}

static void replace_uuids_in_variable(aqi_note *note, const aqi_machine *machine,
                                      const aqi_uuid *originals)
{
    aqi_buffer out = {0};
    for (const char *at = note->text; *at;) {
        size_t length = strcspn(at, "=, "), separator = at[length] != '\0';
        add_mask_entry(&out, machine, originals, at, length);
        aqi_buffer_add(&out, at + length, separator);
        at += length + separator;
    }
    free(note->text);
    note->text = out.text;
}

#define WORD_ENDS " ()'\"`,="

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* The length of the text's folders, with their last slash. */
static size_t folders_length(const char *text, size_t length)
{
    while (length && !is_slash(text[length - 1]))
        length--;
    return length;
}

static void drop_start(char *text, size_t length)
{
    memmove(text, text + length, strlen(text + length) + 1);
}

/* A folder's name can be a user's. */
static void drop_folders(char *path)
{
    drop_start(path, folders_length(path, strlen(path)));
}

static bool ends_in_a_library(const char *text, size_t length)
{
    char file[AQI_PATH_SIZE];
    size_t folders = folders_length(text, length);
    aqi_copy_text(file, sizeof file, text + folders, length - folders);
    return strstr(file, ".so") || strstr(file, ".dll") || strstr(file, ".icd");
}

/* As in /opt, ./lib, ~/lib and C:\\Users. */
static bool starts_like_a_path(const char *word)
{
    bool has_drive = word[0] && word[1] == ':';
    return is_slash(word[has_drive ? 2 : strspn(word, ".~")]);
}

static bool is_kernel_path(const char *word)
{
    return strncmp(word, "/sys/", 5) == 0 || strncmp(word, "/proc/", 6) == 0;
}

/* Where the path at the start of `text` ends. A folder's name may hold spaces and brackets, so the
 * path goes on until a library's name, a colon or the start of another path. */
static size_t path_length(const char *text)
{
    size_t length = strcspn(text, WORD_ENDS);
    while (text[length] && text[length - 1] != ':' && !ends_in_a_library(text, length)) {
        size_t next = length + strspn(text + length, WORD_ENDS);
        if (text[next - 1] != ')' && starts_like_a_path(text + next))
            break;
        length = next + strcspn(text + next, WORD_ENDS);
    }
    return length;
}

/* Keeps the words around each path, since they are the cause of the failure. */
static void drop_folders_in_message(char *message, size_t size)
{
    bool was_cut_short = strlen(message) == size - 1;
    for (char *word = message; *word; word += strspn(word, WORD_ENDS)) {
        size_t length = strcspn(word, WORD_ENDS);
        bool is_path = starts_like_a_path(word) || ends_in_a_library(word, length);
        if (is_path && !is_kernel_path(word)) {
            length = path_length(word);
            bool may_end_in_a_folder = was_cut_short && !word[length];
            drop_start(word, may_end_in_a_folder ? length : folders_length(word, length));
        }
        word += strcspn(word, WORD_ENDS);
    }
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
        drop_folders_in_message(machine->reports[i].detail, sizeof machine->reports[i].detail);
    }
    free(originals);
}
