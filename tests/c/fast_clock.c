/* Preloaded, it makes each look at the clock seem to come 0.4 s after the one before. */
#include <time.h>

int clock_gettime(clockid_t clock, struct timespec *now)
{
    enum { STEP_IN_MS = 400, MS_IN_SECOND = 1000, NS_IN_MS = 1000000 };
    static long ms;
    (void)clock;
    ms += STEP_IN_MS;
    *now = (struct timespec){ms / MS_IN_SECOND, ms % MS_IN_SECOND * NS_IN_MS};
    return 0;
}
