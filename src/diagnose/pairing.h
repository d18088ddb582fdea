/* Which device of a later record is which device of an earlier one. */
#ifndef AQI_DIAGNOSE_PAIRING_H
#define AQI_DIAGNOSE_PAIRING_H

#include "inventory/inventory.h"

typedef struct aqi_pairing {
    const aqi_device **partners; /* for each old device: the new one, or NULL */
    bool *is_taken;              /* for each new device: whether it is a partner */
} aqi_pairing;

/* False when out of memory. Free the pairing either way. */
bool aqi_pair_devices(const aqi_inventory *old, const aqi_inventory *new, aqi_pairing *out);
void aqi_pairing_free(aqi_pairing *pairing);

#endif
