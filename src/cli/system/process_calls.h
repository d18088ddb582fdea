/* What process_posix.c needs beyond POSIX: process_calls_linux.c or process_calls_bsd.c. */
#ifndef AQI_PROCESS_CALLS_H
#define AQI_PROCESS_CALLS_H

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

/* The parent reads ends[0], and its child writes ends[1]. An exec closes both. */
bool aqi_open_channel(int ends[2]);
/* Sleeps under this signal mask until a channel can be read, a signal comes or the time is up. */
void aqi_poll(struct pollfd *channels, size_t count, const struct timespec *span,
              const sigset_t *mask);
bool aqi_is_from_process(const siginfo_t *info); /* and not from the terminal */

/* The rest is for a child. */
/* False if the system has no call that closes them all at once. */
bool aqi_close_from(int descriptor);
/* Each system has one of these two ways to end a child whose parent was killed, and the other does
 * nothing. The second is only for a probe, which leads its process group and holds nothing else
 * open. */
void aqi_die_with(pid_t parent);
void aqi_die_with_channel(int channel);

#endif
