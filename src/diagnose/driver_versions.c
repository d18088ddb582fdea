/* The version of a driver that shows no GPU, and so has none to give. */
#include "diagnose/inquiry.h"

#include "catalog/driver_version.h"

const char *aqi_version_in_name(const char *path)
{
    const char *version = strstr(aqi_file_name(path), ".so.");
    if (!version)
        return "";
    version += strlen(".so.");
    /* One number alone is only the version of the library's interface. */
    return strchr(version, '.') ? version : "";
}

static const char *version_of_nvidia_driver(const aqi_inquiry *inquiry)
{
    const aqi_report *nvml = aqi_report_of(inquiry, AQ_SCAN_NVML);
    if (*inquiry->system->nvidia_version)
        return inquiry->system->nvidia_version;
    if (inquiry->device && *inquiry->device->facts.driver_version)
        return inquiry->device->facts.driver_version;
    if (!nvml)
        return "";
    /* Unlike libcuda, NVML has no compat copy. */
    return *nvml->version ? nvml->version : aqi_version_in_name(nvml->loaded);
}

/* Of several drivers for this kind of device, the newest is the one to judge. */
static aqi_name version_in_driver_files(const aqi_inquiry *inquiry)
{
    aqi_name newest = {""};
    bool is_npu = inquiry->situation == AQI_WHEN_NPU_OMITTED;
    for (aqi_items file = aqi_items_of(inquiry->report->driver_files, " "); aqi_next_item(&file);) {
        const char *version = aqi_version_in_name(file.text);
        if (aqi_is_npu_library(file.text) != is_npu)
            continue;
        if (!*newest.text || aqi_is_older(newest.text, version) == AQ_YES)
            AQI_COPY(newest.text, version);
    }
    return newest;
}

static const char *version_of_other_view(const aqi_inquiry *inquiry)
{
    const aqi_outcome *outcome = aqi_outcome_of(inquiry->inventory, inquiry->report->source->bit);
    const char *newest = outcome->newest_drivers[inquiry->vendor];
    return newest ? newest : "";
}

aqi_name aqi_installed_version(const aqi_inquiry *inquiry)
{
    aqi_name version = {""};
    if (inquiry->vendor == AQI_NVIDIA) {
        AQI_COPY(version.text, version_of_nvidia_driver(inquiry));
        return version;
    }
    if (!inquiry->report)
        return version;
    version = version_in_driver_files(inquiry);
    if (!*version.text)
        AQI_COPY(version.text, inquiry->report->version);
    /* The driver that shows another GPU may be the legacy one, beside a newer that shows none. */
    bool has_one_driver = !aqi_has_legacy_library(inquiry->inventory->machine, inquiry->vendor);
    if (!*version.text && inquiry->situation == AQI_WHEN_OMITTED && has_one_driver)
        AQI_COPY(version.text, version_of_other_view(inquiry));
    return version;
}
