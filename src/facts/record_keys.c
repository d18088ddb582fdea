/* Stored records depend on these keys: add, but never rename. */
#include "facts/record.h"

_Static_assert(sizeof(aqi_state) == sizeof(int), "a choice is stored as an int");

const char *const aqi_record_keywords[AQI_KEYWORD_COUNT] = {
    [AQI_KEY_DEVICE] = "device", [AQI_KEY_SOURCE] = "source",       [AQI_KEY_VARIABLE] = "variable",
    [AQI_KEY_LABEL] = "label",   [AQI_KEY_INSTALLED] = "installed", [AQI_KEY_AMEND] = "amend",
    [AQI_KEY_END] = "end",       [AQI_KEY_MAGIC] = AQI_RECORD_MAGIC};

/* clang-format off */
#define TEXT(Struct, member) {AQI_FIELD(Struct, member, #member, AQI_FIELD_TEXT, sizeof(((Struct *)0)->member))}
#define NUMBER(member, kind, largest) {AQI_FIELD(aqi_report, member, #member, kind, largest)}
#define CHOICE(member, key, names) {AQI_FIELD(aqi_report, member, key, AQI_FIELD_CHOICE, AQI_COUNT(names)), .choices = (names)}
#define SYSTEM_TEXT(member) {AQI_FIELD(aqi_report, system.member, #member, AQI_FIELD_TEXT, sizeof(((aqi_report *)0)->system.member))}
#define SYSTEM_CHOICE(member, names) CHOICE(system.member, #member, names)
/* clang-format on */

static const char *const library_kinds[AQI_LIBRARY_KIND_COUNT] = {
    [AQI_LIBRARY_STUB] = "stub", [AQI_LIBRARY_COMPAT] = "compat"};
static const char *const flavours[AQI_FLAVOUR_COUNT] = {
    [AQI_FLAVOUR_OPEN] = "open", [AQI_FLAVOUR_PROPRIETARY] = "proprietary"};

const aqi_field aqi_machine_fields[] = {
    TEXT(aqi_machine, host),
    TEXT(aqi_machine, system),
    TEXT(aqi_machine, traits),
};

const aqi_field aqi_report_fields[] = {
    TEXT(aqi_report, driver),
    CHOICE(state, "status", aqi_state_names),
    CHOICE(step, "step", aqi_step_names),
    NUMBER(error, AQI_FIELD_HEX, UINT32_MAX),
    NUMBER(signal, AQI_FIELD_DECIMAL, UINT8_MAX),
    NUMBER(exit_status, AQI_FIELD_DECIMAL, UINT32_MAX),
    TEXT(aqi_report, detail),
    TEXT(aqi_report, library),
    TEXT(aqi_report, loader),
    TEXT(aqi_report, version),
    TEXT(aqi_report, counted),
    TEXT(aqi_report, loaded),
    CHOICE(library_kind, "library_kind", library_kinds),
    TEXT(aqi_report, layer),
    TEXT(aqi_report, driver_files),
    SYSTEM_TEXT(kernel_release),
    SYSTEM_TEXT(loaded_modules),
    SYSTEM_TEXT(installed_modules),
    SYSTEM_TEXT(module_options),
    SYSTEM_CHOICE(secure_boot, aqi_switch_names),
    SYSTEM_CHOICE(signature_check, aqi_switch_names),
    SYSTEM_CHOICE(nvswitch, aqi_switch_names),
    SYSTEM_TEXT(nvidia_version),
    SYSTEM_CHOICE(nvidia_flavour, flavours),
    SYSTEM_CHOICE(nvidia_uvm, aqi_access_names),
    SYSTEM_TEXT(uvm_node_major),
    SYSTEM_TEXT(uvm_module_major),
    SYSTEM_CHOICE(jetson_nodes, aqi_access_names),
};
