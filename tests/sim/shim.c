/* A simulated node is a plain file with the sticky bit, whose size is its device number. So open(),
 * access() and permissions are the kernel's own. This makes it look like a character device, and
 * takes over ioctl() and mmap() on it. */
#include "shim.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

enum { DRM_MAJOR = 226 };

pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool disguise(struct stat *status)
{
    if (!S_ISREG(status->st_mode) || !(status->st_mode & S_ISVTX))
        return false;
    status->st_mode = S_IFCHR | (status->st_mode & 0777);
    status->st_rdev = makedev(status->st_size >> 8, status->st_size & 255);
    status->st_size = 0;
    return true;
}

/* The device number of a simulated node, or 0. */
static dev_t node_of(int fd)
{
    struct stat status;
    return fd >= 0 && !syscall(SYS_fstat, fd, &status) && disguise(&status) ? status.st_rdev : 0;
}

static int disguised(long result, void *status)
{
    if (result == 0)
        disguise(status);
    return (int)result;
}

/* On 64-bit Linux these all take the kernel's own struct. */
/* NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name):
 * these replace glibc's functions */
int fstat(int fd, struct stat *s)
{
    return disguised(syscall(SYS_fstat, fd, s), s);
}
int fstat64(int fd, struct stat64 *s)
{
    return fstat(fd, (struct stat *)s);
}
int __fxstat(int v, int fd, struct stat *s)
{
    return (void)v, fstat(fd, s);
}
int __fxstat64(int v, int fd, struct stat *s)
{
    return (void)v, fstat(fd, s);
}
int stat(const char *p, struct stat *s)
{
    return disguised(syscall(SYS_newfstatat, AT_FDCWD, p, s, 0), s);
}
int stat64(const char *p, struct stat64 *s)
{
    return stat(p, (struct stat *)s);
}
int __xstat(int v, const char *p, struct stat *s)
{
    return (void)v, stat(p, s);
}
int __xstat64(int v, const char *p, struct stat *s)
{
    return (void)v, stat(p, s);
}

/* Whatever is mapped from a node is fresh zero pages. */
void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset)
{
    if (!(flags & MAP_ANONYMOUS) && node_of(fd)) {
        flags = (flags & MAP_FIXED) | MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
        fd = -1;
        offset = 0;
    }
    return POINTER(syscall(SYS_mmap, address, size, protection, flags, fd, offset));
}
void *mmap64(void *, size_t, int, int, int, off64_t) __attribute__((alias("mmap")));
/* NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */

uint64_t number(const char *key, const char *format, ...)
{
    char path[256], line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    uint64_t value = 0;
    FILE *file = fopen(path, "re");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0) {
            value = strtoull(line + strlen(key), NULL, 0);
            break;
        }
    if (file)
        fclose(file);
    return value;
}

void put_text(char *buffer, size_t *size, const char *text)
{
    if (buffer) /* the kernel writes no terminator either */
        memcpy(buffer, text, strnlen(text, *size));
    *size = strlen(text);
}

static int answer(dev_t node, unsigned request, void *argument)
{
    if (major(node) != DRM_MAJOR)
        return kfd_request(request, argument);
    bool is_intel = number("", "/sys/dev/char/226:%u/device/vendor", minor(node)) == 0x8086;
    return (is_intel ? intel_request : amdgpu_request)(minor(node), request, argument);
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    dev_t node = node_of(fd);
    if (!node)
        return (int)syscall(SYS_ioctl, fd, request, argument);

    pthread_mutex_lock(&lock);
    int error = answer(node, request, argument);
    pthread_mutex_unlock(&lock);
    if (error)
        errno = error;
    return error ? -1 : 0;
}
