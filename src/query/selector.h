/* Selectors: the grammar of ONEAPI_DEVICE_SELECTOR, and the ids that `list` prints. */
#ifndef AQI_QUERY_SELECTOR_H
#define AQI_QUERY_SELECTOR_H

#include "facts/facts.h"
#include "query/syntax.h"
#include "util/array.h"
#include "util/buffer.h"

/* A term's number for "*". */
enum { AQI_ANY_NUMBER = -2 };

typedef struct aqi_selector_term {
    bool is_negative;
    const char *backend; /* DPC++'s word for a runtime; NULL for any */
    aqi_type type;       /* AQI_TYPE_UNKNOWN for any */
    long number;
    long subdevice;   /* AQI_NONE if the term is about whole devices */
    bool is_too_deep; /* it asks for a part of a sub-device, which we never list */
} aqi_selector_term;

/* {0} selects everything. */
typedef struct aqi_selector {
    AQI_ARRAY(aqi_selector_term) terms;
    unsigned types; /* that it names */
} aqi_selector;

/* A device as a selector sees it. */
typedef struct aqi_selectable {
    const char *backend;
    aqi_type type;
    long number;
    size_t subdevices;
} aqi_selectable;

typedef enum aqi_selector_grammar {
    AQI_DPCPP_GRAMMAR,
    AQI_DPCPP_GRAMMAR_OR_IDS
} aqi_selector_grammar;

/* Gives YES, BAD_INPUT with an error, or NO_MEMORY. */
aqi_result aqi_selector_parse(const char *text, aqi_selector_grammar grammar, aqi_selector *out,
                              aqi_syntax_error *error);
void aqi_selector_free(aqi_selector *selector);

bool aqi_selector_takes(const aqi_selector *selector, const aqi_selectable *device);
/* False if it can take no device of that backend. */
bool aqi_selector_may_take(const aqi_selector *selector, const char *backend);
bool aqi_selector_names(const aqi_selector *selector, const char *backend); /* without a "!" */
bool aqi_selector_names_subdevices(const aqi_selector *selector);
/* Adds terms that take what the selector takes of this device, once that has another number. */
void aqi_selector_restate(const aqi_selector *selector, const aqi_selectable *device,
                          long new_number, aqi_buffer *out);

#endif
