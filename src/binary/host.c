/* Finds the GPU code among the sections of a program, a library or an object. */
#include "binary/formats.h"

typedef enum role {
    OF_NO_INTEREST,
    DATA,
    CONTAINERS,
    FATBINS_BEFORE_LINK,
    FATBIN_WRAPPERS,
    OFFLOAD_BINARIES,
    ONE_TARGET, /* bitcode in an object, or images in a linked file */
    IMAGE_TABLE,
    CODE_IS_ELSEWHERE,
    ROLE_COUNT
} role;

static const struct {
    const char *name;
    role role;
} known_sections[] = {
    {".nv_fatbin", CONTAINERS},
    {".hip_fatbin", CONTAINERS},
    {"__nv_relfatbin", FATBINS_BEFORE_LINK},
    {".nvFatBinSegment", FATBIN_WRAPPERS},
    {".llvm.offloading", OFFLOAD_BINARIES},
    {".tgtimg", IMAGE_TABLE},
    {".rocm_kpack_ref", CODE_IS_ELSEWHERE},
    {".eh_frame", OF_NO_INTEREST},
    {".eh_frame_hdr", OF_NO_INTEREST},
    {".gcc_except_table", OF_NO_INTEREST},
};

/* The linkers of Windows cut a name to this length. */
enum { CUT_NAME_LENGTH = 8 };

static bool is_cut_from(const aqi_section *section, const char *name)
{
    return strlen(section->name) == CUT_NAME_LENGTH && aqi_starts_with(name, section->name);
}

static role role_of(const aqi_section *section)
{
    for (size_t i = 0; i < AQI_COUNT(known_sections); i++)
        if (aqi_equal(section->name, known_sections[i].name) ||
            is_cut_from(section, known_sections[i].name))
            return known_sections[i].role;
    if (aqi_starts_with(section->name, AQI_BUNDLE_MARK) || is_cut_from(section, AQI_BUNDLE_MARK))
        return ONE_TARGET;
    bool is_data =
        section->type == AQI_SECTION_OF_PROGRAM && section->is_loaded && !section->is_code;
    return is_data ? DATA : OF_NO_INTEREST;
}

typedef struct host {
    const aqi_object *object;
    bool has[ROLE_COUNT];
    bool has_linked_images;
    aqi_set device_links;
    aqi_draft bitcode; /* an object has one section of it for each target */
} host;

static void read_fatbins_before_link(const host *h, aqi_span bytes)
{
    bool is_linked = aqi_set_count(&h->device_links) != 0;
    uint32_t traits = h->object->is_linked && is_linked ? AQI_IS_IN_RESERVE : AQI_AWAITS_LINK;
    aqi_read_containers(bytes, traits | AQI_IS_RELOCATABLE, NULL);
    if (h->object->is_linked && !is_linked)
        aqi_doubt(bytes, "its relocatable GPU code is not linked yet, so it cannot be loaded; link "
                         "it with nvcc, or add a device link (nvcc -dlink)");
}

static void read_one_target(host *h, const aqi_section *section)
{
    const char *id = section->name;
    aqi_skip(&id, AQI_BUNDLE_MARK);
    if (!section->is_loaded || !(h->object->is_linked || h->has[IMAGE_TABLE])) {
        aqi_add_image_for_id(section->bytes, &h->bitcode, AQ_CODE_LINK, id);
        h->bitcode.has_kernels = true;
    } else if (aqi_starts_with(id, "sycl-") || is_cut_from(section, AQI_BUNDLE_MARK)) {
        h->has_linked_images = true;
    } else {
        aqi_doubt(section->bytes, "it has offload images, such as those of icx's OpenMP, that "
                                  "archquery does not read");
    }
}

static void read_section(host *h, const aqi_section *section)
{
    uint32_t traits = h->object->is_linked ? 0 : AQI_AWAITS_LINK;
    aqi_span bytes = section->bytes;
    if (!bytes.size) /* as in a file of debugging information */
        return;
    switch (role_of(section)) {
    case DATA: aqi_read_fatbins_in_data(bytes); break;
    case CONTAINERS:
        bytes.name = "its section of GPU code";
        aqi_read_containers(bytes, traits, &h->device_links);
        break;
    case FATBINS_BEFORE_LINK: read_fatbins_before_link(h, bytes); break;
    case OFFLOAD_BINARIES: aqi_read_offload_binaries(bytes, traits); break;
    case ONE_TARGET: read_one_target(h, section); break;
    default: break;
    }
}

void aqi_read_host_object(const aqi_object *object)
{
    host h = {.object = object, .bitcode = {.traits = AQI_AWAITS_LINK}};
    aqi_section wrappers = {0};
    if (object->is_linked && !object->section_count)
        aqi_doubt(object->file,
                  "its table of sections was removed, so its GPU code cannot be found");
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);) {
        h.has[role_of(&all.each)] |= all.each.bytes.size != 0;
        if (role_of(&all.each) == FATBIN_WRAPPERS)
            wrappers = all.each;
    }
    if (h.has[CODE_IS_ELSEWHERE]) {
        aqi_doubt(object->file, "its GPU code is kept elsewhere, in ROCm's kpack archives");
        return;
    }
    /* An object's relocatable units may be other members of its library. */
    if (wrappers.bytes.size && (h.has[FATBINS_BEFORE_LINK] || !object->is_linked))
        h.device_links = aqi_find_device_links(object, &wrappers);
    for (aqi_sections all = AQI_SECTIONS_OF(object); aqi_next_section(&all);)
        read_section(&h, &all.each);
    aqi_set_free(&h.device_links);
    aqi_keep_container(object->file, &h.bitcode);
    /* DPC++'s new offload driver names an image's section for its target alone. */
    if (h.has_linked_images || h.has[IMAGE_TABLE])
        aqi_read_sycl_images(object);
}
