/* What the kernel's report says of the system as a whole. docs/records.md describes each. */
#ifndef AQI_FACTS_SYSTEM_FACTS_H
#define AQI_FACTS_SYSTEM_FACTS_H

#include "facts/facts.h"

typedef enum aqi_flavour {
    AQI_FLAVOUR_UNKNOWN,
    AQI_FLAVOUR_OPEN,
    AQI_FLAVOUR_PROPRIETARY,
    AQI_FLAVOUR_COUNT
} aqi_flavour;

/* A list of words is empty while it is unknown, and this once it is known to have none. */
#define AQI_NO_WORDS "none"
/* How `module_options` spells a blacklisted module, wherever that was said. */
#define AQI_BLACKLISTED "blacklist="

typedef struct aqi_system_facts {
    char kernel_release[24];
    char loaded_modules[96], installed_modules[96], module_options[192];
    aqi_switch secure_boot, signature_check, nvswitch;
    char nvidia_version[24];
    aqi_flavour nvidia_flavour;
    char uvm_node_major[12], uvm_module_major[12];
    aqi_access nvidia_uvm, jetson_nodes;
} aqi_system_facts;

#endif
