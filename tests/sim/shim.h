/* A preloaded library that stands in for the kernel's GPU drivers, under the vendors' real
 * runtimes. It answers from the sysfs that tests/simulated.py writes. No work ever runs. */
#ifndef SHIM_H
#define SHIM_H

#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>

#define POINTER(number) ((void *)(uintptr_t)(number)) /* NOLINT(performance-no-int-to-ptr) */
#define NODES "/sys/class/kfd/kfd/topology/nodes"

#pragma GCC visibility push(hidden)

extern pthread_mutex_t lock;

/* The number after `key` in a file, or 0. */
__attribute__((format(printf, 2, 3))) uint64_t number(const char *key, const char *format, ...);
void put_text(char *buffer, size_t *size, const char *text);

/* Each is called with the lock held, and gives 0 or an errno. Arguments have grown over the years,
 * so only a request's number is compared. */
int kfd_request(unsigned request, void *argument);
int amdgpu_request(unsigned minor, unsigned request, void *argument);
int intel_request(unsigned minor, unsigned request, void *argument);

#pragma GCC visibility pop

#endif
