/* Standard output into a file that is replaced in one step: output_posix.c or output_windows.c. */
#ifndef AQI_OUTPUT_H
#define AQI_OUTPUT_H

#include <stdbool.h>

/* Makes "\n" one byte on every system. */
void aqi_output_prepare(void);
/* Both give 0 or an errno. */
int aqi_output_redirect(const char *path);
/* Closes standard output. The file is put in place if `keep`, and else stays as it was. */
int aqi_output_close(bool keep);

#endif
