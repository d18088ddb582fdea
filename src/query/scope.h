/* Which of a machine's devices a command is about. */
#ifndef CLI_SCOPE_H
#define CLI_SCOPE_H

#include "query/expression.h"
#include "query/selector.h"

#define SELECTOR_VARIABLE "ONEAPI_DEVICE_SELECTOR"

typedef struct scope {
    const aq_inventory *inventory;
    const selector *select;
    const expression *where;
    selector variable; /* empty unless scope_obey_variable has read it */
    unsigned types;    /* 1 << aqi_type */
    /* Optional: the devices that CTest gave this test, as their keys between spaces. */
    const char *allotted;
} scope;

/* GPUs, and any other type that the selector, --where or `named_types` names. */
scope scope_of(const aq_inventory *inventory, const selector *select, const expression *where,
               unsigned named_types);
/* False if the machine's ONEAPI_DEVICE_SELECTOR is malformed. Complains unless `prefix` is NULL. */
bool scope_obey_variable(scope *s, const char *prefix);
void scope_free(scope *s);

bool selector_takes_view(const selector *s, const aq_inventory *inventory, const aqi_entry *view);
aq_truth scope_has_view(const scope *s, const aqi_entry *view);
aq_truth scope_has_device(const scope *s, const aqi_device *device);
/* Whether a device that no driver has shown us could be in it. */
bool scope_may_have(const scope *s, const subject *unseen);
bool scope_is_allotted(const scope *s, const aqi_device *device);

aqi_id_text view_id(const aqi_entry *view);       /* level_zero:gpu:0 */
aqi_id_text device_id(const aqi_device *device);  /* its PCI address, or else a view's id */
aqi_id_text device_key(const aqi_device *device); /* the same in [a-z0-9_] */

#endif
