/* A live handle as a device, so that one piece of logic answers for both. */
#ifndef AQI_API_HANDLE_DEVICE_H
#define AQI_API_HANDLE_DEVICE_H

#include "api/handle.h"

/* The system is the kernel and NVML. It adds what a runtime does not tell, such as NVIDIA's driver
 * version and the card's whole memory, but that takes a read of every PCI function. */
typedef enum aqi_handle_sources { AQI_RUNTIME_ALONE, AQI_WITH_SYSTEM } aqi_handle_sources;

aq_status aqi_device_from_handle(aqi_handle handle, aqi_handle_sources sources,
                                 const aq_device **out);

#endif
