#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define READ_FLAGS (O_RDONLY | O_BINARY | O_NOINHERIT)
#else
#define READ_FLAGS (O_RDONLY | O_CLOEXEC)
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
