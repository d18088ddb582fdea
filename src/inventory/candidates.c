/* What a reader's masks may count, in their order. */
#include "inventory/readers.h"

#include "util/truth.h"

#include <stdlib.h>

typedef enum order {
    BY_SPEED, /* or in any other way that we cannot follow */
    BY_ADDRESS,
    BY_ADDRESS_WITH_INTEGRATED_LAST,
    BY_NODE_PLACE,
    BY_KFD_NODE
} order;

/* A candidate or a view, with the keys to sort it by. */
typedef struct ranked {
    int64_t keys[3];
    const aqi_device *device;
    aqi_sighting *sighting; /* a view or a KFD node; or NULL */
} ranked;

typedef AQI_ARRAY(ranked) ranking;

static int compare_ranked(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    for (size_t i = 0; i < AQI_COUNT(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return aqi_order(a->keys[i], b->keys[i]);
    return 0;
}

static bool is_kfd_node(const aqi_sighting *sighting)
{
    return sighting->facts->kfd_node != AQI_NONE;
}

static bool has_kfd_nodes(const aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->sighting_count; i++)
        if (is_kfd_node(&inventory->sightings[i]))
            return true;
    return false;
}

/* AQ_UNKNOWN while the variable is unset. */
static aq_truth asks_for_address_order(const aqi_machine *machine, aqi_vendor vendor)
{
    const aqi_variable_row *row = aqi_variable_for(AQI_ROLE_ADDRESS_ORDER, vendor);
    const char *value = row ? aqi_pairs_get(&machine->variables, row->name) : NULL;
    if (!value)
        return AQ_UNKNOWN;
    return aqi_truth_of(*row->value ? aqi_equal(value, row->value) : strtoll(value, NULL, 10) != 0);
}

static order order_of(const aqi_inventory *inventory, const aqi_reader *reader)
{
    unsigned rules = reader->fit.model.last_rules;
    aq_truth by_address = asks_for_address_order(inventory->machine, reader->vendor);
    if (by_address == AQ_YES)
        return BY_ADDRESS;
    if (rules & AQI_RULE_COUNTS_KFD_NODES)
        return has_kfd_nodes(inventory) ? BY_KFD_NODE : BY_SPEED;
    if (rules & AQI_RULE_COUNTS_FASTEST_FIRST)
        return BY_SPEED;
    if (rules & AQI_RULE_COUNTS_INTEGRATED_LAST)
        return BY_ADDRESS_WITH_INTEGRATED_LAST;
    return rules & AQI_RULE_COUNTS_BY_ADDRESS && by_address != AQ_NO ? BY_ADDRESS : BY_NODE_PLACE;
}

static ranked rank_of(order by, const aqi_device *device, aqi_sighting *sighting)
{
    ranked rank = {{0, device->facts.pci, sighting ? sighting->number : 0}, device, sighting};
    if (by == BY_ADDRESS_WITH_INTEGRATED_LAST)
        rank.keys[0] = (device->features.has & AQ_FEATURE_INTEGRATED) != 0;
    if (by == BY_NODE_PLACE)
        rank.keys[1] = device->facts.node_place;
    if (by == BY_KFD_NODE)
        rank.keys[1] = sighting->facts->kfd_node;
    return rank;
}

static void add_rank(ranking *ranks, ranked rank)
{
    ranked *added = AQI_APPEND(*ranks);
    if (added)
        *added = rank;
}

/* A driver finds a GPU that it cannot open, and then does not count it. */
static bool is_closed(const aqi_device *device)
{
    return device->kernel_obstacle == AQI_NODE_DENIED ||
           device->kernel_obstacle == AQI_NO_NODE_MADE;
}

static void rank_candidates_of(order by, const aqi_device *device, ranking *ranks)
{
    if (by != BY_KFD_NODE && (!device->kernel_obstacle || is_closed(device)))
        add_rank(ranks, rank_of(by, device, NULL));
    for (aqi_sighting *each = device->sightings; by == BY_KFD_NODE && each; each = each->next)
        if (aqi_is_reachable_kfd_node(each))
            add_rank(ranks, rank_of(by, device, each));
}

/* The partition's number among those of its card that can be reached. */
static int64_t piece_of_node(const aqi_sighting *node)
{
    int64_t before = 0, count = 0;
    for (const aqi_sighting *each = node->device->sightings; each; each = each->next) {
        if (aqi_is_reachable_kfd_node(each)) {
            before += each->facts->kfd_node < node->facts->kfd_node;
            count++;
        }
    }
    return count > 1 ? before : AQI_NONE;
}

/* Its views are the better evidence. Without any, the tables know what most such cards have. */
static unsigned tiles_of(const aqi_device *device)
{
    size_t tiles = 0;
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));) {
        int64_t tile = aqi_tile_of(view->facts);
        size_t at_least = tile == AQI_NONE ? view->subdevice_count : (size_t)tile + 1;
        if (tile == 0)
            at_least = 2;
        if (!view->is_third_party && at_least >= tiles)
            tiles = at_least ? at_least : 1;
    }
    if (tiles)
        return (unsigned)tiles;
    const aqi_part *part = &device->identity.part;
    bool has_one_tile = part->pci && part->pci->has_one_tile;
    return aqi_part_has_trait(part, AQI_TRAIT_MULTI_TILE) && !has_one_tile ? 2 : 1;
}

