/* Every property that a source can report about a device. A row makes the member of aqi_facts and
 * the key in records. A SHOWN row also appears in JSON and descriptions, can be compared in an
 * expression, and is a key of aq_device_property. docs/extending.md has the steps to add one.
 *
 *     NUMBER(key, how it is written, largest value, unit, merge rule, RAW or SHOWN)
 *     CHOICE(key, its enum, the enum's names, RAW or SHOWN)
 *     TEXT(key, size, RAW or SHOWN)
 *     UUID(key)
 *
 * Stored records depend on the keys: add rows, but never rename one. */
#ifndef AQI_FACTS_PROPERTIES_H
#define AQI_FACTS_PROPERTIES_H

/* clang-format off */
#define AQI_PROPERTIES(NUMBER, CHOICE, TEXT, UUID)                                                 \
    /* What it is. The kernel's PCI functions have no type. */                                     \
    CHOICE(type, aqi_type, aqi_type_names, RAW)                                                    \
    TEXT(name, 256, RAW)                                                                           \
    TEXT(board_name, 128, RAW)                                                                     \
    TEXT(platform_name, 96, RAW)                                                                   \
    /* Its place in the report. A device with a `tile` is a sub-device of the one before it. */    \
    NUMBER(platform,                    DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(ordinal,                     DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(tile,                        DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(subdevice_id,                DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    /* Its ids and address. `physical_function` is the address of a virtual function's card. */    \
    NUMBER(vendor_id,                   HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(device_id,                   HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(revision,                    HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(pci_class,                   HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(pci,                         ADDRESS, INT64_MAX,  PLAIN, FIRST, RAW)                    \
    NUMBER(pci_without_domain,          ADDRESS, INT64_MAX,  PLAIN, FIRST, RAW)                    \
    NUMBER(physical_function,           ADDRESS, INT64_MAX,  PLAIN, FIRST, RAW)                    \
    UUID(uuid)                                                                                     \
    TEXT(unique_id, 17, RAW)                                                                       \
    /* Its architecture's code. `code_error` is what a failed query for the code returned. */      \
    NUMBER(ip_version,                  HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(compute_capability,          DECIMAL, 999,        PLAIN, FIRST, RAW)                    \
    NUMBER(gfx_target_version,          DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(gc_ip_version,               HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(kfd_node,                    DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(code_error,                  HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    TEXT(isa, 16, RAW)                                                                             \
    /* Its driver, and the device node that leads to it. */                                        \
    TEXT(driver_version, 64, RAW)                                                                  \
    TEXT(api_version, 16, RAW)                                                                     \
    TEXT(kernel_driver, 32, RAW)                                                                   \
    TEXT(node, 40, RAW)                                                                            \
    NUMBER(node_place,                  DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    CHOICE(access, aqi_access, aqi_access_names, RAW)                                              \
    NUMBER(windows_problem,             DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(is_lost,                     DECIMAL, 1,          PLAIN, FIRST, RAW)                    \
    NUMBER(bar_size,                    DECIMAL, INT64_MAX,  BYTES, FIRST, RAW)                    \
    /* What the driver claims. identify/features.c weighs these against the tables. */             \
    NUMBER(fp64,                        DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(fp64_emulated,               DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(fp16,                        DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(matrix,                      DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(integrated,                  DECIMAL, UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(sub_group_sizes,             HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(mutable_command_flags,       HEX,     UINT32_MAX, PLAIN, FIRST, RAW)                    \
    NUMBER(command_buffer_capabilities, HEX,     INT64_MAX,  PLAIN, FIRST, RAW)                    \
    /* Its memory. aqi_memory_facts describes these, and identify/memory.c judges them. */         \
    NUMBER(memory_total,                DECIMAL, INT64_MAX,  BYTES, SUM,   RAW)                    \
    NUMBER(memory_free,                 DECIMAL, INT64_MAX,  BYTES, FIRST, RAW)                    \
    NUMBER(memory_pool,                 DECIMAL, INT64_MAX,  BYTES, FIRST, RAW)                    \
    CHOICE(memory_gap, aqi_gap, aqi_gap_names, RAW)                                                \
    NUMBER(gtt_total,                   DECIMAL, INT64_MAX,  BYTES, FIRST, RAW)                    \
    NUMBER(gtt_used,                    DECIMAL, INT64_MAX,  PLAIN, FIRST, RAW)                    \
    NUMBER(host_memory_total,           DECIMAL, INT64_MAX,  BYTES, FIRST, RAW)                    \
    NUMBER(host_memory_available,       DECIMAL, INT64_MAX,  PLAIN, FIRST, RAW)                    \
    /* What schedulers and tuning need. docs/c-api.md says what each means. */                     \
    NUMBER(compute_units,               DECIMAL, UINT32_MAX, PLAIN, SUM,   SHOWN)                  \
    CHOICE(compute_unit_kind, aqi_unit_kind, aqi_unit_kind_names, SHOWN)                           \
    NUMBER(local_memory,                DECIMAL, INT64_MAX,  BYTES, FIRST, SHOWN)                  \
    NUMBER(cache,                       DECIMAL, INT64_MAX,  BYTES, FIRST, SHOWN)                  \
    NUMBER(clock_mhz,                   DECIMAL, UINT32_MAX, PLAIN, FIRST, SHOWN)                  \
    NUMBER(numa_node,                   DECIMAL, UINT32_MAX, PLAIN, FIRST, SHOWN)                  \
    NUMBER(pcie_generation,             DECIMAL, UINT32_MAX, PLAIN, MANAGED, SHOWN)                \
    NUMBER(pcie_width,                  DECIMAL, UINT32_MAX, PLAIN, MANAGED, SHOWN)                \
    NUMBER(pcie_max_generation,         DECIMAL, UINT32_MAX, PLAIN, MANAGED, SHOWN)                \
    NUMBER(pcie_max_width,              DECIMAL, UINT32_MAX, PLAIN, MANAGED, SHOWN)                \
    TEXT(cuda, 16, SHOWN)                                                                          \
    CHOICE(compute_mode, aqi_compute_mode, aqi_compute_mode_names, SHOWN)                          \
    CHOICE(mig_mode, aqi_switch, aqi_switch_names, SHOWN)                                          \
    NUMBER(mig_instances,               DECIMAL, UINT32_MAX, PLAIN, FIRST, SHOWN)                  \
    TEXT(compute_partition, 16, SHOWN)                                                             \
    TEXT(memory_partition, 16, SHOWN)
/* clang-format on */

#endif
