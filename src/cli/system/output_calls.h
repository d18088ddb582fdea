/* What output_posix.c needs beyond POSIX: output_calls_linux.c or output_calls_bsd.c. */
#ifndef AQI_OUTPUT_CALLS_H
#define AQI_OUTPUT_CALLS_H

#include <stdbool.h>
#include <sys/types.h>

/* Whether this real path is a folder whose entries stand for a process's open files. */
bool aqi_is_descriptor_folder(const char *path);
/* False if the draft's access list may still differ from the file's. */
bool aqi_copy_access_list(const char *path, int draft);
int aqi_reserve_space(int file, off_t size); /* 0 or an errno */

#endif