static int64_t product_of(const aqi_device *device)
{
    return device->facts.device_id > 0 ? device->facts.device_id : device->identity.part.code;
}

/* The vendor's own runtime may have told us which cards the last mask counts. */
static const char *counted_cards(const aqi_inventory *inventory, aqi_vendor vendor)
{
    const aqi_report *report = aqi_outcome_of(inventory, aqi_main_runtime(vendor)->bit)->report;
    return report ? report->counted : "";
}

static aqi_candidate candidate_of(const aqi_reader *reader, const ranked *rank, const char *counted)
{
    const aqi_device *device = rank->device;
    const aqi_sighting *node = rank->sighting;
    aqi_candidate candidate = {
        .unit = {.card = device,
                 .piece = node ? piece_of_node(node) : AQI_NONE,
                 .uuid = aqi_uuid_in_masks(node ? node->facts : &device->facts),
                 .is_left_out = !node && is_closed(device)},
        .product = product_of(device),
        .tiles = tiles_of(device),
        .may_have_tiles = aqi_part_has_trait(&device->identity.part, AQI_TRAIT_MULTI_TILE)};
    for (const aqi_sighting *view = NULL; (view = aqi_next_view(device, view));) {
        candidate.is_offered |= !view->is_third_party;
        candidate.is_seen |= !view->is_third_party && view->source == reader->runtime;
    }
    if (*counted && node && !candidate.is_offered) {
        int64_t address = device->facts.pci & ~(int64_t)AQI_FUNCTION_MASK;
        candidate.is_offered = aqi_list_has(counted, aqi_pci_text(address).text);
        candidate.unit.is_left_out = !candidate.is_offered;
    }
    return candidate;
}

/* Without the card's own UUID, we cannot tell whether a view's is a MIG instance's. */
static aqi_seen_gpu seen_gpu_of(const aqi_sighting *view)
{
    const aqi_device *device = view->device;
    aqi_seen_gpu seen = {.unit = {device, view->piece, .is_instance = aqi_view_is_instance(view)},
                         .tiles = tiles_of(device),
                         .has_subdevices = view->subdevice_count > 1};
    if (seen.unit.is_instance)
        seen.unit.uuid = aqi_uuid_in_masks(view->facts);
    else if (aqi_card_uuid_is_known(device) || *device->facts.unique_id)
        seen.unit.uuid = aqi_uuid_in_masks(&device->facts);
    return seen;
}

static bool are_all_alike(const aqi_model_fit *fit)
{
    for (size_t i = 1; i < fit->candidates.count; i++)
        if (fit->candidates.items[i].product != fit->candidates.items[0].product)
            return false;
    return true;
}

static bool knows_order(const aqi_model_fit *fit, order by, const ranking *ranks)
{
    if (ranks->count == 1)
        return true;
    /* Equal GPUs are most often counted by address. What was seen does not need that guess. */
    if (by == BY_SPEED)
        return !fit->is_observed && are_all_alike(fit);
    for (size_t i = 0; i < ranks->count; i++)
        if (ranks->items[i].keys[1] == AQI_NONE)
            return false;
    return true;
}

