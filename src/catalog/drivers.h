/* What the tables know about drivers: their variables, packages, error codes and version numbers.
 * The data comes from tables/variables.yaml and tables/drivers.yaml. */
#ifndef AQI_CATALOG_DRIVERS_H
#define AQI_CATALOG_DRIVERS_H

#include "catalog/catalog.h"
#include "catalog/findings.h"

/* tables/variables.yaml gives each variable its role and rules. */
typedef enum aqi_role {
    AQI_ROLE_RECORDED,
    AQI_ROLE_MASK,
    AQI_ROLE_SECOND_MASK,
    AQI_ROLE_OPENCL_MASK,
    AQI_ROLE_ADDRESS_ORDER,
    AQI_ROLE_TARGET_OVERRIDE,
    AQI_ROLE_DEBUG_SWITCH,
    AQI_ROLE_OVERRIDE,
    AQI_ROLE_SELECTOR,
    AQI_ROLE_IGNORED,
    AQI_ROLE_LOADER_ORDER
} aqi_role;

enum {
    AQI_RULE_EMPTY_IS_UNSET = 1 << 0,
    AQI_RULE_SKIPS_BAD_ENTRIES = 1 << 1,
    AQI_RULE_KEEPS_ORDER = 1 << 2,
    AQI_RULE_TAKES_UUIDS = 1 << 3,
    AQI_RULE_TAKES_SUFFIX = 1 << 4
};

typedef struct aqi_variable_row {
    const char *name;
    aqi_role role;
    aqi_vendor vendor;
    unsigned rules;
    const char *value;    /* the one value that matters to its role, such as "hide everything" */
    const char *fallback; /* the variable that the runtime reads while this one is unset */
} aqi_variable_row;

typedef struct aqi_error_row {
    int64_t code;
    aqi_finding_code finding;
    const char *meaning, *next;
} aqi_error_row;

typedef struct aqi_source_row {
    const char *name, *package;
    const char *folders; /* where to look for a library that is not on the path, between spaces */
    const aqi_error_row *errors; /* ends with a row that has no next step */
} aqi_source_row;

enum { AQI_MAX_VERSION_FIELDS = 4 };

typedef struct aqi_version_shape {
    const char *example, *scheme;
    aqi_vendor vendor;
    size_t field_count;
    struct {
        uint32_t lowest, highest;
    } fields[AQI_MAX_VERSION_FIELDS];
    bool more_fields;
    size_t first_compared, end_compared;
} aqi_version_shape;

/* Each ends with a row of zeros. */
extern const aqi_variable_row aqi_variables[];
extern const aqi_source_row aqi_source_rows[];
extern const aqi_version_shape aqi_version_shapes[];

/* These give NULL where the tables have no such row. */
const aqi_variable_row *aqi_variable_named(const char *name);
const aqi_variable_row *aqi_variable_for(aqi_role role, aqi_vendor vendor);
const aqi_source_row *aqi_source_row_of(const char *source);
const aqi_error_row *aqi_error_row_of(const char *source, int64_t code);

const char *aqi_selector_variable(void); /* ONEAPI_DEVICE_SELECTOR */

/* Level Zero packs a driver's version into one number: 17010844 is 1.3.37020. */
enum { AQI_SMALLEST_PACKED_VERSION = 1 << 24 };
aqi_name aqi_packed_version_text(uint32_t packed);

#endif
