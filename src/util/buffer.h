/* Text that is built piece by piece. Adding never fails: look at `out_of_memory` at the end. */
#ifndef AQI_UTIL_BUFFER_H
#define AQI_UTIL_BUFFER_H

#include "util/text.h"

#include <stdarg.h>

/* {0} is an empty buffer that grows on the heap. */
typedef struct aqi_buffer {
    char *text; /* NULL until something is added */
    size_t length, capacity;
    bool is_fixed, out_of_memory;
} aqi_buffer;

/* A buffer in the caller's memory, which needs no freeing. As with snprintf, text that does not
 * fit is cut off and still counts in `length`. */
aqi_buffer aqi_buffer_over(char *memory, size_t size);
#define AQI_BUFFER_OVER(array) aqi_buffer_over(array, sizeof(array))

/* Makes room for `size` more bytes and a NUL. False if there is none. */
bool aqi_buffer_reserve(aqi_buffer *buffer, size_t size);
void aqi_buffer_add_past_capacity(aqi_buffer *buffer, const char *text, size_t length);

static inline void aqi_buffer_add(aqi_buffer *buffer, const char *text, size_t length)
{
    if (!buffer->text || buffer->length + length >= buffer->capacity) {
        aqi_buffer_add_past_capacity(buffer, text, length);
        return;
    }
    memcpy(buffer->text + buffer->length, text, length);
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
}

static inline void aqi_buffer_put(aqi_buffer *buffer, const char *text)
{
    aqi_buffer_add(buffer, text, strlen(text));
}

void aqi_buffer_print(aqi_buffer *buffer, const char *format, ...) AQI_PRINTF_LIKE(2);
void aqi_buffer_print_list(aqi_buffer *buffer, const char *format, va_list arguments);
/* Adds `separator` first, unless the buffer is empty. */
void aqi_buffer_join(aqi_buffer *buffer, const char *separator, const char *text);
const char *aqi_buffer_text(const aqi_buffer *buffer); /* never NULL */
void aqi_buffer_free(aqi_buffer *buffer);

#endif
