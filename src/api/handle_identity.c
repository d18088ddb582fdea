/* arch_of, and its longer form. */
#include "api/handle.h"

static void notice_override(void *overridden, const char *entry)
{
    *(bool *)overridden |= aqi_is_gfx_override(entry);
}

static bool gfx_is_overridden(void)
{
    bool overridden = false;
    aqi_each_variable(notice_override, &overridden);
    return overridden;
}

bool aqi_handle_ask(aqi_handle handle, aqi_function entry_point, aqi_depth depth,
                    aqi_answer *answer)
{
    aqi_facts *facts = &answer->facts;
    int32_t error;
    if (!handle.key) {
        aqi_facts_clear(facts);
        answer->identity = (aqi_identity){.status = AQ_BAD_ARGUMENT};
        return false;
    }
    if (handle.backend == AQI_LEVEL_ZERO)
        error = aqi_ze_query(aqi_handle_address(handle), entry_point, depth, facts);
    else if (handle.backend == AQI_OPENCL)
        error = aqi_cl_query(aqi_handle_address(handle), entry_point, depth, facts);
    else
        error = aqi_cuda_query((int)((handle.key - 3) / 2), depth, facts);
    if (error) {
        answer->identity =
            (aqi_identity){.status = error == AQI_NO_RUNTIME ? AQ_NO_RUNTIME : AQ_DRIVER_ERROR};
        facts->code_error = error == AQI_NO_RUNTIME ? AQI_NONE : (int64_t)(uint32_t)error;
        return false;
    }
    answer->identity = aqi_identify(facts, handle.backend == AQI_OPENCL && gfx_is_overridden());
    return true;
}

const aqi_slot *aqi_handle_remember(aqi_handle handle, const aqi_answer *answer)
{
    /* An OpenCL sub-device's address comes back as another device's. */
    if (answer->identity.status == AQ_DRIVER_ERROR ||
        (handle.backend == AQI_OPENCL && !aqi_cl_is_root(aqi_handle_address(handle))))
        return NULL;
    return aqi_cache_insert(handle.key, answer->identity.part.arch);
}

static AQI_FIRST_CALL aq_arch ask_arch(aqi_handle handle)
{
    aqi_answer answer;
    if (aqi_handle_ask(handle, NULL, AQI_IDENTITY_ONLY, &answer))
        aqi_handle_remember(handle, &answer);
    return answer.identity.part.arch;
}

static inline aq_arch arch_of_handle(aqi_handle handle)
{
    const aqi_slot *slot = aqi_handle_slot(handle);
    return slot ? slot->arch : ask_arch(handle);
}

aq_arch aq_arch_of_ze(struct _ze_device_handle_t *device)
{
    return arch_of_handle(aqi_ze_handle(device));
}

aq_arch aq_arch_of_cl(struct _cl_device_id *device)
{
    return arch_of_handle(aqi_cl_handle(device));
}

aq_arch aq_arch_of_cuda(int ordinal)
{
    return arch_of_handle(aqi_cuda_handle(ordinal));
}

static aq_status identify_handle(aqi_handle handle, aq_entry_point entry_point, aq_identity *out)
{
    aqi_answer answer;
    if (!out)
        return AQ_BAD_ARGUMENT;
    aqi_handle_ask(handle, entry_point, AQI_IDENTITY_ONLY, &answer);
    return aqi_publish_identity(&answer.identity, &answer.facts, out);
}

aq_status aq_identify_ze(struct _ze_device_handle_t *device, aq_entry_point get_properties,
                         aq_identity *out)
{
    return identify_handle(aqi_ze_handle(device), get_properties, out);
}

aq_status aq_identify_cl(struct _cl_device_id *device, aq_entry_point get_info, aq_identity *out)
{
    return identify_handle(aqi_cl_handle(device), get_info, out);
}

aq_status aq_identify_cuda(int ordinal, aq_identity *out)
{
    return identify_handle(aqi_cuda_handle(ordinal), NULL, out);
}

void aq_release_cl_(struct _cl_device_id *device)
{
    if (device)
        aqi_cl_release(device);
}
