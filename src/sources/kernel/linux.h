/* What the files of the Linux kernel source share. */
#ifndef AQI_LINUX_H
#define AQI_LINUX_H

#include "os/os.h"
#include "sources/kernel/kernel.h"

#define AQI_PCI_FOLDER "/sys/bus/pci/devices"

/* linux_files.c */
/* The rest of the line that starts with `key`, or NULL. */
const char *aqi_find_line(const char *text, const char *key);
void aqi_copy_line(char *to, size_t size, const char *text, const char *key);
int64_t aqi_line_number(const char *text, const char *key, int base);
int64_t aqi_read_number(int folder, const char *path);
/* Records the node, unless one that was checked before is already in the way. */
void aqi_check_node(aqi_facts *facts, const char *path);
void aqi_check_render_node(aqi_facts *facts, int64_t minor);

/* Whether the PCI function is powered. Some of its files wake one that is not. */
bool aqi_is_awake(int folder);

/* linux_link.c */
void aqi_link_facts(int folder, aqi_facts *facts);

/* linux_system.c */
void aqi_system_scan(aqi_system_facts *system, bool has_unbound_gpu);

/* linux_xe.c */
void aqi_xe_facts(aqi_facts *facts);

/* linux_nvidia.c */
void aqi_nvidia_facts(const char *address, aqi_facts *facts);

/* linux_amd.c */
void aqi_amdgpu_facts(int folder, aqi_facts *facts);
void aqi_amdgpu_properties(int folder, aqi_facts *facts);
void aqi_kfd_scan(aqi_sink *sink);

#endif
