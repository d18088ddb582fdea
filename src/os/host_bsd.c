/* What macOS and FreeBSD say about the host. */
#include "os/os.h"

#include <stdlib.h>
#include <unistd.h>

void aqi_host_traits(char *words, size_t size)
{
    aqi_copy_text(words, size, "", 0);
}

aqi_name aqi_boot_id(void)
{
    return (aqi_name){""};
}

/* Neither system has a figure like Linux's MemAvailable. */
void aqi_host_memory(int64_t *total,
                     int64_t *available) /* NOLINT(readability-non-const-parameter) */
{
    (void)total, (void)available;
}

const char *aqi_trusted_variable(const char *name)
{
    bool is_privileged = getuid() != geteuid() || getgid() != getegid();
    return is_privileged ? NULL : getenv(name);
}
