/* Expressions, and the names and selectors that users type beside them. */
#include "query/scope.h"

#include <stdlib.h>
#include <string.h>

static void try_expression(const char *text)
{
    expression e;
    syntax_error error;
    if (!expression_parse(text, &e, &error)) {
        if (error.position > strlen(text))
            abort();
        return;
    }
    aqi_part pvc = aqi_part_of_arch(AQ_ARCH_INTEL_GPU_PVC);
    subject known = subject_of_part(&pvc),
            unseen = subject_unseen(NULL, NOT_KNOWN, AQI_NO_VENDOR, 1U << AQI_TYPE_GPU);
    /* What holds for any GPU holds for this one. Drivers are not waited for on that ground. */
    aq_truth of_any = expression_value(&e, &unseen);
    if (of_any != AQ_UNKNOWN && of_any != expression_value(&e, &known))
        abort();
    expression_free(&e);
}

static void try_selector(const char *text)
{
    selector s;
    syntax_error error;
    if (!selector_parse(text, true, &s, &error)) {
        if (error.position > strlen(text))
            abort();
        return;
    }
    if (selector_takes(&s, &(selector_target){AQI_OPENCL, AQI_TYPE_GPU, 1, 2}) &&
        !selector_may_take(&s, AQI_OPENCL))
        abort();
    selector_free(&s);
}

static void try_name(const char *text)
{
    aqi_part part, again;
    if (aqi_part_parse(text, &part) &&
        !(aqi_part_parse(aqi_part_name(&part).text, &again) && aqi_part_same(&part, &again)))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    aqi_buffer text = {0};
    aqi_buffer_add(&text, (const char *)data, size);
    try_expression(text.text);
    try_selector(text.text);
    try_name(text.text);
    aqi_buffer_free(&text);
    return 0;
}
