#include "binary/decompress.h"

#include "os/binding.h"

#include <stdlib.h>

enum {
    PIECE_SIZE = 32 << 10,

    ZSTD_LONGEST_FRAME_HEADER = 18,
    ZSTD_RESET_SESSION = 1,
    ZSTD_ERROR_NO_MEMORY = 64,

    ZLIB_OK = 0,
    ZLIB_STREAM_END = 1,
    ZLIB_NO_MEMORY = -4,
    ZLIB_NO_PROGRESS = -5
};

const aqi_magic aqi_zstd_magic = AQI_MAGIC("\x28\xb5\x2f\xfd");

/* ZSTD_inBuffer and ZSTD_outBuffer. */
typedef struct piece {
    void *bytes;
    size_t size, position;
} piece;

/* z_stream */
typedef struct zlib_stream {
    void *input;
    unsigned input_left;
    unsigned long input_total;
    void *output;
    unsigned output_left;
    unsigned long output_total;
    void *message, *state, *allocate, *release, *opaque;
    int data_type;
    unsigned long checksum, reserved;
} zlib_stream;

static struct {
    void *(*create)(void);
    size_t (*reset)(void *context, int what);
    size_t (*release)(void *context);
    size_t (*step)(void *context, piece *output, piece *input);
    unsigned long long (*frame_size)(const void *header, size_t size);
    int (*error_code)(size_t result);
} zstd;

static struct {
    int (*start)(zlib_stream *stream, const char *version, int stream_size);
    int (*step)(zlib_stream *stream, int flush);
    int (*end)(zlib_stream *stream);
} zlib;

static int (*lz4_decompress)(const char *input, char *output, int input_size, int output_size);

static const aqi_symbol zstd_symbols[] = {
    {"ZSTD_createDCtx", &zstd.create, AQI_REQUIRED},
    {"ZSTD_DCtx_reset", &zstd.reset, AQI_REQUIRED},
    {"ZSTD_freeDCtx", &zstd.release, AQI_REQUIRED},
    {"ZSTD_decompressStream", &zstd.step, AQI_REQUIRED},
    {"ZSTD_getFrameContentSize", &zstd.frame_size, AQI_REQUIRED},
    {"ZSTD_getErrorCode", &zstd.error_code, AQI_REQUIRED},
    {0},
};

static const aqi_symbol zlib_symbols[] = {
    {"inflateInit_", &zlib.start, AQI_REQUIRED},
    {"inflate", &zlib.step, AQI_REQUIRED},
    {"inflateEnd", &zlib.end, AQI_REQUIRED},
    {0},
};

static const aqi_symbol lz4_symbols[] = {{"LZ4_decompress_safe", &lz4_decompress, AQI_REQUIRED},
                                         {0}};

/* Where Homebrew, on either processor, and MacPorts put a library. */
#define MACOS_PACKAGE(file)                                                                        \
    "/opt/homebrew/lib/" file " /usr/local/lib/" file " /opt/local/lib/" file

static aqi_binding bindings[] = {
    [AQI_ZSTD] = {.files = AQI_PER_SYSTEM("libzstd.so.1", "libzstd.dll zstd.dll",
                                          MACOS_PACKAGE("libzstd.1.dylib"), "libzstd.so.1"),
                  .symbols = zstd_symbols},
    [AQI_ZLIB] = {.files = AQI_PER_SYSTEM("libz.so.1", "zlib1.dll zlib.dll",
                                          "/usr/lib/libz.1.dylib", "libz.so.6"),
                  .symbols = zlib_symbols},
    [AQI_LZ4_BLOCK] = {.files = AQI_PER_SYSTEM("liblz4.so.1", "liblz4.dll lz4.dll",
                                               MACOS_PACKAGE("liblz4.1.dylib"), "liblz4.so.1"),
                       .symbols = lz4_symbols},
};

bool aqi_can_decompress(aqi_method method)
{
    /* A file may have thousands of containers, and a search for a missing library is slow. */
    static atomic_bool is_missing[AQI_COUNT(bindings)];
    aqi_load_failure failure;
    if (atomic_load(&is_missing[method]))
        return false;
    if (aqi_bind_loading(&bindings[method], &failure) ||
        aqi_bind_from(&bindings[method], AQI_BESIDE_THE_PROGRAM, &failure))
        return true;
    atomic_store(&is_missing[method], true);
    return false;
}

const char *aqi_doubt_without(aqi_method method)
{
    return method == AQI_ZLIB ? "its GPU code cannot be decompressed; install zlib (libz)"
                              : "its GPU code cannot be decompressed; install libzstd";
}

uint64_t aqi_zstd_frame_size(aqi_span frame)
{
    char header[ZSTD_LONGEST_FRAME_HEADER];
    size_t length = (size_t)aqi_smaller(sizeof header, frame.size);
    if (!aqi_copy_span(aqi_span_in(frame, 0, length, frame.name), header))
        return 0;
    uint64_t size = zstd.frame_size(header, length);
    /* The two largest values stand for "not stated" and "no frame". */
    if (size >= UINT64_MAX - 1)
        aqi_refuse_as_corrupt(frame, "does not begin with a zstd frame that states its size");
    return aqi_is_reading(frame) ? size : 0;
}

typedef enum progress { GOES_ON, HAS_ENDED, IS_BROKEN, LACKS_MEMORY } progress;
typedef progress step_function(void *state, piece *output, piece *input);

static progress step_zstd(void *context, piece *output, piece *input)
{
    size_t result = zstd.step(context, output, input);
    if (zstd.error_code(result) == ZSTD_ERROR_NO_MEMORY)
        return LACKS_MEMORY;
    if (zstd.error_code(result))
        return IS_BROKEN;
    return result ? GOES_ON : HAS_ENDED;
}

