/* Turns what a driver returns into a fact, or into AQI_NONE where it cannot be one. */
#ifndef AQI_SOURCES_VALUES_H
#define AQI_SOURCES_VALUES_H

#include "catalog/catalog.h"
#include "facts/facts.h"

static inline int64_t aqi_size_fact(uint64_t bytes)
{
    return bytes <= INT64_MAX ? (int64_t)bytes : AQI_NONE;
}

/* Some drivers succeed without an address and leave zeros, which is the host bridge's. */
static inline int64_t aqi_driver_pci_address(uint32_t domain, uint32_t bus, uint32_t device,
                                             uint32_t function)
{
    int64_t address = aqi_pci_address(domain, bus, device, function);
    return address ? address : AQI_NONE;
}

static inline int64_t aqi_compute_capability(int64_t major, int64_t minor)
{
    const aqi_code_field *fields = aqi_vendors[AQI_NVIDIA].code_fields;
    if (major <= 0 || major > fields[AQI_MAJOR].largest || minor < 0 ||
        minor > fields[AQI_MINOR].largest)
        return AQI_NONE;
    return major * fields[AQI_MAJOR].weight + minor;
}

/* CUDA and NVML give both PCI ids in one word, with the vendor's in the lower half. */
static inline int64_t aqi_nvidia_device_id(int64_t both_ids)
{
    bool is_nvidia = aqi_vendor_of_pci(both_ids & AQI_LARGEST_PCI_ID) == AQI_NVIDIA;
    return is_nvidia ? both_ids >> 16 : AQI_NONE;
}

/* On a Jetson it has no prefix. */
static inline aqi_uuid aqi_nvidia_uuid(const char *text)
{
    aqi_skip(&text, "GPU-");
    return aqi_uuid_parse(text);
}

/* For a figure that a driver leaves at 0 where it does not know. */
static inline int64_t aqi_positive_fact(int64_t number)
{
    return number > 0 ? number : AQI_NONE;
}

static inline int64_t aqi_megahertz(int64_t kilohertz)
{
    enum { KILO = 1000 };
    return aqi_positive_fact(kilohertz / KILO);
}

/* CUDA and NVML number the modes alike. */
static inline aqi_compute_mode aqi_nvidia_compute_mode(int64_t number)
{
    static const aqi_compute_mode modes[] = {AQI_MODE_DEFAULT, AQI_MODE_EXCLUSIVE_THREAD,
                                             AQI_MODE_PROHIBITED, AQI_MODE_EXCLUSIVE_PROCESS};
    return number >= 0 && number < (int64_t)AQI_COUNT(modes) ? modes[number] : AQI_MODE_UNKNOWN;
}

static inline void aqi_add_sub_group_size(aqi_facts *facts, uint64_t size)
{
    bool is_power_of_two = (size & (size - 1)) == 0;
    if (size <= AQI_LARGEST_SUB_GROUP && is_power_of_two)
        facts->sub_group_sizes |= (int64_t)size;
}

#endif
