/* arch_of, and its longer form. */
#include "api/handle.h"

#include "sources/host.h"
#include "sources/opencl/api.h"

static aq_status query(aqi_handle handle, aq_entry_point entry_point, aqi_depth depth,
                       aqi_facts *facts)
{
    *facts = aqi_no_facts;
    if (handle.key == AQI_EMPTY_SLOT)
        return AQ_BAD_ARGUMENT;
    int32_t error = handle.runtime->query(handle.native, entry_point, depth, facts);
    if (error == AQI_NO_RUNTIME)
        return AQ_NO_RUNTIME;
    if (error)
        facts->code_error = (uint32_t)error;
    return error ? AQ_DRIVER_ERROR : AQ_OK;
}

bool aqi_handle_ask(aqi_handle handle, aq_entry_point entry_point, aqi_depth depth,
                    aqi_reply *reply)
{
    reply->identity = (aqi_identity){.status = query(handle, entry_point, depth, &reply->facts)};
    if (reply->identity.status != AQ_OK)
        return false;
    reply->identity = aqi_identify(&reply->facts, AQI_NAMES_ARE_TRUE);
    const aqi_source *witness = aqi_source_serving(reply->identity.part.vendor);
    if (witness && witness->add_true_identity) {
        /* It finds the device by its address, which is not among the facts of an identity. */
        if (depth == AQI_IDENTITY_ONLY && reply->facts.pci == AQI_NONE)
            return aqi_handle_ask(handle, entry_point, AQI_USUAL_FACTS, reply);
        witness->add_true_identity(&reply->facts);
        reply->identity = aqi_identify(&reply->facts, AQI_NAMES_ARE_TRUE);
    }
    /* Only a name can be overridden, so the environment is searched only where one decided. */
    if (reply->identity.evidence == AQI_BY_GFX_TARGET && aqi_host_overrides_target())
        reply->identity = aqi_identify(&reply->facts, AQI_NAMES_ARE_OVERRIDDEN);
    return true;
}

const aqi_cache_slot *aqi_handle_remember(aqi_handle handle, const aqi_reply *reply)
{
    bool (*can_be_reused)(aqi_native) = handle.runtime->handle_can_be_reused;
    if (reply->identity.status == AQ_DRIVER_ERROR ||
        (can_be_reused && can_be_reused(handle.native)))
        return NULL;
    return aqi_cache_insert(handle.key, reply->identity.part.arch);
}

static AQI_FIRST_CALL aq_arch ask_arch(aqi_handle handle)
{
    aqi_reply reply;
    if (aqi_handle_ask(handle, NULL, AQI_IDENTITY_ONLY, &reply))
        aqi_handle_remember(handle, &reply);
    return reply.identity.part.arch;
}

/* The handle comes in pieces, which fit in registers, so that the caller needs no frame. */
static AQI_OUT_OF_LINE aq_arch find_arch(aqi_key key, const aqi_source *runtime, aqi_native native)
{
    const aqi_cache_slot *slot = aqi_cache_find(key);
    return slot ? slot->arch : ask_arch((aqi_handle){runtime, native, key});
}

/* Nearly every handle is in its first slot, and that path takes no jump. */
static inline aq_arch arch_of_handle(aqi_handle handle)
{
    size_t home = aqi_cache_home(handle.key);
    if (AQI_LIKELY(handle.key != AQI_EMPTY_SLOT && aqi_cache_key_at(home) == handle.key))
        return aqi_cache[home].arch;
    return find_arch(handle.key, handle.runtime, handle.native);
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

aq_arch aq_arch_of_hip(int ordinal)
{
    return arch_of_handle(aqi_hip_handle(ordinal));
}

static aq_status identify_handle(aqi_handle handle, aq_entry_point entry_point, aq_identity *out)
{
    aqi_reply reply;
    if (!out)
        return AQ_BAD_ARGUMENT;
    aqi_handle_ask(handle, entry_point, AQI_IDENTITY_ONLY, &reply);
    return aqi_publish_identity(&reply.identity, &reply.facts, out);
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

aq_status aq_identify_hip(int ordinal, aq_identity *out)
{
    return identify_handle(aqi_hip_handle(ordinal), NULL, out);
}

void aq_release_cl_(struct _cl_device_id *device)
{
    if (device)
        aqi_cl_release(device);
}
