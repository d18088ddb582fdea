#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define READ_FLAGS (O_RDONLY | O_BINARY | O_NOINHERIT)
#define WITHOUT_WAITING 0
#else
#define READ_FLAGS (O_RDONLY | O_CLOEXEC)
#define WITHOUT_WAITING O_NONBLOCK /* for the writer of a named pipe */
#endif

enum { READ_SIZE = 1 << 16 };

aqi_file_kind aqi_file_kind_of(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return AQI_NO_FILE;
    if (S_ISDIR(about.st_mode))
        return AQI_FOLDER;
    return S_ISREG(about.st_mode) ? AQI_PLAIN_FILE : AQI_SPECIAL_FILE;
}

static int read_all(int descriptor, size_t limit, aqi_buffer *text)
{
    for (text->length = 0; text->length <= limit;) {
        if (!aqi_buffer_reserve(text, READ_SIZE))
            return ENOMEM;
        ssize_t length = read(descriptor, text->text + text->length, READ_SIZE);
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
        return read_all(STDIN_FILENO, limit, text);
    int descriptor = open(path, READ_FLAGS);
    if (descriptor < 0)
        return errno;
    int error = read_all(descriptor, limit, text);
    close(descriptor);
    return error;
}

int aqi_file_open(const char *path, aqi_file *file)
{
    struct stat about;
    file->descriptor = open(path, READ_FLAGS | WITHOUT_WAITING);
    if (file->descriptor < 0)
        return errno;
    if (fstat(file->descriptor, &about) == 0 && S_ISREG(about.st_mode)) {
        file->size = (uint64_t)about.st_size;
        return 0;
    }
    close(file->descriptor);
    return EINVAL;
}

static ssize_t read_some_at(int descriptor, uint64_t offset, void *bytes, size_t size)
{
#ifdef _WIN32
    return _lseeki64(descriptor, (int64_t)offset, SEEK_SET) < 0
               ? -1
               : read(descriptor, bytes, (unsigned)size);
#else
    return pread(descriptor, bytes, size, (off_t)offset);
#endif
}

int aqi_file_read_at(const aqi_file *file, uint64_t offset, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t length =
            read_some_at(file->descriptor, offset + done, (char *)bytes + done, size - done);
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
    close(file->descriptor);
}

aqi_folder *aqi_folder_open(const char *path)
{
    return (aqi_folder *)opendir(path);
}

const char *aqi_folder_next(aqi_folder *folder)
{
    const struct dirent *entry = readdir((DIR *)folder);
    return entry ? entry->d_name : NULL;
}

void aqi_folder_close(aqi_folder *folder)
{
    closedir((DIR *)folder);
}
