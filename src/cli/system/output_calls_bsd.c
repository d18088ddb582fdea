/* For macOS and FreeBSD, from POSIX's calls alone. */
#include "cli/system/output_calls.h"

#include "util/text.h"

bool aqi_is_descriptor_folder(const char *path)
{
    return aqi_equal(path, "/dev/fd");
}

/* POSIX has no call for access lists. The file is overwritten instead, and so keeps its own. */
bool aqi_copy_access_list(const char *path, int draft)
{
    (void)path, (void)draft;
    return false;
}

/* APFS and ZFS write each change to new blocks, so no space can be set aside. */
int aqi_reserve_space(int file, off_t size)
{
    (void)file, (void)size;
    return 0;
}
