/* Small files in sysfs and procfs, and device nodes. */
#include "sources/kernel/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *aqi_find_line(const char *text, const char *key)
{
    size_t length = strlen(key);
    for (const char *line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (strncmp(line, key, length) == 0)
            return line + length + strspn(line + length, " \t");
    }
    return NULL;
}

void aqi_copy_line(char *to, size_t size, const char *text, const char *key)
{
    const char *value = aqi_find_line(text, key);
    if (value)
        aqi_copy_text(to, size, value, strcspn(value, "\n"));
}

static int64_t number_at(const char *text, int base)
{
    char *end;
    uint64_t number = text ? strtoull(text, &end, base) : 0;
    return text && end != text ? aqi_size_fact(number) : AQI_NONE;
}

int64_t aqi_line_number(const char *text, const char *key, int base)
{
    return number_at(aqi_find_line(text, key), base);
}

int64_t aqi_read_number(int folder, const char *path)
{
    char text[32];
    return aqi_read_text(folder, path, text, sizeof text) ? AQI_NONE : number_at(text, 0);
}

bool aqi_is_awake(int folder)
{
    char status[16];
    /* A kernel without runtime power management has no such file. */
    aqi_read_text(folder, "power/runtime_status", status, sizeof status);
    return !aqi_starts_with(status, "suspend");
}

void aqi_check_node(aqi_facts *facts, const char *path)
{
    if (facts->access && facts->access != AQI_ACCESS_OPEN)
        return;
    AQI_COPY(facts->node, path);
    /* access() passes through the device cgroup and, unlike open(), does not wake the GPU. */
    if (access(path, R_OK | W_OK) == 0)
        facts->access = AQI_ACCESS_OPEN;
    else if (errno == EACCES)
        facts->access = AQI_ACCESS_DENIED;
    else
        facts->access = errno == EPERM ? AQI_ACCESS_BLOCKED : AQI_ACCESS_MISSING;
}

void aqi_check_render_node(aqi_facts *facts, int64_t minor)
{
    char path[sizeof facts->node];
    snprintf(path, sizeof path, "/dev/dri/renderD%" PRId64, minor);
    aqi_check_node(facts, path);
}
