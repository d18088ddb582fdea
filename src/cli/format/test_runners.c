/* `list` for test runners: lit's features and CTest's resources. */
#include "cli/format/formats.h"

#include "cli/format/json.h"
#include "query/allotment.h"
#include "util/tally.h"

static void add_word(aqi_tally *words, const char *word)
{
    must_succeed(aqi_tally_add(words, word));
}

/* The names of intel/llvm's sycl/test-e2e. */
static void add_lit_features(aqi_tally *features, const aqi_sighting *view)
{
    static const struct {
        aq_feature feature;
        const char *name;
    } aspects[] = {{AQ_FEATURE_FP64, "aspect-fp64"},
                   {AQ_FEATURE_FP16, "aspect-fp16"},
                   {AQ_FEATURE_GRAPH, "aspect-ext_oneapi_graph"},
                   {AQ_FEATURE_LIMITED_GRAPH, "aspect-ext_oneapi_limited_graph"}};
    const aqi_identity *identity = &view->device->identity;
    add_word(features, aqi_say("arch-%s", view->device->arch_name.text).text);
    add_word(features,
             identity->type == AQI_TYPE_ACC ? "accelerator" : aqi_type_names[identity->type]);
    add_word(features, view->source->name);
    for (size_t i = 0; i < AQI_COUNT(aspects); i++)
        if (view->features.has & (uint32_t)aspects[i].feature)
            add_word(features, aspects[i].name);
    if (identity->part.vendor == AQI_INTEL && view->features.has & AQ_FEATURE_MATRIX)
        add_word(features, "aspect-ext_intel_matrix");
    for (uint32_t size = 0; (size = aqi_next_sub_group_size(view->features.sub_group_sizes, size));)
        add_word(features, aqi_say("sg-%u", size).text);
    if (aqi_view_has_ip_zero(view) == AQ_YES)
        add_word(features, "ip-zero");
}

void print_lit(const listing *l)
{
    aqi_tally features = {0}, architectures = {0};
    for (size_t i = 0; i < l->inventory->view_count; i++) {
        const aqi_sighting *view = l->inventory->views[i];
        if (aqi_scope_has_view(&l->scope, view) == AQ_YES) {
            add_lit_features(&features, view);
            add_word(&architectures, view->device->arch_name.text);
        }
    }
    if (architectures.count > 1)
        complain("these are the features of %zu different architectures together; pick one with "
                 "--select or --where",
                 architectures.count);
    aqi_tally_sort(&features);
    for (size_t i = 0; i < features.count; i++)
        print_line("%s", features.items[i].word);
    aqi_tally_free(&features);
    aqi_tally_free(&architectures);
}

/* A test cannot read the file, so each id also says which GPUs it must not borrow. */
static void print_resources(const listing *l)
{
    aqi_resources resources = {0};
    aqi_buffer listed = {0}, withheld = {0}, id = {0};
    aqi_resources_in_scope(&l->scope, &resources);
    for (size_t i = 0; i < resources.count; i++)
        aqi_buffer_join(&listed, " ", aqi_view_key(resources.items[i]).text);
    if (aqi_request_filters(l->scope.request))
        aqi_keys_of_other_resources(l->inventory, aqi_buffer_text(&listed), &withheld);
    must_succeed(!resources.array.out_of_memory && !listed.out_of_memory &&
                 !withheld.out_of_memory);
    for (size_t i = 0; i < resources.count; i++) {
        id.length = 0;
        aqi_buffer_put(&id, aqi_view_key(resources.items[i]).text);
        for (aqi_items key = aqi_items_of(withheld.text, " "); aqi_next_item(&key);)
            aqi_buffer_join(&id, WITHHELD_MARK, key.text);
        must_succeed(!id.out_of_memory);
        json_open(NULL, '{');
        json_text("id", id.text);
        json_number("slots", 1);
        json_close('}');
    }
    AQI_FREE(resources);
    aqi_buffer_free(&listed);
    aqi_buffer_free(&withheld);
    aqi_buffer_free(&id);
}

void print_ctest(const listing *l)
{
    json_open(NULL, '{');
    json_open("version", '{');
    json_number("major", 1);
    json_number("minor", 0);
    json_close('}');
    json_open("local", '[');
    json_open(NULL, '{');
    json_open("gpus", '[');
    print_resources(l);
    json_close(']');
    json_close('}');
    json_close(']');
    json_close('}');
}
