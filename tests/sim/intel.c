/* xe and upstream i915. Work is accepted and dropped. */
#include "shim.h"

#include <drm/i915_drm.h>
#include <drm/xe_drm.h>

typedef struct {
    uint32_t xe, id, revision, major, minor, stepping, tiles, subslices, eus;
    uint64_t vram, used; /* of one tile */
} gpu;

static uint32_t serial;
static uint64_t reply[512]; /* each query is built here */

static gpu gpu_of(unsigned minor)
{
#define FACT(key) number(key " ", "/sys/dev/char/226:%u/device/.sim", minor)
    return (gpu){FACT("xe"),    FACT("id"),        FACT("revision"),  FACT("major"),
                 FACT("minor"), FACT("stepping"),  FACT("tiles"),     FACT("subslices"),
                 FACT("eus"),   FACT("mib") << 20, FACT("used") << 20};
}

static uint64_t system_memory(void)
{
    return number("MemTotal:", "/proc/meminfo") << 10;
}

static uint64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
    return now.tv_sec * 1000000000ull + now.tv_nsec;
}

/* GuC's table, as key, length, value: slices, subslices, EUs, threads, render and compute engines,
 * L3 bank, save area, shared local memory. */
static void *hardware_table(const gpu *g)
{
    const uint32_t table[] = {1,  1, (g->subslices + 3) / 4,
                              2,  1, (g->subslices + 3) / 4 * 4,
                              3,  1, g->eus,
                              15, 1, 8,
                              23, 1, 1,
                              24, 1, 1,
                              64, 1, 512,
                              62, 1, 64,
                              65, 1, 128};
    return mempcpy(reply, table, sizeof table);
}

/* ---- xe ---- */

static void *xe_mask(void *at, unsigned gt, unsigned type, unsigned bits)
{
    struct drm_xe_query_topology_mask *mask = at;
    *mask = (struct drm_xe_query_topology_mask){.gt_id = gt, .type = type, .num_bytes = 16};
    for (unsigned i = 0; i < bits; i++)
        mask->mask[i / 8] |= 1 << i % 8;
    return mask->mask + 16;
}

static int xe_query(const gpu *g, struct drm_xe_device_query *a)
{
    void *end = memset(reply, 0, sizeof reply);
    struct drm_xe_query_config *config = end;
    struct drm_xe_query_engines *engines = end;
    struct drm_xe_query_mem_regions *regions = end;
    struct drm_xe_query_gt_list *gts = end;
    struct drm_xe_query_engine_cycles *cycles = end;
    const uint16_t classes[] = {DRM_XE_ENGINE_CLASS_RENDER, DRM_XE_ENGINE_CLASS_COPY,
                                DRM_XE_ENGINE_CLASS_COMPUTE};
    switch (a->query) {
    case DRM_XE_DEVICE_QUERY_CONFIG:
        config->num_params = 5;
        config->info[DRM_XE_QUERY_CONFIG_REV_AND_DEVICE_ID] = g->revision << 16 | g->id;
        config->info[DRM_XE_QUERY_CONFIG_FLAGS] = g->vram ? DRM_XE_QUERY_CONFIG_FLAG_HAS_VRAM : 0;
        config->info[DRM_XE_QUERY_CONFIG_MIN_ALIGNMENT] = g->vram ? 65536 : 4096;
        config->info[DRM_XE_QUERY_CONFIG_VA_BITS] = 48;
        config->info[DRM_XE_QUERY_CONFIG_MAX_EXEC_QUEUE_PRIORITY] = 1;
        end = config->info + 5;
        break;
    case DRM_XE_DEVICE_QUERY_ENGINES:
        for (unsigned i = 0; i < 3 * g->tiles; i++)
            engines->engines[engines->num_engines++].instance =
                (struct drm_xe_engine_class_instance){.engine_class = classes[i % 3],
                                                      .gt_id = i / 3};
        end = engines->engines + engines->num_engines;
        break;
    case DRM_XE_DEVICE_QUERY_MEM_REGIONS:
        regions->mem_regions[regions->num_mem_regions++] =
            (struct drm_xe_mem_region){.min_page_size = 4096, .total_size = system_memory()};
        for (unsigned i = 0; g->vram && i < g->tiles; i++)
            regions->mem_regions[regions->num_mem_regions++] =
                (struct drm_xe_mem_region){.mem_class = DRM_XE_MEM_REGION_CLASS_VRAM,
                                           .instance = i + 1,
                                           .min_page_size = 65536,
                                           .total_size = g->vram,
                                           .used = g->used,
                                           .cpu_visible_size = g->vram,
                                           .cpu_visible_used = g->used};
        end = regions->mem_regions + regions->num_mem_regions;
        break;
    case DRM_XE_DEVICE_QUERY_GT_LIST:
        for (unsigned i = 0; i < g->tiles; i++)
            gts->gt_list[gts->num_gt++] =
                (struct drm_xe_gt){.tile_id = i,
                                   .gt_id = i,
                                   .reference_clock = 19200000,
                                   .near_mem_regions = g->vram ? 2 << i : 1,
                                   .ip_ver_major = g->major,
                                   .ip_ver_minor = g->minor,
                                   .ip_ver_rev = g->stepping};
        end = gts->gt_list + gts->num_gt;
        break;
    case DRM_XE_DEVICE_QUERY_GT_TOPOLOGY:
        for (unsigned i = 0; i < g->tiles; i++) {
            end = xe_mask(end, i, DRM_XE_TOPO_DSS_GEOMETRY, g->subslices);
            end = xe_mask(end, i, DRM_XE_TOPO_DSS_COMPUTE, g->subslices);
            end = xe_mask(end, i, DRM_XE_TOPO_EU_PER_DSS, g->eus);
        }
        break;
    case DRM_XE_DEVICE_QUERY_HWCONFIG: end = hardware_table(g); break;
    case DRM_XE_DEVICE_QUERY_ENGINE_CYCLES:
        *cycles = (struct drm_xe_query_engine_cycles){
            .width = 36, .engine_cycles = nanoseconds() / 52, .cpu_timestamp = nanoseconds()};
        end = cycles + 1;
        break;
    default: return EINVAL;
    }
    size_t size = (char *)end - (char *)reply;
    if (a->size && a->size < size)
        return EINVAL;
    if (a->size)
        memcpy(POINTER(a->data), reply, size);
    a->size = size;
    return 0;
}

