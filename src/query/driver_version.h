/* Driver versions, which compare only within one numbering scheme. */
#ifndef CLI_DRIVER_VERSION_H
#define CLI_DRIVER_VERSION_H

#include "catalog/catalog.h"

typedef enum version_scheme {
    NO_SCHEME,
    INTEL_BUILD,    /* 1.14.37020, 26.05.037020 and 17010844 are all build 37020 */
    INTEL_WINDOWS,  /* 31.0.101.5522, of which the last two fields count */
    NVIDIA_RELEASE, /* 580.178.04 */
    AMD_RUNTIME     /* 3649.0 */
} version_scheme;

typedef struct driver_version {
    version_scheme scheme;
    unsigned long fields[4];
    size_t count;
} driver_version;

/* The scheme comes from the text, never from the system. It must be one of the vendor's, if that
 * is given. */
driver_version driver_version_parse(const char *text, aqi_vendor vendor);
/* Whether they can be compared, and then the sign of a - b over the fields that both have. */
bool driver_version_compare(const driver_version *a, const driver_version *b, int *order);

#endif
