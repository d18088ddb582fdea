#include "fake.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

fake fake_lines[FAKE_MAX_LINES];
size_t fake_line_count;
static char own_path[1024], settings[1 << 19];

const char *fake_text(const fake *f, const char *key)
{
    for (size_t i = 0; i < f->count; i++)
        if (strcmp(f->keys[i], key) == 0)
            return f->values[i];
    return NULL;
}

uint64_t fake_number(const fake *f, const char *key, uint64_t otherwise)
{
    const char *text = fake_text(f, key);
    return text ? strtoull(text, NULL, 0) : otherwise;
}

static unsigned char hex_pair(const char *text)
{
    return (unsigned char)strtoul((const char[]){text[0], text[1], 0}, NULL, 16);
}

void fake_copy(const fake *f, const char *key, char *field, size_t size)
{
    const char *text = fake_text(f, key);
    for (size_t i = 0; i < size; i++) {
        field[i] = (char)(!text ? 0 : *text == '%' ? hex_pair(text + 1) : *text);
        if (!field[i])
            return;
        text += *text == '%' ? 3 : 1;
    }
}

bool fake_uuid(const fake *f, void *bytes)
{
    const char *text = fake_text(f, "uuid");
    for (size_t i = 0; i < 16; i++)
        ((unsigned char *)bytes)[i] = text ? hex_pair(text + 2 * i) : 0;
    return text != NULL;
}

bool fake_pci(const fake *f, uint32_t fields[4])
{
    char *at = (char *)fake_text(f, "pci");
    for (size_t i = 0; at && i < 4; i++)
        fields[i] = (uint32_t)strtoul(i ? at + 1 : at, &at, 16);
    return at != NULL;
}

static void log_step(const char *step)
{
    char path[sizeof own_path + 8];
    snprintf(path, sizeof path, "%s.log", own_path);
    FILE *log = fopen(path, "a");
    if (log) {
        fprintf(log, "%s %d\n", step, (int)getpid());
        fclose(log);
    }
}

static void hang(void)
{
    for (;;)
        usleep(100000);
}

bool fake_step(const fake *f, const char *step)
{
    if (fake_text(DRIVER, "log"))
        log_step(step);
    const char *at = fake_text(f, "at"), *fault = fake_text(f, "fault");
    if (!at || strcmp(at, step) != 0)
        return false;
    if (strcmp(fault, "slow") == 0)
        usleep((useconds_t)fake_number(f, "ms", 200) * 1000);
#ifndef _WIN32
    if (strcmp(fault, "spawn") == 0 && fork() == 0) { /* a helper that holds every descriptor */
        log_step("helper");
        hang();
    }
#endif
    if (strcmp(fault, "hang") == 0 || strcmp(fault, "spawn") == 0)
        hang();
    if (strcmp(fault, "crash") == 0)
        raise(SIGSEGV);
    if (strcmp(fault, "terminate") == 0)
        raise(SIGTERM);
    if (strcmp(fault, "abort") == 0)
        abort();
    if (strcmp(fault, "exit") == 0)
        exit(0);
    if (strcmp(fault, "noise") == 0) {
        printf("noise\nend\n{\"");
        fprintf(stderr, "noise\n");
        fflush(stdout);
    }
    return strcmp(fault, "error") == 0;
}

/* The index of the device whose UUID follows GPU- or MIG-, or `count`. */
static size_t find_uuid(const char *entry, fake **devices, size_t count)
{
    char digits[40] = "";
    size_t index = 0;
    for (size_t i = strlen("GPU-"), used = 0; i < strcspn(entry, ",") && used < 32; i++)
        if (entry[i] != '-')
            digits[used++] = entry[i];
    while (index < count && !(fake_text(devices[index], "uuid") &&
                              strcmp(fake_text(devices[index], "uuid"), digits) == 0))
        index++;
    return index;
}

size_t fake_visible(const char *variable, fake **devices)
{
    fake *roots[FAKE_MAX_LINES];
    size_t root_count = 0, count = 0;
    for (fake *d = fake_lines + 1; d < fake_lines + fake_line_count; d++) {
        devices[root_count] = roots[root_count] = d;
        root_count += !d->parent;
    }
    const char *list = variable ? getenv(variable) : NULL;
    if (!list)
        return root_count;
    for (char *end; *list; list = end + (*end == ',')) {
        size_t index = strtoul(list, &end, 10);
        if (strncmp(list, "GPU-", 4) == 0 || strncmp(list, "MIG-", 4) == 0) {
            index = find_uuid(list, roots, root_count);
            end += strcspn(list, ",");
        }
        if (end == list || index >= root_count)
            break;
        devices[count++] = roots[index];
    }
    return count;
}

static void find_own_path(void)
{
#ifdef _WIN32
    HMODULE self;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, own_path, &self);
    GetModuleFileNameA(self, own_path, sizeof own_path);
#else
    Dl_info self;
    dladdr(own_path, &self);
    snprintf(own_path, sizeof own_path, "%s", self.dli_fname);
#endif
}

static void parse_line(char *line, fake *f)
{
    char *rest;
    for (char *key = strtok_r(line, " ", &rest); key; key = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(key, '=');
        *equals = '\0';
        f->keys[f->count] = key;
        f->values[f->count++] = equals + 1;
    }
    if (fake_text(f, "tile")) /* a sub-device of the root device above it */
        f->parent = f[-1].parent ? f[-1].parent : f - 1;
}

__attribute__((constructor)) static void load(void)
{
    char path[sizeof own_path + 8], *rest;
    find_own_path();
    snprintf(path, sizeof path, "%s.conf", own_path);
    FILE *file = fopen(path, "r");
    if (!file || !fread(settings, 1, sizeof settings - 1, file))
        abort();
    fclose(file);
    for (char *line = strtok_r(settings, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        parse_line(line, &fake_lines[fake_line_count++]);
    fake_step(DRIVER, "load");
}

__attribute__((destructor)) static void unload(void)
{
    fake_step(DRIVER, "unload");
}
