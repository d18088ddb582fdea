/* What the tables know about drivers: their variables, packages and version numbers.
 * The data comes from tables/variables.yaml and tables/drivers.yaml. */
#ifndef AQI_CATALOG_DRIVERS_H
#define AQI_CATALOG_DRIVERS_H

#include "catalog/catalog.h"

/* docs/adding-a-device.md describes each role, grammar and rule. */
typedef enum aqi_role {
    AQI_ROLE_RECORDED,
    AQI_ROLE_MASK,
    AQI_ROLE_SECOND_MASK,
    AQI_ROLE_OPENCL_MASK,
    AQI_ROLE_ADDRESS_ORDER,
    AQI_ROLE_HIERARCHY,
    AQI_ROLE_TARGET_OVERRIDE,
    AQI_ROLE_DEBUG_SWITCH,
    AQI_ROLE_OVERRIDE,
    AQI_ROLE_SELECTOR,
    AQI_ROLE_IGNORED,
    AQI_ROLE_LOADER_ORDER,
    AQI_ROLE_WSL_SWITCH
} aqi_role;

typedef enum aqi_number_grammar {
    AQI_NUMBERS_NONE,
    AQI_NUMBERS_PLAIN,
    AQI_NUMBERS_LEADING,
    AQI_NUMBERS_C_INTEGER,
    AQI_NUMBERS_DOTTED
} aqi_number_grammar;

typedef enum aqi_uuid_grammar {
    AQI_UUIDS_NONE,
    AQI_UUIDS_HEX_DIGITS,
    AQI_UUIDS_ANY_CASE,
    AQI_UUIDS_EXACT_CASE
} aqi_uuid_grammar;

enum {
    AQI_RULE_EMPTY_HIDES_ALL = 1 << 0,
    AQI_RULE_TAKES_UUIDS = 1 << 1,
    AQI_RULE_SKIPS_BAD_ENTRIES = 1 << 2,
    AQI_RULE_SKIPS_REPEATS = 1 << 3,
    AQI_RULE_FAILS_ON_REPEATS = 1 << 4,
    AQI_RULE_ENDS_AT_ANOTHER_KIND = 1 << 5,
    AQI_RULE_KEEPS_ORDER = 1 << 6,
    AQI_RULE_COUNTS_FASTEST_FIRST = 1 << 7,
    AQI_RULE_COUNTS_INTEGRATED_LAST = 1 << 8,
    AQI_RULE_COUNTS_KFD_NODES = 1 << 9,
    AQI_RULE_COUNTS_OMITTED_GPUS = 1 << 10,
    AQI_RULE_MUST_LEAVE_ONE = 1 << 11,
    AQI_RULE_FAILS_IF_ONE_IS_DENIED = 1 << 12,
    AQI_RULE_IS_UNREAD = 1 << 13,
    AQI_RULE_TAKES_SUFFIX = 1 << 14,
    AQI_RULE_COUNTS_BY_ADDRESS = 1 << 15,
    AQI_RULE_MAY_COUNT_TILES = 1 << 16,
    AQI_RULE_COUNTS_UNSUPPORTED_GPUS = 1 << 17
};

/* A rule that holds only from this version of the driver on. */
typedef struct aqi_rule_start {
    unsigned rule;
    const char *version;
} aqi_rule_start;

typedef struct aqi_variable_row {
    const char *name;
    aqi_role role;
    aqi_vendor vendor;
    aqi_number_grammar numbers;
    aqi_uuid_grammar uuids;
    unsigned rules, windows_rules;
    const aqi_rule_start *since; /* ends with no rule */
    const char *value; /* the one value that matters to its role, such as "hide everything" */
    const char *other_values; /* that the runtime also knows, between spaces */
    const char *fallback;     /* the variable that the runtime reads while this one is unset */
} aqi_variable_row;

typedef struct aqi_source_row {
    const char *name, *package;
    const char *folders; /* where to look for a library that is not on the path, between spaces */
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
extern const char *const aqi_third_party_drivers[];

/* These give NULL where the tables have no such row. */
const aqi_variable_row *aqi_variable_named(const char *name);
const aqi_variable_row *aqi_variable_for(aqi_role role, aqi_vendor vendor);
const aqi_source_row *aqi_source_row_of(const char *source);

/* Whether a library's path or a platform's name is that of a driver for another maker's GPUs. */
bool aqi_is_third_party_driver(const char *name);

const char *aqi_selector_variable(void); /* ONEAPI_DEVICE_SELECTOR */

/* Level Zero packs a driver's version into one number: 17010844 is 1.3.37020. */
enum { AQI_SMALLEST_PACKED_VERSION = 1 << 24 };
aqi_name aqi_packed_version_text(uint32_t packed);

#endif
