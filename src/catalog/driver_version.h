/* Driver versions, which compare only within one numbering scheme. */
#ifndef AQI_CATALOG_DRIVER_VERSION_H
#define AQI_CATALOG_DRIVER_VERSION_H

#include "catalog/drivers.h"
#include "util/truth.h"

typedef struct aqi_driver_version {
    const aqi_version_shape *shape; /* NULL if the text fits none */
    uint32_t fields[AQI_MAX_VERSION_FIELDS];
    size_t count;
} aqi_driver_version;

/* The scheme comes from the text alone, by the shapes in tables/drivers.yaml. */
aqi_driver_version aqi_driver_version_parse(const char *text);
/* Whether they share a scheme. If so, `order` gets the sign of a - b over the fields of both. */
bool aqi_driver_version_compare(const aqi_driver_version *a, const aqi_driver_version *b,
                                int *order);
/* AQ_UNKNOWN where either is missing, or they are of different schemes. */
aq_truth aqi_is_older(const char *version, const char *other);

#endif
