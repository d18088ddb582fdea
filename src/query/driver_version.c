#include "query/driver_version.h"

#include <stdlib.h>
#include <string.h>

enum { OLDEST_INTEL_BUILD = 10000 };

static driver_version split(const char *text)
{
    driver_version version = {0};
    for (size_t digits;
         version.count < 4 && (digits = strspn(text, "0123456789")) && digits <= 9;) {
        version.fields[version.count++] = strtoul(text, NULL, 10);
        text += digits;
        if (*text++ != '.')
            break;
    }
    return version;
}

static driver_version intel_build(unsigned long build)
{
    /* "1.3.0" and "1.0.0" hold no build number. */
    return (driver_version){build >= OLDEST_INTEL_BUILD ? INTEL_BUILD : NO_SCHEME, {build}, 1};
}

static driver_version classify(driver_version v)
{
    const unsigned long *f = v.fields;
    if (v.count == 4 && f[0] < 100 && f[2] >= 100 && f[2] < 200)
        return (driver_version){INTEL_WINDOWS, {f[2], f[3]}, 2};
    if (v.count == 2 && f[0] >= 100 && f[0] < 200 && f[1] >= 1000)
        return (driver_version){INTEL_WINDOWS, {f[0], f[1]}, 2};
    if (v.count >= 3 && f[0] < 100)
        return intel_build(f[2]);
    if (v.count == 1 && f[0] >= OLDEST_INTEL_BUILD)
        return intel_build(f[0] >> 24 ? f[0] & 0xffff : f[0]);
    if (v.count && f[0] >= 200 && f[0] < 1000)
        v.scheme = NVIDIA_RELEASE;
    else if (v.count == 2 && f[0] >= 1000 && f[0] < OLDEST_INTEL_BUILD)
        v.scheme = AMD_RUNTIME;
    return v;
}

driver_version driver_version_parse(const char *text, aqi_vendor vendor)
{
    static const aqi_vendor vendors[] = {AQI_NO_VENDOR, AQI_INTEL, AQI_INTEL, AQI_NVIDIA, AQI_AMD};
    driver_version version = classify(split(text));
    if (vendor && vendors[version.scheme] != vendor)
        version.scheme = NO_SCHEME;
    return version;
}

bool driver_version_compare(const driver_version *a, const driver_version *b, int *order)
{
    *order = 0;
    for (size_t i = 0; i < a->count && i < b->count && !*order; i++)
        *order = (a->fields[i] > b->fields[i]) - (a->fields[i] < b->fields[i]);
    return a->scheme && a->scheme == b->scheme;
}
