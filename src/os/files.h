/* Whole files and folders. */
#ifndef AQI_OS_FILES_H
#define AQI_OS_FILES_H

#include "util/buffer.h"

typedef enum aqi_file_kind {
    AQI_NO_FILE,
    AQI_PLAIN_FILE,
    AQI_FOLDER,
    AQI_SPECIAL_FILE
} aqi_file_kind;

aqi_file_kind aqi_file_kind_of(const char *path);
/* Replaces the buffer's text with the file's; "-" is standard input. Gives 0 or an errno, which is
 * EFBIG for a file of more than `limit` bytes. */
int aqi_file_read(const char *path, size_t limit, aqi_buffer *text);

/* A regular file that is read in pieces. */
typedef struct aqi_file {
    int descriptor;
    uint64_t size;
} aqi_file;

/* Both give 0 or an errno: EINVAL for a file that is not regular, and EIO for one that has shrunk.
 */
int aqi_file_open(const char *path, aqi_file *file);
int aqi_file_read_at(const aqi_file *file, uint64_t offset, void *bytes, size_t size);
void aqi_file_close(const aqi_file *file);

typedef struct aqi_folder aqi_folder;

aqi_folder *aqi_folder_open(const char *path);   /* NULL, with errno set, if it cannot be read */
const char *aqi_folder_next(aqi_folder *folder); /* a file's name, or NULL at the end */
void aqi_folder_close(aqi_folder *folder);

#endif
