/* Files are read with pread, which unlike mmap cannot fault when a file shrinks. */
#include "binary/span.h"

#include <limits.h>
#include <stdlib.h>

enum {
    /* Real files take less than four times their size. */
    FIRST_ALLOWANCE = 512 << 20,
    ALLOWANCE_FOR_EACH_BYTE = 64,
    /* A small access takes about as long as the copying of this many bytes. */
    COST_OF_AN_ACCESS = 64,
    /* It fits the processor's cache. */
    CHUNK_SIZE = 128 << 10
};

void aqi_refuse(aqi_span span, aqi_sentence problem)
{
    if (!aqi_is_reading(span))
        return;
    span.reader->result = AQI_RESULT_BAD_INPUT;
    span.reader->problem = problem;
}

void aqi_refuse_as_corrupt(aqi_span span, const char *flaw)
{
    aqi_refuse(span, aqi_say("it is corrupt: %s %s", span.name, flaw));
}

void aqi_allow_for_file(aqi_reader *reader, uint64_t size)
{
    if (!reader->allowance)
        reader->allowance = FIRST_ALLOWANCE;
    reader->allowance += ALLOWANCE_FOR_EACH_BYTE * size;
}

bool aqi_spend(aqi_span span, uint64_t bytes)
{
    if (bytes < span.reader->allowance)
        span.reader->allowance -= bytes;
    else
        aqi_refuse(span, aqi_say("its parts overlap or decompress to more than the limit, which is "
                                 "%d MiB and %d times its size",
                                 FIRST_ALLOWANCE >> 20, ALLOWANCE_FOR_EACH_BYTE));
    return aqi_is_reading(span);
}

static bool check_range(aqi_span outer, uint64_t offset, uint64_t size, const char *name)
{
    if (aqi_is_reading(outer) && !aqi_span_holds(outer, offset, size))
        aqi_refuse(outer, aqi_say("it is truncated or corrupt: %s runs past the end of %s", name,
                                  outer.name));
    return aqi_is_reading(outer);
}

aqi_span aqi_span_of_memory(aqi_reader *reader, const void *bytes, size_t size, const char *name)
{
    return (aqi_span){.reader = reader, .memory = bytes, .size = size, .name = name};
}

aqi_span aqi_span_in(aqi_span outer, uint64_t offset, uint64_t size, const char *name)
{
    aqi_span inner = outer;
    inner.name = name;
    inner.size = 0;
    if (check_range(outer, offset, size, name)) {
        inner.start += offset;
        inner.size = size;
    }
    return inner;
}

aqi_span aqi_span_from(aqi_span outer, uint64_t offset, const char *name)
{
    return aqi_span_in(outer, offset, outer.size - aqi_smaller(offset, outer.size), name);
}

aqi_span aqi_table_in(aqi_span outer, uint64_t offset, uint64_t count, uint64_t item_size,
                      const char *name)
{
    bool overflows = item_size && count > UINT64_MAX / item_size;
    return aqi_span_in(outer, offset, overflows ? UINT64_MAX : count * item_size, name);
}

static bool read_file(aqi_span span, uint64_t position, void *bytes, size_t size)
{
    int error =
        aqi_spend(span, size) ? aqi_file_read_at(&span.input->file, position, bytes, size) : 0;
    if (error)
        aqi_refuse(span, aqi_say("%s", strerror(error)));
    return aqi_is_reading(span);
}

static const uint8_t *through_a_window(aqi_span span, uint64_t position, size_t size)
{
    aqi_input *input = span.input;
    struct aqi_window *oldest = input->windows;
    for (struct aqi_window *window = oldest; window < input->windows + AQI_WINDOW_COUNT; window++) {
        if (position >= window->start && position + size <= window->start + window->size) {
            window->last_use = ++input->uses;
            return window->bytes + (position - window->start);
        }
        if (window->last_use < oldest->last_use)
            oldest = window;
    }
    oldest->start = position;
    oldest->size = aqi_smaller(AQI_WINDOW_SIZE, input->file.size - position);
    oldest->last_use = ++input->uses;
    return read_file(span, position, oldest->bytes, (size_t)oldest->size) ? oldest->bytes : NULL;
}

/* At most a window's size. The bytes last until the next access. NULL after a failure. */
static const uint8_t *view(aqi_span span, uint64_t offset, size_t size)
{
    if (!check_range(span, offset, size, "a header") || !aqi_spend(span, COST_OF_AN_ACCESS))
        return NULL;
    if (span.input)
        return through_a_window(span, span.start + offset, size);
    return span.memory + span.start + offset;
}

