/* Whether a driver that has not answered could name a GPU otherwise than the kernel's facts do. */
#include "inventory/inventory.h"

bool aqi_names_may_be_overridden(const aqi_machine *machine)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (aqi_machine_variable(machine, AQI_ROLE_DEBUG_SWITCH, vendor))
            return true;
    return aqi_machine_target_override(machine) != NULL;
}

bool aqi_name_is_final(const aqi_device *device)
{
    const aqi_identity *identity = &device->identity;
    if (identity->evidence != AQI_BY_PCI_ID)
        return identity->evidence != AQI_BY_NOTHING;
    /* Intel's driver takes a revision that is not listed for another product. */
    const aqi_pci_row *pci = identity->part.pci;
    if (pci->revisions->ip && !aqi_revision_of(pci, device->facts.revision))
        return false;
    return !aqi_row_of(identity->part.arch)->same_chip;
}

aqi_hardware aqi_hardware_of(const aqi_device *device)
{
    return (aqi_hardware){aqi_vendor_of(device), device->facts.device_id, device->facts.revision,
                          device->identity.part.code};
}
