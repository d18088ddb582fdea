/* From a record's text to the public inventory. */
#ifndef LOADED_H
#define LOADED_H

#include "records.h"
#include "testing.h"

#include <archquery/archquery.h>

/* Each call frees what the one before it gave. */
static inline const aq_inventory *loaded(const char *record)
{
    static aq_inventory *inventory;
    aq_reason reason;
    aq_inventory_free(inventory);
    if (aq_inventory_parse(record, strlen(record), &inventory, &reason) != AQ_OK)
        fail_msg("%s", reason.text);
    return inventory;
}

#endif