static int xe_request(const gpu *g, unsigned request, void *argument)
{
    union {
        struct drm_xe_gem_create create;
        struct drm_xe_gem_mmap_offset map;
        struct drm_xe_vm_create vm;
        struct drm_xe_vm_bind bind;
        struct drm_xe_exec_queue_create queue;
        struct drm_xe_wait_user_fence wait;
    } *a = argument;
    const struct drm_xe_sync *syncs;
    switch (_IOC_NR(request)) {
    case _IOC_NR(DRM_IOCTL_XE_DEVICE_QUERY): return xe_query(g, argument);
    case _IOC_NR(DRM_IOCTL_XE_GEM_CREATE): a->create.handle = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_XE_GEM_MMAP_OFFSET): a->map.offset = (uint64_t)++serial << 12; return 0;
    case _IOC_NR(DRM_IOCTL_XE_VM_CREATE): a->vm.vm_id = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_XE_EXEC_QUEUE_CREATE): a->queue.exec_queue_id = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_XE_VM_BIND):
        syncs = POINTER(a->bind.syncs);
        for (unsigned i = 0; i < a->bind.num_syncs; i++)
            if (syncs[i].type == DRM_XE_SYNC_TYPE_USER_FENCE)
                *(uint64_t *)POINTER(syncs[i].addr) = syncs[i].timeline_value;
        return 0;
    case _IOC_NR(DRM_IOCTL_XE_VM_DESTROY):
    case _IOC_NR(DRM_IOCTL_XE_EXEC_QUEUE_DESTROY):
    case _IOC_NR(DRM_IOCTL_XE_EXEC_QUEUE_GET_PROPERTY):
    case _IOC_NR(DRM_IOCTL_XE_EXEC): return 0;
    case _IOC_NR(DRM_IOCTL_XE_WAIT_USER_FENCE):
        *(uint64_t *)POINTER(a->wait.addr) = a->wait.value;
        return 0; /* "done" */
    }
    return EINVAL;
}

/* ---- i915 ---- */

static void i915_query(const gpu *g, struct drm_i915_query_item *a)
{
    void *end = memset(reply, 0, sizeof reply);
    struct drm_i915_query_topology_info *shape = end;
    struct drm_i915_query_engine_info *engines = end;
    struct drm_i915_query_memory_regions *regions = end;
    const uint16_t classes[] = {I915_ENGINE_CLASS_RENDER, I915_ENGINE_CLASS_COPY,
                                I915_ENGINE_CLASS_COMPUTE};
    bool xe_hp = g->subslices > 6; /* these have a compute engine and GuC's table */
    switch (a->query_id) {
    case DRM_I915_QUERY_TOPOLOGY_INFO:
        *shape = (struct drm_i915_query_topology_info){.max_slices = 1,
                                                       .max_subslices = g->subslices,
                                                       .max_eus_per_subslice = g->eus,
                                                       .subslice_offset = 1,
                                                       .subslice_stride = (g->subslices + 7) / 8,
                                                       .eu_offset = 1 + (g->subslices + 7) / 8,
                                                       .eu_stride = (g->eus + 7) / 8};
        end = shape->data + shape->eu_offset + shape->eu_stride * g->subslices;
        memset(shape->data, 0xff, (uint8_t *)end - shape->data);
        break;
    case DRM_I915_QUERY_ENGINE_INFO:
        for (int i = 0; i < 2 + xe_hp; i++)
            engines->engines[engines->num_engines++].engine.engine_class = classes[i];
        end = engines->engines + engines->num_engines;
        break;
    case DRM_I915_QUERY_MEMORY_REGIONS:
        regions->regions[0].probed_size = regions->regions[0].unallocated_size = system_memory();
        regions->regions[1] =
            (struct drm_i915_memory_region_info){.region.memory_class = I915_MEMORY_CLASS_DEVICE,
                                                 .probed_size = g->vram,
                                                 .unallocated_size = g->vram - g->used,
                                                 .probed_cpu_visible_size = g->vram};
        regions->num_regions = g->vram ? 2 : 1;
        end = regions->regions + regions->num_regions;
        break;
    case DRM_I915_QUERY_HWCONFIG_BLOB: end = xe_hp ? hardware_table(g) : end; break;
    }
    int size = (int)((char *)end - (char *)reply);
    if (a->length >= size && size)
        memcpy(POINTER(a->data_ptr), reply, size);
    a->length = size && (!a->length || a->length >= size) ? size : -EINVAL;
}

