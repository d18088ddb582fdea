/* Records in files and folders. */
#ifndef AQI_FACTS_RECORD_FILES_H
#define AQI_FACTS_RECORD_FILES_H

#include "facts/record.h"

typedef struct aqi_record_file {
    char *name; /* of the machine: the file's name without its extension */
    char *path;
    bool is_in_folder;
} aqi_record_file;

/* One file, or the files of a folder, sorted by name. */
typedef struct aqi_record_set {
    AQI_ARRAY(aqi_record_file) files;
    bool is_folder;
} aqi_record_set;

/* These give YES, BAD_INPUT with a problem that names the path, or NO_MEMORY. */
aqi_result aqi_record_set_open(aqi_record_set *set, const char *path, aqi_sentence *problem);
/* The path "-" is standard input. The caller frees `scratch`, which can serve many calls. */
aqi_result aqi_record_load(const aqi_record_file *file, aqi_buffer *scratch, aqi_machine *machine,
                           aqi_sentence *problem);
void aqi_record_set_free(aqi_record_set *set);

#endif
