#include "catalog/causes.h"

#define FINDING_TEXT(name, text) [AQI_FINDING_##name] = (text),

const char *const aqi_finding_codes[AQI_FINDING_COUNT] = {AQI_FINDINGS(FINDING_TEXT)};

const aqi_cause_row *aqi_cause_named(const char *name)
{
    for (const aqi_cause_row *row = aqi_cause_rows; row->says; row++)
        if (aqi_equal(row->advice.name, name))
            return row;
    return NULL;
}

const aqi_error_row *aqi_error_row_of(const char *source, int64_t code)
{
    for (const aqi_error_row *row = aqi_error_rows; row->source; row++)
        if (row->code == code && aqi_equal(row->source, source))
            return row;
    return NULL;
}

const char *aqi_advice_for(const char *name, aqi_vendor vendor, aqi_place place)
{
    for (const aqi_advice_row *row = aqi_advice_rows; row->name; row++)
        if (aqi_equal(row->name, name) && (!row->vendor || row->vendor == vendor))
            return row->next[place];
    return "";
}

const aqi_support_row *aqi_support_of(aq_arch arch, int64_t pci_vendor, int64_t pci_device)
{
    const aqi_support_row *row = aqi_support_rows, *of_arch = NULL;
    for (; row->arch || row->pci_id; row++) {
        if (row->pci_id && row->pci_id >> 16 == pci_vendor && (uint16_t)row->pci_id == pci_device)
            return row;
        if (row->arch && row->arch == arch)
            of_arch = row;
    }
    return of_arch ? of_arch : row;
}