static int i915_parameter(const gpu *g, const struct drm_i915_getparam *a)
{
    switch (a->param) {
    case I915_PARAM_CHIPSET_ID: *a->value = (int)g->id; return 0;
    case I915_PARAM_REVISION: *a->value = (int)g->revision; return 0;
    case I915_PARAM_HAS_EXEC_SOFTPIN: *a->value = 1; return 0;
    case I915_PARAM_HAS_SCHEDULER: *a->value = 7; return 0;
    case I915_PARAM_MMAP_GTT_VERSION: *a->value = 4; return 0;
    case I915_PARAM_CS_TIMESTAMP_FREQUENCY: *a->value = 19200000; return 0;
    }
    return EINVAL;
}

static int i915_request(const gpu *g, unsigned request, void *argument)
{
    union {
        struct drm_i915_query query;
        struct drm_i915_gem_create create;
        struct drm_i915_gem_create_ext create_ext;
        struct drm_i915_gem_userptr userptr;
        struct drm_i915_gem_mmap_offset map;
        struct drm_i915_gem_vm_control vm;
        struct drm_i915_gem_context_create context;
        struct drm_i915_gem_context_param parameter;
        struct drm_i915_reg_read reg;
    } *a = argument;
    switch (_IOC_NR(request)) {
    case _IOC_NR(DRM_IOCTL_I915_GETPARAM): return i915_parameter(g, argument);
    case _IOC_NR(DRM_IOCTL_I915_QUERY):
        for (unsigned i = 0; i < a->query.num_items; i++)
            i915_query(g, (struct drm_i915_query_item *)POINTER(a->query.items_ptr) + i);
        return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_CREATE): a->create.handle = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_CREATE_EXT): a->create_ext.handle = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_USERPTR): a->userptr.handle = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_MMAP_OFFSET):
        a->map.offset = (uint64_t)++serial << 12;
        return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_VM_CREATE): a->vm.vm_id = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_CONTEXT_CREATE): a->context.ctx_id = ++serial; return 0;
    case _IOC_NR(DRM_IOCTL_I915_REG_READ): a->reg.val = nanoseconds() / 52; return 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_CONTEXT_GETPARAM):
        a->parameter.value = a->parameter.param == I915_CONTEXT_PARAM_GTT_SIZE ? 1ull << 48 : 1;
        return a->parameter.param == I915_CONTEXT_PARAM_SSEU ? EINVAL : 0;
    case _IOC_NR(DRM_IOCTL_I915_GEM_CONTEXT_SETPARAM):
    case _IOC_NR(DRM_IOCTL_I915_GEM_CONTEXT_DESTROY):
    case _IOC_NR(DRM_IOCTL_I915_GEM_VM_DESTROY):
    case _IOC_NR(DRM_IOCTL_I915_GEM_SET_DOMAIN):
    case _IOC_NR(DRM_IOCTL_I915_GET_RESET_STATS):
    case _IOC_NR(DRM_IOCTL_I915_GEM_EXECBUFFER2):
    case _IOC_NR(DRM_IOCTL_I915_GEM_WAIT): return 0;
    }
    return EINVAL;
}

int intel_request(unsigned minor, unsigned request, void *argument)
{
    static gpu known[256];
    gpu *g = &known[minor];
    struct drm_version *version = argument;
    if (!g->id)
        *g = gpu_of(minor);
    switch (_IOC_NR(request)) {
    case _IOC_NR(DRM_IOCTL_VERSION):
        version->version_major = 1;
        put_text(version->name, &version->name_len, g->xe ? "xe" : "i915");
        put_text(version->date, &version->date_len, "0");
        put_text(version->desc, &version->desc_len, "Intel Graphics");
        return 0;
    case _IOC_NR(DRM_IOCTL_GEM_CLOSE): return 0;
    }
    return (g->xe ? xe_request : i915_request)(g, request, argument);
}
