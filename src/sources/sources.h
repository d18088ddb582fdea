/* Sources report facts and never judge them. */
#ifndef AQI_SOURCES_H
#define AQI_SOURCES_H

#include "facts/facts.h"
#include "os/os.h"

#include <stdatomic.h>

/* The most platforms, devices or tiles taken from one driver call. */
#define AQI_MAX_HANDLES 1024

/* Ordered by how much each matters when a source has several reports. */
typedef enum aqi_state {
    AQI_ABSENT,
    AQI_NO_DEVICE,
    AQI_OK,
    AQI_ERROR,
    AQI_TIMED_OUT,
    AQI_CRASHED,
    AQI_STATE_COUNT
} aqi_state;

typedef enum aqi_step {
    AQI_STEP_LOAD,
    AQI_STEP_INIT,
    AQI_STEP_ENUMERATE,
    AQI_STEP_QUERY,
    AQI_STEP_MEMORY,
    AQI_STEP_COUNT
} aqi_step;

/* How one source, or one of its drivers, fared. Numbers start as AQI_NONE. */
typedef struct aqi_report {
    int64_t source, state;
    int64_t step;                       /* where it stopped, or first failed */
    int64_t error, signal, exit_status; /* how */
    char driver[AQI_PATH_SIZE];         /* the one driver that was asked, if not all */
    char library[AQI_PATH_SIZE];        /* the file that answered */
    char loader[64], version[64];
    char detail[256];
} aqi_report;

/* Where a scan's findings go, as they come, so that a crash loses only what follows it. */
typedef struct aqi_sink aqi_sink;
struct aqi_sink {
    aqi_report report;
    size_t device_count;
    bool wants_free_memory;
    /* Whether a PCI function of an unexpected class is worth reporting. */
    bool (*knows_pci_function)(const aqi_facts *facts);
    void (*on_step)(aqi_sink *sink, aqi_step step);
    void (*on_device)(aqi_sink *sink, const aqi_facts *facts);
    void (*on_memory)(aqi_sink *sink, size_t device, const aqi_memory_facts *memory);
    void (*on_installed)(aqi_sink *sink, const char *driver);
    bool out_of_memory;
};

/* sink.c */
void aqi_report_clear(aqi_report *report, aqi_source source);
void aqi_scan_source(aqi_sink *sink); /* the one that sink->report names */
void aqi_sink_step(aqi_sink *sink, aqi_step step);
void aqi_sink_device(aqi_sink *sink, const aqi_facts *facts);
bool aqi_sink_wants_function(const aqi_sink *sink, const aqi_facts *facts);
/* Keeps the first failure; the scan goes on. */
void aqi_sink_fail(aqi_sink *sink, aqi_step step, const char *call, int32_t error);
void aqi_sink_conclude(aqi_sink *sink, aqi_state state, const char *detail);

/* binding.c: a vendor library's entry points, resolved once. */
#define AQI_MAX_ENTRY_POINTS 24

typedef struct aqi_binding {
    const char *file;
    const char *symbols; /* separated by spaces, in the order of the members of `functions` */
    size_t required;     /* how many of the first ones must exist */
    void *functions;
    atomic_bool ready;
} aqi_binding;

bool aqi_bind_mapped(aqi_binding *binding);
bool aqi_bind_loading(aqi_binding *binding, aqi_load_failure *failure);
bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink);

/* A way to read one device's memory again and again. */
#define AQI_MAX_MODULES 16

typedef struct aqi_meter aqi_meter;
struct aqi_meter {
    aqi_memory_facts fixed; /* the total, and the gap that stands if `read` finds nothing */
    void (*read)(const aqi_meter *meter, aqi_memory_facts *memory);
    void *handles[AQI_MAX_MODULES];
    size_t handle_count;
    int64_t pci;
};

static inline void aqi_meter_clear(aqi_meter *meter, const aqi_facts *facts, aqi_gap gap)
{
    *meter =
        (aqi_meter){.fixed = {facts->memory.total, AQI_NONE, AQI_NONE, gap}, .pci = facts->pci};
}

static inline void aqi_meter_read(const aqi_meter *meter, aqi_memory_facts *memory)
{
    *memory = meter->fixed;
    if (meter->read)
        meter->read(meter, memory);
    if (memory->free != AQI_NONE)
        memory->gap = AQI_NONE;
}

static inline int64_t aqi_size_fact(uint64_t bytes)
{
    return bytes <= INT64_MAX ? (int64_t)bytes : AQI_NONE;
}

/* Some drivers succeed without an address and leave zeros, which is the host bridge's. */
static inline int64_t aqi_driver_pci_address(uint32_t domain, uint32_t bus, uint32_t device,
                                             uint32_t function)
{
    int64_t address = aqi_pci_address(domain, bus, device, function);
    return address ? address : AQI_NONE;
}

static inline int64_t aqi_compute_capability(int64_t major, int64_t minor)
{
    return major > 0 && major < 100 && minor >= 0 && minor < 10 ? major * 10 + minor : AQI_NONE;
}

static inline void aqi_add_sub_group_size(aqi_facts *facts, uint64_t size)
{
    if (size <= 1024 && (size & (size - 1)) == 0)
        facts->sub_group_sizes |= (int64_t)size;
}

/* A query of a caller's handle gives 0, the driver's error, or this. */
#define AQI_NO_RUNTIME INT32_MIN

typedef enum aqi_depth { AQI_IDENTITY_ONLY, AQI_ALL_FACTS } aqi_depth;

/* level_zero.c, level_zero_scan.c and level_zero_memory.c */
int32_t aqi_ze_query(void *device, aqi_function get_properties, aqi_depth depth, aqi_facts *facts);
void aqi_ze_scan(aqi_sink *sink);
bool aqi_ze_loader_lacks_sysman_init(void);
/* `*index` starts as NULL and serves any number of calls; the caller frees it. */
typedef struct aqi_sysman_index aqi_sysman_index;
void aqi_ze_meter(void *device, const aqi_facts *facts, aqi_sysman_index **index, aqi_meter *meter);
void aqi_sysman_meter(void *core_device, const aqi_facts *facts, aqi_sysman_index **index,
                      aqi_meter *meter);
/* Calls `visit` with each driver that the loader would try. */
void aqi_ze_each_driver(void (*visit)(void *context, const char *driver), void *context);

/* opencl.c, opencl_scan.c and opencl_drivers.c */
#define AQI_OCL_ICD "OCL Icd free software" /* how ocl-icd names its vendor */
int32_t aqi_cl_query(void *device, aqi_function get_info, aqi_depth depth, aqi_facts *facts);
bool aqi_cl_is_root(void *device);
void aqi_cl_release(void *device);
void aqi_cl_scan(aqi_sink *sink);
/* Reports the installed drivers and starts none. False where they cannot be started one by one. */
bool aqi_cl_find_drivers(aqi_sink *sink);

/* cuda.c */
int32_t aqi_cuda_query(int ordinal, aqi_depth depth, aqi_facts *facts);
void aqi_cuda_scan(aqi_sink *sink);

/* nvml.c */
void aqi_nvml_scan(aqi_sink *sink);
void aqi_nvml_meter(const aqi_facts *facts, aqi_meter *meter);

/* linux_*.c or windows_pci.c */
void aqi_kernel_scan(aqi_sink *sink);
void aqi_amdgpu_meter(const aqi_facts *facts, aqi_meter *meter);
/* Words about the host: "wsl", "dxg", "container", "tegra". */
void aqi_host_traits(char *words, size_t size);

#endif
