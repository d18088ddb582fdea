/* Makes an inventory, by a scan or from a record. */
#include "api/inventory.h"

#include "api/status.h"
#include "facts/record_files.h"
#include "sources/host.h"
#include "sources/scan.h"

#include <stdlib.h>

static aq_device handle_of(const aq_inventory *inventory, const aqi_device *whole,
                           const aqi_sighting *sighting)
{
    return (aq_device){whole ? whole->identity.part.arch : AQ_ARCH_UNKNOWN, inventory, whole,
                       sighting};
}

static bool judge_machine(aq_inventory *inventory)
{
    const aqi_inventory *judged = inventory->judged =
        aqi_inventory_build(&inventory->machine, AQ_SCAN_ALL);
    if (!judged)
        return false;
    inventory->devices =
        calloc(judged->device_count + judged->sighting_count + 1, sizeof(aq_device));
    if (!inventory->devices)
        return false;
    inventory->sightings = inventory->devices + judged->device_count;
    for (size_t i = 0; i < judged->device_count; i++)
        inventory->devices[i] = handle_of(inventory, judged->devices[i], NULL);
    for (size_t i = 0; i < judged->sighting_count; i++)
        inventory->sightings[i] =
            handle_of(inventory, judged->sightings[i].device, &judged->sightings[i]);
    return true;
}

aq_status aqi_publish_inventory(aq_inventory *inventory, aq_status filled, aq_inventory **out)
{
    if (filled == AQ_OK && inventory && judge_machine(inventory)) {
        *out = inventory;
        return AQ_OK;
    }
    aq_inventory_free(inventory);
    return filled == AQ_OK ? AQ_NO_MEMORY : filled;
}

const aq_device *aqi_public_sighting(const aq_inventory *inventory, const aqi_sighting *sighting)
{
    return sighting ? &inventory->sightings[sighting - inventory->judged->sightings] : NULL;
}

aq_status aq_scan(uint32_t sources, aq_inventory **out)
{
    if (out)
        *out = NULL;
    /* A bit of AQ_SCAN_ALL that this release has no source for is passed over. */
    if (!out || !aqi_next_source(sources, NULL) ||
        sources & ~(uint32_t)(AQ_SCAN_ALL | AQ_SCAN_FREE_MEMORY))
        return AQ_BAD_ARGUMENT;
    aq_inventory *inventory = calloc(1, sizeof *inventory);
    bool had_memory = inventory && aqi_capture_host(&inventory->machine) &&
                      aqi_scan_sources(&inventory->machine, sources);
    return aqi_publish_inventory(inventory, had_memory ? AQ_OK : AQ_NO_MEMORY, out);
}

/* Reads the file if there is a path, and else the text. */
static aq_status read_record(const char *path, aqi_buffer *text, aq_inventory **out,
                             aq_reason *reason)
{
    aq_inventory *inventory = text->out_of_memory ? NULL : calloc(1, sizeof *inventory);
    aqi_sentence problem = {""};
    aqi_result result = AQI_RESULT_NO_MEMORY;
    if (inventory && path)
        result = aqi_record_load(&(aqi_record_file){.path = (char *)path}, text,
                                 &inventory->machine, &problem);
    else if (inventory)
        result = aqi_record_read(text, &inventory->machine, &problem);
    aqi_buffer_free(text);
    return aqi_with_reason(aqi_publish_inventory(inventory, aqi_status_of(result), out),
                           problem.text, reason ? reason->text : NULL);
}

static aq_status refuse(const char *why, aq_inventory **out, aq_reason *reason)
{
    if (out)
        *out = NULL;
    return aqi_with_reason(AQ_BAD_ARGUMENT, why, reason ? reason->text : NULL);
}

aq_status aq_inventory_load(const char *path, aq_inventory **out, aq_reason *reason)
{
    aqi_buffer text = {0};
    if (!path || !out)
        return refuse("", out, reason);
    *out = NULL;
    return read_record(path, &text, out, reason);
}

aq_status aq_inventory_parse(const char *record, size_t length, aq_inventory **out,
                             aq_reason *reason)
{
    aqi_buffer text = {0};
    if (!record || !out)
        return refuse("", out, reason);
    if (length > AQI_RECORD_MAX_BYTES)
        return refuse("larger than 16 MiB, so not a record", out, reason);
    *out = NULL;
    aqi_buffer_add(&text, record, length);
    return read_record(NULL, &text, out, reason);
}

void aq_inventory_free(aq_inventory *inventory)
{
    if (!inventory)
        return;
    aqi_inventory_free(inventory->judged);
    aqi_machine_free(&inventory->machine);
    free(inventory->devices);
    free(inventory);
}

aq_status aq_inventory_source_status(const aq_inventory *inventory, uint32_t source)
{
    const aqi_source *asked =
        inventory ? aqi_next_source(source & inventory->judged->asked, NULL) : NULL;
    if (!asked || asked->bit != source)
        return AQ_BAD_ARGUMENT;
    switch (aqi_outcome_of(inventory->judged, source)->state) {
    case AQI_OK: return AQ_OK;
    case AQI_ABSENT: return AQ_NO_RUNTIME;
    case AQI_NO_DEVICE: return AQ_NO_DEVICE;
    default: return AQ_DRIVER_ERROR;
    }
}

const aq_device *aq_inventory_at(const aq_inventory *inventory, size_t index)
{
    return inventory && index < inventory->judged->device_count ? &inventory->devices[index] : NULL;
}
