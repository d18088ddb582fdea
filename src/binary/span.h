/* Checked access to the bytes of a file, or of what was decompressed from it.
 *
 * Every offset and size in a file is untrusted. An access outside a span records a failure and
 * gives zeros, and so does every later access. A reader therefore checks only in its loops, with
 * aqi_is_reading. */
#ifndef AQI_BINARY_SPAN_H
#define AQI_BINARY_SPAN_H

#include "os/files.h"
#include "targets/code.h"

enum { AQI_WINDOW_SIZE = 4096, AQI_WINDOW_COUNT = 4 };

/* A file, with the last few pieces that were read from it. */
typedef struct aqi_input {
    aqi_file file;
    struct aqi_window {
        uint64_t start, size, last_use;
        uint8_t bytes[AQI_WINDOW_SIZE];
    } windows[AQI_WINDOW_COUNT];
    uint64_t uses;
} aqi_input;

/* The reading of one file. */
typedef struct aqi_reader {
    aqi_code *code;
    const char *path; /* NULL for a file in memory */
    aqi_result result;
    aqi_sentence problem;
    uint64_t allowance; /* the bytes that may still be read or decompressed */
    unsigned depth;     /* of containers inside each other */
    bool is_in_folder;  /* the user did not name it */
    bool is_packed;     /* it was refused as an archive that we do not read */
    void *zstd;         /* decompress.c's context */
    /* fatbin.c's notes on the lists of entries that have come with kernels. */
    aqi_set fatbins_with_kernels;
    AQI_ARRAY(uint32_t) their_toolkits;
} aqi_reader;

typedef struct aqi_span {
    aqi_reader *reader;
    aqi_input *input; /* NULL if the bytes are in memory */
    const uint8_t *memory;
    uint64_t start, size;
    const char *name; /* for messages, as in "a fatbin" */
} aqi_span;

/* A little-endian number in a header. */
typedef struct aqi_slot {
    uint8_t offset, width;
} aqi_slot;

/* Bytes to look for, made from a string literal. */
typedef struct aqi_magic {
    const char *bytes;
    size_t size;
} aqi_magic;

#define AQI_MAGIC(literal)                                                                         \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static inline bool aqi_is_reading(aqi_span span)
{
    return span.reader->result == AQI_RESULT_YES;
}

/* Only the first failure is kept. */
void aqi_refuse(aqi_span span, aqi_sentence problem);
void aqi_refuse_as_corrupt(aqi_span span, const char *flaw); /* the flaw follows the span's name */

static inline bool aqi_had_memory(aqi_span span, bool had_memory)
{
    if (!had_memory && aqi_is_reading(span))
        span.reader->result = AQI_RESULT_NO_MEMORY;
    return had_memory;
}

/* Takes from the allowance, which bounds the time that any file can take. */
bool aqi_spend(aqi_span span, uint64_t bytes);
void aqi_allow_for_file(aqi_reader *reader, uint64_t size);

aqi_span aqi_span_of_memory(aqi_reader *reader, const void *bytes, size_t size, const char *name);
aqi_span aqi_span_in(aqi_span outer, uint64_t offset, uint64_t size, const char *name);
aqi_span aqi_span_from(aqi_span outer, uint64_t offset, const char *name); /* to the end */
aqi_span aqi_table_in(aqi_span outer, uint64_t offset, uint64_t count, uint64_t item_size,
                      const char *name);

static inline bool aqi_span_holds(aqi_span span, uint64_t offset, uint64_t size)
{
    return offset <= span.size && size <= span.size - offset;
}

uint64_t aqi_number_at(aqi_span span, uint64_t offset, size_t width);

static inline uint64_t aqi_get(aqi_span span, aqi_slot slot)
{
    return aqi_number_at(span, slot.offset, slot.width);
}

/* The text up to a NUL, the span's end or the size of `text`, which is at most a window's. */
void aqi_text_at(aqi_span span, uint64_t offset, char *text, size_t size);
#define AQI_TEXT_AT(span, offset, array) aqi_text_at(span, offset, array, sizeof(array))
bool aqi_copy_span(aqi_span span, void *bytes);

/* These are no failure where the span is too short. A search gives the span's size for "nowhere".
 */
bool aqi_has_at(aqi_span span, uint64_t offset, aqi_magic magic);
uint64_t aqi_skip_zeros(aqi_span span, uint64_t offset);
uint64_t aqi_find(aqi_span span, uint64_t offset, aqi_magic magic);
/* Calls `visit` at each place where the magic is. That gives how many bytes to pass over, at
 * least 1.
 */
typedef uint64_t aqi_visit_match(void *context, aqi_span from_there);
void aqi_each_match(aqi_span span, aqi_magic magic, aqi_visit_match *visit, void *context);

static inline bool aqi_begins_with(aqi_span span, aqi_magic magic)
{
    return aqi_has_at(span, 0, magic);
}

static inline uint64_t aqi_smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t aqi_rounded_up(uint64_t size, uint64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

#endif
