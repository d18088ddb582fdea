#include "util/buffer.h"

#include <stdio.h>
#include <stdlib.h>

aqi_buffer aqi_buffer_over(char *memory, size_t size)
{
    if (!memory || !size)
        return (aqi_buffer){.is_fixed = true};
    *memory = '\0';
    return (aqi_buffer){.text = memory, .capacity = size, .is_fixed = true};
}

/* With the byte for the NUL. */
static size_t room_in(const aqi_buffer *buffer)
{
    return buffer->capacity > buffer->length ? buffer->capacity - buffer->length : 0;
}

bool aqi_buffer_reserve(aqi_buffer *buffer, size_t size)
{
    if (buffer->text && size < room_in(buffer))
        return true;
    if (buffer->is_fixed)
        return false;
    size_t capacity = 2 * buffer->capacity + size + 1;
    char *grown = realloc(buffer->text, capacity);
    if (!grown) {
        buffer->out_of_memory = true;
        return false;
    }
    buffer->text = grown;
    buffer->capacity = capacity;
    return true;
}

void aqi_buffer_add_past_capacity(aqi_buffer *buffer, const char *text, size_t length)
{
    if (!aqi_buffer_reserve(buffer, length) && !buffer->is_fixed)
        return;
    size_t room = room_in(buffer);
    if (buffer->text && room) {
        size_t fitting = length < room ? length : room - 1;
        memcpy(buffer->text + buffer->length, text, fitting);
        buffer->text[buffer->length + fitting] = '\0';
    }
    buffer->length += length;
}

static size_t print_what_fits(aqi_buffer *buffer, const char *format, va_list arguments)
{
    size_t room = room_in(buffer);
    int length = vsnprintf(room ? buffer->text + buffer->length : NULL, room, format, arguments);
    return length > 0 ? (size_t)length : 0;
}

void aqi_buffer_print_list(aqi_buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t length = print_what_fits(buffer, format, arguments);
    if (length < room_in(buffer) || buffer->is_fixed)
        buffer->length += length;
    else if (aqi_buffer_reserve(buffer, length))
        buffer->length += print_what_fits(buffer, format, again);
    va_end(again);
}

void aqi_buffer_print(aqi_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    aqi_buffer_print_list(buffer, format, arguments);
    va_end(arguments);
}

void aqi_buffer_join(aqi_buffer *buffer, const char *separator, const char *text)
{
    if (buffer->length)
        aqi_buffer_put(buffer, separator);
    aqi_buffer_put(buffer, text);
}

const char *aqi_buffer_text(const aqi_buffer *buffer)
{
    return buffer->text && buffer->length ? buffer->text : "";
}

void aqi_buffer_free(aqi_buffer *buffer)
{
    free(buffer->text);
    *buffer = (aqi_buffer){0};
}
