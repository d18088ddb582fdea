/* What Linux says about the host. */
#include "os/os.h"

#include "util/buffer.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

void aqi_host_traits(char *words, size_t size)
{
    char release[128];
    aqi_buffer traits = aqi_buffer_over(words, size);
    aqi_read_text(AT_FDCWD, "/proc/sys/kernel/osrelease", release, sizeof release);
    bool has_dxg = exists("/dev/dxg");
    if (has_dxg || strcasestr(release, "microsoft"))
        aqi_buffer_join(&traits, " ", "wsl");
    if (has_dxg)
        aqi_buffer_join(&traits, " ", "dxg");
    if (exists("/.dockerenv") || exists("/run/.containerenv") || exists("/.singularity.d"))
        aqi_buffer_join(&traits, " ", "container");
    if (exists("/etc/nv_tegra_release"))
        aqi_buffer_join(&traits, " ", "tegra");
}

aqi_name aqi_boot_id(void)
{
    aqi_name id;
    aqi_read_text(AT_FDCWD, "/proc/sys/kernel/random/boot_id", id.text, sizeof id.text);
    return id;
}

static void read_kibibytes(const char *text, const char *key, int64_t *bytes)
{
    enum { KIB = 1024 };
    const char *line = strstr(text, key);
    long long kibibytes = line ? strtoll(line + strlen(key), NULL, 10) : 0;
    if (kibibytes > 0 && kibibytes <= INT64_MAX / KIB)
        *bytes = kibibytes * KIB;
}

void aqi_host_memory(int64_t *total, int64_t *available)
{
    char first_lines[256];
    aqi_read_text(AT_FDCWD, "/proc/meminfo", first_lines, sizeof first_lines);
    read_kibibytes(first_lines, "MemTotal:", total);
    read_kibibytes(first_lines, "MemAvailable:", available);
}

const char *aqi_trusted_variable(const char *name)
{
    return secure_getenv(name);
}
