/* A subject is what an expression is asked about: a view, a device, an architecture, or a device
 * that may exist though no source has shown it. */
#ifndef AQI_QUERY_SUBJECT_H
#define AQI_QUERY_SUBJECT_H

#include "inventory/inventory.h"

typedef struct aqi_subject {
    const aqi_machine *machine; /* NULL for this system */
    bool runtime_is_known;
    const aqi_source *runtime; /* NULL also where it is known that none shows the device */
    aqi_type type;
    aqi_part part;
    bool part_is_final; /* false where a driver may still name it */
    aq_features features;
    const char *driver;
    aq_truth ip_zero;
    /* Properties come from one of these two, or else are unknown. */
    const aqi_sighting *view;
    const aqi_device *device;
} aqi_subject;

aqi_subject aqi_subject_of_view(const aqi_inventory *inventory, const aqi_sighting *view);
/* The device through a runtime that is not known. */
aqi_subject aqi_subject_of_device(const aqi_inventory *inventory, const aqi_device *device);
/* The device as this runtime would show it, without what only its driver knows. */
aqi_subject aqi_subject_through(const aqi_inventory *inventory, const aqi_device *device,
                                const aqi_source *runtime);
aqi_subject aqi_subject_of_part(const aqi_part *part);
/* Any device of these types that the runtime might show. The runtime and the vendor are optional.
 */
aqi_subject aqi_unseen_subject(const aqi_machine *machine, const aqi_source *runtime,
                               aqi_vendor vendor, unsigned types);

int64_t aqi_subject_number(const aqi_subject *subject, const aqi_field *property); /* or AQI_NONE */
const char *aqi_subject_api_version(const aqi_subject *subject,
                                    const aqi_source *runtime); /* or "" */
/* Whether the runtime certainly does not serve it: it is another vendor's, or is not installed. */
bool aqi_subject_lacks_runtime(const aqi_subject *subject, const aqi_source *runtime);

#endif
