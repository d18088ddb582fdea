#include "sources/binding.h"

#include <stdio.h>

/* Threads may bind at once. The lock guards only the copy, so that no loader's own lock is ever
 * taken under it. */
static void store_function(aqi_binding *binding, const aqi_symbol *symbol, aqi_function function)
{
    static atomic_flag copying = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&copying))
        continue;
    if (!atomic_load(&binding->ready)) {
        if (symbol->name)
            memcpy(symbol->function, &function, sizeof function);
        else
            atomic_store(&binding->ready, true);
    }
    atomic_flag_clear(&copying);
}

static bool resolve(aqi_binding *binding, void *library, aqi_load_failure *failure)
{
    const aqi_symbol *symbol = binding->symbols;
    for (; symbol->name; symbol++) {
        aqi_function function = aqi_library_symbol(library, symbol->name);
        if (!function && symbol->need == AQI_REQUIRED) {
            failure->missing = false;
            snprintf(failure->message, sizeof failure->message, "%s lacks %s", binding->file,
                     symbol->name);
            return false;
        }
        store_function(binding, symbol, function);
    }
    store_function(binding, symbol, NULL); /* the end of the list marks the binding as ready */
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
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ABSENT,
                             aqi_say("%s is not installed", binding->file).text);
    else
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ERROR, failure.message);
    return false;
}
