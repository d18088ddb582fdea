/* Decompression by the system's libraries, which are opened when a file needs them. */
#ifndef AQI_BINARY_DECOMPRESS_H
#define AQI_BINARY_DECOMPRESS_H

#include "binary/span.h"

typedef enum aqi_method { AQI_ZSTD, AQI_ZLIB, AQI_LZ4_BLOCK } aqi_method;

enum { AQI_LARGEST_DECOMPRESSED = 256 << 20 };

extern const aqi_magic aqi_zstd_magic;

/* A request for the first `wanted` bytes of what the span decompresses to. */
typedef struct aqi_packed {
    aqi_span span;
    aqi_method method;
    uint64_t wanted; /* all of it, for LZ4 */
    bool finds_end;  /* the rest is decompressed too, and thrown away, to learn `used` */
    uint64_t used;   /* how much of the span the data takes */
} aqi_packed;

/* Whether the method's library is installed. */
bool aqi_can_decompress(aqi_method method);
const char *aqi_doubt_without(aqi_method method); /* for aqi_code's `doubt` */
uint64_t aqi_zstd_frame_size(aqi_span frame);
/* The span is empty after a failure. Either way, pass it to aqi_free_decompressed. */
aqi_span aqi_decompress(aqi_packed *packed);
void aqi_free_decompressed(aqi_span span);
void aqi_finish_decompressing(aqi_reader *reader);

#endif
