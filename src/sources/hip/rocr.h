#ifndef AQI_SOURCES_HIP_ROCR_H
#define AQI_SOURCES_HIP_ROCR_H

#include "facts/report.h"

/* Fills the report's `counted`, once HIP has started. It stays empty where HIP uses no ROCr. */
void aqi_rocr_list_cards(aqi_report *report);

#endif
