/* A request is what the user asks. Its scope is the part of one machine that it is about. */
#ifndef AQI_QUERY_SCOPE_H
#define AQI_QUERY_SCOPE_H

#include "query/expression.h"
#include "query/selector.h"

/* {0} asks about every GPU. */
typedef struct aqi_request {
    aqi_selector select;
    aqi_expression where;       /* which devices to consider */
    aqi_expression requirement; /* what a device must satisfy */
    aqi_expression expectation; /* on which devices a test is expected to fail */
    size_t count;               /* how many devices are needed; 0 if it was not given */
    bool is_strict;
    /* The keys of the GPUs that CTest gave the test, between spaces; or NULL. */
    const char *allotted;
} aqi_request;

void aqi_request_free(aqi_request *request);
bool aqi_request_filters(const aqi_request *request); /* it has a selector or a `where` */
bool aqi_request_compares_properties(const aqi_request *request); /* memory is one */

typedef struct aqi_scope {
    const aqi_inventory *inventory;
    const aqi_request *request;
    unsigned types;                /* GPUs, and any other type that the request names */
    aqi_selector variable;         /* ONEAPI_DEVICE_SELECTOR, where the caller obeys it */
    const aqi_device *only_device; /* or NULL */
    bool shows_hidden;             /* also the views that a mask hides from another runtime */
} aqi_scope;

aqi_scope aqi_scope_of(const aqi_inventory *inventory, const aqi_request *request);
aqi_scope aqi_scope_without_variable(const aqi_scope *scope); /* it needs no freeing */
void aqi_scope_free(aqi_scope *scope);

/* Parses the machine's ONEAPI_DEVICE_SELECTOR. Unset, it selects everything. */
aqi_result aqi_read_selector_variable(const aqi_machine *machine, aqi_selector *out,
                                      aqi_syntax_error *error);
aqi_selectable aqi_selectable_view(const aqi_sighting *view);
bool aqi_selector_takes_view(const aqi_selector *selector, const aqi_inventory *inventory,
                             const aqi_sighting *view);

static inline bool aqi_scope_has_type(const aqi_scope *scope, aqi_type type)
{
    return scope->types & 1U << type;
}

/* False for a GPU that CTest gave to another test, and for all but the `only_device`. */
bool aqi_scope_admits(const aqi_scope *scope, const aqi_device *device);
/* False where a mask keeps the request from using the device through this runtime. */
bool aqi_scope_may_reach(const aqi_scope *scope, const aqi_device *device,
                         const aqi_source *runtime);
aq_truth aqi_scope_has_view(const aqi_scope *scope, const aqi_sighting *view);
aq_truth aqi_scope_has_device(const aqi_scope *scope, const aqi_device *device);
/* For a device that no driver has shown us. Selectors count only where they rule it out. */
aq_truth aqi_scope_has_unseen(const aqi_scope *scope, const aqi_subject *unseen);

/* Walk what is certainly in the scope. `*index` starts as 0, and each gives NULL at the end. */
const aqi_device *aqi_scope_next_device(const aqi_scope *scope, size_t *index);
const aqi_device *aqi_scope_next_gpu(const aqi_scope *scope, size_t *index);

#endif
