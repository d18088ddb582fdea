#include "diagnose/anonymise.h"

#include "util/buffer.h"
#include "visibility/entry.h"

#include <stdio.h>
#include <stdlib.h>

/* A replaced UUID has this mark and then the number of the first sighting that had the original. */
enum { MARK_PLACE = 12, MARK = 0xaa };

static bool has_serial_number(const aqi_uuid *uuid)
{
    for (size_t i = AQI_UUID_RESERVED; i < AQI_UUID_TILE; i++)
        if (uuid->bytes[i])
            return true;
    return false;
}

/* In Intel's layouts, the ids, the address and the tile stay, because the merge needs them. */
static void replace_uuid(aqi_facts *facts, size_t number)
{
    uint8_t *bytes = facts->uuid.bytes, *mark = bytes + MARK_PLACE;
    if (aqi_uuid_is_intel_serial(facts)) {
        memset(bytes, 0, AQI_UUID_END_OF_SERIAL);
        mark = bytes + AQI_UUID_TAIL_OF_SERIAL;
    } else if (!aqi_uuid_has_intel_layout(facts)) {
        memset(bytes, 0, AQI_UUID_SIZE);
    } else if (has_serial_number(&facts->uuid)) {
        memset(bytes + AQI_UUID_REVISION, 0, AQI_UUID_TILE - AQI_UUID_REVISION);
    }
    mark[0] = MARK;
    mark[1] = (uint8_t)(number >> 8);
    mark[2] = (uint8_t)number;
}

/* What a sighting had before. */
typedef struct original {
    aqi_uuid uuid;
    aqi_id_text unique_id;
} original;

/* Equal ids stay equal. */
static void replace_ids(aqi_machine *machine, original *originals)
{
    for (size_t i = 0; i < machine->sightings.count; i++) {
        aqi_facts *facts = &machine->sightings.items[i].facts;
        size_t same_uuid = 0, same_id = 0;
        originals[i].uuid = aqi_uuid_of_card(facts);
        if (facts->uuid.known) {
            while (!aqi_uuid_same(&originals[same_uuid].uuid, &originals[i].uuid))
                same_uuid++;
            replace_uuid(facts, same_uuid);
        }
        if (aqi_has_unique_id(facts)) {
            AQI_COPY(originals[i].unique_id.text, facts->unique_id);
            while (!aqi_equal(originals[same_id].unique_id.text, facts->unique_id))
                same_id++;
            snprintf(facts->unique_id, sizeof facts->unique_id, "aa0000000000%04x",
                     (uint16_t)same_id);
        }
    }
}

static aqi_id_text replacement_for(const aqi_mask_entry *entry, const aqi_machine *machine,
                                   const original *originals)
{
    aqi_id_text replacement = {"other"};
    for (size_t i = machine->sightings.count; i-- > 0;) {
        const aqi_facts *facts = &machine->sightings.items[i].facts;
        if (originals[i].uuid.known &&
            aqi_entry_names_uuid(entry, aqi_uuid_text(&originals[i].uuid).text))
            replacement = aqi_uuid_text(&facts->uuid);
        if (*originals[i].unique_id.text &&
            aqi_entry_names_uuid(entry, originals[i].unique_id.text))
            AQI_COPY(replacement.text, facts->unique_id);
    }
    return replacement;
}

/* A malformed entry may still hold a UUID, as gpu-1234abcd does. */
static bool may_hold_uuid(const aqi_mask_entry *entry)
{
    enum { TELLING_DIGITS = 8 };
    size_t run = 0;
    for (size_t i = 0; i < entry->length && run < TELLING_DIGITS; i++)
        run = aqi_hex_digit(entry->text[i]) == AQI_NONE ? 0 : run + 1;
    return run == TELLING_DIGITS;
}

static void write_mask(aqi_buffer *out, const aqi_pair *variable, const aqi_machine *machine,
                       const original *originals)
{
    static const aqi_variable_row no_mask = {0};
    const aqi_variable_row *mask = aqi_variable_named(variable->key);
    const char *rest = variable->value, *copied = rest;
    for (aqi_mask_entry entry; aqi_mask_next_entry(mask ? mask : &no_mask, &rest, &entry);) {
        bool is_uuid = entry.kind == AQI_ENTRY_UUID && *entry.digits.text;
        if (!is_uuid && !may_hold_uuid(&entry))
            continue;
        aqi_buffer_add(out, copied, (size_t)(entry.text - copied));
        if (is_uuid)
            aqi_buffer_put(out, entry.is_instance ? "MIG-" : "GPU-");
        aqi_buffer_put(out, is_uuid ? replacement_for(&entry, machine, originals).text : "other");
        copied = entry.text + entry.length;
    }
    aqi_buffer_put(out, copied);
}

static bool replace_ids_in_variables(aqi_machine *machine, const original *originals)
{
    aqi_pairs replaced = {0};
    aqi_buffer value = {0};
    for (size_t i = 0; i < machine->variables.count; i++) {
        value.length = 0;
        write_mask(&value, &machine->variables.items[i], machine, originals);
        aqi_pairs_add(&replaced, machine->variables.items[i].key, aqi_buffer_text(&value));
    }
    bool had_memory = !value.out_of_memory && !replaced.array.out_of_memory;
    aqi_buffer_free(&value);
    aqi_pairs_free(&machine->variables);
    machine->variables = replaced;
    return had_memory;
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
    return aqi_starts_with(word, "/sys/") || aqi_starts_with(word, "/proc/");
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

bool aqi_anonymise(aqi_machine *machine)
{
    original *originals = calloc(machine->sightings.count + 1, sizeof *originals);
    if (!originals)
        return false;
    *machine->host = '\0';
    replace_ids(machine, originals);
    for (size_t i = 0; i < machine->installed.count; i++)
        drop_folders(machine->installed.items[i].library);
    for (size_t i = 0; i < machine->reports.count; i++) {
        aqi_report *report = &machine->reports.items[i];
        drop_folders(report->driver);
        drop_folders(report->library);
        drop_folders(report->loaded);
        drop_folders(report->layer);
        drop_folders_in_message(report->detail, sizeof report->detail);
    }
    bool had_memory = replace_ids_in_variables(machine, originals);
    free(originals);
    return had_memory;
}
