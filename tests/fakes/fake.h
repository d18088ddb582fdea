/* What the fake drivers share. Each copy of one reads `<its own file>.conf`: a line of key=value
 * settings for the driver, then a line for each device. Text has %XX escapes. */
#ifndef FAKE_H
#define FAKE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { FAKE_MAX_LINES = 600, FAKE_MAX_SETTINGS = 24 };

typedef struct fake {
    const void *dispatch; /* first, as OpenCL's loader demands */
    struct fake *parent;
    size_t count;
    const char *keys[FAKE_MAX_SETTINGS], *values[FAKE_MAX_SETTINGS];
} fake;

extern fake fake_lines[FAKE_MAX_LINES];
extern size_t fake_line_count;
#define DRIVER (&fake_lines[0])

const char *fake_text(const fake *f, const char *key); /* NULL if it is not set */
uint64_t fake_number(const fake *f, const char *key, uint64_t otherwise);
/* Fills the whole field, with no NUL, if the text is long enough. */
void fake_copy(const fake *f, const char *key, char *field, size_t size);
bool fake_uuid(const fake *f, void *bytes);
bool fake_pci(const fake *f, uint32_t fields[4]);
/* Logs the step and commits the fault that is set for it. True if the call is to fail. */
bool fake_step(const fake *f, const char *step);
/* The devices that a comma list of indices or UUIDs in that variable leaves, in the list's order.
 */
size_t fake_visible(const char *variable, fake **devices);

#endif
