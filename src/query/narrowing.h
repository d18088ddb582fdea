/* A verdict must be about the device that the test uses, so the others are hidden from it. */
#ifndef AQI_QUERY_NARROWING_H
#define AQI_QUERY_NARROWING_H

#include "query/verdict.h"

/* {0} changes nothing. */
typedef struct aqi_narrowing {
    aqi_pairs variables; /* to set for the test */
    /* GPUs that no mask can safely hide. Only the selector does, and so only from SYCL. */
    AQI_ARRAY(const aqi_device *) exposed;
} aqi_narrowing;

/* Leaves a test only the views that have its verdict's outlook. It never shows a runtime a GPU that
 * it could not see before. False when out of memory. */
bool aqi_narrow(const aqi_scope *scope, const aqi_verdict *verdict, aqi_narrowing *out);
void aqi_narrowing_free(aqi_narrowing *narrowing);

/* What a test is to be left with. */
typedef struct aqi_choice {
    const aqi_scope *scope;
    aqi_outlook outlook;
} aqi_choice;

bool aqi_chooses_view(const aqi_choice *choice, const aqi_sighting *view);
/* Whether a mask must leave this piece of the card, or with AQI_NONE, any part of it. */
bool aqi_chooses_piece(const aqi_choice *choice, const aqi_device *device, int64_t piece);
/* Whether a runtime, installed or not, may show a part of this GPU that was not chosen. */
bool aqi_must_hide_gpu(const aqi_choice *choice, const aqi_device *device);
/* What the tables say of the device through this runtime, whether or not that has answered. */
aqi_outlook aqi_outlook_through(const aqi_scope *scope, const aqi_device *device,
                                const aqi_source *runtime);

/* narrow_masks.c. It changes `variables`, which start as the machine's. It gives NO if this
 * vendor's masks cannot safely be made to leave exactly what was chosen. */
aqi_result aqi_narrow_masks(const aqi_choice *choice, aqi_vendor vendor, aqi_pairs *variables);
/* narrow_selector.c. `masks_suffice` says for each vendor whether its masks were narrowed. */
void aqi_narrow_selector(const aqi_choice *choice, const bool *masks_suffice, aqi_buffer *out);

#endif
