#include "cli/status.h"

#include <stdio.h>
#include <stdlib.h>

int exit_status_of(aqi_result result)
{
    must_succeed(result != AQI_RESULT_NO_MEMORY);
    switch (result) {
    case AQI_RESULT_YES: return EXIT_TRUE;
    case AQI_RESULT_NO: return EXIT_FALSE;
    case AQI_RESULT_UNKNOWN: return EXIT_CANNOT_TELL;
    case AQI_RESULT_FAULT: return EXIT_FAULT;
    default: return EXIT_USAGE;
    }
}

void must_succeed(bool had_memory)
{
    if (!had_memory) {
        fputs("archquery: out of memory\n", stderr);
        exit(EXIT_FAULT);
    }
}

void *must(void *memory)
{
    must_succeed(memory != NULL);
    return memory;
}

bool is_added(aqi_set *set, const void *key, size_t size)
{
    size_t count_before = aqi_set_count(set);
    must_succeed(aqi_set_add(set, key, size) != AQI_NONE);
    return aqi_set_count(set) > count_before;
}
