/* The regular files under a folder. */
#ifndef AQI_OS_WALK_H
#define AQI_OS_WALK_H

#include "util/text.h"

enum { AQI_DEEPEST_FOLDER = 64 };

/* `error` is 0 for a file. Otherwise it is why the path cannot be searched: ELOOP past the deepest
 * folder. Give false to stop. */
typedef bool aqi_visit_file(void *context, const char *path, int error);

/* Visits each file once, in the order of the names. Links to files are followed, and links to
 * folders are not. False if it was stopped, or memory ran out. */
bool aqi_walk_folder(const char *folder, aqi_visit_file *visit, void *context);

#endif
