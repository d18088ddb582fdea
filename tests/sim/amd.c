/* KFD and amdgpu. It refuses to make a queue. */
#include "shim.h"

#include <drm/amdgpu_drm.h>
#include <linux/kfd_ioctl.h>

enum { MAX_EVENTS = KFD_SIGNAL_EVENT_LIMIT };

static uint32_t gpu_id(int node)
{
    return number("", NODES "/%d/gpu_id", node);
}
static uint64_t property(int node, const char *key)
{
    return number(key, NODES "/%d/properties", node);
}
static uint64_t vram(int node)
{
    return number("size_in_bytes ", NODES "/%d/mem_banks/0/properties", node);
}

/* ---- KFD ---- */

static pthread_cond_t event_set = PTHREAD_COND_INITIALIZER;
static struct {
    bool used, set, auto_reset;
} events[MAX_EVENTS];

static int create_event(struct kfd_ioctl_create_event_args *a)
{
    uint32_t id = 1;
    while (id < MAX_EVENTS && events[id].used)
        id++;
    if (id == MAX_EVENTS)
        return ENOSPC;
    events[id].used = true;
    events[id].set = false;
    events[id].auto_reset = a->auto_reset;
    a->event_id = a->event_slot_index = a->event_trigger_data = id;
    a->event_page_offset = 2ull << 62;
    return 0;
}

static int wait_events(struct kfd_ioctl_wait_events_args *a)
{
    const struct kfd_event_data *list = POINTER(a->events_ptr);
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    long nanoseconds = end.tv_nsec + a->timeout % 1000 * 1000000L;
    end.tv_sec += a->timeout / 1000 + nanoseconds / 1000000000;
    end.tv_nsec = nanoseconds % 1000000000;
    a->wait_result = KFD_IOC_WAIT_RESULT_TIMEOUT;
    do {
        uint32_t ready = 0;
        for (uint32_t i = 0; i < a->num_events; i++)
            ready += events[list[i].event_id % MAX_EVENTS].set;
        if (a->wait_for_all ? ready < a->num_events : !ready)
            continue;
        for (uint32_t i = 0; i < a->num_events; i++)
            if (events[list[i].event_id % MAX_EVENTS].auto_reset)
                events[list[i].event_id % MAX_EVENTS].set = false;
        a->wait_result = KFD_IOC_WAIT_RESULT_COMPLETE;
        break;
    } while (pthread_cond_timedwait(&event_set, &lock, &end) == 0);
    return 0;
}

static int apertures(struct kfd_ioctl_get_process_apertures_new_args *a)
{
    struct kfd_process_device_apertures *list = POINTER(a->kfd_process_device_apertures_ptr);
    int count = 0;
    for (; gpu_id(count + 1) && (!a->num_of_nodes || count < (int)a->num_of_nodes); count++)
        if (a->num_of_nodes)
            list[count] =
                (struct kfd_process_device_apertures){.gpu_id = gpu_id(count + 1),
                                                      .lds_base = 1ull << 48,
                                                      .lds_limit = 1ull << 48 | UINT32_MAX,
                                                      .scratch_base = 2ull << 48,
                                                      .scratch_limit = 2ull << 48 | UINT32_MAX,
                                                      .gpuvm_base = 0x10000,
                                                      .gpuvm_limit = (1ull << 47) - 1};
    a->num_of_nodes = count;
    return 0;
}

/* XNACK is off unless a process asks, and every GPU is one that can switch it for a process. */
static int xnack_mode(struct kfd_ioctl_set_xnack_mode_args *a)
{
    static int enabled;
    for (int node = 1; a->xnack_enabled > 0 && gpu_id(node); node++) {
        uint64_t target = property(node, "gfx_target_version ");
        if (target != 90010 && (target < 90400 || target >= 100000))
            return EPERM;
    }
    if (a->xnack_enabled >= 0)
        enabled = a->xnack_enabled;
    a->xnack_enabled = enabled;
    return 0;
}

