/* The readers of each format. docs/design.md says how they fit together. */
#ifndef AQI_BINARY_FORMATS_H
#define AQI_BINARY_FORMATS_H

#include "binary/object.h"

/* A container while it is read. */
typedef struct aqi_draft {
    AQI_ARRAY(aqi_image) images;
    aqi_image context; /* what the formats around an image say of it: its tool and its gates */
    uint32_t traits;
    bool has_kernels;
    bool is_device_runtime; /* NVIDIA's libcudadevrt, which has code for every GPU */
} aqi_draft;

/* draft.c */
/* The image has the draft's context, and `tool` unless that names one. It lasts until the next is
 * added, and is the caller's to complete. */
aqi_image *aqi_add_image(aqi_span from, aqi_draft *draft, aqi_vendor vendor, aq_code_kind kind,
                         const char *target);
/* Makes the version that an image needs at least this one. */
void aqi_require_version(aqi_image *image, uint32_t version);
/* Adds the container to the file's code, unless it has no kernels, and empties the draft. */
void aqi_keep_container(aqi_span from, aqi_draft *draft);
void aqi_doubt(aqi_span from, const char *doubt);
/* Every reader of a format that can hold itself calls these around what it holds. */
bool aqi_enter(aqi_span inner);
void aqi_leave(aqi_span inner);

/* What a container holds has a size that was checked, so it need not be read to its end. */
static inline bool aqi_size_was_stated(aqi_span span)
{
    return span.reader->depth > 1;
}

/* dispatch.c */
/* Any file, or a member of a static library. */
void aqi_read_file(aqi_span file);
/* Fatbins or bundles that lie end to end, each a container. `device_links` may be NULL. */
void aqi_read_containers(aqi_span span, uint32_t traits, const aqi_set *device_links);
/* Adds the images of any format of GPU code to the draft. False if the span has none of them. */
bool aqi_add_device_code(aqi_span span, aqi_draft *draft);

/* host.c: a program, a library or an object. */
void aqi_read_host_object(const aqi_object *object);

/* archive.c */
bool aqi_is_archive(aqi_span file);
bool aqi_is_intel_archive(aqi_span file);
void aqi_read_static_library(aqi_span file);
void aqi_add_intel_archive(aqi_span file, aqi_draft *draft);

/* fatbin.c. The span begins with the fatbin, whose size is given back. */
extern const aqi_magic aqi_fatbin_magic;
uint64_t aqi_add_fatbin(aqi_span span, aqi_draft *draft);
void aqi_read_fatbins_in_data(aqi_span data);

/* device_link.c: the `start` of each fatbin that a device link made. */
aqi_set aqi_find_device_links(const aqi_object *object, const aqi_section *wrappers);

/* cubin.c and ptx.c */
void aqi_add_cubin(const aqi_object *cubin, aqi_draft *draft);
uint32_t aqi_cuda_for_cubin(uint32_t abi_version, uint32_t code); /* from these facts alone */
bool aqi_is_ptx(aqi_span span);
void aqi_add_ptx(aqi_span span, aqi_draft *draft);

/* bundle.c. The span begins with the bundle, plain or compressed, whose size is given back. */
#define AQI_BUNDLE_MARK "__CLANG_OFFLOAD_BUNDLE__"
bool aqi_is_bundle(aqi_span span);
uint64_t aqi_add_bundle(aqi_span span, aqi_draft *draft);

/* triples.c */
/* Adds an image for a target as clang writes it. NULL if that is no GPU. `processor` may be "". */
aqi_image *aqi_add_image_for_triple(aqi_span from, aqi_draft *draft, aq_code_kind kind,
                                    const char *triple, const char *processor);
/* The same for an id such as hipv4-amdgcn-amd-amdhsa--gfx90a. */
aqi_image *aqi_add_image_for_id(aqi_span from, aqi_draft *draft, aq_code_kind kind, const char *id);

/* offload_binary.c */
extern const aqi_magic aqi_offload_binary_magic;
void aqi_read_offload_binaries(aqi_span span, uint32_t traits);

/* code_object.c */
void aqi_add_code_object(const aqi_object *object, aqi_draft *draft);
/* These two need only the first bytes of a code object. */
bool aqi_code_object_is_empty(aqi_span start);
uint32_t aqi_rocm_for_code_object(aqi_span start);

/* zebin.c */
bool aqi_is_intel_binary(const aqi_object *object);
void aqi_add_intel_binary(const aqi_object *object, aqi_draft *draft);

/* portable.c */
extern const aqi_magic aqi_spirv_magic, aqi_bitcode_magic;
void aqi_add_spirv(aqi_span span, aqi_draft *draft);
void aqi_add_bitcode(aqi_span span, aqi_draft *draft);

/* sycl.c */
void aqi_read_sycl_images(const aqi_object *object);

#endif
