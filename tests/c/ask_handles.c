/* Prints what the C API says of every device, one JSON object a line.
 * Usage: ask_handles level_zero|opencl|cuda|hip|scan [memory | check EXPRESSION] */
#include "handles.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct answers {
    aq_arch arch;
    aq_status status;
    aq_identity identity;
    aq_features features;
    aq_status memory_status;
    aq_memory memory;
    char description[2048];
    aq_status check_status;
    aq_answer answer;
} answers;

static bool wants_memory;
static const char *expression;

static void make_fit_for_json(char *text)
{
    while ((text = strpbrk(text, "\n\"\\")))
        *text = '|';
}

static void print(answers *a)
{
    make_fit_for_json(a->description);
    make_fit_for_json(a->answer.reason);
    printf("{\"arch\": \"%s\", \"long_form\": \"%s\", \"status\": \"%s\", \"source\": %u, "
           "\"code\": %u, \"device\": %u, "
           "\"error\": %d, \"conflict\": \"%s\", \"has\": %u, \"lacks\": %u, \"sizes\": %u, "
           "\"skip\": %d, \"description\": \"%s\"",
           aq_arch_name(a->arch), aq_arch_name(a->identity.arch), aq_status_text(a->status),
           a->identity.source, a->identity.code, a->identity.pci_device, a->identity.driver_error,
           aq_arch_name(a->identity.conflict), a->features.has, a->features.lacks,
           a->features.sub_group_sizes, aq_test_exit_code(a->status), a->description);
    if (wants_memory)
        printf(", \"total\": %" PRId64 ", \"free\": %" PRId64
               ", \"memory_status\": \"%s\", \"reason\": \"%s\"",
               a->memory.total, a->memory.free, aq_status_text(a->memory_status),
               a->memory.reason ? a->memory.reason : "");
    if (expression)
        printf(", \"check_status\": \"%s\", \"truth\": %d, \"reason\": \"%s\"",
               aq_status_text(a->check_status), a->answer.truth, a->answer.reason);
    puts("}");
}

/* Twice where there is a cache, so that the cached answer is the one that is checked. */
#define ASK(handle, identify, kind)                                                                \
    do {                                                                                           \
        answers a = {.arch = aq_arch_of_##kind(handle)};                                           \
        a.arch = aq_arch_of_##kind(handle);                                                        \
        a.status = identify;                                                                       \
        aq_features_of_##kind(handle, &a.features);                                                \
        aq_features_of_##kind(handle, &a.features);                                                \
        aq_describe_##kind(handle, a.description, sizeof a.description);                           \
        for (int round = 0; wants_memory && round < 2; round++)                                    \
            a.memory_status = aq_memory_of_##kind(handle, &a.memory);                              \
        if (expression)                                                                            \
            a.check_status = aq_check_##kind(handle, expression, &a.answer);                       \
        print(&a);                                                                                 \
    } while (0)

static int ask_inventory(void)
{
    aq_inventory *inventory;
    if (aq_scan(AQ_SCAN_ALL | (wants_memory ? AQ_SCAN_FREE_MEMORY : 0), &inventory) != AQ_OK)
        return 1;
    const aq_device *device;
    for (size_t i = 0; (device = aq_inventory_at(inventory, i)); i++)
        ASK(device, aq_device_identity(device, &a.identity), device);
    aq_inventory_free(inventory);
    return 0;
}

int main(int argc, char **argv)
{
    ze_device_handle_t ze[MAX_HANDLES];
    cl_device_id cl[MAX_HANDLES];
    const char *api = argc > 1 ? argv[1] : "";
    wants_memory = argc == 3;
    expression = argc > 3 ? argv[3] : NULL;
    for (size_t i = 0, count = strcmp(api, "level_zero") == 0 ? level_zero_devices(ze) : 0;
         i < count; i++)
        ASK(ze[i], aq_identify_ze(ze[i], NULL, &a.identity), ze);
    for (size_t i = 0, count = strcmp(api, "opencl") == 0 ? opencl_devices(cl) : 0; i < count; i++)
        ASK(cl[i], aq_identify_cl(cl[i], NULL, &a.identity), cl);
    for (int i = 0, count = strcmp(api, "cuda") == 0 ? cuda_device_count() : 0; i < count; i++)
        ASK(i, aq_identify_cuda(i, &a.identity), cuda);
    for (int i = 0, count = strcmp(api, "hip") == 0 ? hip_device_count() : 0; i < count; i++)
        ASK(i, aq_identify_hip(i, &a.identity), hip);
    return strcmp(api, "scan") == 0 ? ask_inventory() : 0;
}
