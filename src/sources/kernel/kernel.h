/* What the kernel source shares between systems. */
#ifndef AQI_SOURCES_KERNEL_KERNEL_H
#define AQI_SOURCES_KERNEL_KERNEL_H

#include "sources/meter.h"
#include "sources/sink.h"
#include "sources/values.h"

/* Whether to report a PCI function, from its class and ids. */
bool aqi_kernel_wants_function(const aqi_facts *facts);

/* linux_*.c, windows_pci.c or bsd.c */
void aqi_kernel_scan(aqi_sink *sink);
void aqi_kfd_add_identity(aqi_facts *facts);
void aqi_amdgpu_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter);

#endif
