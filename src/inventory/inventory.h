/* A machine's facts, merged into physical devices and judged. Everything here is pure. */
#ifndef AQI_INVENTORY_INVENTORY_H
#define AQI_INVENTORY_INVENTORY_H

#include "facts/machine.h"
#include "identify/identify.h"

typedef struct aqi_device aqi_device;

/* One device as one source reports it. A runtime's sighting is a view, unless it is a sub-device.
 */
typedef struct aqi_sighting aqi_sighting;
struct aqi_sighting {
    const aqi_facts *facts;
    const aqi_report *report;
    const aqi_source *source;
    aqi_identity identity; /* from its own facts alone */
    aq_memory memory;
    aqi_device *device;   /* NULL if it is no compute device */
    aqi_sighting *next;   /* of the same device */
    aq_features features; /* of a runtime's sighting */
    bool is_view;
    /* Of a view. */
    bool is_third_party; /* it comes from a driver such as Mesa's, and not from its vendor's */
    unsigned number;
    int64_t piece;          /* its tile, partition or MIG instance; AQI_NONE for a whole card */
    const char *hidden_by;  /* a mask that hides it from another of its runtimes; or NULL */
    bool covers_whole_card; /* so it has the card's memory and compute units */
    size_t subdevice_count; /* they are the sightings that follow it in the inventory */
};

/* What keeps a device from being usable. */
typedef enum aqi_obstacle {
    AQI_NO_OBSTACLE,
    AQI_OBSOLETE, /* no runtime supports a GPU this old */
    AQI_VFIO,     /* it is bound to vfio for a virtual machine */
    AQI_NO_KERNEL_DRIVER,
    AQI_DISABLED, /* Windows has not started it */
    AQI_NO_NODE_MADE,
    AQI_NODE_MISSING,
    AQI_NODE_BLOCKED,
    AQI_NODE_DENIED,
    AQI_MASKED,
    AQI_DRIVER_FAULT, /* a driver that might show it crashed or timed out */
    AQI_OMITTED,      /* an installed driver leaves it out */
    AQI_BEHIND_MIG,   /* CUDA shows a MIG instance of another card, and so not this one */
    AQI_NO_RUNTIME_INSTALLED,
    AQI_NOT_ASKED
} aqi_obstacle;

struct aqi_device {
    aqi_facts facts; /* merged from all its sightings */
    aqi_identity identity;
    aqi_sighting *sightings, *last_sighting;
    const aqi_sighting *kernel;    /* its PCI function, or else its first KFD node; or NULL */
    const aqi_sighting *main_view; /* the first of its most trusted runtime; or NULL */
    aq_truth usable, accessible;
    aqi_obstacle obstacle;
    aqi_obstacle kernel_obstacle; /* the same, before the masks and the runtimes are looked at */
    const char *mask, *node;      /* the variable or the device node that is in the way */
    uint32_t shown_by;            /* the sources that have a sighting of it */
    uint32_t product_shown_by;    /* the same for any GPU with its PCI id */
    uint32_t hidden_from;         /* the runtimes from which a mask hides all of it */
    const char *may_be_hidden_by; /* a mask that we cannot work out */
    uint32_t omitted_by;          /* the runtimes whose installed driver leaves it out */
    aq_features features;
    aq_memory memory;
    aqi_name arch_name;
    aqi_id_text pci_text, uuid_text; /* "" where unknown */
};

/* How a source fared as a whole, since each of its drivers may have a report of its own. */
typedef struct aqi_outcome {
    aqi_state state;           /* AQI_ABSENT also for a source that was not asked */
    const aqi_report *report;  /* the one that decided the state; NULL if it was not asked */
    const aqi_device *omitted; /* a GPU that it should have shown */
    /* The newest version among its views through each vendor's own drivers; or NULL. */
    const char *newest_drivers[AQI_VENDOR_COUNT];
} aqi_outcome;

typedef struct aqi_inventory {
    const aqi_machine *machine;
    uint32_t asked; /* the sources that count */
    aqi_sighting *sightings;
    aqi_device *storage;
    aqi_device **devices; /* GPUs first, by PCI address */
    aqi_sighting **views; /* by runtime and number */
    size_t sighting_count, device_count, gpu_count, view_count;
    aqi_outcome outcomes[AQI_MAX_SOURCES];
    const char *fatal_masks[AQI_VENDOR_COUNT]; /* whose value makes that vendor's runtimes fail */
    /* For each vendor; or NULL. */
    const aqi_device *first_lost[AQI_VENDOR_COUNT];
    const aqi_sighting *first_denied[AQI_VENDOR_COUNT];
} aqi_inventory;

/* construct.c. The inventory borrows the machine. NULL when out of memory. */
aqi_inventory *aqi_inventory_build(const aqi_machine *machine, uint32_t sources);
void aqi_inventory_free(aqi_inventory *inventory);

/* inventory.c */
static inline const aqi_outcome *aqi_outcome_of(const aqi_inventory *inventory, uint32_t source_bit)
{
    return &inventory->outcomes[aqi_source_slot(source_bit)];
}

bool aqi_was_asked(const aqi_inventory *inventory, const aqi_report *report);
/* The source after `previous` that was asked, or that only a later release knows and that failed.
 */
