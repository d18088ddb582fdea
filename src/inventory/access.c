/* Whether each device is usable and accessible, and if not, why. */
#include "inventory/steps.h"

/* How the runtimes that could show one vendor's devices fared. Each is a set of sources. */
typedef struct runtimes {
    uint32_t installed; /* with a GPU driver of that vendor */
    uint32_t silent;    /* crashed or timed out */
    uint32_t unasked;
    bool has_view_without_address, shows_an_instance;
} runtimes;

static bool has_only_npu_drivers(const aqi_machine *machine, size_t report)
{
    bool has_any = false;
    for (size_t i = 0; i < machine->installed.count; i++) {
        if (machine->installed.items[i].report != report)
            continue;
        if (!aqi_is_npu_library(machine->installed.items[i].library))
            return false;
        has_any = true;
    }
    return has_any;
}

static runtimes runtimes_of(const aqi_inventory *inventory, aqi_vendor vendor, aqi_type type)
{
    const aqi_machine *machine = inventory->machine;
    uint32_t relevant = aqi_runtimes_for(vendor, type);
    runtimes found = {.unasked = relevant & ~inventory->asked};
    for (size_t i = 0; i < machine->reports.count; i++) {
        const aqi_report *report = &machine->reports.items[i];
        if (!(report->source->bit & relevant & inventory->asked) ||
            !aqi_report_may_serve(report, vendor))
            continue;
        if (aqi_report_loss(report) == AQI_LOST_ITS_PROCESS)
            found.silent |= report->source->bit;
        else if (type == AQI_TYPE_GPU && aqi_report_vendor(report) == vendor &&
                 report->state != AQI_ABSENT && !has_only_npu_drivers(machine, i))
            found.installed |= report->source->bit;
    }
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_device *device = inventory->views[i]->device;
        if (aqi_vendor_of(device) == vendor && device->facts.pci == AQI_NONE)
            found.has_view_without_address = true;
        if (aqi_vendor_of(device) == vendor && aqi_view_is_instance(inventory->views[i]))
            found.shows_an_instance = true;
    }
    return found;
}

static bool is_windows(const aqi_inventory *inventory)
{
    return aqi_equal(inventory->machine->system, "windows");
}

static bool has_compute_driver(const aqi_inventory *inventory, const aqi_device *device,
                               const char *driver)
{
    if (is_windows(inventory))
        return *driver && !aqi_equal(driver, "BasicDisplay");
    if (!aqi_is_gpu(device))
        return *driver;
    return aqi_list_has(aqi_vendors[aqi_vendor_of(device)].kernel_drivers, driver);
}

/* A way in is a PCI function, a virtual function or a KFD node. */
static aqi_obstacle obstacle_of_way_in(const aqi_inventory *inventory, const aqi_device *device,
                                       const aqi_facts *way_in)
{
    if (strstr(way_in->kernel_driver, "vfio"))
        return AQI_VFIO;
    if (!has_compute_driver(inventory, device, way_in->kernel_driver))
        return AQI_NO_KERNEL_DRIVER;
    if (way_in->windows_problem > 0)
        return AQI_DISABLED;
    switch (way_in->access) {
    case AQI_ACCESS_OPEN: return AQI_NO_OBSTACLE;
    case AQI_ACCESS_MISSING: return AQI_NODE_MISSING;
    case AQI_ACCESS_DENIED: return AQI_NODE_DENIED;
    case AQI_ACCESS_BLOCKED: return AQI_NODE_BLOCKED;
    default: break;
    }
    if (is_windows(inventory) || aqi_vendors[aqi_vendor_of(device)].node_can_be_unknown)
        return AQI_NO_OBSTACLE;
    return AQI_NO_NODE_MADE;
}

/* One open way in is enough. If none is open, the first one's obstacle is the one to tell. */
static void find_kernel_obstacle(const aqi_inventory *inventory, aqi_device *device)
{
    for (const aqi_sighting *each = device->kernel; each; each = each->next) {
        if (each->source->kind != AQI_KERNEL)
            continue;
        aqi_obstacle obstacle = obstacle_of_way_in(inventory, device, each->facts);
        /* A card that makes no node of its own may have virtual functions or partitions that do. */
        if (each == device->kernel || !obstacle || device->obstacle == AQI_NO_NODE_MADE) {
            device->obstacle = obstacle;
            device->node = each->facts->node;
        }
        if (!obstacle)
            return;
    }
}

/* No obstacle may only mean that the kernel could not tell. */
static bool is_known_to_be_open(const aqi_inventory *inventory, const aqi_device *device)
{
    for (const aqi_sighting *each = device->sightings; each; each = each->next)
        if (each->source->kind == AQI_MANAGER || each->facts->access == AQI_ACCESS_OPEN)
            return true;
    return !device->kernel || is_windows(inventory);
}

