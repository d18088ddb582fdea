/* On macOS and FreeBSD, archquery has no way to list the hardware. */
#include "sources/kernel/kernel.h"

/* This state makes a fault of every answer that needs the list, where "absent" would let the
 * machine pass for one without a GPU. Earlier releases know it too, so they read such a record
 * rightly. */
void aqi_kernel_scan(aqi_sink *sink)
{
    aqi_sink_conclude(sink, AQI_NOT_STARTED, "archquery cannot list the hardware on " AQI_SYSTEM);
}

void aqi_kfd_add_identity(aqi_facts *facts)
{
    (void)facts;
}

void aqi_amdgpu_meter(const aqi_facts *facts, void *own_handle, aqi_meter *meter)
{
    (void)own_handle;
    aqi_meter_clear(meter, facts, AQI_GAP_NO_INTERFACE);
}
