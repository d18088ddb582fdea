/* Whether each device is usable and accessible, and if not, why. */
#include "inventory/inventory.h"

#include <string.h>

/* What the runtimes that could show one vendor's GPUs did. */
typedef struct runtimes {
    unsigned installed, faulted, unasked; /* 1 << backend */
    bool has_view_without_address;
} runtimes;

aqi_vendor aqi_report_vendor(const aqi_report *report)
{
    switch (report->source) {
    case AQI_LEVEL_ZERO: return AQI_INTEL;
    case AQI_OPENCL: return aqi_vendor_of_opencl_library(report->driver);
    case AQI_CUDA:
    case AQI_NVML: return AQI_NVIDIA;
    default: return AQI_NO_VENDOR;
    }
}

aqi_source aqi_native_backend(aqi_vendor vendor)
{
    return vendor == AQI_INTEL ? AQI_LEVEL_ZERO : vendor == AQI_NVIDIA ? AQI_CUDA : AQI_OPENCL;
}

unsigned aqi_backends_of(aqi_vendor vendor)
{
    return 1U << aqi_native_backend(vendor) | AQ_SCAN_OPENCL;
}

static bool has_gpu_driver(const aqi_machine *machine, size_t report)
{
    bool only_npu_drivers = false;
    for (size_t i = 0; i < machine->note_count; i++) {
        const aqi_note *note = &machine->notes[i];
        if (note->kind != AQI_NOTE_INSTALLED || note->report != report)
            continue;
        if (!strstr(note->text, "_npu.") && !strstr(note->text, "_vpu."))
            return true;
        only_npu_drivers = true;
    }
    return !only_npu_drivers;
}

static runtimes runtimes_of(const aq_inventory *inventory, aqi_vendor vendor)
{
    const aqi_machine *machine = inventory->machine;
    runtimes found = {0};
    unsigned relevant = aqi_backends_of(vendor);
    for (aqi_source backend = 0; backend < AQI_BACKEND_COUNT; backend++)
        found.unasked |= inventory->sources[backend].asked ? 0 : relevant & 1U << backend;
    for (size_t i = 0; i < machine->report_count; i++) {
        const aqi_report *report = &machine->reports[i];
        aqi_vendor serves = aqi_report_vendor(report);
        unsigned backend = relevant & ~found.unasked & 1U << report->source;
        if (aqi_is_fault((aqi_state)report->state) && report->step != AQI_STEP_MEMORY)
            found.faulted |= !serves || serves == vendor ? backend : 0;
        else if (serves == vendor && report->state != AQI_ABSENT && has_gpu_driver(machine, i))
            found.installed |= backend;
    }
    for (size_t i = 0; i < inventory->view_count; i++) {
        const aqi_device *device = inventory->views[i]->device;
        found.has_view_without_address |=
            device->identity.part.vendor == vendor && device->facts.pci == AQI_NONE;
    }
    return found;
}

static bool has_compute_driver(const aq_inventory *inventory, const aqi_device *device,
                               const char *driver)
{
    if (strcmp(inventory->machine->system, "windows") == 0)
        return *driver && strcmp(driver, "BasicDisplay") != 0;
    if (device->identity.type != AQI_TYPE_GPU)
        return *driver;
    return aqi_list_has(aqi_vendors[device->identity.part.vendor].kernel_drivers, driver);
}

static aqi_obstacle obstacle_of_function(const aq_inventory *inventory, const aqi_device *device,
                                         const aqi_facts *function)
{
    static const aqi_obstacle of_access[AQI_ACCESS_COUNT] = {
        [AQI_ACCESS_MISSING] = AQI_NODE_MISSING,
        [AQI_ACCESS_DENIED] = AQI_NODE_DENIED,
        [AQI_ACCESS_BLOCKED] = AQI_NODE_BLOCKED,
    };
    if (strstr(function->kernel_driver, "vfio"))
        return AQI_VFIO;
    if (!has_compute_driver(inventory, device, function->kernel_driver))
        return AQI_NO_KERNEL_DRIVER;
    if (function->access != AQI_NONE)
        return of_access[function->access];
    bool has_no_such_node = device->identity.part.vendor == AQI_NVIDIA ||
                            strcmp(inventory->machine->system, "windows") == 0;
    return has_no_such_node ? AQI_NO_OBSTACLE : AQI_NO_NODE_MADE;
}

