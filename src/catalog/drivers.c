#include "catalog/drivers.h"

#include <stdio.h>

const aqi_variable_row *aqi_variable_named(const char *name)
{
    for (const aqi_variable_row *row = aqi_variables; row->name; row++) {
        bool takes_suffix = row->rules & AQI_RULE_TAKES_SUFFIX;
        if (takes_suffix ? aqi_starts_with(name, row->name) : aqi_equal(name, row->name))
            return row;
    }
    return NULL;
}

const aqi_variable_row *aqi_variable_for(aqi_role role, aqi_vendor vendor)
{
    for (const aqi_variable_row *row = aqi_variables; row->name; row++)
        if (row->role == role && row->vendor == vendor)
            return row;
    return NULL;
}

bool aqi_is_third_party_driver(const char *name)
{
    aqi_name file = aqi_fold(aqi_file_name(name));
    for (const char *const *mark = aqi_third_party_drivers; *file.text && *mark; mark++)
        if (strstr(file.text, *mark))
            return true;
    return false;
}

const char *aqi_selector_variable(void)
{
    const aqi_variable_row *row = aqi_variable_for(AQI_ROLE_SELECTOR, AQI_NO_VENDOR);
    return row ? row->name : "";
}

const aqi_source_row *aqi_source_row_of(const char *source)
{
    for (const aqi_source_row *row = aqi_source_rows; row->name; row++)
        if (aqi_equal(row->name, source))
            return row;
    return NULL;
}

aqi_name aqi_packed_version_text(uint32_t packed)
{
    enum { MINOR_WEIGHT = 1 << 16 };
    aqi_name version;
    snprintf(version.text, sizeof version.text, "%u.%u.%u", packed / AQI_SMALLEST_PACKED_VERSION,
             packed % AQI_SMALLEST_PACKED_VERSION / MINOR_WEIGHT, packed % MINOR_WEIGHT);
    return version;
}
