#include "os/file_calls.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static aqi_file_kind kind_of(mode_t mode)
{
    if (S_ISDIR(mode))
        return AQI_FOLDER;
    return S_ISREG(mode) ? AQI_PLAIN_FILE : AQI_SPECIAL_FILE;
}

static aqi_file_status status_of(const struct stat *about)
{
    return (aqi_file_status){kind_of(about->st_mode), (uint64_t)about->st_dev,
                             (uint64_t)about->st_ino};
}

bool aqi_status_of_path(const char *path, aqi_file_status *status)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return false;
    *status = status_of(&about);
    return true;
}

bool aqi_status_of_entry(const char *path, aqi_file_status *status)
{
    struct stat about;
    if (lstat(path, &about) != 0)
        return false;
    *status = status_of(&about);
    return true;
}

int aqi_open_to_read(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

int aqi_open_without_waiting(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

bool aqi_size_of_plain_file(int descriptor, uint64_t *size)
{
    struct stat about;
    if (fstat(descriptor, &about) != 0 || !S_ISREG(about.st_mode))
        return false;
    *size = (uint64_t)about.st_size;
    return true;
}

int64_t aqi_read_some(int descriptor, void *bytes, size_t size)
{
    return read(descriptor, bytes, size);
}

int64_t aqi_read_some_at(int descriptor, uint64_t offset, void *bytes, size_t size)
{
    return pread(descriptor, bytes, size, (off_t)offset);
}

void aqi_close_descriptor(int descriptor)
{
    close(descriptor);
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
