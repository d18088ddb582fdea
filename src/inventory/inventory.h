/* A machine's facts, merged into physical devices and judged. Building one is pure. */
#ifndef AQI_INVENTORY_H
#define AQI_INVENTORY_H

#include "facts/machine.h"
#include "identify/identify.h"

typedef struct aqi_device aqi_device;

/* One sighting of a device. A runtime's sighting of a root device is a view, and has a number. */
typedef struct aqi_entry aqi_entry;
struct aqi_entry {
    const aqi_facts *facts;
    const aqi_report *report;
    aqi_source source;
    aqi_identity identity; /* from its own facts alone */
    aqi_device *device;    /* NULL if it is no compute device */
    aqi_entry *next;       /* of the same device */
    bool is_view;
    unsigned number;
    size_t subdevice_count; /* they are the entries that follow it */
    aq_features features;
    aq_memory memory;
};

static inline bool aqi_same_platform(const aqi_entry *a, const aqi_entry *b)
{
    return a->report == b->report && a->facts->platform == b->facts->platform;
}

/* What keeps a device from being usable. */
typedef enum aqi_obstacle {
    AQI_NO_OBSTACLE,
    AQI_OBSOLETE,
    AQI_VFIO,
    AQI_NO_KERNEL_DRIVER,
    AQI_NO_NODE_MADE,
    AQI_NODE_MISSING,
    AQI_NODE_BLOCKED,
    AQI_NODE_DENIED,
    AQI_MASKED,
    AQI_DRIVER_FAULT, /* a crash or a time-out */
    AQI_OMITTED,      /* by a driver that is installed */
    AQI_NO_RUNTIME_INSTALLED,
    AQI_NOT_ASKED
} aqi_obstacle;

struct aqi_device {
    aq_device head;
    aqi_facts facts; /* of all its entries */
    aqi_identity identity;
    aqi_entry *entries, *last_entry;
    const aqi_entry *kernel;     /* its PCI function, or else its first KFD node */
    const aqi_entry *first_view; /* of the runtime that knows most about it */
    aq_truth usable, accessible;
    aqi_obstacle obstacle;
    const char *mask, *node; /* the variable or the device node that is in the way */
    unsigned omitted_by;     /* 1 << backend, for each whose installed driver leaves it out */
    aq_features features;
    aq_memory memory;
    aqi_name arch_name;
    aqi_id_text pci_text, uuid_text;
};

typedef struct aqi_source_outcome {
    bool asked;
    aqi_state state;
    const aqi_report *report;  /* the one that decided the state */
    const aqi_device *omitted; /* a GPU that it should have shown */
} aqi_source_outcome;

struct aq_inventory {
    const aqi_machine *machine;
    aqi_machine owned; /* the machine, where aq_scan made it */
    aqi_entry *entries;
    aqi_device *storage;
    aqi_device **devices; /* GPUs first, by PCI address */
    aqi_entry **views;    /* by backend and number */
    size_t entry_count, device_count, view_count;
    aqi_source_outcome sources[AQI_SOURCE_COUNT];
};

/* inventory.c. It borrows the machine, and gives NULL when out of memory. */
aq_inventory *aqi_inventory_build(const aqi_machine *machine, unsigned sources);
const char *aqi_inventory_variable(const aq_inventory *inventory, const char *name);
bool aqi_is_fault(aqi_state state); /* crashed or timed out */
bool aqi_inventory_is_complete(const aq_inventory *inventory);
size_t aqi_gpu_count(const aq_inventory *inventory); /* they are the first devices */
/* Whether the bus was read, and no sign points to a GPU that is not on it. */
bool aqi_kernel_shows_every_gpu(const aq_inventory *inventory);
const char *aqi_view_driver(const aqi_entry *view); /* its version, or "" */
bool aqi_is_shown_by(const aqi_device *device, aqi_source source);
/* The tile after `previous`, the first for NULL, or NULL at the end. */
const aqi_entry *aqi_next_tile(const aqi_device *device, const aqi_entry *previous);

/* The steps of a build, in their order: merge.c, numbering.c, device.c and access.c. */
bool aqi_merge(aq_inventory *inventory);
bool aqi_number_views(aq_inventory *inventory);
void aqi_judge_device(aqi_device *device, bool gfx_overridden);
void aqi_judge_access(aq_inventory *inventory);
/* The vendor whose devices a report can show, or none for any. */
aqi_vendor aqi_report_vendor(const aqi_report *report);
aqi_source aqi_native_backend(aqi_vendor vendor); /* OpenCL where we ask no other */
unsigned aqi_backends_of(aqi_vendor vendor); /* 1 << backend, for each that can show its GPUs */

/* masks.c */
const char *aqi_mask_variable(aqi_vendor vendor); /* NULL for other vendors */
/* Whether the vendor's variables leave it visible. Names the one that is set, if any. */
aq_truth aqi_masks_show(const aq_inventory *inventory, const aqi_device *device,
                        const char **variable);
/* Negative if `a` comes before `b` in the order that their vendor's mask counts in. */
int aqi_mask_order(const aqi_device *a, const aqi_device *b);

#endif
