/* A vendor library's entry points, which are looked up once. */
#ifndef AQI_SOURCES_BINDING_H
#define AQI_SOURCES_BINDING_H

#include "os/os.h"
#include "sources/sink.h"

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
/* Loads the library, also from the source's usual folders in tables/drivers.yaml. If that fails,
 * the sink's report says why. */
bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink);

#endif
