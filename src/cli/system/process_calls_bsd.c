/* For macOS and FreeBSD, from POSIX's calls alone. */
#include "cli/system/process_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

/* Unlike a pipe's, the child's end of a socket can be read, which shows when the parent's closes.
 */
bool aqi_open_channel(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends))
        return false;
    if (ends[0] >= FD_SETSIZE) { /* aqi_poll could not wait for it */
        close(ends[0]);
        close(ends[1]);
        errno = EMFILE;
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

void aqi_poll(struct pollfd *channels, size_t count, const struct timespec *span,
              const sigset_t *mask)
{
    fd_set readable;
    FD_ZERO(&readable);
    for (size_t i = 0; i < count; i++)
        if (channels[i].fd >= 0)
            FD_SET(channels[i].fd, &readable);
    pselect(FD_SETSIZE, &readable, NULL, NULL, span, mask);
}

bool aqi_is_from_process(const siginfo_t *info)
{
    return info->si_pid != 0;
}

bool aqi_close_from(int descriptor)
{
    (void)descriptor;
    return false;
}

void aqi_die_with(pid_t parent)
{
    (void)parent;
}

/* A second process does the waiting, because a driver may hang the probe for good. The parent sends
 * nothing, so the read ends only when the parent has gone or has finished with the probe. */
void aqi_die_with_channel(int channel)
{
    pid_t group = getpid();
    if (fork() != 0)
        return;
    char byte;
    while (read(channel, &byte, 1) < 0 && errno == EINTR)
        continue;
    kill(-group, SIGKILL);
    _exit(0);
}
