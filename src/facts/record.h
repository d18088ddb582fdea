/* The record format: a machine's raw facts as text. docs/records.md describes it. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "cli/base.h"

#define RECORD_MAGIC "archquery-record"
enum {
    RECORD_VERSION = 1,
    RECORD_MAX_BYTES = 16 << 20,
    RECORD_MAX_DEVICES = 8192,
    RECORD_MAX_SOURCES = 256,
    RECORD_MAX_NOTES = 1024,
    RECORD_MAX_NOTE_BYTES = 16384
};

/* fields.c */
typedef enum field_owner { OF_MACHINE, OF_REPORT, OF_DEVICE } field_owner;

typedef enum field_kind {
    FIELD_TEXT,
    FIELD_DECIMAL,
    FIELD_HEX,
    FIELD_WORD, /* one of `words` */
    FIELD_ADDRESS,
    FIELD_UUID,
    FIELD_NOTE, /* may repeat; `offset` is its aqi_note_kind */
    /* These give the record its structure. */
    FIELD_SOURCE,
    FIELD_DEVICE,
    FIELD_AMEND,
    FIELD_END
} field_kind;

typedef struct field {
    const char *key;
    field_owner owner;
    field_kind kind;
    size_t offset;
    int64_t limit; /* a number's largest value, a text's size, or the number of words */
    const char *const *words;
} field;

extern const field record_fields[];
extern const size_t record_field_count;
extern const char *const state_names[AQI_STATE_COUNT];
extern const char *const step_names[AQI_STEP_COUNT];

/* write.c */
void record_write(aqi_buffer *out, const aqi_machine *machine);
void record_write_fields(aqi_buffer *out, field_owner owner, const void *object);
void record_write_line(aqi_buffer *out, const char *key, const char *text);

/* read.c. Both change `text`, which has a NUL after its `length` bytes. */
bool record_read(char *text, size_t length, aqi_machine *machine, aqi_sentence *problem);
/* What a child sent: lines that add to the machine's last report. It may stop anywhere. */
bool record_read_report(char *text, size_t length, aqi_machine *machine, aqi_sentence *problem);

/* files.c. Each complains about what it cannot read. */
typedef struct record_file {
    char *name; /* of the machine: the file's, without its extension */
    char *path;
    bool in_folder;
} record_file;

typedef struct record_set {
    record_file *files; /* sorted by name */
    size_t count;
    bool is_folder;
} record_set;

bool record_set_open(record_set *set, const char *path);
void record_set_free(record_set *set);
bool record_load(const record_file *file, aqi_machine *machine);

/* anonymise.c */
void record_anonymise(aqi_machine *machine);

#endif
