/* Builds a runtime's model from the kernel's list, by trying guesses about what that leaves open.
 */
#include "visibility/fit.h"

/* With more products that the runtime does not show, the rest are taken to be as expected. */
enum { MOST_DOUBTS = 6 };

/* What may be so of a product's cards that the runtime does not show. */
typedef enum deviation { AS_EXPECTED, LEFT_OUT, OTHER_TILE_COUNT, DEVIATION_COUNT } deviation;

typedef struct guess {
    deviation deviations[MOST_DOUBTS];
    bool counts_cards;
    size_t rotation; /* where the order is unknown, each candidate gets to be the first */
} guess;

typedef struct search {
    aqi_model_fit *fit;
    const aqi_candidate *doubts[MOST_DOUBTS]; /* one of each product that is in doubt */
    size_t doubt_count;
    guess best;
    int least_surprise;
    uint16_t candidate_of[AQI_MAX_UNITS]; /* for each unit of the model */
} search;

static int doubt_about(const search *s, const aqi_candidate *candidate)
{
    for (size_t i = 0; !candidate->is_seen && i < s->doubt_count; i++)
        if (s->doubts[i]->product == candidate->product)
            return (int)i;
    return AQI_NONE;
}

static void find_doubts(search *s)
{
    for (size_t i = 0; i < s->fit->candidates.count && s->doubt_count < MOST_DOUBTS; i++) {
        const aqi_candidate *candidate = &s->fit->candidates.items[i];
        if (!candidate->is_seen && doubt_about(s, candidate) == AQI_NONE)
            s->doubts[s->doubt_count++] = candidate;
    }
}

/* Counts through the deviations as an odometer does. False once it has been round. */
static bool next_deviations(const search *s, guess *g)
{
    for (size_t i = 0; i < s->doubt_count; i++) {
        deviation end = s->doubts[i]->may_have_tiles ? DEVIATION_COUNT : OTHER_TILE_COUNT;
        if (++g->deviations[i] < end)
            return true;
        g->deviations[i] = AS_EXPECTED;
    }
    return false;
}

static bool build_model(search *s, const guess *g)
{
    aqi_model *model = &s->fit->model;
    size_t count = s->fit->candidates.count;
    model->unit_count = 0;
    model->counts_cards = g->counts_cards;
    for (size_t i = 0; i < count; i++) {
        size_t index = (i + g->rotation) % count, first_unit = model->unit_count;
        aqi_candidate candidate = s->fit->candidates.items[index];
        int doubt = doubt_about(s, &candidate);
        deviation how = doubt == AQI_NONE ? AS_EXPECTED : g->deviations[doubt];
        candidate.unit.is_left_out |= how == LEFT_OUT;
        if (how == OTHER_TILE_COUNT)
            candidate.tiles = candidate.tiles == 1 ? 2 : 1;
        if (!aqi_add_card(model, candidate.unit, candidate.tiles))
            return false;
        for (size_t unit = first_unit; unit < model->unit_count; unit++)
            s->candidate_of[unit] = (uint16_t)index;
    }
    return true;
}

static int surprise_of_guess(const search *s, const guess *g)
{
    aq_truth expected = s->fit->counts_cards;
    int surprise = 0;
    if (expected != AQ_UNKNOWN && g->counts_cards != (expected == AQ_YES))
        surprise += AQI_SURPRISE_OF_GUESS;
    for (size_t i = 0; i < s->doubt_count; i++)
        if (g->deviations[i] != AS_EXPECTED)
            surprise += s->doubts[i]->is_offered ? AQI_SURPRISE_OF_DISCORD : AQI_SURPRISE_OF_GUESS;
    return surprise;
}