const aqi_source *aqi_next_outcome(const aqi_inventory *inventory, const aqi_source *previous);
bool aqi_inventory_is_complete(const aqi_inventory *inventory); /* no source failed */
bool aqi_any_source_gave_no_answer(const aqi_inventory *inventory);
/* Whether the bus was read, and no sign points to a GPU that is not on it. */
bool aqi_kernel_shows_every_gpu(const aqi_inventory *inventory);

/* final_names.c */
bool aqi_names_may_be_overridden(const aqi_machine *machine); /* by a variable */
bool aqi_name_is_final(const aqi_device *device);             /* unless so overridden */

/* Equal for GPUs that are one product. It has no padding, so it can be compared as bytes. */
typedef struct aqi_hardware {
    int64_t vendor, device_id, revision, code;
} aqi_hardware;

aqi_hardware aqi_hardware_of(const aqi_device *device);

/* final_masks.c: what holds of a vendor's masks, whatever its drivers may yet say. */
typedef struct aqi_mask_certainty {
    const aqi_variable_row *exact_mask; /* which GPUs it hides is known; or NULL */
    bool products_left_are_known;       /* though maybe not which GPUs of each */
} aqi_mask_certainty;

aqi_mask_certainty aqi_certainty_of_masks(const aqi_inventory *inventory, aqi_vendor vendor);
bool aqi_is_hidden_for_certain(const aqi_mask_certainty *certainty, const aqi_device *gpu);

static inline bool aqi_is_gpu(const aqi_device *device)
{
    return device->identity.type == AQI_TYPE_GPU;
}

static inline aqi_vendor aqi_vendor_of(const aqi_device *device)
{
    return device->identity.part.vendor;
}

/* A node's agent often runs where the GPUs are not open to it, so schedulers count those that are
 * present. One that is kept for a virtual machine, disabled or too old can run no job. */
static inline bool aqi_can_be_scheduled(const aqi_device *gpu)
{
    return gpu->obstacle != AQI_VFIO && gpu->obstacle != AQI_DISABLED &&
           gpu->obstacle != AQI_OBSOLETE;
}

static inline bool aqi_same_platform(const aqi_sighting *a, const aqi_sighting *b)
{
    return a->report == b->report && a->facts->platform == b->facts->platform;
}

static inline bool aqi_is_reachable_kfd_node(const aqi_sighting *sighting)
{
    const aqi_facts *facts = sighting->facts;
    return facts->kfd_node != AQI_NONE && facts->access != AQI_ACCESS_MISSING &&
           facts->access != AQI_ACCESS_BLOCKED;
}

/* Each gives the one after `previous`: the first for NULL, and NULL at the end. */
const aqi_sighting *aqi_next_view(const aqi_device *device, const aqi_sighting *previous);
const aqi_sighting *aqi_next_tile(const aqi_device *device, const aqi_sighting *previous);
const aqi_sighting *aqi_view_through(const aqi_device *device,
                                     const aqi_source *runtime); /* or NULL */

/* A driver's version, or "". */
const char *aqi_view_driver(const aqi_sighting *view);
const char *aqi_device_driver(const aqi_device *device);
/* The version of the runtime's API that the device's driver offers, such as "12.8"; or "". */
const char *aqi_api_version(const aqi_machine *machine, const aqi_device *device,
                            const aqi_source *runtime);
const char *aqi_view_api_version(const aqi_sighting *view);
/* Whether it is an Intel GPU whose driver gave no IP version. */
aq_truth aqi_view_has_ip_zero(const aqi_sighting *view);
/* The facts to read a view's or a tile's property from: its own, or else its device's. */
const aqi_facts *aqi_facts_with(const aqi_sighting *sighting, const aqi_field *property);

aqi_id_text aqi_uuid_in_masks(const aqi_facts *facts);   /* "" if it is unknown */
aqi_id_text aqi_view_id(const aqi_sighting *view);       /* level_zero:gpu:0 */
aqi_id_text aqi_device_id(const aqi_device *device);     /* its PCI address, or else a view's id */
aqi_id_text aqi_device_key(const aqi_device *device);    /* the same in [a-z0-9_], for CTest */
aqi_name aqi_view_key(const aqi_sighting *view);         /* that, and its piece if it is one */
aqi_sentence aqi_device_label(const aqi_device *device); /* "0000:03:00.0 intel_gpu_pvc" */
/* Its product's name, or else its PCI ids, and its memory: "NVIDIA H200, 140 GiB". */
aqi_sentence aqi_device_product(const aqi_device *device);
aqi_sentence aqi_device_name(const aqi_device *device); /* the same without the memory; or "" */

static inline bool aqi_pieces_overlap(int64_t a, int64_t b)
{
    return a == AQI_NONE || b == AQI_NONE || a == b;
}

/* Whether keys, between spaces, have that of the view or of its whole card. */
bool aqi_keys_cover_view(const char *keys, const aqi_sighting *view);

/* pieces.c */
bool aqi_card_uuid_is_known(const aqi_device *device); /* and not only that of a view */
bool aqi_view_is_instance(const aqi_sighting *view);
/* Its MIG instances or AMD partitions, whatever the masks say; 1 for a card that is not split. */
size_t aqi_count_partitions(const aqi_device *device);

#endif
