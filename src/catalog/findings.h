/* The codes of what `doctor` finds. Scripts match them, so add codes but never rename one. A test
 * checks that docs/cli.md describes each. */
#ifndef AQI_CATALOG_FINDINGS_H
#define AQI_CATALOG_FINDINGS_H

#define AQI_FINDINGS(FINDING)                                                                      \
    FINDING(NO_HARDWARE, "no_hardware")                                                            \
    FINDING(NO_GPU_SEEN, "no_gpu_seen")                                                            \
    FINDING(NO_LOADER, "no_loader")                                                                \
    FINDING(NO_DRIVER, "no_driver")                                                                \
    FINDING(NO_KERNEL_DRIVER, "no_kernel_driver")                                                  \
    FINDING(DRIVER_TOO_OLD, "driver_too_old")                                                      \
    FINDING(NEEDS_LEGACY_DRIVER, "needs_legacy_driver")                                            \
    FINDING(DRIVER_TOO_NEW, "driver_too_new")                                                      \
    FINDING(NOT_OFFERED, "not_offered")                                                            \
    FINDING(WRONG_KERNEL_MODULE, "wrong_kernel_module")                                            \
    FINDING(STUB_LIBRARY, "stub_library")                                                          \
    FINDING(NO_UVM, "no_uvm")                                                                      \
    FINDING(NO_KFD_NODE, "no_kfd_node")                                                            \
    FINDING(SMALL_BAR, "small_bar")                                                                \
    FINDING(MIG, "mig")                                                                            \
    FINDING(LOST_GPU, "lost_gpu")                                                                  \
    FINDING(STAND_IN, "stand_in")                                                                  \
    FINDING(NOT_STARTED, "not_started")                                                            \
    FINDING(NO_HARDWARE_LIST, "no_hardware_list")                                                  \
    FINDING(IP_ZERO, "ip_zero")                                                                    \
    FINDING(OLD_IP_ENCODING, "old_ip_encoding")                                                    \
    FINDING(NO_PERMISSION, "no_permission")                                                        \
    FINDING(NOT_IN_CONTAINER, "not_in_container")                                                  \
    FINDING(NO_DEVICE_NODE, "no_device_node")                                                      \
    FINDING(WSL_WITHOUT_DEVICE, "wsl_without_device")                                              \
    FINDING(VFIO, "vfio")                                                                          \
    FINDING(DISABLED, "disabled")                                                                  \
    FINDING(HIDDEN, "hidden")                                                                      \
    FINDING(BAD_MASK, "bad_mask")                                                                  \
    FINDING(BAD_SELECTOR, "bad_selector")                                                          \
    FINDING(IGNORED_VARIABLE, "ignored_variable")                                                  \
    FINDING(OVERRIDE, "override")                                                                  \
    FINDING(VERSION_MISMATCH, "version_mismatch")                                                  \
    FINDING(DRIVER_ERROR, "driver_error")                                                          \
    FINDING(CRASHED, "crashed")                                                                    \
    FINDING(TIMED_OUT, "timed_out")                                                                \
    FINDING(DRIVER_FAULT, "driver_fault")                                                          \
    FINDING(SOURCES_DISAGREE, "sources_disagree")                                                  \
    FINDING(NOT_REPORTED, "not_reported")                                                          \
    FINDING(NOT_IN_TABLE, "not_in_table")                                                          \
    FINDING(USABLE, "usable")                                                                      \
    FINDING(UNSUPPORTED, "unsupported")                                                            \
    FINDING(OBSOLETE, "obsolete")                                                                  \
    FINDING(NOT_ASKED, "not_asked")                                                                \
    FINDING(NO_DEVICE, "no_device")                                                                \
    FINDING(NO_SYSFS, "no_sysfs")

#define AQI_FINDING_CONSTANT(name, text) AQI_FINDING_##name,

typedef enum aqi_finding_code {
    AQI_NO_FINDING,
    AQI_FINDINGS(AQI_FINDING_CONSTANT) AQI_FINDING_COUNT
} aqi_finding_code;

extern const char *const aqi_finding_codes[AQI_FINDING_COUNT];

#endif
