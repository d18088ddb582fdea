/* A device's memory and its other sums, from the figures of the whole card or of its pieces. */
#include "inventory/steps.h"

/* A management library and a PCI function describe the whole card, however it is split. */
static const aqi_sighting *whole_card_with(const aqi_device *device, const aqi_field *property)
{
    for (const aqi_sighting *each = device->sightings; each; each = each->next) {
        bool is_whole_card = each->source->kind == AQI_MANAGER || !each->facts->type;
        if (is_whole_card && aqi_property_number(property, each->facts) != AQI_NONE)
            return each;
    }
    return NULL;
}

static bool is_of_virtual_function(const aqi_sighting *view)
{
    const aqi_sighting *function = view->device->sightings;
    for (; function && !function->facts->type; function = function->next)
        if (function->facts->pci == view->facts->pci)
            return function->facts->physical_function != AQI_NONE;
    return false;
}

/* A way to split a card: into the views of one platform, or without a view into its KFD nodes. */
typedef struct split {
    const aqi_sighting *view;
    bool has_virtual_functions;
} split;

static bool is_piece(split by, const aqi_sighting *sighting)
{
    if (!by.view)
        return sighting->facts->kfd_node != AQI_NONE;
    if (!sighting->is_view || !aqi_same_platform(sighting, by.view))
        return false;
    return by.has_virtual_functions || !is_of_virtual_function(sighting);
}

static int64_t add_known(int64_t a, int64_t b)
{
    return a < 0 || b < 0 || b > INT64_MAX - a ? AQI_NONE : a + b;
}

static int64_t sum_over(const aqi_device *device, split by, const aqi_field *property)
{
    int64_t sum = 0;
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (is_piece(by, each))
            sum = add_known(sum, aqi_property_number(property, each->facts));
    return sum > 0 ? sum : AQI_NONE;
}

/* Finds the best split in which every piece has the property, and gives the sum or AQI_NONE. KFD
 * shows also the partitions that a mask hides. A virtual function's share is a part of its card's,
 * so it counts only where the card itself is not shown. */
static int64_t sum_of_pieces(const aqi_device *device, const aqi_field *property, split *best)
{
    const aqi_source *portable = aqi_main_runtime(AQI_NO_VENDOR);
    const split splits[] = {{NULL, false},
                            {device->main_view, false},
                            {device->main_view, true},
                            {aqi_view_through(device, portable), false}};
    int64_t sum = AQI_NONE;
    for (size_t i = 0; i < AQI_COUNT(splits) && sum == AQI_NONE; i++) {
        *best = splits[i];
        sum = sum_over(device, *best, property);
    }
    return sum;
}

static int64_t sum_of(const aqi_device *device, const aqi_field *property)
{
    const aqi_sighting *whole = whole_card_with(device, property);
    if (whole)
        return aqi_property_number(property, whole->facts);
    split best;
    return sum_of_pieces(device, property, &best);
}

static aq_memory judged_memory(const aqi_sighting *sighting, const aqi_memory_setting *setting)
{
    aqi_memory_facts facts = aqi_memory_facts_of(sighting->facts);
    aq_memory memory;
    aqi_judge_memory(&facts, setting, &memory);
    return memory;
}

static aq_memory memory_of_pieces(const aqi_device *device, split by)
{
    aq_memory sum = {0};
    for (const aqi_sighting *each = device->sightings; each; each = each->next) {
        if (!is_piece(by, each))
            continue;
        sum.total = add_known(sum.total, each->memory.total);
        sum.free = add_known(sum.free, each->memory.free);
        sum.shared = each->memory.shared;
        if (!sum.reason)
            sum.reason = each->memory.reason;
    }
    return sum;
}

/* Free memory comes from the same sightings as the total. */
static aq_memory memory_of(const aqi_device *device, aqi_memory_setting setting)
{
    const aqi_field *total = AQI_PROPERTY(memory_total);
    const aqi_sighting *whole = whole_card_with(device, total);
    if (!whole && setting.is_integrated == AQ_YES)
        whole = whole_card_with(device, AQI_PROPERTY(gtt_total));
    split best;
    int64_t offered = sum_of_pieces(device, total, &best);
    if (whole && whole->source->kind == AQI_KERNEL)
        setting.offered = offered;
    if (whole)
        return judged_memory(whole, &setting);
    const aqi_sighting *first = device->main_view ? device->main_view : device->sightings;
    aq_memory memory = offered == AQI_NONE ? first->memory : memory_of_pieces(device, best);
    /* A management library is the one that should know, so its reason is the one to give. */
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (each->source->kind == AQI_MANAGER && memory.reason)
            memory.reason = each->memory.reason;
    return memory;
}

/* Runtimes leave different reserves out of one card's memory. So that the card has one figure, a
 * view of all of it takes the card's. */
static bool covers_whole_card(const aqi_sighting *view)
{
    int64_t own = view->memory.total;
    if (view->piece != AQI_NONE || is_of_virtual_function(view))
        return false;
    /* A mask may leave a piece alone, and then only its size shows what it is. */
    return own == AQ_SIZE_UNKNOWN || !aqi_is_figure_of_whole_card(view->device->memory.total, own);
}

static void judge_figures_of(aqi_device *device, bool has_windows_driver)
{
    const aqi_memory_setting setting = {aq_has(&device->features, AQ_FEATURE_INTEGRATED),
                                        has_windows_driver, AQI_NONE};
    for (aqi_sighting *each = device->sightings; each; each = each->next)
        each->memory = judged_memory(each, &setting);
    for (const aqi_field *property = aqi_properties; property < aqi_properties + AQI_PROPERTY_COUNT;
         property++)
        if (property->merge == AQI_MERGE_SUM)
            aqi_field_set_number(property, &device->facts, sum_of(device, property));
    device->memory = memory_of(device, setting);
    device->facts.memory_total = device->memory.total;
    for (aqi_sighting *view = device->sightings; view; view = view->next) {
        view->covers_whole_card = view->is_view && covers_whole_card(view);
        if (view->covers_whole_card && device->memory.total != AQ_SIZE_UNKNOWN)
            view->memory = device->memory;
    }
}

void aqi_judge_figures(aqi_inventory *inventory)
{
    bool has_windows_driver = aqi_has_windows_drivers(inventory->machine);
    for (size_t i = 0; i < inventory->device_count; i++)
        judge_figures_of(inventory->devices[i], has_windows_driver);
}
