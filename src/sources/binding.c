#include "sources/sources.h"

#include <stdio.h>
#include <string.h>

static bool resolve(aqi_binding *binding, void *library, aqi_load_failure *failure)
{
    /* It guards only the copy, so no loader's own lock is ever taken under it. */
    static atomic_flag copying = ATOMIC_FLAG_INIT;
    aqi_function functions[AQI_MAX_ENTRY_POINTS];
    size_t count = 0;
    for (const char *next = binding->symbols; *next && count < AQI_MAX_ENTRY_POINTS; count++) {
        char symbol[64];
        size_t length = strcspn(next, " ");
        aqi_copy_text(symbol, sizeof symbol, next, length);
        next += length + (next[length] == ' ');
        functions[count] = aqi_library_symbol(library, symbol);
        if (!functions[count] && count < binding->required) {
            failure->missing = false;
            snprintf(failure->message, sizeof failure->message, "%s lacks %s", binding->file,
                     symbol);
            return false;
        }
    }
    while (atomic_flag_test_and_set(&copying))
        continue;
    if (!atomic_load(&binding->ready)) {
        memcpy(binding->functions, functions, count * sizeof *functions);
        atomic_store(&binding->ready, true);
    }
    atomic_flag_clear(&copying);
    return true;
}

bool aqi_bind_mapped(aqi_binding *binding)
{
    if (atomic_load(&binding->ready))
        return true;
    aqi_load_failure failure;
    void *library = aqi_library_find(binding->file);
    return library && resolve(binding, library, &failure);
}

bool aqi_bind_loading(aqi_binding *binding, aqi_load_failure *failure)
{
    if (atomic_load(&binding->ready))
        return true;
    void *library = aqi_library_load(binding->file, failure);
    return library && resolve(binding, library, failure);
}

bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink)
{
    aqi_load_failure failure;
    aqi_sink_step(sink, AQI_STEP_LOAD);
    if (aqi_bind_loading(binding, &failure))
        return true;
    if (failure.missing)
        snprintf(failure.message, sizeof failure.message, "%s is not installed", binding->file);
    sink->report.step = AQI_STEP_LOAD;
    aqi_sink_conclude(sink, failure.missing ? AQI_ABSENT : AQI_ERROR, failure.message);
    return false;
}
