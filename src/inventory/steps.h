/* The steps that build an inventory, in their order. The first two fail when out of memory. */
#ifndef AQI_INVENTORY_STEPS_H
#define AQI_INVENTORY_STEPS_H

#include "inventory/inventory.h"

bool aqi_merge(aqi_inventory *inventory);
bool aqi_number_views(aqi_inventory *inventory);
void aqi_judge_device(aqi_device *device, aqi_naming naming);
void aqi_judge_access(aqi_inventory *inventory);

/* Whether the vendor's masks leave it visible. Sets the device's `mask` if one is set. */
aq_truth aqi_masks_show_device(const aqi_inventory *inventory, aqi_device *device);

#endif
