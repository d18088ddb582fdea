/* Look-ups in the tables of vendors and architectures. */
#include "catalog/catalog.h"

static bool makes_gpus(aqi_vendor vendor)
{
    return aqi_vendors[vendor].pci_vendor != 0;
}

aqi_vendor aqi_vendor_of_pci(int64_t pci_vendor)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (makes_gpus(vendor) && aqi_vendors[vendor].pci_vendor == pci_vendor)
            return vendor;
    return AQI_NO_VENDOR;
}

aqi_vendor aqi_vendor_of_opencl_library(const char *path)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (makes_gpus(vendor) && strstr(aqi_file_name(path), aqi_vendors[vendor].opencl_library))
            return vendor;
    return AQI_NO_VENDOR;
}

bool aqi_pci_is_obsolete(uint16_t vendor, uint16_t device)
{
    for (size_t i = 0; i < aqi_obsolete_range_count; i++) {
        const aqi_pci_range *range = &aqi_obsolete_ranges[i];
        if (range->vendor == vendor && range->first <= device && device <= range->last)
            return true;
    }
    return false;
}

bool aqi_is_npu_library(const char *path)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        for (aqi_items mark = aqi_items_of(aqi_vendors[vendor].npu_libraries, " ");
             aqi_next_item(&mark);)
            if (strstr(aqi_file_name(path), mark.text))
                return true;
    return false;
}

uint32_t aqi_code_field_of(aqi_vendor vendor, uint32_t code, size_t field)
{
    const aqi_code_field *fields = aqi_vendors[vendor].code_fields;
    if (!fields[field].weight)
        return 0;
    if (field == AQI_MAJOR)
        return code / fields[field].weight;
    return code % fields[field - 1].weight / fields[field].weight % (fields[field].largest + 1);
}

uint32_t aqi_code_of_fields(aqi_vendor vendor, const uint32_t fields[AQI_CODE_FIELD_COUNT])
{
    uint32_t code = 0;
    for (size_t i = 0; i < AQI_CODE_FIELD_COUNT; i++)
        code += fields[i] * aqi_vendors[vendor].code_fields[i].weight;
    return code;
}

bool aqi_row_is_in(const aqi_row *row, const char *word)
{
    return aqi_equal(word, aqi_vendors[row->vendor].name) || aqi_list_has(row->families, word);
}

const aqi_revision *aqi_revision_of(const aqi_pci_row *pci, int64_t revision)
{
    for (const aqi_revision *rule = pci->revisions; revision != AQI_NONE && rule->ip; rule++)
        if (rule->revision == (revision & pci->revision_mask))
            return rule;
    return NULL;
}
