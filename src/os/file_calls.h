/* The system's calls on files, for files.c and walk.c: file_calls_posix.c or file_calls_windows.c,
 * which also list folders. Each sets errno where it gives false or -1. */
#ifndef AQI_OS_FILE_CALLS_H
#define AQI_OS_FILE_CALLS_H

#include "os/files.h"

typedef struct aqi_file_status {
    aqi_file_kind kind;
    uint64_t device, inode; /* both are 0 on Windows */
} aqi_file_status;

bool aqi_status_of_path(const char *path, aqi_file_status *status);
bool aqi_status_of_entry(const char *path, aqi_file_status *status); /* a link is a special file */

int aqi_open_to_read(const char *path);
int aqi_open_without_waiting(const char *path);              /* for the writer of a named pipe */
bool aqi_size_of_plain_file(int descriptor, uint64_t *size); /* false for any other kind */
int64_t aqi_read_some(int descriptor, void *bytes, size_t size);
int64_t aqi_read_some_at(int descriptor, uint64_t offset, void *bytes, size_t size);
void aqi_close_descriptor(int descriptor);

#endif
