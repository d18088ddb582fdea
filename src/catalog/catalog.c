#include "catalog/catalog.h"

#include <string.h>

aqi_vendor aqi_vendor_of_pci(int64_t pci_vendor)
{
    for (aqi_vendor vendor = AQI_INTEL; vendor < AQI_CPU; vendor++)
        if (aqi_vendors[vendor].pci_vendor == pci_vendor)
            return vendor;
    return AQI_NO_VENDOR;
}

aqi_vendor aqi_vendor_of_opencl_library(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    for (aqi_vendor vendor = AQI_INTEL; vendor < AQI_CPU; vendor++)
        if (strstr(file, aqi_vendors[vendor].opencl_library))
            return vendor;
    return AQI_NO_VENDOR;
}

aqi_part aqi_part_of_arch(aq_arch arch)
{
    const aqi_row *row = aqi_row_of(arch);
    return row ? (aqi_part){.vendor = row->vendor, .arch = arch, .code = row->code} : (aqi_part){0};
}

aqi_part aqi_part_of_code(aqi_vendor vendor, uint32_t code)
{
    aqi_part part = {.vendor = vendor, .code = code};
    switch (vendor) {
    case AQI_INTEL: part.arch = aq_arch_from_intel_ip(code); break;
    case AQI_NVIDIA: part.arch = aqi_nvidia_gpu_from_key(code); break;
    case AQI_AMD: part.arch = aqi_amd_gpu_from_key(code); break;
    default: part.arch = aqi_cpu_from_key(code); break;
    }
    return part;
}

bool aqi_part_is_named(const aqi_part *part)
{
    return part->arch != AQ_ARCH_UNKNOWN || part->code != 0;
}

static uint32_t key_of(const aqi_part *part)
{
    return part->vendor == AQI_INTEL ? part->code >> AQI_STEPPING_BITS : part->code;
}

bool aqi_part_same(const aqi_part *a, const aqi_part *b)
{
    return a->vendor == b->vendor && a->arch == b->arch && key_of(a) == key_of(b);
}

bool aqi_part_compare(const aqi_part *a, const aqi_part *b, int *order)
{
    if (a->vendor != b->vendor || !aqi_part_is_named(a) || !aqi_part_is_named(b))
        return false;
    if (a->vendor == AQI_CPU && a->arch != b->arch &&
        !(aq_arch_in(a->arch, "x86") && aq_arch_in(b->arch, "x86")))
        return false;
    *order = (key_of(a) > key_of(b)) - (key_of(a) < key_of(b));
    return true;
}

bool aqi_part_has_trait(const aqi_part *part, uint32_t trait)
{
    const aqi_row *row = aqi_row_of(part->arch);
    return row && (row->traits & trait);
}

aq_features aqi_part_features(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    if (!row)
        return (aq_features){0};
    aq_features features = {row->has, row->lacks, row->sub_group_sizes, 0};
    if (part->pci) {
        features.has = (features.has & ~part->pci->lacks) | part->pci->has;
        features.lacks = (features.lacks & ~part->pci->has) | part->pci->lacks;
    }
    return features;
}

const aqi_spelling *aqi_spelling_of(aq_arch arch, const char *toolchain)
{
    const aqi_row *row = aqi_row_of(arch);
    if (!row)
        return NULL;
    for (const aqi_spelling *spelling = row->spellings; spelling->toolchain; spelling++)
        if (strcmp(spelling->toolchain, toolchain) == 0)
            return spelling;
    return NULL;
}

aq_arch aq_arch_at(size_t index)
{
    return index < aqi_row_count ? aqi_rows[index].arch : AQ_ARCH_UNKNOWN;
}

aq_arch aq_arch_from_intel_ip(uint32_t ip)
{
    return aqi_intel_gpu_from_key(ip >> AQI_STEPPING_BITS);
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
    aqi_name word = aqi_fold(family);
    return strcmp(word.text, aqi_vendors[row->vendor].name) == 0 ||
           aqi_list_has(row->families, word.text);
}

bool aq_arch_at_least(aq_arch arch, aq_arch floor)
{
    aqi_part a = aqi_part_of_arch(arch), b = aqi_part_of_arch(floor);
    int order;
    return aqi_part_compare(&a, &b, &order) && order >= 0;
}

bool aq_arch_runs(aq_arch device, aq_arch built_for)
{
    const aqi_row *row = aqi_row_of(device);
    if (!row)
        return false;
    for (const aq_arch *other = row->runs; *other; other++)
        if (*other == built_for)
            return true;
    return device == built_for;
}

const char *aq_arch_target(aq_arch arch, const char *toolchain)
{
    const aqi_spelling *spelling =
        toolchain ? aqi_spelling_of(arch, aqi_fold(toolchain).text) : NULL;
    return spelling && *spelling->text ? spelling->text : NULL;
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
    return (features->has & bits) == bits ? AQ_YES : features->lacks & bits ? AQ_NO : AQ_UNKNOWN;
}
