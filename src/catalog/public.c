/* The catalog's public functions. */
#include "catalog/catalog.h"

const char *aq_arch_name(aq_arch arch)
{
    const aqi_row *row = aqi_row_of(arch);
    return row ? row->name : "unknown";
}

aq_arch aq_arch_parse(const char *name)
{
    aqi_part part;
    return name && aqi_part_parse(name, &part) ? part.arch : AQ_ARCH_UNKNOWN;
}

aq_arch aq_arch_at(size_t index)
{
    return index < aqi_row_count ? aqi_rows[index].arch : AQ_ARCH_UNKNOWN;
}

aq_arch aq_arch_from_intel_ip(uint32_t ip)
{
    return aqi_part_of_code(AQI_INTEL, ip).arch;
}

aq_arch aq_arch_from_pci(uint16_t vendor, uint16_t device)
{
    const aqi_pci_row *row = aqi_pci_row_of(vendor, device);
    return row && row->exact ? row->arch : AQ_ARCH_UNKNOWN;
}

bool aq_arch_in(aq_arch arch, const char *family)
{
    const aqi_row *row = aqi_row_of(arch);
    if (!row || !family)
        return false;
    return aqi_row_is_in(row, aqi_fold(family).text) || aq_arch_parse(family) == arch;
}

bool aq_arch_at_least(aq_arch arch, aq_arch floor)
{
    aqi_part a = aqi_part_of_arch(arch), b = aqi_part_of_arch(floor);
    int order;
    return aqi_part_compare(&a, &b, &order) && order >= 0;
}

aq_status aq_arch_features(aq_arch arch, aq_features *out)
{
    if (!out)
        return AQ_BAD_ARGUMENT;
    aqi_part part = aqi_part_of_arch(arch);
    *out = aqi_part_features(&part);
    return part.arch ? AQ_OK : AQ_NOT_IN_TABLE;
}

aq_truth aq_has(const aq_features *features, aq_feature feature)
{
    uint32_t bits = (uint32_t)feature;
    if (!features || !bits)
        return AQ_UNKNOWN;
    if ((features->has & bits) == bits)
        return AQ_YES;
    return features->lacks & bits ? AQ_NO : AQ_UNKNOWN;
}