int kfd_request(unsigned request, void *argument)
{
    static uint32_t serial;
    union {
        struct kfd_ioctl_get_version_args version;
        struct kfd_ioctl_get_clock_counters_args clock;
        struct kfd_ioctl_alloc_memory_of_gpu_args allocate;
        struct kfd_ioctl_map_memory_to_gpu_args map;
        struct kfd_ioctl_get_available_memory_args available;
        struct kfd_ioctl_set_event_args event;
    } *a = argument;
    struct timespec now;
    switch (_IOC_NR(request)) {
    case _IOC_NR(AMDKFD_IOC_GET_VERSION):
        a->version = (struct kfd_ioctl_get_version_args){1, 11}; /* Linux 6.1 */
        return 0;
    case _IOC_NR(AMDKFD_IOC_GET_CLOCK_COUNTERS):
        clock_gettime(CLOCK_BOOTTIME, &now);
        a->clock.system_clock_freq = 1000000000;
        a->clock.cpu_clock_counter = a->clock.system_clock_counter =
            now.tv_sec * 1000000000ull + now.tv_nsec;
        a->clock.gpu_clock_counter = a->clock.cpu_clock_counter / 10;
        return 0;
    case _IOC_NR(AMDKFD_IOC_GET_PROCESS_APERTURES_NEW): return apertures(argument);
    case _IOC_NR(AMDKFD_IOC_SET_XNACK_MODE): return xnack_mode(argument);
    case _IOC_NR(AMDKFD_IOC_ALLOC_MEMORY_OF_GPU):
        a->allocate.handle = (uint64_t)a->allocate.gpu_id << 32 | ++serial;
        a->allocate.mmap_offset = (uint64_t)serial << 12;
        return 0;
    case _IOC_NR(AMDKFD_IOC_MAP_MEMORY_TO_GPU):
    case _IOC_NR(AMDKFD_IOC_UNMAP_MEMORY_FROM_GPU): a->map.n_success = a->map.n_devices; return 0;
    case _IOC_NR(AMDKFD_IOC_AVAILABLE_MEMORY):
        for (int node = 1; gpu_id(node); node++)
            if (gpu_id(node) == a->available.gpu_id)
                a->available.available = vram(node) - (64 << 20);
        return 0;
    case _IOC_NR(AMDKFD_IOC_CREATE_QUEUE):
        return ENOMEM; /* nothing would run it, and its owner would wait for ever */
    case _IOC_NR(AMDKFD_IOC_CREATE_EVENT): return create_event(argument);
    case _IOC_NR(AMDKFD_IOC_DESTROY_EVENT):
        events[a->event.event_id % MAX_EVENTS].used = false;
        return 0;
    case _IOC_NR(AMDKFD_IOC_RESET_EVENT):
        events[a->event.event_id % MAX_EVENTS].set = false;
        return 0;
    case _IOC_NR(AMDKFD_IOC_SET_EVENT):
        events[a->event.event_id % MAX_EVENTS].set = true;
        return pthread_cond_broadcast(&event_set);
    case _IOC_NR(AMDKFD_IOC_WAIT_EVENTS): return wait_events(argument);
    case _IOC_NR(AMDKFD_IOC_ACQUIRE_VM):
    case _IOC_NR(AMDKFD_IOC_SET_MEMORY_POLICY):
    case _IOC_NR(AMDKFD_IOC_FREE_MEMORY_OF_GPU):
    case _IOC_NR(AMDKFD_IOC_SET_SCRATCH_BACKING_VA):
    case _IOC_NR(AMDKFD_IOC_SET_TRAP_HANDLER):
    case _IOC_NR(AMDKFD_IOC_GET_TILE_CONFIG):
    case _IOC_NR(AMDKFD_IOC_SVM): return 0;
    }
    return EINVAL;
}

/* ---- amdgpu ---- */

static int amdgpu_info(unsigned minor, const struct drm_amdgpu_info *a)
{
    int node = 1; /* the card's minor and the render node's are 128 apart */
    while (gpu_id(node) && property(node, "drm_render_minor ") != (minor | 128))
        node++;
    union {
        uint32_t flag;
        uint64_t bytes;
        struct drm_amdgpu_info_device device;
        struct drm_amdgpu_memory_info memory;
        struct drm_amdgpu_info_vram_gtt sizes;
    } reply;
    memset(&reply, 0, sizeof reply);
    switch (a->query) {
    case AMDGPU_INFO_ACCEL_WORKING: reply.flag = 1; break;
    case AMDGPU_INFO_VRAM_USAGE: reply.bytes = 64 << 20; break;
    case AMDGPU_INFO_VRAM_GTT: reply.sizes.vram_size = vram(node); break;
    case AMDGPU_INFO_MEMORY: reply.memory.vram.total_heap_size = vram(node); break;
    case AMDGPU_INFO_DEV_INFO:
        reply.device = (struct drm_amdgpu_info_device){
            .device_id = property(node, "device_id "),
            .pci_rev = number("revision ", NODES "/%d/.sim", node),
            .family = number("family ", NODES "/%d/.sim", node),
            .num_shader_engines = 1,
            .num_shader_arrays_per_engine = 1,
            .cu_active_number = property(node, "simd_count ") / property(node, "simd_per_cu "),
            .wave_front_size = property(node, "wave_front_size "),
            .gpu_counter_freq = 100000,
            .max_engine_clock = 2000000,
            .virtual_address_offset = 0x200000,
            .virtual_address_max = 1ull << 47,
            .virtual_address_alignment = 4096,
            .gart_page_size = 4096};
        break;
    case AMDGPU_INFO_READ_MMR_REG:
    case AMDGPU_INFO_HW_IP_INFO:
    case AMDGPU_INFO_FW_VERSION: break; /* zeros */
    default: return EINVAL;
    }
    memset(POINTER(a->return_pointer), 0, a->return_size);
    memcpy(POINTER(a->return_pointer), &reply,
           a->return_size < sizeof reply ? a->return_size : sizeof reply);
    return 0;
}

int amdgpu_request(unsigned minor, unsigned request, void *argument)
{
    struct drm_version *version = argument;
    switch (_IOC_NR(request)) {
    case _IOC_NR(DRM_IOCTL_VERSION):
        version->version_major = 3;
        version->version_minor = 49;
        version->version_patchlevel = 0;
        put_text(version->name, &version->name_len, "amdgpu");
        put_text(version->date, &version->date_len, "20150101");
        put_text(version->desc, &version->desc_len, "AMD GPU");
        return 0;
    case _IOC_NR(DRM_IOCTL_GET_CLIENT): ((struct drm_client *)argument)->auth = 1; return 0;
    case _IOC_NR(DRM_IOCTL_AMDGPU_INFO): return amdgpu_info(minor, argument);
    }
    return EINVAL;
}
