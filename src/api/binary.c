/* The GPU code in a file, and whether it suits a GPU. */
#include "binary/binary.h"
#include "api/inventory.h"
#include "api/status.h"
#include "diagnose/explain.h"
#include "os/files.h"

#include <stdlib.h>

struct aq_binary {
    aqi_code code;
    aqi_target_list targets;
};

typedef aqi_result code_reader(const char *source, aqi_code *code, aqi_sentence *problem);

static aq_status make_binary(code_reader *read_code, const char *source, aq_binary **out,
                             aq_reason *reason)
{
    char *why = reason ? reason->text : NULL;
    aqi_sentence problem = {""};
    if (out)
        *out = NULL;
    if (!source || !out)
        return aqi_with_reason(AQ_BAD_ARGUMENT, "", why);
    aq_binary *binary = calloc(1, sizeof *binary);
    aqi_result result = binary ? read_code(source, &binary->code, &problem) : AQI_RESULT_NO_MEMORY;
    if (result == AQI_RESULT_YES &&
        !aqi_code_targets(&binary->code, AQI_MAIN_TARGETS, &binary->targets))
        result = AQI_RESULT_NO_MEMORY;
    if (result == AQI_RESULT_YES)
        *out = binary;
    else
        aq_binary_free(binary);
    return aqi_with_reason(aqi_status_of(result),
                           result == AQI_RESULT_BAD_INPUT ? problem.text : "", why);
}

aq_status aq_inspect(const char *path, aq_binary **out, aq_reason *reason)
{
    return make_binary(aqi_read_binary, path, out, reason);
}

aq_status aq_binary_from_targets(const char *targets, aq_binary **out, aq_reason *reason)
{
    return make_binary(aqi_code_of_list, targets, out, reason);
}

void aq_binary_free(aq_binary *binary)
{
    if (!binary)
        return;
    aqi_code_free(&binary->code);
    AQI_FREE(binary->targets);
    free(binary);
}

const aq_target *aq_binary_target_at(const aq_binary *binary, size_t index)
{
    return binary && index < binary->targets.count ? &binary->targets.items[index] : NULL;
}

const char *aq_binary_doubt(const aq_binary *binary)
{
    return binary ? binary->code.doubt : NULL;
}

static bool can_answer(const aq_binary *binary, const void *about, aq_fit *out)
{
    if (out)
        *out = (aq_fit){.verdict = AQ_VERDICT_UNKNOWN};
    if (out && (!binary || !about))
        aqi_with_reason(AQ_BAD_ARGUMENT, "", out->reason);
    return binary && about && out;
}

static aq_status publish_worst(const aqi_code *code, const aqi_fits *fits, aq_fit *out)
{
    const aqi_fit *worst = fits->items;
    for (const aqi_fit *fit = worst; fit < fits->items + fits->count && !worst->awaits_runtime;
         fit++)
        if (fit->awaits_runtime || fit->verdict > worst->verdict)
            worst = fit;
    *out = (aq_fit){.verdict = worst->verdict,
                    .arch = worst->gpu ? worst->gpu->part.arch : AQ_ARCH_UNKNOWN,
                    .containers = aqi_count_judged(&worst->counts),
                    .native = worst->counts.native,
                    .jit = worst->counts.jit};
    return aqi_with_reason(aqi_status_of(aqi_fit_result(worst, false)),
                           aqi_explain_fit(code, worst).text, out->reason);
}

/* What the three questions share. */
typedef struct question {
    aqi_build build;
    const aqi_inventory *inventory; /* or NULL */
    aqi_gpus gpus;
    aqi_targets for_remarks;
} question;

static const aqi_request any_gpu = {0};

static aq_status refuse_question(const question *q, aqi_result result, aq_fit *out)
{
    const aqi_remark *remark = q->for_remarks.remarks.count ? q->for_remarks.remarks.items : NULL;
    aq_status status = aqi_status_of(result);
    return aqi_with_reason(status == AQ_OK ? AQ_NOT_IN_TABLE : status,
                           remark ? aqi_explain_remark(&q->build, q->inventory, remark).text : "",
                           out->reason);
}

/* It frees the question. */
static aq_status answer(const aq_binary *binary, question *q, aqi_result gathered, aq_fit *out)
{
    aqi_fits fits = {0};
    if (aqi_targets_out_of_memory(&q->for_remarks))
        gathered = AQI_RESULT_NO_MEMORY;
    if (gathered == AQI_RESULT_YES && !aqi_fit_gpus(&binary->code, &q->gpus, &fits))
        gathered = AQI_RESULT_NO_MEMORY;
    aq_status status = gathered == AQI_RESULT_YES ? publish_worst(&binary->code, &fits, out)
                                                  : refuse_question(q, gathered, out);
    AQI_FREE(fits);
    AQI_FREE(q->gpus.each);
    aqi_targets_free(&q->for_remarks);
    return status;
}

aq_status aq_fits_names(const aq_binary *binary, const char *names, aq_fit *out)
{
    question q = {.build = {.request = &any_gpu}};
    if (!can_answer(binary, names, out))
        return AQ_BAD_ARGUMENT;
    return answer(binary, &q, aqi_add_named_gpus(&q.build, names, &q.gpus, &q.for_remarks), out);
}

aq_status aq_fits_device(const aq_binary *binary, const aq_device *device, aq_fit *out)
{
    question q = {.gpus = {.are_named = true}};
    if (!can_answer(binary, device, out))
        return AQ_BAD_ARGUMENT;
    if (!aqi_is_gpu(device->whole))
        return aqi_with_reason(AQ_UNSUPPORTED, "the device is no GPU", out->reason);
    aqi_gpu gpu = aqi_gpu_of_device(device->inventory->judged, device->whole);
    return answer(binary, &q, aqi_add_gpu(&q.gpus, gpu), out);
}

aq_status aq_fits_inventory(const aq_binary *binary, const aq_inventory *inventory, aq_fit *out)
{
    if (!can_answer(binary, inventory, out))
        return AQ_BAD_ARGUMENT;
    question q = {.build = {.request = &any_gpu, .vendors = aqi_code_vendors(&binary->code)},
                  .inventory = inventory->judged};
    return answer(binary, &q, aqi_add_machine_gpus(&q.build, q.inventory, &q.gpus, &q.for_remarks),
                  out);
}

const char *aq_verdict_name(aq_verdict verdict)
{
    switch (verdict) {
    case AQ_VERDICT_NATIVE: return "native";
    case AQ_VERDICT_JIT: return "jit";
    case AQ_VERDICT_PARTIAL: return "partial";
    case AQ_VERDICT_NONE: return "none";
    default: return "unknown";
    }
}

const char *aq_code_kind_name(aq_code_kind kind)
{
    switch (kind) {
    case AQ_CODE_NATIVE: return "native";
    case AQ_CODE_JIT: return "jit";
    case AQ_CODE_LINK: return "link";
    default: return "unknown";
    }
}
