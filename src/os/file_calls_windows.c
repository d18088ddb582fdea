/* Only what Microsoft's C library has is used here. It lacks mingw-w64's unistd.h and dirent.h. */
#include "os/file_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

struct aqi_folder {
    HANDLE search; /* INVALID_HANDLE_VALUE for a folder with no entry at all */
    WIN32_FIND_DATAA entry;
    bool entry_is_unread;
};

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: return EACCES;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return ENOENT;
    default: return EIO;
    }
}

/* The C library's stat fails on a folder's name that ends with a slash. */
bool aqi_status_of_path(const char *path, aqi_file_status *status)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        errno = errno_of(GetLastError());
        return false;
    }
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    *status = (aqi_file_status){.kind = is_folder ? AQI_FOLDER : AQI_PLAIN_FILE};
    return true;
}

/* A link is taken for what it leads to. */
bool aqi_status_of_entry(const char *path, aqi_file_status *status)
{
    return aqi_status_of_path(path, status);
}

int aqi_open_to_read(const char *path)
{
    return _open(path, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

int aqi_open_without_waiting(const char *path)
{
    return aqi_open_to_read(path);
}

/* Microsoft's plain stat has only 32 bits for a size. */
bool aqi_size_of_plain_file(int descriptor, uint64_t *size)
{
    struct _stat64 about;
    if (_fstat64(descriptor, &about) != 0 || (about.st_mode & _S_IFMT) != _S_IFREG)
        return false;
    *size = (uint64_t)about.st_size;
    return true;
}

int64_t aqi_read_some(int descriptor, void *bytes, size_t size)
{
    return _read(descriptor, bytes, size < INT_MAX ? (unsigned)size : INT_MAX);
}

int64_t aqi_read_some_at(int descriptor, uint64_t offset, void *bytes, size_t size)
{
    if (_lseeki64(descriptor, (int64_t)offset, SEEK_SET) < 0)
        return -1;
    return aqi_read_some(descriptor, bytes, size);
}

void aqi_close_descriptor(int descriptor)
{
    _close(descriptor);
}

aqi_folder *aqi_folder_open(const char *path)
{
    aqi_folder *folder = malloc(sizeof *folder);
    if (!folder)
        return NULL;
    folder->search = FindFirstFileA(aqi_say("%s/*", path).text, &folder->entry);
    folder->entry_is_unread = folder->search != INVALID_HANDLE_VALUE;
    DWORD error = GetLastError();
    /* The root of a drive has no dot entries, so nothing is found in an empty one. */
    if (folder->entry_is_unread || error == ERROR_FILE_NOT_FOUND)
        return folder;
    free(folder);
    errno = errno_of(error);
    return NULL;
}

const char *aqi_folder_next(aqi_folder *folder)
{
    if (folder->search == INVALID_HANDLE_VALUE)
        return NULL;
    if (!folder->entry_is_unread && !FindNextFileA(folder->search, &folder->entry))
        return NULL;
    folder->entry_is_unread = false;
    return folder->entry.cFileName;
}

void aqi_folder_close(aqi_folder *folder)
{
    if (folder->search != INVALID_HANDLE_VALUE)
        FindClose(folder->search);
    free(folder);
}
