/* A mask is a variable, such as CUDA_VISIBLE_DEVICES, that lists the GPUs which a runtime may show.
 * This is the one place that reads and writes masks. It is pure. */
#ifndef AQI_VISIBILITY_MASK_H
#define AQI_VISIBILITY_MASK_H

#include "catalog/drivers.h"
#include "util/buffer.h"
#include "util/pairs.h"

typedef enum aqi_entry_kind {
    AQI_ENTRY_BAD,
    AQI_ENTRY_INDEX,        /* 1, or 1.0 for a tile */
    AQI_ENTRY_CARD_UUID,    /* GPU- and the start of a UUID */
    AQI_ENTRY_INSTANCE_UUID /* MIG- and the start of a UUID */
} aqi_entry_kind;

/* One item between a mask's commas. Its texts point into the mask, and end in no NUL. */
typedef struct aqi_mask_entry {
    aqi_entry_kind kind;
    const char *text, *uuid;
    size_t length, uuid_length;
    unsigned long index;
} aqi_mask_entry;

/* Reads the entry at `*rest` and moves past it. False at the end. */
bool aqi_mask_next_entry(const char **rest, aqi_mask_entry *entry);
bool aqi_entry_names_uuid(const aqi_mask_entry *entry, const char *uuid);

/* A GPU's place among those that its vendor's masks count. */
typedef struct aqi_mask_place {
    size_t position, count;
    bool position_is_known;
    bool cards_take_several_numbers; /* one for each tile or partition */
    const char *uuid;                /* "" if it is unknown */
} aqi_mask_place;

bool aqi_vendor_has_mask(const aqi_pairs *variables, aqi_vendor vendor);
/* Whether the vendor's masks leave the GPU visible. `*decider` is the last one that was read. */
aq_truth aqi_masks_show(const aqi_pairs *variables, aqi_vendor vendor, aqi_mask_place place,
                        const char **decider);

/* One thing that a runtime shows under the current mask: a card, a tile or a partition. */
typedef struct aqi_mask_unit {
    size_t index; /* its number while no mask is set */
    bool is_kept;
} aqi_mask_unit;

/* Writes the value that keeps only some of the units, which are in the runtime's order. */
void aqi_mask_narrow(aqi_buffer *out, const aqi_variable_row *mask, const aqi_pairs *variables,
                     const aqi_mask_unit *units, size_t count);

#endif
