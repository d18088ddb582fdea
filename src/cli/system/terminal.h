/* What the system knows about a terminal: terminal_posix.c or terminal_windows.c. */
#ifndef AQI_TERMINAL_H
#define AQI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool aqi_is_terminal(FILE *stream);
/* The next two are only for a stream that is a terminal. */
size_t aqi_terminal_width(FILE *stream); /* 0 if the terminal does not say */
/* False if the terminal would show escape sequences instead of obeying them. */
bool aqi_terminal_enable_escapes(FILE *stream);

#endif
