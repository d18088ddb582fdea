/* A source is one way to ask about devices. Its descriptor holds all that the rest of the code
 * knows about it. docs/extending.md has the steps to add one. */
#ifndef AQI_FACTS_SOURCE_H
#define AQI_FACTS_SOURCE_H

#include "catalog/catalog.h"
#include "facts/facts.h"
#include "util/pairs.h"

/* One for each bit of AQ_SCAN_ALL. A set of sources is those bits or-ed together. */
enum { AQI_MAX_SOURCES = 16 };

typedef enum aqi_source_kind {
    AQI_RUNTIME, /* programs compute through it, so its devices are views */
    AQI_MANAGER, /* a management library, which sees whole cards whatever the masks say */
    AQI_KERNEL   /* the system's own list of hardware */
} aqi_source_kind;

/* Where two sources disagree on equal evidence, the one with more trust wins. */
typedef enum aqi_trust { AQI_TRUST_PORTABLE_API = 1, AQI_TRUST_FIRST_HAND = 2 } aqi_trust;

/* A caller's live handle, in the form that its runtime uses. */
typedef union aqi_native {
    void *address;
    intptr_t ordinal; /* as wide as the address, so that the union can stay in a register */
} aqi_native;

/* The usual facts are all but the properties that are slow to get. */
typedef enum aqi_depth { AQI_IDENTITY_ONLY, AQI_USUAL_FACTS, AQI_ALL_FACTS } aqi_depth;

/* What `query` gives where the caller has not loaded or started the runtime. */
#define AQI_NO_RUNTIME INT32_MIN

struct aqi_sink;
struct aqi_meter;

typedef struct aqi_source {
    const char *name, *title; /* "level_zero", "Level Zero" */
    uint32_t bit;             /* its AQ_SCAN_ constant */
    aqi_source_kind kind;
    aqi_vendor vendor; /* AQI_NO_VENDOR if it shows any vendor's devices */
    aqi_trust trust;

    /* Of a runtime. */
    unsigned types;            /* the types of device that it can show */
    uint32_t has, lacks;       /* the features that follow from the runtime alone */
    bool omits_driver_version; /* its views take the version from the device's other sources */
    bool is_missing_from_old_records; /* so a selector that names it goes by the kernel's order */

    /* Reports the devices. If the sink's report names a driver, only that driver's. */
    void (*scan)(struct aqi_sink *sink);
    /* A scan that names no driver lists the installed ones, and each then gets a scan of its own.
     */
    bool scans_each_driver;

    /* Each of the rest may be NULL. */

    /* Runs before a scan. It adds the variables to set if the scan has a process of its own. */
    void (*prepare)(struct aqi_sink *sink, aqi_pairs *variables);
    /* The drivers to try one by one after they have failed together, with commas between. */
    const char *(*drivers_to_retry)(void);

    /* The facts of a live handle. Gives 0, the driver's error, or AQI_NO_RUNTIME. */
    int32_t (*query)(aqi_native handle, aq_entry_point entry_point, aqi_depth depth,
                     aqi_facts *facts);
    /* Adds the facts that only the handle's driver can give. */
    void (*query_driver)(aqi_native handle, aqi_facts *facts);
    /* Whether the handle's value may later stand for another device. */
    bool (*handle_can_be_reused)(aqi_native handle);

    /* These two serve the live handles of one vendor's devices, from any runtime. */
    aqi_vendor served_vendor;
    /* Adds the facts that name the hardware, where the runtime's may be false. */
    void (*add_true_identity)(aqi_facts *facts);
    /* Finds a way to read free memory. `own_handle` is NULL unless it came from this source. */
    void (*open_meter)(const aqi_facts *facts, void *own_handle, struct aqi_meter *meter);
} aqi_source;

/* sources/registry.c: every source, in the order in which they are printed. It ends with NULL. */
extern const aqi_source *const aqi_sources[];
/* Stands for a source that a record names and only a later release knows. */
extern const aqi_source aqi_later_source;

/* The member of the set after `previous`: the first for NULL, and NULL at the end. */
const aqi_source *aqi_next_source(uint32_t set, const aqi_source *previous);
const aqi_source *aqi_source_named(const char *name);    /* NULL if there is none */
const aqi_source *aqi_source_serving(aqi_vendor vendor); /* NULL if there is none */
uint32_t aqi_sources_of_kind(aqi_source_kind kind);
/* The runtimes that can show this vendor's devices of this type. */
uint32_t aqi_runtimes_for(aqi_vendor vendor, aqi_type type);
const aqi_source *aqi_most_trusted(uint32_t set); /* NULL for an empty set */
/* The vendor's own runtime for its GPUs, or else a portable one. */
const aqi_source *aqi_main_runtime(aqi_vendor vendor);

/* An index below AQI_MAX_SOURCES, for arrays that have an item for each source. */
static inline size_t aqi_source_slot(uint32_t bit)
{
    size_t slot = 0;
    while (bit >>= 1)
        slot++;
    return slot;
}

#endif
