/* The steps that build an inventory, in their order. False means out of memory. */
#ifndef AQI_INVENTORY_STEPS_H
#define AQI_INVENTORY_STEPS_H

#include "inventory/inventory.h"

bool aqi_merge(aqi_inventory *inventory);
bool aqi_number_views(aqi_inventory *inventory);
void aqi_judge_device(const aqi_machine *machine, aqi_device *device, aqi_naming naming);
void aqi_find_pieces(aqi_inventory *inventory);
void aqi_judge_figures(aqi_inventory *inventory);
void aqi_judge_kernel_access(aqi_inventory *inventory);
bool aqi_find_hidden(aqi_inventory *inventory);
void aqi_judge_runtime_access(aqi_inventory *inventory);
bool aqi_survey_neighbours(aqi_inventory *inventory);

#endif
