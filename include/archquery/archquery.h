/* archquery: which architecture is this device? C11 and C++11; docs/c-api.md is the manual.
 * Every function is thread-safe. None prints, exits, forks or changes the environment. */
#ifndef ARCHQUERY_H
#define ARCHQUERY_H

#include <archquery/archs.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Of this header. aq_version gives the library's. */
#define AQ_VERSION_MAJOR 0
#define AQ_VERSION_MINOR 4
#define AQ_VERSION_PATCH 0
#define AQ_MAKE_VERSION(major, minor, patch) ((major)*10000 + (minor)*100 + (patch))
#define AQ_VERSION AQ_MAKE_VERSION(AQ_VERSION_MAJOR, AQ_VERSION_MINOR, AQ_VERSION_PATCH)

#if defined(_WIN32) && defined(AQ_BUILDING_SHARED)
#define AQ_API __declspec(dllexport)
#elif defined(_WIN32) || !defined(__GNUC__)
#define AQ_API
#elif defined(__clang__)
#define AQ_API __attribute__((visibility("default")))
#else
#define AQ_API __attribute__((visibility("default"), noplt))
#endif

/* The vendors' own tags, so their headers may come before this one, after it or never. */
struct _ze_device_handle_t;
struct _cl_device_id;

#ifdef __cplusplus
extern "C" {
#endif

typedef enum aq_status {
    AQ_OK = 0,
    AQ_NOT_REPORTED = 1, /* the driver is silent and no other fact settles it */
    AQ_NOT_IN_TABLE = 2, /* a code was reported that these tables do not know */
    AQ_UNSUPPORTED = 3,  /* a kind of device that has no architecture here, such as an NPU */
    AQ_NO_RUNTIME = 4,   /* the loader is absent, or the caller has not initialised it */
    AQ_DRIVER_ERROR = 5,
    AQ_BAD_ARGUMENT = 6,
    AQ_NO_MEMORY = 7,
    AQ_NO_DEVICE = 8, /* a source of the inventory works and shows nothing */
    AQ_AMBIGUOUS = 9, /* the tool takes one architecture, and there are several */
    AQ_STATUS_FORCE_32_BITS_ = 0x7fffffff
} aq_status;

/* Compare with AQ_YES: AQ_UNKNOWN is not zero. */
typedef enum aq_truth {
    AQ_NO = 0,
    AQ_YES = 1,
    AQ_UNKNOWN = 2,
    AQ_TRUTH_FORCE_32_BITS_ = 0x7fffffff
} aq_truth;

AQ_API const char *aq_version(void);
AQ_API const char *aq_status_text(aq_status status);

/* For a test program: 0 to go on, 77 to skip because nothing names the architecture, or 99 for a
 * fault that must not pass for a skip. */
AQ_API int aq_test_exit_code(aq_status status);

/* ---- Catalog: pure functions; every string is static. ---- */

AQ_API const char *aq_arch_name(aq_arch arch);  /* "intel_gpu_pvc" or "unknown"; never NULL */
AQ_API aq_arch aq_arch_parse(const char *name); /* a name, an alias or an IP version */
AQ_API aq_arch aq_arch_at(size_t index);        /* AQ_ARCH_UNKNOWN past the end */
AQ_API aq_arch aq_arch_from_intel_ip(uint32_t ip);
AQ_API aq_arch aq_arch_from_pci(uint16_t vendor, uint16_t device); /* exact ids only */
AQ_API bool aq_arch_in(aq_arch arch, const char *family);  /* also a vendor, or its own name */
AQ_API bool aq_arch_at_least(aq_arch arch, aq_arch floor); /* false both ways across vendors */
AQ_API bool aq_arch_runs(aq_arch device, aq_arch built_for);
/* The tables' spelling for "ocloc", "sycl" or "kokkos"; NULL if there is none. */
AQ_API const char *aq_arch_target(aq_arch arch, const char *toolchain);

/* ---- Answers. These layouts are frozen; they grow into `reserved`. ---- */

enum { AQ_FROM_NOTHING = 0, AQ_FROM_CODE = 1, AQ_FROM_CODE_NEW_STEPPING = 2, AQ_FROM_PCI_ID = 3 };

typedef struct aq_identity {
    aq_arch arch;
    uint32_t source; /* AQ_FROM_*: the fact that decided */
    uint32_t code;   /* as reported: it stays 0 when the PCI id found the answer */
    uint16_t pci_vendor, pci_device;
    int32_t driver_error;
    aq_arch conflict; /* what a weaker fact named, where that is something else */
    uint32_t reserved[2];
} aq_identity;

#define AQ_SIZE_UNKNOWN (-1)

typedef struct aq_memory {
    int64_t total, free; /* bytes, or AQ_SIZE_UNKNOWN */
    const char *reason;  /* why a figure is unknown; static, and NULL when both are known */
    aq_truth shared;     /* whether it is the host's own memory, as on an integrated GPU */
    uint32_t reserved;
} aq_memory;

typedef enum aq_feature {
    AQ_FEATURE_FP64 = 1 << 0, /* native, not emulated */
    AQ_FEATURE_FP16 = 1 << 1,
    AQ_FEATURE_BF16 = 1 << 2,
    AQ_FEATURE_MATRIX = 1 << 3,
    AQ_FEATURE_INTEGRATED = 1 << 4,
    AQ_FEATURE_GRAPH = 1 << 5,
    AQ_FEATURE_LIMITED_GRAPH = 1 << 6,
    AQ_FEATURE_MUTABLE_COMMAND_LISTS = 1 << 7,
    AQ_FEATURE_IMMEDIATE_COMMAND_LISTS = 1 << 8,
    AQ_FEATURE_TF32 = 1 << 9, /* these three mean native matrix instructions for that type */
    AQ_FEATURE_FP8 = 1 << 10,
    AQ_FEATURE_FP4 = 1 << 11,
    AQ_FEATURE_FORCE_32_BITS_ = 0x7fffffff
} aq_feature;

typedef struct aq_features {
    uint32_t has, lacks;      /* AQ_FEATURE_* bits; a bit in neither is unknown */
    uint32_t sub_group_sizes; /* the sizes or-ed together (16 | 32); none where unknown */
    uint32_t reserved;
} aq_features;

AQ_API aq_truth aq_has(const aq_features *features, aq_feature feature);
AQ_API aq_status aq_arch_features(aq_arch arch, aq_features *out); /* the tables alone */

/* ---- Live handles. None of these loads the handle's own runtime, or starts it: but HIP
 * starts itself at any call. ---- */

/* AQ_ARCH_UNKNOWN on any failure; aq_identify_* says why. */
AQ_API aq_arch aq_arch_of_ze(struct _ze_device_handle_t *device);
AQ_API aq_arch aq_arch_of_cl(struct _cl_device_id *device);
AQ_API aq_arch aq_arch_of_cuda(int ordinal);
AQ_API aq_arch aq_arch_of_hip(int ordinal);

/* These always ask the driver. Pass NULL to use the loader that is already in the process, or your
 * own zeDeviceGetProperties or clGetDeviceInfo if your loader is private. */
typedef void (*aq_entry_point)(void);
AQ_API aq_status aq_identify_ze(struct _ze_device_handle_t *device, aq_entry_point get_properties,
                                aq_identity *out);
AQ_API aq_status aq_identify_cl(struct _cl_device_id *device, aq_entry_point get_info,
                                aq_identity *out);
AQ_API aq_status aq_identify_cuda(int ordinal, aq_identity *out);
AQ_API aq_status aq_identify_hip(int ordinal, aq_identity *out);

/* AQ_OK only when both figures are known. They start Sysman or NVML where those are needed. */
AQ_API aq_status aq_memory_of_ze(struct _ze_device_handle_t *device, aq_memory *out);
AQ_API aq_status aq_memory_of_cl(struct _cl_device_id *device, aq_memory *out);
AQ_API aq_status aq_memory_of_cuda(int ordinal, aq_memory *out);
AQ_API aq_status aq_memory_of_hip(int ordinal, aq_memory *out);

AQ_API aq_status aq_features_of_ze(struct _ze_device_handle_t *device, aq_features *out);
AQ_API aq_status aq_features_of_cl(struct _cl_device_id *device, aq_features *out);
AQ_API aq_status aq_features_of_cuda(int ordinal, aq_features *out);
AQ_API aq_status aq_features_of_hip(int ordinal, aq_features *out);

/* Lines of `key: value` for a "print configuration". As snprintf, they return the full length. */
AQ_API size_t aq_describe_ze(struct _ze_device_handle_t *device, char *buffer, size_t size);
AQ_API size_t aq_describe_cl(struct _cl_device_id *device, char *buffer, size_t size);
AQ_API size_t aq_describe_cuda(int ordinal, char *buffer, size_t size);
AQ_API size_t aq_describe_hip(int ordinal, char *buffer, size_t size);

/* For <archquery/sycl.hpp>, which gets a retained handle and links no OpenCL loader. */
AQ_API void aq_release_cl_(struct _cl_device_id *device);

/* ---- Inventory: an immutable snapshot that holds no driver handle. ---- */

typedef struct aq_inventory aq_inventory;
/* A device, or one of its views or tiles. It belongs to its inventory. */
typedef struct aq_device aq_device;

enum {
    AQ_SCAN_LEVEL_ZERO = 1 << 0,
    AQ_SCAN_OPENCL = 1 << 1,
    AQ_SCAN_CUDA = 1 << 2,
    AQ_SCAN_NVML = 1 << 3,
    AQ_SCAN_KERNEL = 1 << 4,
    AQ_SCAN_HIP = 1 << 5,
    AQ_SCAN_ALL = 0xffff,         /* also the sources of later releases */
    AQ_SCAN_FREE_MEMORY = 1 << 16 /* also start Sysman */
};

enum { AQ_TEXT_SIZE = 1024, AQ_FLAGS_SIZE = 8192 };

typedef struct aq_reason {
    char text[AQ_TEXT_SIZE];
} aq_reason;

/* Every source but AQ_SCAN_KERNEL starts drivers in this process: if one hangs or crashes, so does
 * the caller. A machine without devices gives AQ_OK. */
AQ_API aq_status aq_scan(uint32_t sources, aq_inventory **out);
/* From what `archquery record` wrote, in a file or in memory. `reason` may be NULL. */
AQ_API aq_status aq_inventory_load(const char *path, aq_inventory **out, aq_reason *reason);
AQ_API aq_status aq_inventory_parse(const char *record, size_t length, aq_inventory **out,
                                    aq_reason *reason);
AQ_API void aq_inventory_free(aq_inventory *inventory);
AQ_API aq_status aq_inventory_source_status(const aq_inventory *inventory, uint32_t source);

/* Each gives NULL past the end. */
AQ_API const aq_device *aq_inventory_at(const aq_inventory *inventory, size_t index);
AQ_API const aq_device *aq_device_view_at(const aq_device *device, size_t index);
AQ_API const aq_device *aq_device_tile_at(const aq_device *device, size_t index);

/* A live handle as a view of its own, which the caller frees. */
AQ_API aq_status aq_device_from_ze(struct _ze_device_handle_t *device, const aq_device **out);
AQ_API aq_status aq_device_from_cl(struct _cl_device_id *device, const aq_device **out);
AQ_API aq_status aq_device_from_cuda(int ordinal, const aq_device **out);
AQ_API aq_status aq_device_from_hip(int ordinal, const aq_device **out);
AQ_API void aq_device_free(const aq_device *device);

AQ_API aq_arch aq_arch_of_device(const aq_device *device);
AQ_API aq_status aq_device_identity(const aq_device *device, aq_identity *out);
AQ_API aq_truth aq_device_usable(const aq_device *device);
AQ_API aq_truth aq_device_accessible(const aq_device *device);
AQ_API aq_status aq_memory_of_device(const aq_device *device, aq_memory *out);
AQ_API aq_status aq_features_of_device(const aq_device *device, aq_features *out);
AQ_API size_t aq_describe_device(const aq_device *device, char *buffer, size_t size);
/* "arch", "type", "name", "pci" or "uuid"; NULL where it is unknown. */
AQ_API const char *aq_device_text(const aq_device *device, const char *key);

/* ---- The command's answers. A misspelt word or key gives AQ_BAD_ARGUMENT, never a "no". ---- */

#define AQ_NO_NUMBER (-1)

typedef struct aq_value {
    int64_t number;          /* or AQ_NO_NUMBER */
    char text[AQ_TEXT_SIZE]; /* also of a number; after AQ_BAD_ARGUMENT, the reason */
} aq_value;

/* AQ_NOT_REPORTED where the value is unknown. */
AQ_API aq_status aq_device_property(const aq_device *device, const char *key, aq_value *out);
AQ_API const char *aq_property_at(size_t index); /* each key in turn; NULL past the end */

typedef struct aq_answer {
    aq_truth truth;            /* AQ_UNKNOWN unless the status is AQ_OK */
    uint32_t count;            /* the devices that satisfy the expression */
    char reason[AQ_TEXT_SIZE]; /* empty for AQ_YES */
} aq_answer;

/* An expression such as "fp64 && arch >= sm_80". Skip a test only if the status is AQ_OK. */
AQ_API aq_status aq_check_ze(struct _ze_device_handle_t *device, const char *expression,
                             aq_answer *out);
AQ_API aq_status aq_check_cl(struct _cl_device_id *device, const char *expression, aq_answer *out);
AQ_API aq_status aq_check_cuda(int ordinal, const char *expression, aq_answer *out);
AQ_API aq_status aq_check_hip(int ordinal, const char *expression, aq_answer *out);
AQ_API aq_status aq_check_device(const aq_device *device, const char *expression, aq_answer *out);
AQ_API aq_status aq_check_inventory(const aq_inventory *inventory, const char *expression,
                                    aq_answer *out);
AQ_API aq_status aq_check_name(const char *architecture, const char *expression, aq_answer *out);

typedef struct aq_flags {
    char text[AQ_FLAGS_SIZE];  /* empty unless the status is AQ_OK */
    char reason[AQ_TEXT_SIZE]; /* why there are none, or a note on them */
} aq_flags;

/* As `archquery arch --for TOOL --tool-version VERSION`. The version may be NULL. */
AQ_API aq_status aq_flags_for_names(const char *names, const char *tool, const char *version,
                                    aq_flags *out);
AQ_API aq_status aq_flags_for_inventory(const aq_inventory *inventory, const char *tool,
                                        const char *version, aq_flags *out);

/* ---- Binaries: which GPUs a file has code for. The file is read, and never loaded or run. ---- */

typedef struct aq_binary aq_binary;

typedef enum aq_code_kind {
    AQ_CODE_NATIVE = 0,
    AQ_CODE_JIT = 1,     /* the driver compiles it */
    AQ_CODE_LINK = 2,    /* bitcode that still needs a link step */
    AQ_CODE_UNKNOWN = 3, /* a kind that is newer than this library */
    AQ_CODE_FORCE_32_BITS_ = 0x7fffffff
} aq_code_kind;

typedef struct aq_target {
    const char *name; /* as compilers spell it: "sm_90a", "gfx90a:xnack-", "12.60.7", "spirv" */
    uint64_t containers;
    aq_code_kind kind;
    uint32_t reserved;
} aq_target;

/* From best to worst. */
typedef enum aq_verdict {
    AQ_VERDICT_NATIVE = 1,
    AQ_VERDICT_JIT = 2,
    AQ_VERDICT_PARTIAL = 3, /* some containers lack code for the GPU */
    AQ_VERDICT_UNKNOWN = 4,
    AQ_VERDICT_NONE = 5,
    AQ_VERDICT_FORCE_32_BITS_ = 0x7fffffff
} aq_verdict;

typedef struct aq_fit {
    aq_verdict verdict;               /* AQ_VERDICT_UNKNOWN unless the status is AQ_OK */
    aq_arch arch;                     /* the GPU that the verdict is about */
    uint64_t containers, native, jit; /* all that were judged, and those with code for the GPU */
    char reason[AQ_TEXT_SIZE];
} aq_fit;

/* A file without GPU code gives AQ_OK and no target. One that is missing, corrupt or packed gives
 * AQ_BAD_ARGUMENT. `reason` may be NULL. */
AQ_API aq_status aq_inspect(const char *path, aq_binary **out, aq_reason *reason);
/* As if from a file that was built for a list such as "sm_80,compute_90". */
AQ_API aq_status aq_binary_from_targets(const char *targets, aq_binary **out, aq_reason *reason);
AQ_API void aq_binary_free(aq_binary *binary);
AQ_API const aq_target *aq_binary_target_at(const aq_binary *binary, size_t index); /* or NULL */
/* Why its targets may not be all that it has, as when its code is kept elsewhere; or NULL. */
AQ_API const char *aq_binary_doubt(const aq_binary *binary);

/* Where there are several GPUs, each gives the worst verdict. */
AQ_API aq_status aq_fits_names(const aq_binary *binary, const char *names, aq_fit *out);
AQ_API aq_status aq_fits_device(const aq_binary *binary, const aq_device *device, aq_fit *out);
AQ_API aq_status aq_fits_inventory(const aq_binary *binary, const aq_inventory *inventory,
                                   aq_fit *out);

AQ_API const char *aq_verdict_name(aq_verdict verdict);  /* "native", "jit", "partial"... */
AQ_API const char *aq_code_kind_name(aq_code_kind kind); /* "native", "jit", "link"... */

/* ---- One name for every kind of handle. Any other type is a compile error. ---- */

#ifdef __cplusplus
} /* extern "C" */

