/* A reader is one of a vendor's runtimes as it reads that vendor's masks. */
#ifndef AQI_INVENTORY_READERS_H
#define AQI_INVENTORY_READERS_H

#include "inventory/inventory.h"
#include "visibility/fit.h"

typedef struct aqi_reader {
    const aqi_source *runtime;
    aqi_vendor vendor;
    uint32_t speaks_for; /* its runtime, and those that read the same masks and showed nothing */
    bool is_absent;      /* each of those is recorded as not installed */
    bool is_legacy;      /* it is the older of two drivers that count the mask separately */
    AQI_ARRAY(aqi_sighting *) views; /* in the order of fit.seen */
    aqi_model_fit fit;
} aqi_reader;

typedef struct aqi_readers {
    AQI_ARRAY(aqi_reader *) all; /* the vendor's own runtime comes first */
    bool has_two_drivers;
} aqi_readers;

/* readers.c. False when out of memory; the readers must be freed either way. */
bool aqi_find_readers(const aqi_inventory *inventory, aqi_vendor vendor, aqi_readers *out);
void aqi_readers_free(aqi_readers *readers);
/* Whether any variable that this vendor's runtimes read as a mask is set. */
bool aqi_vendor_has_mask(const aqi_machine *machine, aqi_vendor vendor);
/* The same for a mask that only one of its runtimes reads. */
bool aqi_vendor_has_second_mask(const aqi_machine *machine, aqi_vendor vendor);
bool aqi_system_reads_mask(const aqi_machine *machine, const aqi_variable_row *mask);

/* candidates.c. It fills the reader's fit from its views and the kernel's list. */
bool aqi_gather_candidates(const aqi_inventory *inventory, const aqi_readers *readers,
                           aqi_reader *reader);
bool aqi_reader_serves(const aqi_readers *readers, const aqi_reader *reader,
                       const aqi_device *device);

#endif
