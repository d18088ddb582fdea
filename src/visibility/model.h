/* A model says which GPUs one runtime shows under any set of variables. It reads the user's masks,
 * and it chooses and checks the ones that `run` sets. Everything here is pure. */
#ifndef AQI_VISIBILITY_MODEL_H
#define AQI_VISIBILITY_MODEL_H

#include "facts/ids.h"
#include "util/buffer.h"
#include "util/pairs.h"
#include "visibility/entry.h"

enum { AQI_MAX_UNITS = 512 };

/* How AMD's runtimes spell the UUID of a GPU that has none. */
#define AQI_NO_UUID "XX"

struct aqi_device;

/* What a mask counts: a card, or a tile, partition or MIG instance of one. */
typedef struct aqi_unit {
    const struct aqi_device *card; /* NULL for one that we know of only by a mask's numbers */
    int64_t piece;                 /* AQI_NONE for a whole card */
    aqi_id_text uuid;              /* "" if it is unknown */
    bool is_instance;
    bool is_left_out; /* the runtime drops it before its last mask counts */
} aqi_unit;

typedef struct aqi_model {
    /* AMD's runtimes apply a second mask to what the first leaves. The others have only `last`. */
    const aqi_variable_row *first, *last;
    unsigned last_rules; /* those that hold for this driver on this system */
    bool counts_cards;   /* and not their tiles, as under Intel's COMPOSITE hierarchy */
    size_t unit_count;
    aqi_unit units[AQI_MAX_UNITS]; /* in the order that the masks count in */
} aqi_model;

/* Some of a model's units, in a runtime's order. */
typedef struct aqi_unit_list {
    size_t count;
    uint16_t items[AQI_MAX_UNITS];
} aqi_unit_list;

typedef struct aqi_prediction {
    aqi_unit_list passed;  /* by the first mask */
    aqi_unit_list counted; /* of those, the ones that are not left out */
    aqi_unit_list shown;
    const char *first_read, *last_read; /* the variables that were in force; or NULL */
    bool is_doubtful;                   /* an entry may name a UUID that we do not know */
    bool breaks_runtime;
    const char *breaker; /* the variable that does */
} aqi_prediction;

/* predict.c */
void aqi_predict(const aqi_model *model, const aqi_pairs *variables, aqi_prediction *out);
/* The variable in force for this mask, which may be its fallback; or NULL. */
const aqi_pair *aqi_mask_in_force(const aqi_variable_row *mask, unsigned rules,
                                  const aqi_pairs *variables);
/* The variable that hides the unit, or NULL. None hides a unit that is left out. */
const char *aqi_hidden_by(const aqi_prediction *prediction, size_t unit);
/* The unit's place in the list, or AQI_NONE. */
int aqi_place_in(const aqi_unit_list *list, size_t unit);
/* How many units from this place on make one GPU of the runtime's: a card's tiles, or else one. */
size_t aqi_units_of_gpu(const aqi_model *model, const aqi_unit_list *list, size_t place);

/* spell.c. Each writes a value that should leave only `wanted`. Check it with aqi_predict. */
void aqi_spell_first_mask(const aqi_model *model, const aqi_unit_list *wanted, aqi_buffer *out);
void aqi_spell_last_mask(const aqi_model *model, const aqi_pairs *variables,
                         const aqi_unit_list *wanted, aqi_buffer *out);

#endif
