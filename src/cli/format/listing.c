/* The formats, and what they share. */
#include "cli/format/formats.h"

#include <ctype.h>

const format formats[] = {
    {"text", print_text, SUMMARY_OF_FLEET, .shows_free_memory = true, .shows_failures = true},
    {"ids", print_ids, .for_fleet = NOT_FOR_FLEETS},
    {"json", print_json, SUMMARY_OF_FLEET, .needs_properties = true, .shows_free_memory = true},
    {"lit", print_lit, NOT_FOR_FLEETS, .is_about_gpus = true, .is_for_tests = true},
    {"nfd", print_nfd, .for_fleet = NOT_FOR_FLEETS},
    {"slurm", print_slurm, EACH_OF_FLEET, .needs_properties = true},
    {"prometheus", print_prometheus, NOT_FOR_FLEETS, .shows_free_memory = true},
    {"ctest", print_ctest, NOT_FOR_FLEETS, .is_for_tests = true},
    {"github", NULL, MATRIX_OF_ANY, .needs_properties = true},
    {0},
};

const format *format_named(const char *name)
{
    for (const format *each = formats; each->name; each++)
        if (aqi_equal(aqi_fold(name).text, each->name))
            return each;
    return NULL;
}

const aqi_sighting *next_listed_view(const listing *l, const aqi_device *device,
                                     const aqi_sighting *previous)
{
    const aqi_sighting *view = aqi_next_view(device, previous);
    while (view && aqi_scope_has_view(&l->scope, view) != AQ_YES)
        view = aqi_next_view(device, view);
    return view;
}

bool listing_has_gpu(const listing *l)
{
    size_t index = 0;
    return aqi_scope_next_gpu(&l->scope, &index) != NULL;
}

aqi_sentence no_gpu_text(const listing *l)
{
    return aqi_say("No GPU %s%s.", aqi_request_filters(l->scope.request) ? "matches" : "found",
                   aqi_inventory_is_complete(l->inventory) ? "" : ", but the list is incomplete");
}

const char *lead_of_obstacle(const aqi_device *device)
{
    return device->usable == AQ_NO ? "not usable" : "perhaps not usable";
}

aqi_sentence conflict_text(const aqi_device *device)
{
    return aqi_say("conflict: a weaker fact says %s; see archquery doctor",
                   aqi_part_name(&device->identity.conflict).text);
}

const aqi_report *next_other_failure(const aqi_inventory *inventory, const aqi_source *source,
                                     const aqi_report *previous)
{
    const aqi_report *all = inventory->machine->reports.items;
    const aqi_report *deciding = aqi_outcome_of(inventory, source->bit)->report;
    for (size_t i = previous ? (size_t)(previous - all) + 1 : 0;
         i < inventory->machine->reports.count; i++)
        if (all[i].source == source && &all[i] != deciding && aqi_has_failed(all[i].state))
            return &all[i];
    return NULL;
}

int64_t number_of_tile(const aqi_sighting *tile)
{
    int64_t own = aqi_tile_of(tile->facts);
    return own == AQI_NONE ? tile->facts->tile : own;
}

aqi_name ip_version_text(const aqi_sighting *view)
{
    int64_t ip = view->facts->ip_version;
    aqi_name text = {""};
    if (ip == AQI_NONE || view->identity.part.vendor != AQI_INTEL)
        return text;
    if (!aqi_is_old_ip_encoding(ip))
        return aqi_code_text(AQI_INTEL, (uint32_t)ip);
    snprintf(text.text, sizeof text.text, "0x%08x", (unsigned)ip);
    return text;
}

aqi_name plain_word(const char *text)
{
    aqi_name word;
    while (*text && !isalnum((unsigned char)*text))
        text++;
    AQI_COPY(word.text, text);
    size_t length = strlen(word.text);
    while (length && !isalnum((unsigned char)word.text[length - 1]))
        word.text[--length] = '\0';
    for (char *at = word.text; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("._-", *at))
            *at = '_';
    return word;
}
