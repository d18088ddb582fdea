/* Libraries, small files and the environment: os_windows.c, or os_posix.c with the system's
 * loader_*.c and host_*.c. */
#ifndef AQI_OS_H
#define AQI_OS_H

#include "util/text.h"

/* AQI_PER_SYSTEM picks one of its arguments. */
#if defined(_WIN32)
#define AQI_PER_SYSTEM(on_linux, on_windows, on_macos, on_freebsd) on_windows
#elif defined(__APPLE__)
#define AQI_PER_SYSTEM(on_linux, on_windows, on_macos, on_freebsd) on_macos
#elif defined(__FreeBSD__)
#define AQI_PER_SYSTEM(on_linux, on_windows, on_macos, on_freebsd) on_freebsd
#else
#define AQI_PER_SYSTEM(on_linux, on_windows, on_macos, on_freebsd) on_linux
#endif

#define AQI_SYSTEM AQI_PER_SYSTEM("linux", "windows", "macos", "freebsd")
#define AQI_LIBRARY(posix, windows) AQI_PER_SYSTEM(posix, windows, posix, posix)

typedef void (*aqi_function)(void);

typedef struct aqi_load_failure {
    bool missing; /* as opposed to present but broken */
    char message[256];
} aqi_load_failure;

/* These three keep the library mapped for good. */
void *aqi_library_load(const char *name, aqi_load_failure *failure);
/* The folder may start with $VARIABLE/, and may hold a *, whose last match is taken. On Windows it
 * can only be AQI_BESIDE_THE_PROGRAM, which elsewhere has nothing. */
#define AQI_BESIDE_THE_PROGRAM "$"
void *aqi_library_load_from(const char *folder, const char *name, aqi_load_failure *failure);
void *aqi_library_find(const char *name); /* only if the process has it already */
aqi_function aqi_library_symbol(void *library, const char *name);
/* The real path of the library that holds this function, or "". */
void aqi_library_path(aqi_function function, char path[AQI_PATH_SIZE]);

/* Calls `visit` with each "NAME=value". */
void aqi_each_variable(void (*visit)(void *context, const char *assignment), void *context);

/* Words about the host: "wsl", "dxg", "container", "tegra". */
void aqi_host_traits(char *words, size_t size);

/* What Linux changes each time that the host starts; elsewhere "". */
aqi_name aqi_boot_id(void);

/* Linux's MemTotal and MemAvailable in bytes. Where one is unknown, it is left as it was. */
void aqi_host_memory(int64_t *total, int64_t *available);

#ifndef _WIN32
/* NULL also in a privileged program, which does not trust its environment. */
const char *aqi_trusted_variable(const char *name);
/* Reads the start of a small file, without its trailing newline. Returns 0 or an errno. */
int aqi_read_text(int folder, const char *path, char *text, size_t size);
#endif

#endif
