/* Every reader of binaries, the list of --built-for, and the rules that judge what they give. */
#include "binary/binary.h"
#include "diagnose/explain.h"

#include <stdlib.h>

static void judge(const aqi_code *code)
{
    static const aqi_request anything = {0};
    static aqi_gpus gpus;
    aqi_target_list targets = {0};
    aqi_fits fits = {0};
    if (!gpus.each.count) {
        aqi_targets remarks = {0};
        aqi_add_named_gpus(&(aqi_build){.request = &anything},
                           "sm_87 sm_90 gfx90a gfx1100 pvc dg2_g11 lnl 30.9.0", &gpus, &remarks);
        aqi_targets_free(&remarks);
    }
    if (!aqi_code_targets(code, AQI_MAIN_TARGETS, &targets) || !aqi_fit_gpus(code, &gpus, &fits) ||
        !fits.count)
        abort();
    for (size_t i = 0; i < fits.count; i++)
        if (!*aqi_explain_fit(code, &fits.items[i]).text)
            abort();
    AQI_FREE(targets);
    AQI_FREE(fits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    aqi_code code = {0};
    aqi_sentence problem, list;
    aqi_result result = aqi_read_binary_in_memory(data, size, &code, &problem);
    /* A file that is refused has a reason, and nothing to judge. */
    if (result == AQI_RESULT_BAD_INPUT && (!*problem.text || !aqi_code_is_empty(&code)))
        abort();
    judge(&code);
    aqi_code_free(&code);
    aqi_copy_text(list.text, sizeof list.text, (const char *)data, size);
    if (aqi_code_of_list(list.text, &code, &problem) == AQI_RESULT_YES)
        judge(&code);
    aqi_code_free(&code);
    return 0;
}
