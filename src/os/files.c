#include "os/files.h"

#include "os/file_calls.h"

#include <errno.h>

enum { STANDARD_INPUT = 0, READ_SIZE = 1 << 16 };

aqi_file_kind aqi_file_kind_of(const char *path)
{
    aqi_file_status status;
    return aqi_status_of_path(path, &status) ? status.kind : AQI_NO_FILE;
}

static int read_all(int descriptor, size_t limit, aqi_buffer *text)
{
    for (text->length = 0; text->length <= limit;) {
        if (!aqi_buffer_reserve(text, READ_SIZE))
            return ENOMEM;
        int64_t length = aqi_read_some(descriptor, text->text + text->length, READ_SIZE);
        if (length < 0 && errno == EINTR)
            continue;
        if (length < 0)
            return errno;
        text->length += (size_t)length;
        text->text[text->length] = '\0';
        if (length == 0)
            return 0;
    }
    return EFBIG;
}

int aqi_file_read(const char *path, size_t limit, aqi_buffer *text)
{
    if (aqi_equal(path, "-"))
        return read_all(STANDARD_INPUT, limit, text);
    int descriptor = aqi_open_to_read(path);
    if (descriptor < 0)
        return errno;
    int error = read_all(descriptor, limit, text);
    aqi_close_descriptor(descriptor);
    return error;
}

int aqi_file_open(const char *path, aqi_file *file)
{
    file->descriptor = aqi_open_without_waiting(path);
    if (file->descriptor < 0)
        return errno;
    if (aqi_size_of_plain_file(file->descriptor, &file->size))
        return 0;
    aqi_close_descriptor(file->descriptor);
    return EINVAL;
}

int aqi_file_read_at(const aqi_file *file, uint64_t offset, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        int64_t length =
            aqi_read_some_at(file->descriptor, offset + done, (char *)bytes + done, size - done);
        if (length < 0 && errno == EINTR)
            continue;
        if (length <= 0)
            return length ? errno : EIO;
        done += (size_t)length;
    }
    return 0;
}

void aqi_file_close(const aqi_file *file)
{
    aqi_close_descriptor(file->descriptor);
}
