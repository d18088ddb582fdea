/* Expressions, and the names, selectors and masks that users type beside them. */
#include "targets/targets.h"
#include "visibility/model.h"

#include <stdlib.h>

static void require(bool invariant)
{
    if (!invariant)
        abort();
}

static void try_expression(const char *text)
{
    aqi_expression expression;
    aqi_syntax_error error;
    if (aqi_expression_parse(text, &expression, &error) != AQI_RESULT_YES) {
        require(error.position <= strlen(text));
        return;
    }
    aqi_part pvc = aqi_part_of_arch(AQ_ARCH_INTEL_GPU_PVC);
    aqi_subject known = aqi_subject_of_part(&pvc);
    aqi_subject unseen = aqi_unseen_subject(NULL, NULL, AQI_NO_VENDOR, AQI_GPUS);
    /* What holds for any GPU holds for this one. Drivers are not waited for on that ground. */
    aq_truth of_any = aqi_expression_value(&expression, &unseen);
    require(of_any == AQ_UNKNOWN || of_any == aqi_expression_value(&expression, &known));
    aqi_expression_free(&expression);
}

static void try_selector(const char *text)
{
    aqi_selector selector;
    aqi_syntax_error error;
    if (aqi_selector_parse(text, AQI_DPCPP_GRAMMAR_OR_IDS, &selector, &error) != AQI_RESULT_YES) {
        require(error.position <= strlen(text));
        return;
    }
    if (aqi_selector_takes(&selector, &(aqi_selectable){"opencl", AQI_TYPE_GPU, 1, 2}))
        require(aqi_selector_may_take(&selector, "opencl"));
    aqi_selector_free(&selector);
}

static void try_name(const char *text)
{
    aqi_part part, again;
    if (aqi_part_parse(text, &part))
        require(aqi_part_parse(aqi_part_name(&part).text, &again) && aqi_part_same(&part, &again));
}

static void try_list_of_names(const char *text, const aqi_tool *tool)
{
    static const aqi_request every_gpu;
    aqi_build build = {.request = &every_gpu, .tool = tool};
    aqi_targets targets = {0};
    aqi_buffer flags = {0};
    aqi_result result = aqi_add_named_targets(&build, text, &targets);
    if (result == AQI_RESULT_YES)
        result = aqi_spell_targets(&build, &targets, &flags);
    /* There are flags, or there is a reason. */
    require(result == AQI_RESULT_YES ? flags.length > 0 : targets.remarks.count > 0);
    aqi_buffer_free(&flags);
    aqi_targets_free(&targets);
}

/* Whatever a mask leaves, we can write a value that leaves the same. */
static void try_mask(const aqi_variable_row *mask, bool counts_cards, const char *text)
{
    static const aqi_device cards[2];
    static aqi_model model = {.unit_count = 3,
                              .units = {{.card = &cards[0], .piece = 0, .uuid = {"aa01"}},
                                        {.card = &cards[0], .piece = 1, .uuid = {"ab"}},
                                        {.card = &cards[1], .piece = AQI_NONE}}};
    aqi_pairs variables = {0};
    aqi_buffer value = {0};
    aqi_prediction before, after;
    model.last = mask;
    model.last_rules = mask->rules;
    model.counts_cards = counts_cards;
    aqi_pairs_add(&variables, mask->name, text);
    aqi_predict(&model, &variables, &before);
    if (before.shown.count) {
        aqi_spell_last_mask(&model, &variables, &before.shown, &value);
        aqi_pairs_set(&variables, mask->name, aqi_buffer_text(&value));
        aqi_predict(&model, &variables, &after);
        require(after.shown.count == before.shown.count &&
                memcmp(after.shown.items, before.shown.items,
                       after.shown.count * sizeof *after.shown.items) == 0);
    }
    aqi_buffer_free(&value);
    aqi_pairs_free(&variables);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    aqi_buffer text = {0};
    aqi_buffer_add(&text, (const char *)data, size);
    try_expression(text.text);
    try_selector(text.text);
    try_name(text.text);
    try_list_of_names(text.text, aqi_tool_named(size % 2 ? "clang" : "nvcc"));
    for (const aqi_variable_row *row = aqi_variables; row->name; row++)
        if (row->numbers)
            try_mask(row, row->numbers == AQI_NUMBERS_DOTTED && size % 2, text.text);
    aqi_buffer_free(&text);
    return 0;
}
