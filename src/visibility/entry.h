/* A mask is a variable, such as CUDA_VISIBLE_DEVICES, that lists the GPUs which a runtime may show.
 * This reads the entries between its commas, each as that runtime does. */
#ifndef AQI_VISIBILITY_ENTRY_H
#define AQI_VISIBILITY_ENTRY_H

#include "catalog/drivers.h"

typedef enum aqi_entry_kind {
    AQI_ENTRY_BAD,
    AQI_ENTRY_FATAL, /* the runtime fails or aborts on it */
    AQI_ENTRY_INDEX,
    AQI_ENTRY_UUID
} aqi_entry_kind;

/* What may stand in an entry's `tile`, besides a number and AQI_NONE. */
enum { AQI_NO_SUCH_TILE = INT32_MAX, AQI_FATAL_TILE = -2 };

typedef struct aqi_mask_entry {
    aqi_entry_kind kind;
    const char *text; /* in the mask, so it ends in no NUL */
    size_t length;
    uint32_t index;
    int64_t tile;     /* the 1 of Intel's 0.1 */
    aqi_name digits;  /* the start of a UUID, without dashes */
    bool is_instance; /* it starts with MIG- */
} aqi_mask_entry;

/* Reads the entry at `*rest` and moves past it. False at the end. */
bool aqi_mask_next_entry(const aqi_variable_row *mask, const char **rest, aqi_mask_entry *entry);
bool aqi_entry_names_uuid(const aqi_mask_entry *entry, const char *uuid);

#endif
