/* Every key of the record format. Stored records depend on them: add, but never rename. */
#include "facts/record.h"

const char *const state_names[AQI_STATE_COUNT] = {"absent", "no_device", "ok",
                                                  "error",  "timed_out", "crashed"};
const char *const step_names[AQI_STEP_COUNT] = {"load", "init", "enumeration", "query", "memory"};
static const char *const access_names[AQI_ACCESS_COUNT] = {"open", "missing", "denied", "blocked"};
static const char *const gap_names[AQI_GAP_COUNT] = {"not_asked",  "no_interface", "old_loader",
                                                     "no_sysman",  "no_nvml",      "no_match",
                                                     "no_modules", "refused",      "out_of_memory"};

#define OF_MACHINE_TYPE aqi_machine
#define OF_REPORT_TYPE aqi_report
#define OF_DEVICE_TYPE aqi_facts
/* clang-format off */
#define NUMBER(key, owner, member, kind, limit) {key, owner, kind, offsetof(owner##_TYPE, member), limit, NULL}
#define WORD(key, owner, member, words) {key, owner, FIELD_WORD, offsetof(owner##_TYPE, member), AQI_COUNT(words), words}
#define TEXT(key, owner, member) {key, owner, FIELD_TEXT, offsetof(owner##_TYPE, member), sizeof(((owner##_TYPE *)0)->member), NULL}
#define FACT(member, kind, limit) NUMBER(#member, OF_DEVICE, member, kind, limit)
/* clang-format on */

const field record_fields[] = {
    TEXT("host", OF_MACHINE, host),
    TEXT("system", OF_MACHINE, system),
    TEXT("traits", OF_MACHINE, traits),
    {"variable", OF_MACHINE, FIELD_NOTE, AQI_NOTE_VARIABLE, 0, NULL},
    {"label", OF_MACHINE, FIELD_NOTE, AQI_NOTE_LABEL, 0, NULL},
    {"source", OF_MACHINE, FIELD_SOURCE, 0, 0, NULL},
    {"end", OF_MACHINE, FIELD_END, 0, 0, NULL},

    TEXT("driver", OF_REPORT, driver),
    WORD("status", OF_REPORT, state, state_names),
    WORD("step", OF_REPORT, step, step_names),
    NUMBER("error", OF_REPORT, error, FIELD_HEX, UINT32_MAX),
    NUMBER("signal", OF_REPORT, signal, FIELD_DECIMAL, 255),
    NUMBER("exit_status", OF_REPORT, exit_status, FIELD_DECIMAL, UINT32_MAX),
    TEXT("detail", OF_REPORT, detail),
    TEXT("library", OF_REPORT, library),
    TEXT("loader", OF_REPORT, loader),
    TEXT("version", OF_REPORT, version),
    {"installed", OF_REPORT, FIELD_NOTE, AQI_NOTE_INSTALLED, 0, NULL},
    {"device", OF_REPORT, FIELD_DEVICE, 0, 0, NULL},
    {"amend", OF_REPORT, FIELD_AMEND, 0, RECORD_MAX_DEVICES, NULL},

    WORD("type", OF_DEVICE, type, aqi_type_names),
    TEXT("name", OF_DEVICE, name),
    TEXT("board_name", OF_DEVICE, board_name),
    TEXT("platform_name", OF_DEVICE, platform_name),
    FACT(platform, FIELD_DECIMAL, UINT32_MAX),
    FACT(ordinal, FIELD_DECIMAL, UINT32_MAX),
    FACT(tile, FIELD_DECIMAL, UINT32_MAX),
    FACT(subdevice_id, FIELD_DECIMAL, UINT32_MAX),
    FACT(vendor_id, FIELD_HEX, UINT32_MAX),
    FACT(device_id, FIELD_HEX, UINT32_MAX),
    FACT(revision, FIELD_HEX, UINT32_MAX),
    FACT(pci_class, FIELD_HEX, UINT32_MAX),
    FACT(pci, FIELD_ADDRESS, 0),
    FACT(pci_without_domain, FIELD_ADDRESS, 0),
    FACT(physical_function, FIELD_ADDRESS, 0),
    FACT(uuid, FIELD_UUID, 0),
    FACT(ip_version, FIELD_HEX, UINT32_MAX),
    FACT(compute_capability, FIELD_DECIMAL, 999),
    FACT(gfx_target_version, FIELD_DECIMAL, UINT32_MAX),
    FACT(gc_ip_version, FIELD_HEX, UINT32_MAX),
    FACT(kfd_node, FIELD_DECIMAL, UINT32_MAX),
    FACT(code_error, FIELD_HEX, UINT32_MAX),
    TEXT("isa", OF_DEVICE, isa),
    TEXT("driver_version", OF_DEVICE, driver_version),
    TEXT("kernel_driver", OF_DEVICE, kernel_driver),
    TEXT("node", OF_DEVICE, node),
    WORD("access", OF_DEVICE, access, access_names),
    FACT(fp64, FIELD_DECIMAL, UINT32_MAX),
    FACT(fp64_emulated, FIELD_DECIMAL, UINT32_MAX),
    FACT(fp16, FIELD_DECIMAL, UINT32_MAX),
    FACT(matrix, FIELD_DECIMAL, UINT32_MAX),
    FACT(integrated, FIELD_DECIMAL, UINT32_MAX),
    FACT(sub_group_sizes, FIELD_HEX, UINT32_MAX),
    FACT(mutable_command_flags, FIELD_HEX, UINT32_MAX),
    FACT(command_buffer_capabilities, FIELD_HEX, INT64_MAX),
    NUMBER("memory_total", OF_DEVICE, memory.total, FIELD_DECIMAL, INT64_MAX),
    NUMBER("memory_free", OF_DEVICE, memory.free, FIELD_DECIMAL, INT64_MAX),
    NUMBER("memory_pool", OF_DEVICE, memory.pool, FIELD_DECIMAL, INT64_MAX),
    WORD("memory_gap", OF_DEVICE, memory.gap, gap_names),
};
const size_t record_field_count = AQI_COUNT(record_fields);
