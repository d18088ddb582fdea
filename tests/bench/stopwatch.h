/* Nanoseconds for each call, printed as "name<TAB>median". For C and C++. */
#ifndef STOPWATCH_H
#define STOPWATCH_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 21 };

static inline double thread_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static inline int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The asm uses each result and may change all memory, so no call can be hoisted or dropped. */
#define TIME(name, calls, expression)                                                              \
    do {                                                                                           \
        double times[ROUNDS];                                                                      \
        for (int round = 0; round < ROUNDS; round++) {                                             \
            double start = thread_nanoseconds();                                                   \
            for (unsigned i = 0; i < (calls); i++)                                                 \
                __asm__ volatile("" : : "r"((long)(expression)) : "memory");                       \
            times[round] = (thread_nanoseconds() - start) / (calls);                               \
        }                                                                                          \
        qsort(times, ROUNDS, sizeof *times, compare_doubles);                                      \
        printf("%s\t%g\n", name, times[ROUNDS / 2]);                                               \
    } while (0)

#endif
