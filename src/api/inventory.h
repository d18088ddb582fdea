/* The public inventory: a machine, what was judged of it, and a handle for each of its devices. */
#ifndef AQI_API_INVENTORY_H
#define AQI_API_INVENTORY_H

#include "inventory/inventory.h"

/* A whole device, or one of its views or tiles. */
struct aq_device {
    aq_arch arch;
    const aq_inventory *inventory;
    const aqi_device *whole;
    const aqi_sighting *sighting; /* NULL for a whole device */
};

struct aq_inventory {
    aqi_machine machine;
    aqi_inventory *judged;
    aq_device *devices;   /* in the order of judged->devices */
    aq_device *sightings; /* in the order of judged->sightings */
};

/* Judges the inventory's machine, if `filled` is AQ_OK, and gives the inventory to `out`. On any
 * failure it frees the inventory instead. The inventory may be NULL. */
aq_status aqi_publish_inventory(aq_inventory *inventory, aq_status filled, aq_inventory **out);
const aq_device *aqi_public_sighting(const aq_inventory *inventory, const aqi_sighting *sighting);

#endif
