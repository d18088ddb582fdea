/* Finds the device of a sighting that no address or id ties to one. A wrong choice among equal GPUs
 * does less harm than no choice, which would count a GPU twice. */
#ifndef AQI_INVENTORY_LIKELIEST_H
#define AQI_INVENTORY_LIKELIEST_H

#include "inventory/inventory.h"

/* The search compares each such sighting with all the others, so a larger machine has none. */
enum { AQI_MOST_SIGHTINGS_TO_SEARCH = 2048 };

/* The KFD nodes that AMD's OpenCL lists under this machine's masks, in its order. */
typedef AQI_ARRAY(const aqi_sighting *) aqi_node_order;

/* It starts as {inventory}, and its `nodes` must be freed. */
typedef struct aqi_device_search {
    const aqi_inventory *inventory;
    aqi_node_order nodes;
    bool has_nodes, out_of_memory;
} aqi_device_search;

/* likeliest.c. NULL if the sighting can be none of the devices so far. */
aqi_device *aqi_likeliest_device(aqi_device_search *search, const aqi_sighting *sighting);

/* node_order.c. The device that this view has if its runtime keeps KFD's order; or NULL. */
const aqi_device *aqi_device_by_node_order(aqi_device_search *search, const aqi_sighting *view);

#endif
