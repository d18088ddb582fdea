/* A library's entry points, which are looked up once. */
#ifndef AQI_OS_BINDING_H
#define AQI_OS_BINDING_H

#include "os/os.h"

#include <stdatomic.h>

typedef struct aqi_symbol {
    const char *name;
    void *function; /* the address of the function pointer to fill */
    enum { AQI_OPTIONAL, AQI_REQUIRED } need;
} aqi_symbol;

typedef struct aqi_binding {
    const char *files;         /* the names that it may have, best first, between spaces */
    const aqi_symbol *symbols; /* ends with no name */
    atomic_bool ready;
} aqi_binding;

/* Succeeds only if the process has already loaded the library. */
bool aqi_bind_mapped(aqi_binding *binding);
bool aqi_bind_loading(aqi_binding *binding, aqi_load_failure *failure);
/* The folder is NULL for the library path. A file that is there but broken ends the search. */
bool aqi_bind_from(aqi_binding *binding, const char *folder, aqi_load_failure *failure);

#endif