uint64_t aqi_number_at(aqi_span span, uint64_t offset, size_t width)
{
    const uint8_t *bytes = view(span, offset, width);
    uint64_t number = 0;
    while (bytes && width--)
        number = number << CHAR_BIT | bytes[width];
    return number;
}

void aqi_text_at(aqi_span span, uint64_t offset, char *text, size_t size)
{
    *text = '\0';
    if (!check_range(span, offset, 0, "a name") || offset == span.size)
        return;
    size_t length = (size_t)aqi_smaller(size - 1, span.size - offset);
    const uint8_t *bytes = view(span, offset, length);
    if (bytes)
        aqi_copy_text(text, size, (const char *)bytes, length);
}

bool aqi_copy_span(aqi_span span, void *bytes)
{
    if (span.input)
        return read_file(span, span.start, bytes, (size_t)span.size);
    if (span.size && aqi_spend(span, span.size))
        memcpy(bytes, span.memory + span.start, (size_t)span.size);
    return aqi_is_reading(span);
}

bool aqi_has_at(aqi_span span, uint64_t offset, aqi_magic magic)
{
    const uint8_t *bytes =
        aqi_span_holds(span, offset, magic.size) ? view(span, offset, magic.size) : NULL;
    return bytes && memcmp(bytes, magic.bytes, magic.size) == 0;
}

uint64_t aqi_skip_zeros(aqi_span span, uint64_t offset)
{
    enum { STEP = 256 };
    while (offset < span.size) {
        size_t size = (size_t)aqi_smaller(STEP, span.size - offset);
        const uint8_t *bytes = view(span, offset, size);
        if (!bytes)
            break;
        for (size_t i = 0; i < size; i++)
            if (bytes[i])
                return offset + i;
        offset += size;
    }
    return span.size;
}

/* The place of the first match that starts at or after `from`, or `size`. It looks for the magic's
 * highest byte, since low ones are common in any data. */
static size_t find_in_memory(const char *bytes, size_t size, size_t from, aqi_magic magic)
{
    size_t rare = 0;
    for (size_t i = 1; i < magic.size; i++)
        if ((uint8_t)magic.bytes[i] > (uint8_t)magic.bytes[rare])
            rare = i;
    while (from + magic.size <= size) {
        const char *hit =
            memchr(bytes + from + rare, magic.bytes[rare], size - from - magic.size + 1);
        if (!hit)
            break;
        from = (size_t)(hit - bytes) - rare;
        if (bytes[from] == *magic.bytes && memcmp(bytes + from, magic.bytes, magic.size) == 0)
            return from;
        from++;
    }
    return size;
}

/* `visit` may search too, so each search has a chunk of its own. */
void aqi_each_match(aqi_span span, aqi_magic magic, aqi_visit_match *visit, void *context)
{
    if (!span.size || span.size < magic.size)
        return;
    char *chunk = malloc((size_t)aqi_smaller(CHUNK_SIZE, span.size));
    for (uint64_t offset = 0;
         aqi_had_memory(span, chunk) && aqi_span_holds(span, offset, magic.size);) {
        size_t size = (size_t)aqi_smaller(CHUNK_SIZE, span.size - offset);
        if (!aqi_copy_span(aqi_span_in(span, offset, size, span.name), chunk))
            break;
        uint64_t next = 0;
        while (next < size && aqi_is_reading(span)) {
            size_t found = find_in_memory(chunk, size, (size_t)next, magic);
            if (found == size)
                break;
            next = found + visit(context, aqi_span_from(span, offset + found, span.name));
        }
        /* The next chunk begins early enough for a match that this one has cut in two. */
        size_t searched = size - magic.size + 1;
        offset += next > searched ? next : searched;
    }
    free(chunk);
}

static uint64_t note_first_match(void *size_from_there, aqi_span from_there)
{
    *(uint64_t *)size_from_there = from_there.size;
    return from_there.size;
}

uint64_t aqi_find(aqi_span span, uint64_t offset, aqi_magic magic)
{
    uint64_t size_from_there = 0;
    aqi_each_match(aqi_span_from(span, offset, span.name), magic, note_first_match,
                   &size_from_there);
    return span.size - size_from_there;
}