static progress step_zlib(void *state, piece *output, piece *input)
{
    zlib_stream *stream = state;
    stream->input = (char *)input->bytes + input->position;
    stream->input_left = (unsigned)(input->size - input->position);
    stream->output = (char *)output->bytes + output->position;
    stream->output_left = (unsigned)(output->size - output->position);
    int result = zlib.step(stream, 0);
    input->position = input->size - stream->input_left;
    output->position = output->size - stream->output_left;
    switch (result) {
    case ZLIB_OK:
    case ZLIB_NO_PROGRESS: return GOES_ON;
    case ZLIB_STREAM_END: return HAS_ENDED;
    case ZLIB_NO_MEMORY: return LACKS_MEMORY;
    default: return IS_BROKEN;
    }
}

typedef struct stream {
    aqi_packed *packed;
    step_function *step;
    void *state;
    piece input;
    uint64_t given; /* how much of the span has been put into `input` */
    bool has_ended;
} stream;

/* Fills the output, unless the data ends first. */
static void pump(stream *s, piece *output)
{
    aqi_span span = s->packed->span;
    while (!s->has_ended && output->position < output->size && aqi_is_reading(span)) {
        if (s->input.position == s->input.size) {
            s->input.position = 0;
            s->input.size = (size_t)aqi_smaller(PIECE_SIZE, span.size - s->given);
            aqi_copy_span(aqi_span_in(span, s->given, s->input.size, span.name), s->input.bytes);
            s->given += s->input.size;
        }
        size_t before = output->position + s->input.position;
        progress made = aqi_is_reading(span) ? s->step(s->state, output, &s->input) : IS_BROKEN;
        s->has_ended = made == HAS_ENDED;
        aqi_had_memory(span, made != LACKS_MEMORY);
        if (made == IS_BROKEN)
            aqi_refuse_as_corrupt(span, "cannot be decompressed");
        if (made == GOES_ON && output->position + s->input.position == before)
            aqi_refuse(span, aqi_say("it is truncated or corrupt: %s ends too early", span.name));
    }
}

static void run_stream(aqi_packed *packed, step_function *step, void *state, void *bytes)
{
    char *pieces = malloc((size_t)2 * PIECE_SIZE);
    stream s = {.packed = packed, .step = step, .state = state, .input = {.bytes = pieces}};
    piece output = {bytes, (size_t)packed->wanted, 0};
    if (!aqi_had_memory(packed->span, pieces))
        return;
    pump(&s, &output);
    if (output.position < output.size)
        aqi_refuse_as_corrupt(packed->span, "is smaller than it says");
    while (packed->finds_end && !s.has_ended && aqi_spend(packed->span, PIECE_SIZE))
        pump(&s, &(piece){pieces + PIECE_SIZE, PIECE_SIZE, 0});
    packed->used = s.given - (s.input.size - s.input.position);
    free(pieces);
}

static void run_zstd(aqi_packed *packed, void *bytes)
{
    aqi_reader *reader = packed->span.reader;
    if (!reader->zstd)
        reader->zstd = zstd.create();
    if (!aqi_had_memory(packed->span, reader->zstd))
        return;
    zstd.reset(reader->zstd, ZSTD_RESET_SESSION);
    run_stream(packed, step_zstd, reader->zstd, bytes);
}

static void run_zlib(aqi_packed *packed, void *bytes)
{
    zlib_stream state = {0};
    if (!aqi_had_memory(packed->span, zlib.start(&state, "1", sizeof state) == ZLIB_OK))
        return;
    run_stream(packed, step_zlib, &state, bytes);
    zlib.end(&state);
}

static void run_lz4(const aqi_packed *packed, void *bytes)
{
    /* Data that does not compress grows by far less than this. */
    size_t size = (size_t)aqi_smaller(packed->span.size, 2 * packed->wanted + PIECE_SIZE);
    char *block = malloc(size + 1);
    if (aqi_had_memory(packed->span, block) &&
        aqi_copy_span(aqi_span_in(packed->span, 0, size, packed->span.name), block) &&
        lz4_decompress(block, bytes, (int)size, (int)packed->wanted) != (int)packed->wanted)
        aqi_refuse_as_corrupt(packed->span, "cannot be decompressed");
    free(block);
}

aqi_span aqi_decompress(aqi_packed *packed)
{
    aqi_span from = packed->span;
    aqi_span out = aqi_span_of_memory(from.reader, NULL, 0, from.name);
    if (packed->wanted > AQI_LARGEST_DECOMPRESSED)
        aqi_refuse(from, aqi_say("%s decompresses to more than the limit of %d MiB", from.name,
                                 AQI_LARGEST_DECOMPRESSED >> 20));
    if (!aqi_spend(from, packed->wanted))
        return out;
    void *bytes = malloc((size_t)packed->wanted + 1);
    out.memory = bytes;
    if (!aqi_had_memory(from, bytes))
        return out;
    switch (packed->method) {
    case AQI_ZSTD: run_zstd(packed, bytes); break;
    case AQI_ZLIB: run_zlib(packed, bytes); break;
    default: run_lz4(packed, bytes); break;
    }
    out.size = aqi_is_reading(from) ? packed->wanted : 0;
    return out;
}

void aqi_free_decompressed(aqi_span span)
{
    free((void *)span.memory);
}

void aqi_finish_decompressing(aqi_reader *reader)
{
    if (reader->zstd)
        zstd.release(reader->zstd);
}
