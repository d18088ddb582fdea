/* Makes a runtime's model from what the kernel lists and what the runtime was seen to show.
 *
 * The kernel does not say all that a mask's numbers depend on: which GPUs this driver supports, how
 * many tiles a hidden card has, or which GPU CUDA takes for the fastest. So the likeliest guesses
 * are tried, and those that predict what was seen are kept. Everything here is pure. */
#ifndef AQI_VISIBILITY_FIT_H
#define AQI_VISIBILITY_FIT_H

#include "visibility/model.h"

/* A card or a KFD node that the runtime may count. */
typedef struct aqi_candidate {
    aqi_unit unit;
    int64_t product;
    unsigned tiles;      /* as far as we know */
    bool may_have_tiles; /* its architecture comes with one tile or with two */
    bool is_seen;        /* this runtime shows its card */
    bool is_offered;     /* some runtime of its vendor does */
    /* What the kept guesses say. Where they differ, both are set. */
    bool may_be_shown;
    const char *may_be_hidden_by;
} aqi_candidate;

/* A GPU that the runtime showed. */
typedef struct aqi_seen_gpu {
    aqi_unit unit;
    unsigned tiles; /* of its card */
    bool has_subdevices;
    size_t model_unit; /* the first of the fitted model's units that it stands for */
} aqi_seen_gpu;

typedef struct aqi_model_fit {
    /* Set by the caller, as are the model's masks and rules. */
    const aqi_pairs *variables;
    AQI_ARRAY(aqi_candidate) candidates; /* in the order that the masks count in */
    AQI_ARRAY(aqi_seen_gpu) seen;        /* the same if the mask keeps the order; else as listed */
    bool is_observed;                    /* or else `seen` says nothing */
    bool order_is_known;
    aq_truth counts_cards; /* what the variables and the tables suggest */

    bool is_understood; /* the model can be trusted with a new value */
    bool is_inferred;   /* it comes from the seen GPUs alone, and has only the last mask */
    aqi_model model;
} aqi_model_fit;

/* guess.c */
void aqi_fit_model(aqi_model_fit *fit);

/* How unlikely each thing is that a guess may need. The least sum wins. */
enum {
    AQI_SURPRISE_OF_GUESS = 1, /* another hierarchy or tile count, or a GPU that no runtime knows */
    AQI_SURPRISE_OF_OMISSION = 2, /* the runtime counts a GPU, and then drops it */
    AQI_SURPRISE_OF_DISCORD = 3,  /* it does not count one that its vendor's other runtime shows */
    AQI_MISFIT = INT32_MAX
};

/* match.c and infer.c */
/* Adds a unit for each of the card's tiles. False if the model is full. */
bool aqi_add_card(aqi_model *model, aqi_unit card, unsigned tiles);
/* How surprising the seen GPUs are under this prediction. */
int aqi_match_seen(aqi_model_fit *fit, const aqi_prediction *prediction);
void aqi_infer_model(aqi_model_fit *fit);

#endif
