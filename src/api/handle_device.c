#include "api/handle_device.h"

#include "api/inventory.h"
#include "sources/host.h"
#include "sources/scan.h"

#include <stdlib.h>

static bool fill_machine(aqi_machine *machine, aqi_handle handle, const aqi_facts *facts)
{
    aqi_report *report =
        aqi_capture_host(machine) ? aqi_machine_add_report(machine, handle.runtime) : NULL;
    aqi_facts *sighting = report ? aqi_machine_add_sighting(machine) : NULL;
    if (!sighting)
        return false;
    machine->is_one_handle = true;
    report->state = AQI_OK;
    *sighting = *facts;
    sighting->memory_gap = AQI_GAP_NOT_ASKED;
    if (handle.runtime->query_driver)
        handle.runtime->query_driver(handle.native, sighting);
    return true;
}

/* Sysman is not among them: a program that only prints its configuration must not start it. */
static uint32_t system_sources(aqi_vendor vendor)
{
    const aqi_source *serving = aqi_source_serving(vendor);
    return AQ_SCAN_KERNEL | (serving && serving->kind == AQI_MANAGER ? serving->bit : 0);
}

aq_status aqi_device_from_handle(aqi_handle handle, aqi_handle_sources sources,
                                 const aq_device **out)
{
    aqi_reply reply;
    if (!out)
        return AQ_BAD_ARGUMENT;
    *out = NULL;
    aqi_depth depth = sources == AQI_WITH_SYSTEM ? AQI_ALL_FACTS : AQI_USUAL_FACTS;
    if (!aqi_handle_ask(handle, NULL, depth, &reply))
        return reply.identity.status;
    aq_inventory *inventory = calloc(1, sizeof *inventory);
    bool had_memory = inventory && fill_machine(&inventory->machine, handle, &reply.facts);
    if (had_memory && sources == AQI_WITH_SYSTEM)
        had_memory =
            aqi_scan_sources(&inventory->machine, system_sources(reply.identity.part.vendor));
    aq_status status =
        aqi_publish_inventory(inventory, had_memory ? AQ_OK : AQ_NO_MEMORY, &inventory);
    if (status != AQ_OK)
        return status;
    *out = &inventory->sightings[0];
    return AQ_OK;
}

aq_status aq_device_from_ze(struct _ze_device_handle_t *device, const aq_device **out)
{
    return aqi_device_from_handle(aqi_ze_handle(device), AQI_WITH_SYSTEM, out);
}

aq_status aq_device_from_cl(struct _cl_device_id *device, const aq_device **out)
{
    return aqi_device_from_handle(aqi_cl_handle(device), AQI_WITH_SYSTEM, out);
}

aq_status aq_device_from_cuda(int ordinal, const aq_device **out)
{
    return aqi_device_from_handle(aqi_cuda_handle(ordinal), AQI_WITH_SYSTEM, out);
}

aq_status aq_device_from_hip(int ordinal, const aq_device **out)
{
    return aqi_device_from_handle(aqi_hip_handle(ordinal), AQI_WITH_SYSTEM, out);
}

void aq_device_free(const aq_device *device)
{
    if (device && device->inventory->machine.is_one_handle)
        aq_inventory_free((aq_inventory *)device->inventory);
}

static size_t describe_handle(aqi_handle handle, char *buffer, size_t size)
{
    const aq_device *device;
    aq_status status = aqi_device_from_handle(handle, AQI_WITH_SYSTEM, &device);
    if (status != AQ_OK)
        return aqi_describe_failure(status, buffer, size);
    size_t length = aq_describe_device(device, buffer, size);
    aq_device_free(device);
    return length;
}

size_t aq_describe_ze(struct _ze_device_handle_t *device, char *buffer, size_t size)
{
    return describe_handle(aqi_ze_handle(device), buffer, size);
}

size_t aq_describe_cl(struct _cl_device_id *device, char *buffer, size_t size)
{
    return describe_handle(aqi_cl_handle(device), buffer, size);
}

size_t aq_describe_cuda(int ordinal, char *buffer, size_t size)
{
    return describe_handle(aqi_cuda_handle(ordinal), buffer, size);
}

size_t aq_describe_hip(int ordinal, char *buffer, size_t size)
{
    return describe_handle(aqi_hip_handle(ordinal), buffer, size);
}
