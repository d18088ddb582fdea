/* Raw facts: what one source says about one device, before anything is judged. */
#ifndef AQI_FACTS_FACTS_H
#define AQI_FACTS_FACTS_H

#include "facts/field.h"
#include "facts/ids.h"
#include "facts/properties.h"

typedef enum aqi_type {
    AQI_TYPE_UNKNOWN,
    AQI_TYPE_GPU,
    AQI_TYPE_CPU,
    AQI_TYPE_ACC,
    AQI_TYPE_NPU,
    AQI_TYPE_COUNT
} aqi_type;

/* A set of types has the bit 1 << aqi_type for each. */
enum {
    AQI_GPUS = 1 << AQI_TYPE_GPU,
    AQI_CPUS = 1 << AQI_TYPE_CPU,
    AQI_ACCELERATORS = 1 << AQI_TYPE_ACC,
    AQI_NPUS = 1 << AQI_TYPE_NPU,
    AQI_ALL_TYPES = AQI_GPUS | AQI_CPUS | AQI_ACCELERATORS | AQI_NPUS
};

/* Whether this process may open a device node. */
typedef enum aqi_access {
    AQI_ACCESS_UNKNOWN,
    AQI_ACCESS_OPEN,
    AQI_ACCESS_MISSING,
    AQI_ACCESS_DENIED,  /* by file permissions */
    AQI_ACCESS_BLOCKED, /* by a device cgroup: the node belongs to another job */
    AQI_ACCESS_COUNT
} aqi_access;

/* The `windows_problem` of a device that the user has disabled. */
enum { AQI_WINDOWS_DISABLED = 22 };

/* Why a source has no figure for free memory. */
typedef enum aqi_gap {
    AQI_GAP_NONE,
    AQI_GAP_NOT_ASKED,
    AQI_GAP_NO_INTERFACE,
    AQI_GAP_OLD_LOADER,
    AQI_GAP_NO_SYSMAN,
    AQI_GAP_NO_NVML,
    AQI_GAP_NO_MATCH,
    AQI_GAP_NO_MODULES,
    AQI_GAP_REFUSED,
    AQI_GAP_OUT_OF_MEMORY,
    AQI_GAP_COUNT
} aqi_gap;

typedef enum aqi_unit_kind {
    AQI_UNIT_UNKNOWN,
    AQI_UNIT_SM,
    AQI_UNIT_CU,
    AQI_UNIT_XE_CORE,
    AQI_UNIT_KIND_COUNT
} aqi_unit_kind;

typedef enum aqi_compute_mode {
    AQI_MODE_UNKNOWN,
    AQI_MODE_DEFAULT,
    AQI_MODE_EXCLUSIVE_THREAD,
    AQI_MODE_PROHIBITED,
    AQI_MODE_EXCLUSIVE_PROCESS,
    AQI_MODE_COUNT
} aqi_compute_mode;

typedef enum aqi_switch {
    AQI_SWITCH_UNKNOWN,
    AQI_SWITCH_OFF,
    AQI_SWITCH_ON,
    AQI_SWITCH_COUNT
} aqi_switch;

/* The first name of each is NULL. */
extern const char *const aqi_unit_kind_names[AQI_UNIT_KIND_COUNT];
extern const char *const aqi_compute_mode_names[AQI_MODE_COUNT];
extern const char *const aqi_switch_names[AQI_SWITCH_COUNT];
extern const char *const aqi_type_names[AQI_TYPE_COUNT];
extern const char *const aqi_access_names[AQI_ACCESS_COUNT];
extern const char *const aqi_gap_names[AQI_GAP_COUNT];

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name takes no brackets */
#define AQI_NUMBER_MEMBER(key, ...) int64_t key;
#define AQI_CHOICE_MEMBER(key, Enum, ...) Enum key;
#define AQI_TEXT_MEMBER(key, size, ...) char key[size];
#define AQI_UUID_MEMBER(key) aqi_uuid key;
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct aqi_facts {
    AQI_PROPERTIES(AQI_NUMBER_MEMBER, AQI_CHOICE_MEMBER, AQI_TEXT_MEMBER, AQI_UUID_MEMBER)
} aqi_facts;

#define AQI_PROPERTY_INDEX(key, ...) AQI_PROPERTY_##key,
#define AQI_UUID_INDEX(key) AQI_PROPERTY_##key,

enum {
    AQI_PROPERTIES(AQI_PROPERTY_INDEX, AQI_PROPERTY_INDEX, AQI_PROPERTY_INDEX, AQI_UUID_INDEX)
        AQI_PROPERTY_COUNT
};

extern const aqi_field aqi_properties[AQI_PROPERTY_COUNT];
#define AQI_PROPERTY(key) (&aqi_properties[AQI_PROPERTY_##key])

extern const aqi_facts aqi_no_facts; /* every property is unknown */

/* Gives `facts` each property of `other` that it lacks. */
void aqi_facts_fill(aqi_facts *facts, const aqi_facts *other);
/* The SHOWN property after `previous`: the first for NULL, and NULL at the end. */
const aqi_field *aqi_next_shown_property(const aqi_field *previous);
/* A number as users see it: AQI_NONE also for a size of 0. */
int64_t aqi_property_number(const aqi_field *property, const aqi_facts *facts);
const char *aqi_property_text(const aqi_field *property, const aqi_facts *facts, aqi_name *scratch);

/* Its address without the PCI domain, from either property; or AQI_NONE. */
int64_t aqi_address_in_domain(const aqi_facts *facts);
bool aqi_has_unique_id(const aqi_facts *facts); /* AMD gives zeros to a GPU that has none */

/* Where Intel's drivers put what in a UUID. Some cards have a serial number from the revision up to
 * the tile. The tile's byte is 0 for a whole card, and else the tile's number + 1. */
enum {
    AQI_UUID_VENDOR = 0,
    AQI_UUID_DEVICE = 2,
    AQI_UUID_REVISION = 4,
    AQI_UUID_DOMAIN = 6,
    AQI_UUID_BUS = 8,
    AQI_UUID_SLOT = 9,
    AQI_UUID_FUNCTION = 10,
    AQI_UUID_RESERVED = 11,
    AQI_UUID_TILE = 15,
    AQI_UUID_TAIL_OF_SERIAL = 5,
    AQI_UUID_END_OF_SERIAL = 8
};

bool aqi_uuid_has_intel_layout(const aqi_facts *facts);
/* Where a card's telemetry is readable, its UUID is instead a serial number, zeros and the tile. */
bool aqi_uuid_is_intel_serial(const aqi_facts *facts);
int64_t aqi_address_in_uuid(const aqi_facts *facts); /* AQI_NONE in any other layout */
aqi_uuid aqi_uuid_of_card(const aqi_facts *facts);
int64_t aqi_tile_of(const aqi_facts *facts); /* AQI_NONE for a whole card */

#endif