/* A unit that is left out is hidden only if the masks would hide it were it counted. */
static void find_hiders(aqi_model_fit *fit, const aqi_prediction *prediction, const char **hiders)
{
    aqi_model *model = &fit->model;
    bool was_left_out[AQI_MAX_UNITS];
    aqi_prediction if_all_counted;
    for (size_t unit = 0; unit < model->unit_count; unit++) {
        was_left_out[unit] = model->units[unit].is_left_out;
        model->units[unit].is_left_out = false;
    }
    aqi_predict(model, fit->variables, &if_all_counted);
    for (size_t unit = 0; unit < model->unit_count; unit++) {
        hiders[unit] = aqi_hidden_by(was_left_out[unit] ? &if_all_counted : prediction, unit);
        model->units[unit].is_left_out = was_left_out[unit];
    }
}

/* A card is hidden if all its tiles are. */
static void note_fates(const search *s, const aqi_prediction *prediction)
{
    const char *hiders[AQI_MAX_UNITS];
    size_t unit_count = s->fit->model.unit_count;
    find_hiders(s->fit, prediction, hiders);
    for (size_t unit = 0, end = 0; unit < unit_count; unit = end) {
        aqi_candidate *candidate = &s->fit->candidates.items[s->candidate_of[unit]];
        bool is_shown = false;
        for (; end < unit_count && s->candidate_of[end] == s->candidate_of[unit]; end++)
            is_shown |= !hiders[end];
        candidate->may_be_shown |= is_shown || (prediction->is_doubtful && !s->fit->is_observed);
        if (!is_shown)
            candidate->may_be_hidden_by = hiders[unit];
    }
}

static void forget_fates(aqi_model_fit *fit)
{
    for (size_t i = 0; i < fit->candidates.count; i++) {
        fit->candidates.items[i].may_be_shown = false;
        fit->candidates.items[i].may_be_hidden_by = NULL;
    }
}

static void try_guess(search *s, const guess *g)
{
    aqi_prediction prediction;
    int surprise = surprise_of_guess(s, g);
    if (surprise > s->least_surprise || !build_model(s, g))
        return;
    aqi_predict(&s->fit->model, s->fit->variables, &prediction);
    int mismatch = s->fit->is_observed ? aqi_match_seen(s->fit, &prediction) : 0;
    if (mismatch == AQI_MISFIT || surprise + mismatch > s->least_surprise)
        return;
    if (surprise + mismatch < s->least_surprise) {
        s->least_surprise = surprise + mismatch;
        s->best = *g;
        forget_fates(s->fit);
    }
    note_fates(s, &prediction);
}

static void try_each_hierarchy(search *s, guess g)
{
    g.counts_cards = s->fit->counts_cards == AQ_YES;
    try_guess(s, &g);
    g.counts_cards = !g.counts_cards;
    if (s->fit->model.last->numbers == AQI_NUMBERS_DOTTED)
        try_guess(s, &g);
}

static void try_every_guess(search *s)
{
    guess g = {0};
    size_t rotations = s->fit->order_is_known ? 1 : s->fit->candidates.count;
    for (g.rotation = 0; g.rotation < rotations; g.rotation++)
        try_each_hierarchy(s, g);
    g.rotation = 0;
    while (s->least_surprise > 0 && next_deviations(s, &g))
        try_each_hierarchy(s, g);
}

static void adopt_best_guess(search *s)
{
    aqi_model_fit *fit = s->fit;
    aqi_prediction prediction;
    build_model(s, &s->best);
    aqi_predict(&fit->model, fit->variables, &prediction);
    if (fit->is_observed)
        aqi_match_seen(fit, &prediction);
    fit->is_understood = fit->is_observed || !(prediction.is_doubtful || prediction.breaks_runtime);
}

void aqi_fit_model(aqi_model_fit *fit)
{
    search s = {.fit = fit, .least_surprise = AQI_MISFIT};
    if (fit->is_observed)
        find_doubts(&s);
    if (fit->order_is_known || !fit->is_observed)
        try_every_guess(&s);
    if (s.least_surprise != AQI_MISFIT)
        adopt_best_guess(&s);
    else
        aqi_infer_model(fit);
}
