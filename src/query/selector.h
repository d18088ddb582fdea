/* ONEAPI_DEVICE_SELECTOR's grammar, and the ids that `list` prints. */
#ifndef CLI_SELECTOR_H
#define CLI_SELECTOR_H

#include "cli/base.h"

/* Backends that DPC++ has and for which we have no source. */
enum { BACKEND_HIP = AQI_BACKEND_COUNT, BACKEND_OTHER };
enum { ANY = -1, UNSET = -2 };

typedef struct selector_term {
    bool negative;
    int backend, type; /* or ANY */
    long number;       /* or ANY */
    long subdevice;    /* or ANY or UNSET */
    bool too_deep;     /* it asks for a part of a sub-device, which we never list */
} selector_term;

typedef struct selector {
    selector_term *terms; /* none: it selects everything */
    size_t count;
    unsigned named_types; /* 1 << aqi_type */
} selector;

typedef struct selector_target {
    int backend, type;
    long number;
    size_t subdevices;
} selector_target;

bool selector_parse(const char *text, bool allow_ids, selector *out, syntax_error *error);
void selector_free(selector *s);
bool selector_takes(const selector *s, const selector_target *target);
/* False if it can take no device of that backend. */
bool selector_may_take(const selector *s, int backend);

#endif
