#include "sources/binding.h"

#include "catalog/drivers.h"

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

static bool resolve(aqi_binding *binding, const char *file, void *library,
                    aqi_load_failure *failure)
{
    const aqi_symbol *symbol = binding->symbols;
    for (; symbol->name; symbol++) {
        aqi_function function = aqi_library_symbol(library, symbol->name);
        if (!function && symbol->need == AQI_REQUIRED) {
            failure->missing = false;
            snprintf(failure->message, sizeof failure->message, "%.200s lacks %s", file,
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
    for (aqi_items file = aqi_items_of(binding->files, " "); aqi_next_item(&file);) {
        aqi_load_failure failure;
        void *library = aqi_library_find(file.text);
        if (library)
            return resolve(binding, file.text, library, &failure);
    }
    return false;
}

/* The folder is NULL for the library path. A file that is there but broken ends the search. */
static bool bind_from(aqi_binding *binding, const char *folder, aqi_load_failure *failure)
{
    failure->missing = true;
    for (aqi_items file = aqi_items_of(binding->files, " ");
         failure->missing && aqi_next_item(&file);) {
        void *library = folder ? aqi_library_load_from(folder, file.text, failure)
                               : aqi_library_load(file.text, failure);
        if (library)
            return resolve(binding, file.text, library, failure);
    }
    return false;
}

bool aqi_bind_loading(aqi_binding *binding, aqi_load_failure *failure)
{
    /* A program that has one version of a library must not be given a second. */
    return aqi_bind_mapped(binding) || bind_from(binding, NULL, failure);
}

static bool bind_from_anywhere(aqi_binding *binding, const aqi_source *source,
                               aqi_load_failure *failure)
{
    const aqi_source_row *row = aqi_source_row_of(source->name);
    bool is_bound = aqi_bind_loading(binding, failure);
    aqi_items folder = aqi_items_of(row ? row->folders : NULL, " ");
    while (!is_bound && failure->missing && aqi_next_item(&folder))
        is_bound = bind_from(binding, folder.text, failure);
    return is_bound;
}

bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink)
{
    aqi_load_failure failure;
    aqi_sink_step(sink, AQI_STEP_LOAD);
    if (bind_from_anywhere(binding, sink->report.source, &failure))
        return true;
    const char *last_space = strrchr(binding->files, ' ');
    const char *plainest_name = last_space ? last_space + 1 : binding->files;
    if (failure.missing)
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ABSENT,
                             aqi_say("%s is not installed", plainest_name).text);
    else
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ERROR, failure.message);
    return false;
}