extern "C++" { /* in case this header is included inside extern "C" */

#ifdef AQ_NO_SHORT_NAMES
#define AQ_SHORT_NAME_(Handle)
#else
#define AQ_SHORT_NAME_(Handle)                                                                     \
    inline aq_arch arch_of(Handle device) noexcept                                                 \
    {                                                                                              \
        return aq_arch_of(device);                                                                 \
    }
#endif

#define AQ_OVERLOADS_(Handle, kind)                                                                \
    inline aq_arch aq_arch_of(Handle device) noexcept                                              \
    {                                                                                              \
        return aq_arch_of_##kind(device);                                                          \
    }                                                                                              \
    inline aq_status aq_memory_of(Handle device, aq_memory *out) noexcept                          \
    {                                                                                              \
        return aq_memory_of_##kind(device, out);                                                   \
    }                                                                                              \
    inline aq_status aq_features_of(Handle device, aq_features *out) noexcept                      \
    {                                                                                              \
        return aq_features_of_##kind(device, out);                                                 \
    }                                                                                              \
    inline size_t aq_describe(Handle device, char *buffer, size_t size) noexcept                   \
    {                                                                                              \
        return aq_describe_##kind(device, buffer, size);                                           \
    }                                                                                              \
    inline aq_status aq_check(Handle device, const char *expression, aq_answer *out) noexcept      \
    {                                                                                              \
        return aq_check_##kind(device, expression, out);                                           \
    }                                                                                              \
    AQ_SHORT_NAME_(Handle)

AQ_OVERLOADS_(_ze_device_handle_t *, ze)
AQ_OVERLOADS_(_cl_device_id *, cl)
AQ_OVERLOADS_(const aq_device *, device)

} /* extern "C++" */

#else

/* clang-format off */
#define AQ_PICK_(function, handle)                                                                 \
    _Generic((handle),                                                                             \
        struct _ze_device_handle_t *: function##_ze,                                               \
        struct _cl_device_id *: function##_cl,                                                     \
        aq_device *: function##_device,                                                            \
        const aq_device *: function##_device)
/* clang-format on */

#define aq_arch_of(device) AQ_PICK_(aq_arch_of, device)(device)
#define aq_memory_of(device, out) AQ_PICK_(aq_memory_of, device)(device, out)
#define aq_features_of(device, out) AQ_PICK_(aq_features_of, device)(device, out)
#define aq_describe(device, buffer, size) AQ_PICK_(aq_describe, device)(device, buffer, size)
#define aq_check(device, expression, out) AQ_PICK_(aq_check, device)(device, expression, out)
#ifndef AQ_NO_SHORT_NAMES
#define arch_of(device) aq_arch_of(device)
#endif

#endif
#endif
