/* Reads the GPU code in files. It never loads or runs them. */
#ifndef AQI_BINARY_BINARY_H
#define AQI_BINARY_BINARY_H

#include "binary/span.h"

/* Both give YES, also for a file without GPU code; BAD_INPUT with a problem; or NO_MEMORY. */
aqi_result aqi_read_binary(const char *path, aqi_code *code, aqi_sentence *problem);
aqi_result aqi_read_binary_in_memory(const void *bytes, size_t size, aqi_code *code,
                                     aqi_sentence *problem);
/* For a member of a thin archive. */
void aqi_read_path(aqi_reader *reader, const char *path);

typedef struct aqi_binary {
    char *path;
    char *problem; /* NULL if it was read */
    aqi_code code;
} aqi_binary;

/* {0} is empty. */
typedef struct aqi_binaries {
    AQI_ARRAY(aqi_binary) each;
    size_t packed_count; /* the archives in folders, such as wheels, that were not searched */
    aqi_sentence first_packed;
    /* It is called before each file is read, and may be NULL. */
    void (*on_progress)(size_t files_read);
    size_t files_read;
} aqi_binaries;

/* Adds the file, or those under the folder that have GPU code or a problem. False when out of
 * memory. */
bool aqi_add_binaries(aqi_binaries *binaries, const char *path);
aqi_binary *aqi_add_empty_binary(aqi_binaries *binaries, const char *path); /* or NULL */
void aqi_binaries_free(aqi_binaries *binaries);

#endif
