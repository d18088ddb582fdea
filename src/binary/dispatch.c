/* Tells the formats apart by their first bytes. */
#include "binary/formats.h"

static const aqi_magic kpack_magic = AQI_MAGIC("KPAK");

static bool add_device_elf(const aqi_object *object, aqi_draft *draft)
{
    if (object->elf.machine == AQI_MACHINE_CUDA)
        aqi_add_cubin(object, draft);
    else if (object->elf.machine == AQI_MACHINE_AMD_GPU)
        aqi_add_code_object(object, draft);
    else if (aqi_is_intel_binary(object))
        aqi_add_intel_binary(object, draft);
    else
        return false;
    return true;
}

static bool add_by_format(aqi_span span, aqi_draft *draft)
{
    aqi_object object;
    if (aqi_open_elf(span, &object))
        return add_device_elf(&object, draft);
    if (aqi_begins_with(span, aqi_fatbin_magic))
        aqi_add_fatbin(span, draft);
    else if (aqi_is_bundle(span))
        aqi_add_bundle(span, draft);
    else if (aqi_is_intel_archive(span))
        aqi_add_intel_archive(span, draft);
    else if (aqi_begins_with(span, aqi_spirv_magic))
        aqi_add_spirv(span, draft);
    else if (aqi_begins_with(span, aqi_bitcode_magic))
        aqi_add_bitcode(span, draft);
    else if (aqi_is_ptx(span))
        aqi_add_ptx(span, draft);
    else
        return false;
    return true;
}

bool aqi_add_device_code(aqi_span span, aqi_draft *draft)
{
    if (!aqi_enter(span))
        return false;
    bool is_device_code = add_by_format(span, draft);
    aqi_leave(span);
    return is_device_code;
}

void aqi_read_containers(aqi_span span, uint32_t traits, const aqi_set *device_links)
{
    for (uint64_t offset = 0; (offset = aqi_skip_zeros(span, offset)) < span.size;) {
        aqi_span rest = aqi_span_from(span, offset, span.name);
        aqi_draft draft = {.traits = traits};
        if (device_links && aqi_set_find(device_links, &rest.start, sizeof rest.start) != AQI_NONE)
            draft.traits |= AQI_IS_DEVICE_LINK;
        if (aqi_begins_with(rest, aqi_fatbin_magic))
            offset += aqi_add_fatbin(rest, &draft);
        else if (aqi_is_bundle(rest))
            offset += aqi_add_bundle(rest, &draft);
        else
            aqi_refuse_as_corrupt(span,
                                  "has bytes that are neither a fatbin nor an offload bundle");
        aqi_keep_container(span, &draft);
    }
}

static void read_by_format(aqi_span file)
{
    aqi_draft draft = {.traits = AQI_AWAITS_LINK};
    aqi_object object;
    if (aqi_open_elf(file, &object)) {
        if (!add_device_elf(&object, &draft))
            aqi_read_host_object(&object);
    } else if (aqi_begins_with(file, aqi_fatbin_magic) || aqi_is_bundle(file)) {
        aqi_read_containers(file, draft.traits, NULL);
    } else if (aqi_begins_with(file, aqi_offload_binary_magic)) {
        aqi_read_offload_binaries(file, draft.traits);
    } else if (aqi_is_archive(file) && !aqi_is_intel_archive(file)) {
        aqi_read_static_library(file);
    } else if (aqi_begins_with(file, kpack_magic)) {
        aqi_doubt(file, "it is a kpack archive, which archquery does not read");
    } else if (!add_by_format(file, &draft) && aqi_open_coff(file, &object)) {
        aqi_read_host_object(&object);
    }
    aqi_keep_container(file, &draft);
}

void aqi_read_file(aqi_span file)
{
    if (!aqi_enter(file))
        return;
    read_by_format(file);
    aqi_leave(file);
}
