#include "os/binding.h"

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

bool aqi_bind_from(aqi_binding *binding, const char *folder, aqi_load_failure *failure)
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
    return aqi_bind_mapped(binding) || aqi_bind_from(binding, NULL, failure);
}