/* Intel's default is that of the first GPU that its driver finds: tiles, if that one can have any.
 */
static aq_truth counts_cards_by_default(const aqi_model_fit *fit)
{
    const aqi_candidate *first = NULL;
    bool any_has_tiles = false, any_has_none = false, are_all_placed = true;
    for (size_t i = 0; i < fit->candidates.count; i++) {
        const aqi_candidate *each = &fit->candidates.items[i];
        int64_t place = each->unit.card->facts.node_place;
        if (each->unit.is_left_out)
            continue;
        any_has_tiles |= each->may_have_tiles;
        any_has_none |= !each->may_have_tiles;
        are_all_placed &= place != AQI_NONE;
        if (!first || place < first->unit.card->facts.node_place)
            first = each;
    }
    if (any_has_tiles && any_has_none && !are_all_placed)
        return AQ_UNKNOWN;
    return aqi_truth_of(!first || !first->may_have_tiles);
}

static aq_truth counts_cards(const aqi_machine *machine, const aqi_reader *reader)
{
    const aqi_variable_row *row = aqi_variable_for(AQI_ROLE_HIERARCHY, reader->vendor);
    const char *value = aqi_machine_variable(machine, AQI_ROLE_HIERARCHY, reader->vendor);
    if (row && !(reader->fit.model.last_rules & AQI_RULE_MAY_COUNT_TILES))
        return AQ_YES;
    if (!row || (value && aqi_list_has(row->other_values, value)))
        return AQ_NO;
    return value && aqi_equal(value, row->value) ? AQ_YES : counts_cards_by_default(&reader->fit);
}

static bool add_candidates(const aqi_inventory *inventory, const aqi_readers *readers,
                           aqi_reader *reader, order by)
{
    ranking ranks = {0};
    for (size_t i = 0; i < inventory->gpu_count; i++)
        if (aqi_reader_serves(readers, reader, inventory->devices[i]))
            rank_candidates_of(by, inventory->devices[i], &ranks);
    AQI_SORT(ranks, compare_ranked);
    for (size_t i = 0; i < ranks.count; i++) {
        aqi_candidate *added = AQI_APPEND(reader->fit.candidates);
        if (added)
            *added =
                candidate_of(reader, &ranks.items[i], counted_cards(inventory, reader->vendor));
    }
    reader->fit.order_is_known = knows_order(&reader->fit, by, &ranks);
    bool had_memory = !ranks.array.out_of_memory && !reader->fit.candidates.array.out_of_memory;
    AQI_FREE(ranks);
    return had_memory;
}

/* Intel's runtimes list their GPUs by product, which is not the order that their mask counts in. */
static bool sort_views(aqi_reader *reader, order by)
{
    ranking ranks = {0};
    for (size_t i = 0; i < reader->views.count; i++)
        add_rank(&ranks, rank_of(by, reader->views.items[i]->device, reader->views.items[i]));
    AQI_SORT(ranks, compare_ranked);
    bool had_memory = !ranks.array.out_of_memory;
    for (size_t i = 0; had_memory && i < ranks.count; i++)
        reader->views.items[i] = ranks.items[i].sighting;
    AQI_FREE(ranks);
    return had_memory;
}

bool aqi_gather_candidates(const aqi_inventory *inventory, const aqi_readers *readers,
                           aqi_reader *reader)
{
    aqi_model_fit *fit = &reader->fit;
    order by = order_of(inventory, reader);
    bool lists_by_product = fit->model.last->numbers == AQI_NUMBERS_DOTTED;
    if (!add_candidates(inventory, readers, reader, by))
        return false;
    if (lists_by_product && !sort_views(reader, by))
        return false;
    for (size_t i = 0; i < reader->views.count; i++) {
        aqi_seen_gpu *added = AQI_APPEND(fit->seen);
        if (!added)
            return false;
        *added = seen_gpu_of(reader->views.items[i]);
    }
    fit->counts_cards = counts_cards(inventory->machine, reader);
    aqi_fit_model(fit);
    if (lists_by_product && !fit->order_is_known && !are_all_alike(fit))
        fit->is_understood = false;
    return true;
}
