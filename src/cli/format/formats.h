/* The output formats of `list`. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "query/scope.h"

typedef struct listing {
    const aq_inventory *inventory;
    scope scope;
    selector variable; /* ONEAPI_DEVICE_SELECTOR, which a listing marks and does not obey */
    const char *name;  /* of the machine, in a fleet */
    bool verbose;
} listing;

/* listing.c */
/* The next listed device at or after `*index`, or NULL. */
const aqi_device *next_device(const listing *l, size_t *index);
const aqi_device *next_gpu(const listing *l, size_t *index);
const aqi_entry *next_view(const listing *l, const aqi_device *device, const aqi_entry *previous);
bool view_is_hidden(const listing *l, const aqi_entry *view);
/* As the driver gave it: 12.60.7, 0.0.0, or the old encoding in hex. Empty if it gave none. */
aqi_name ip_version_text(const aqi_entry *view);
const char *device_driver(const aqi_device *device); /* its version, or "" */

void print_text(const listing *l);
void print_ids(const listing *l);
void print_json_members(const listing *l); /* inside an object that the caller has opened */
void print_lit(const listing *l);
void print_ctest(const listing *l);
void print_nfd(const listing *l);
void print_slurm(const listing *l);
void print_prometheus(const listing *l);

/* summary.c: a fleet by architecture and driver. */
typedef struct summary summary;
summary *summary_new(const char *label); /* the label may be NULL */
void summary_add(summary *s, const listing *l);
void summary_print(summary *s, bool as_json);
void summary_free(summary *s);

#endif
