#include "catalog/catalog.h"

aqi_part aqi_part_of_arch(aq_arch arch)
{
    const aqi_row *row = aqi_row_of(arch);
    return row ? (aqi_part){.vendor = row->vendor, .arch = arch, .code = row->code} : (aqi_part){0};
}

static uint32_t key_of(const aqi_part *part)
{
    return part->code / aqi_vendors[part->vendor].key_weight;
}

aqi_part aqi_part_of_code(aqi_vendor vendor, uint32_t code)
{
    aqi_part part = {.vendor = vendor, .code = code};
    if (aqi_vendors[vendor].from_key)
        part.arch = aqi_vendors[vendor].from_key(key_of(&part));
    return part;
}

bool aqi_part_is_named(const aqi_part *part)
{
    return part->arch != AQ_ARCH_UNKNOWN || part->code != 0;
}

bool aqi_part_same(const aqi_part *a, const aqi_part *b)
{
    return a->vendor == b->vendor && a->arch == b->arch && key_of(a) == key_of(b);
}

static bool is_x86(const aqi_part *part)
{
    const aqi_row *row = aqi_row_of(part->arch);
    return row && aqi_row_is_in(row, "x86");
}

bool aqi_part_compare(const aqi_part *a, const aqi_part *b, int *order)
{
    if (a->vendor != b->vendor || !aqi_part_is_named(a) || !aqi_part_is_named(b))
        return false;
    if (a->vendor == AQI_CPU && a->arch != b->arch && !(is_x86(a) && is_x86(b)))
        return false;
    *order = aqi_order(key_of(a), key_of(b));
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

bool aqi_part_is_integrated(const aqi_part *part)
{
    return aqi_part_features(part).has & AQ_FEATURE_INTEGRATED;
}