/* One open way in is enough: the card, a virtual function or a partition. */
static void judge_kernel(const aq_inventory *inventory, aqi_device *device)
{
    bool vouched_for = !device->kernel || strcmp(inventory->machine->system, "windows") == 0;
    aqi_obstacle obstacle = device->kernel ? AQI_OBSOLETE : AQI_NO_OBSTACLE;
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next) {
        vouched_for |= entry->source == AQI_NVML || entry->facts->access == AQI_ACCESS_OPEN;
        if (entry->source != AQI_KERNEL || !obstacle)
            continue;
        aqi_obstacle here = obstacle_of_function(inventory, device, entry->facts);
        if (entry == device->kernel || !here || obstacle == AQI_NO_NODE_MADE) {
            obstacle = here;
            device->node = entry->facts->node;
        }
    }
    if (device->identity.type == AQI_TYPE_GPU && device->identity.status == AQ_UNSUPPORTED)
        obstacle = AQI_OBSOLETE;
    device->obstacle = obstacle;
    device->accessible = obstacle ? AQ_NO : vouched_for ? AQ_YES : AQ_UNKNOWN;
    device->usable = AQ_NO;
}

static void judge_omission(aqi_device *device, const runtimes *of_vendor)
{
    if (device->identity.type != AQI_TYPE_GPU || device->facts.pci == AQI_NONE ||
        of_vendor->has_view_without_address)
        return;
    device->omitted_by = of_vendor->installed & ~of_vendor->faulted;
    for (const aqi_entry *entry = device->entries; entry; entry = entry->next)
        device->omitted_by &= ~(1U << entry->source);
    if (aqi_part_has_trait(&device->identity.part, AQI_TRAIT_NO_LEVEL_ZERO))
        device->omitted_by &= ~(1U << AQI_LEVEL_ZERO);
}

static bool hidden_by_mask(const aq_inventory *inventory, aqi_device *device,
                           const runtimes *of_vendor)
{
    aq_truth shown = aqi_masks_show(inventory, device, &device->mask);
    if (shown == AQ_YES && device->identity.part.vendor == AQI_AMD && of_vendor->installed &&
        aqi_inventory_variable(inventory, "GPU_DEVICE_ORDINAL")) {
        device->mask = "GPU_DEVICE_ORDINAL";
        return true;
    }
    if (shown == AQ_UNKNOWN && !of_vendor->installed && device->accessible == AQ_YES)
        device->accessible = AQ_UNKNOWN;
    /* Where we cannot work the mask out, the runtime has. */
    return shown == AQ_NO || (shown == AQ_UNKNOWN && of_vendor->installed);
}

static void judge_unusable(const aq_inventory *inventory, aqi_device *device,
                           const runtimes *of_vendor)
{
    bool reaches_driver = !device->obstacle || device->obstacle == AQI_NO_NODE_MADE ||
                          device->obstacle == AQI_NODE_DENIED;
    if (!reaches_driver)
        return;
    if (hidden_by_mask(inventory, device, of_vendor)) {
        device->obstacle = AQI_MASKED;
        device->accessible = AQ_NO;
        return;
    }
    judge_omission(device, of_vendor);
    if (device->obstacle)
        return;
    if (of_vendor->faulted || (!device->omitted_by && of_vendor->unasked))
        device->usable = AQ_UNKNOWN;
    device->obstacle = of_vendor->faulted   ? AQI_DRIVER_FAULT
                       : device->omitted_by ? AQI_OMITTED
                       : of_vendor->unasked ? AQI_NOT_ASKED
                                            : AQI_NO_RUNTIME_INSTALLED;
}

/* The loaders give one code for "no device" and "the driver failed". The kernel tells them apart.
 */
static void blame_sources(aq_inventory *inventory, const aqi_device *device)
{
    for (aqi_source backend = 0; backend < AQI_BACKEND_COUNT; backend++) {
        aqi_source_outcome *outcome = &inventory->sources[backend];
        if (device->omitted_by & 1U << backend && outcome->state < AQI_ERROR) {
            outcome->state = AQI_ERROR;
            outcome->omitted = device;
        }
    }
}

void aqi_judge_access(aq_inventory *inventory)
{
    runtimes of_vendor[AQI_VENDOR_COUNT];
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        of_vendor[vendor] = runtimes_of(inventory, vendor);
    for (size_t i = 0; i < inventory->device_count; i++) {
        aqi_device *device = inventory->devices[i];
        if (device->first_view)
            device->usable = device->accessible = AQ_YES;
        else
            judge_kernel(inventory, device);
    }
    for (size_t i = 0; i < inventory->device_count; i++) {
        aqi_device *device = inventory->devices[i];
        aqi_vendor vendor = device->identity.part.vendor;
        runtimes own = of_vendor[vendor];
        if (device->identity.type == AQI_TYPE_NPU)
            own = (runtimes){0, of_vendor[AQI_INTEL].faulted & 1U << AQI_LEVEL_ZERO,
                             of_vendor[AQI_INTEL].unasked & 1U << AQI_LEVEL_ZERO, false};
        if (!device->first_view)
            judge_unusable(inventory, device, &own);
        else if (device->kernel)
            judge_omission(device, &own);
        blame_sources(inventory, device);
    }
}
