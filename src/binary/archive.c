/* The `ar` format: static libraries, and Intel's binaries for several GPUs. */
#include "binary/binary.h"
#include "binary/formats.h"

#include <stdlib.h>

enum { HEADER_SIZE = 60, NAME_SIZE = 16, SIZE_OFFSET = 48, SIZE_DIGITS = 10, END_OFFSET = 58 };

static const aqi_magic usual_magic = AQI_MAGIC("!<arch>\n"), thin_magic = AQI_MAGIC("!<thin>\n"),
                       header_end = AQI_MAGIC("`\n");

#define SYMBOLS "/"
#define LONG_NAMES "//"
#define BSD_NAME "#1/"

typedef struct members {
    aqi_span file, long_names;
    uint64_t next;
    bool is_thin;
    /* The current one. In a thin archive it has no bytes, and its name is a path. */
    char name[AQI_PATH_SIZE];
    aqi_span bytes;
} members;

static members members_of(aqi_span file)
{
    return (members){.file = file,
                     .long_names = aqi_span_in(file, 0, 0, "the archive's names"),
                     .next = usual_magic.size,
                     .is_thin = aqi_begins_with(file, thin_magic)};
}

static uint64_t size_in(aqi_span header)
{
    char digits[SIZE_DIGITS + 1];
    AQI_TEXT_AT(header, SIZE_OFFSET, digits);
    if (!aqi_has_at(header, END_OFFSET, header_end) || !strspn(digits, AQI_DIGITS))
        aqi_refuse_as_corrupt(header, "is malformed");
    return strtoull(digits, NULL, 10);
}

/* A cut between two members shows only in the index of symbols, which points at each member. */
static void check_index(const members *m)
{
    enum { WORD = 4, BYTE_BITS = 8 };
    uint64_t count = 0, last = 0;
    for (size_t i = 0; i < WORD; i++)
        count = count << BYTE_BITS | aqi_number_at(m->bytes, i, 1);
    for (size_t i = 0; count && i < WORD; i++)
        last = last << BYTE_BITS | aqi_number_at(m->bytes, count * WORD + i, 1);
    aqi_span_in(m->file, last, count ? HEADER_SIZE : 0, "a member of the archive");
}

static void resolve_name(members *m)
{
    const char *rest = m->name;
    if (aqi_skip(&rest, BSD_NAME)) {
        m->bytes = aqi_span_from(m->bytes, strtoull(rest, NULL, 10), m->bytes.name);
        return;
    }
    if (aqi_skip(&rest, "/"))
        AQI_TEXT_AT(m->long_names, strtoull(rest, NULL, 10), m->name);
    size_t length = aqi_trimmed_length(m->name, strcspn(m->name, "\n"));
    if (length && m->name[length - 1] == '/')
        length--;
    m->name[length] = '\0';
}

static bool next_member(members *m)
{
    while (m->next < m->file.size && aqi_is_reading(m->file)) {
        aqi_span header = aqi_span_in(m->file, m->next, HEADER_SIZE, "a header in the archive");
        bool is_first = m->next == usual_magic.size;
        uint64_t size = size_in(header);
        AQI_TEXT_AT(aqi_span_in(header, 0, NAME_SIZE, header.name), 0, m->name);
        m->name[aqi_trimmed_length(m->name, strlen(m->name))] = '\0';
        bool is_a_table = *m->name == '/' && !strspn(m->name + 1, AQI_DIGITS);
        m->bytes = aqi_span_in(m->file, m->next + HEADER_SIZE, m->is_thin && !is_a_table ? 0 : size,
                               "a member of the archive");
        m->next += HEADER_SIZE + aqi_rounded_up(m->bytes.size, 2);
        if (aqi_equal(m->name, LONG_NAMES))
            m->long_names = m->bytes;
        if (aqi_equal(m->name, SYMBOLS) && is_first && m->bytes.size)
            check_index(m);
        if (!is_a_table) {
            resolve_name(m);
            return aqi_is_reading(m->file);
        }
    }
    return false;
}

bool aqi_is_archive(aqi_span file)
{
    return aqi_begins_with(file, usual_magic) || aqi_begins_with(file, thin_magic);
}

/* Its members are named from the archive's own folder. */
static void read_thin_member(const members *m)
{
    aqi_reader *reader = m->file.reader;
    const char *archive = reader->path;
    aqi_buffer path = {0};
    if (!archive || reader->depth > 1) {
        aqi_refuse_as_corrupt(m->file, "is a thin archive inside another archive");
        return;
    }
    int folder_length = *m->name == '/' ? 0 : (int)(aqi_file_name(archive) - archive);
    aqi_buffer_print(&path, "%.*s%s", folder_length, archive, m->name);
    if (aqi_had_memory(m->file, !path.out_of_memory))
        aqi_read_path(reader, path.text);
    aqi_buffer_free(&path);
}

void aqi_read_static_library(aqi_span file)
{
    for (members m = members_of(file); next_member(&m);) {
        if (m.is_thin)
            read_thin_member(&m);
        else
            aqi_read_file(m.bytes);
        if (!aqi_is_reading(file))
            file.reader->problem = aqi_say("member %s: %s", m.name, file.reader->problem.text);
    }
}

/* ocloc names a member for its pointer size and its GPU, as in 64.12.60.7 or 64.dg2. */
static const char *gpu_in_name(const char *name)
{
    return aqi_skip(&name, "64.") || aqi_skip(&name, "32.") ? name : NULL;
}

#define PADDING "pad_"
#define SHARED_SPIRV "generic_ir"

bool aqi_is_intel_archive(aqi_span file)
{
    if (!aqi_begins_with(file, usual_magic))
        return false;
    for (members m = members_of(file); next_member(&m);) {
        /* An object in a static library may have such a name too, but then with its ending. */
        if (strstr(m.name, ".o"))
            return false;
        if (!aqi_starts_with(m.name, PADDING))
            return gpu_in_name(m.name) || aqi_equal(m.name, SHARED_SPIRV);
    }
    return false;
}

void aqi_add_intel_archive(aqi_span file, aqi_draft *draft)
{
    for (members m = members_of(file); next_member(&m);) {
        const char *gpu = gpu_in_name(m.name);
        if (!gpu && !aqi_equal(m.name, SHARED_SPIRV))
            continue;
        AQI_SET_TEXT(draft->context.member, gpu ? gpu : "");
        if (!aqi_add_device_code(m.bytes, draft))
            aqi_refuse_as_corrupt(m.bytes, "is no binary for an Intel GPU");
    }
    AQI_SET_TEXT(draft->context.member, "");
}