static void judge_by_kernel(const aqi_inventory *inventory, aqi_device *device)
{
    find_kernel_obstacle(inventory, device);
    if (aqi_is_gpu(device) && device->identity.status == AQ_UNSUPPORTED)
        device->obstacle = AQI_OBSOLETE;
    device->kernel_obstacle = device->obstacle;
    device->usable = AQ_NO;
    if (device->obstacle)
        device->accessible = AQ_NO;
    else
        device->accessible = is_known_to_be_open(inventory, device) ? AQ_YES : AQ_UNKNOWN;
}

/* Once CUDA has a MIG instance to show, it may show no other card. */
static bool is_behind_mig(const aqi_device *device, const runtimes *own)
{
    return own->shows_an_instance && !device->main_view && device->shown_by & AQ_SCAN_NVML;
}

static void judge_omission(aqi_device *device, const runtimes *own)
{
    if (is_behind_mig(device, own))
        return;
    /* A view without an address may be this very device. */
    if (!aqi_is_gpu(device) || device->facts.pci == AQI_NONE || own->has_view_without_address)
        return;
    device->omitted_by = own->installed & ~own->silent & ~device->shown_by & ~device->hidden_from;
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_NO_LEVEL_ZERO))
        device->omitted_by &= ~(uint32_t)AQ_SCAN_LEVEL_ZERO;
}

static void hide(aqi_device *device)
{
    device->obstacle = AQI_MASKED;
    device->usable = device->accessible = AQ_NO;
}

static aqi_obstacle obstacle_in_runtimes(const aqi_device *device, const runtimes *own)
{
    if (own->silent)
        return AQI_DRIVER_FAULT;
    if (is_behind_mig(device, own))
        return AQI_BEHIND_MIG;
    if (device->omitted_by)
        return AQI_OMITTED;
    return own->unasked ? AQI_NOT_ASKED : AQI_NO_RUNTIME_INSTALLED;
}

static void judge_by_runtimes(aqi_device *device, const runtimes *own)
{
    bool driver_knows_of_it = !device->obstacle || device->obstacle == AQI_NO_NODE_MADE ||
                              device->obstacle == AQI_NODE_DENIED;
    if (!driver_knows_of_it)
        return;
    if (device->may_be_hidden_by && device->accessible == AQ_YES)
        device->accessible = AQ_UNKNOWN;
    judge_omission(device, own);
    if (device->mask)
        hide(device);
    if (device->obstacle)
        return;
    device->obstacle = obstacle_in_runtimes(device, own);
    if (device->obstacle == AQI_DRIVER_FAULT || device->obstacle == AQI_NOT_ASKED)
        device->usable = AQ_UNKNOWN;
}

static void judge_shown_device(aqi_device *device, const runtimes *own)
{
    if (device->kernel)
        judge_omission(device, own);
    if (device->mask)
        hide(device);
}

/* The loaders give one code for "no device" and "the driver failed". A GPU that the kernel shows
 * and the driver leaves out tells them apart. */
static void blame_runtimes(aqi_inventory *inventory, const aqi_device *device)
{
    for (const aqi_source *runtime = NULL;
         (runtime = aqi_next_source(device->omitted_by, runtime));) {
        aqi_outcome *outcome = &inventory->outcomes[aqi_source_slot(runtime->bit)];
        if (!aqi_has_failed(outcome->state)) {
            outcome->state = AQI_ERROR;
            outcome->omitted = device;
        }
    }
}

static runtimes runtimes_of_npu(const aqi_inventory *inventory, const aqi_device *npu)
{
    return runtimes_of(inventory, aqi_vendor_of_pci(npu->facts.vendor_id), AQI_TYPE_NPU);
}

void aqi_judge_kernel_access(aqi_inventory *inventory)
{
    for (size_t i = 0; i < inventory->device_count; i++) {
        aqi_device *device = inventory->devices[i];
        if (device->main_view)
            device->usable = device->accessible = AQ_YES;
        else
            judge_by_kernel(inventory, device);
    }
}

void aqi_judge_runtime_access(aqi_inventory *inventory)
{
    runtimes of_vendor[AQI_VENDOR_COUNT];
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        of_vendor[vendor] = runtimes_of(inventory, vendor, AQI_TYPE_GPU);
    for (size_t i = 0; i < inventory->device_count; i++) {
        aqi_device *device = inventory->devices[i];
        bool is_npu = device->identity.type == AQI_TYPE_NPU;
        runtimes own =
            is_npu ? runtimes_of_npu(inventory, device) : of_vendor[aqi_vendor_of(device)];
        if (!device->main_view)
            judge_by_runtimes(device, &own);
        else
            judge_shown_device(device, &own);
        blame_runtimes(inventory, device);
    }
}
