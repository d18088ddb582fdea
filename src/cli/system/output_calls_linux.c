#include "cli/system/output_calls.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/xattr.h>

#define ACCESS_LIST "system.posix_acl_access"

enum { LARGEST_ATTRIBUTE = 1 << 16 };

bool aqi_is_descriptor_folder(const char *path)
{
    return fnmatch("/proc/*/fd", path, 0) == 0;
}

/* The draft may have got a list from its folder that the old file does not have. */
bool aqi_copy_access_list(const char *path, int draft)
{
    char list[LARGEST_ATTRIBUTE];
    ssize_t size = getxattr(path, ACCESS_LIST, list, sizeof list);
    if (size >= 0)
        return fsetxattr(draft, ACCESS_LIST, list, (size_t)size, 0) == 0;
    fremovexattr(draft, ACCESS_LIST);
    return true;
}

int aqi_reserve_space(int file, off_t size)
{
    return posix_fallocate(file, 0, size);
}
