/* HIP's mask counts the GPUs that ROCr, the layer below it, offers. ROCr leaves out those that it
 * does not know, and HIP cannot say which they are. */
#include "sources/hip/rocr.h"

#include "sources/binding.h"
#include "util/buffer.h"

enum { INFO_DEVICE_TYPE = 17, INFO_LOCATION = 0xa006, INFO_DOMAIN = 0xa00f, TYPE_GPU = 1 };

typedef struct agent {
    uint64_t handle;
} agent;

static struct {
    int32_t (*each_agent)(int32_t (*visit)(agent each, void *context), void *context);
    int32_t (*info)(agent each, int32_t attribute, uint32_t *value);
} rocr;

static const aqi_symbol rocr_symbols[] = {
    {"hsa_iterate_agents", &rocr.each_agent, AQI_REQUIRED},
    {"hsa_agent_get_info", &rocr.info, AQI_REQUIRED},
    {0},
};

static aqi_binding rocr_binding = {.files = AQI_LIBRARY("libhsa-runtime64.so.1", ""),
                                   .symbols = rocr_symbols};

static int32_t add_card(agent each, void *context)
{
    aqi_buffer *cards = context;
    uint32_t type = 0, location = 0, domain = 0;
    int32_t error = rocr.info(each, INFO_DEVICE_TYPE, &type);
    if (error || type != TYPE_GPU)
        return error;
    error = rocr.info(each, INFO_LOCATION, &location);
    if (!error)
        error = rocr.info(each, INFO_DOMAIN, &domain);
    /* A partition has its number where the function's belongs. */
    aqi_id_text address =
        aqi_pci_text((int64_t)domain << AQI_DOMAIN_SHIFT |
                     (location & AQI_WITHOUT_DOMAIN & ~(uint32_t)AQI_FUNCTION_MASK));
    if (!aqi_list_has(aqi_buffer_text(cards), address.text))
        aqi_buffer_join(cards, " ", address.text);
    return error;
}

void aqi_rocr_list_cards(aqi_report *report)
{
    aqi_buffer cards = AQI_BUFFER_OVER(report->counted);
    if (!aqi_bind_mapped(&rocr_binding))
        return;
    if (rocr.each_agent(add_card, &cards) || cards.length >= sizeof report->counted)
        *report->counted = '\0';
}
