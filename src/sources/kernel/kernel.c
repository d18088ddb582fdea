/* The system's own list of hardware. It needs no driver library. */
#include "sources/kernel/kernel.h"

#include "sources/registry.h"

/* Every display adapter and accelerator is wanted, so that a later release can name it from a
 * record. So are the few listed devices that have another class. */
bool aqi_kernel_wants_function(const aqi_facts *facts)
{
    int64_t base_class = aqi_base_class(facts->pci_class);
    if (base_class == AQI_CLASS_DISPLAY || base_class == AQI_CLASS_ACCELERATOR)
        return true;
    uint16_t vendor = (uint16_t)facts->vendor_id, device = (uint16_t)facts->device_id;
    const aqi_pci_row *pci = aqi_pci_row_of(vendor, device);
    return aqi_pci_is_npu(vendor, device) ||
           (pci && aqi_row_of(pci->arch)->traits & AQI_TRAIT_ANY_PCI_CLASS);
}

const aqi_source aqi_kernel_source = {
    .name = "kernel",
    .title = "the kernel",
    .bit = AQ_SCAN_KERNEL,
    .kind = AQI_KERNEL,
    .vendor = AQI_NO_VENDOR,
    .trust = AQI_TRUST_FIRST_HAND,
    .scan = aqi_kernel_scan,
    .served_vendor = AQI_AMD,
    .add_true_identity = aqi_kfd_add_identity,
    .open_meter = aqi_amdgpu_meter,
};
