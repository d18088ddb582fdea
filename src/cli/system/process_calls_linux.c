#include "cli/system/process_calls.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

bool aqi_open_channel(int ends[2])
{
    return pipe2(ends, O_CLOEXEC) == 0;
}

void aqi_poll(struct pollfd *channels, size_t count, const struct timespec *span,
              const sigset_t *mask)
{
    ppoll(channels, count, span, mask);
}

bool aqi_is_from_process(const siginfo_t *info)
{
    return info->si_code <= 0;
}

bool aqi_close_from(int descriptor)
{
#ifdef SYS_close_range
    return syscall(SYS_close_range, descriptor, ~0U, 0) == 0;
#else
    (void)descriptor;
    return false;
#endif
}

void aqi_die_with(pid_t parent)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(1);
}

void aqi_die_with_channel(int channel)
{
    (void)channel;
}
