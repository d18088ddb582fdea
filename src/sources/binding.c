#include "sources/binding.h"

#include "catalog/drivers.h"

static bool bind_from_anywhere(aqi_binding *binding, const aqi_source *source,
                               aqi_load_failure *failure)
{
    const aqi_source_row *row = aqi_source_row_of(source->name);
    bool is_bound = aqi_bind_loading(binding, failure);
    aqi_items folder = aqi_items_of(row ? row->folders : NULL, " ");
    while (!is_bound && failure->missing && aqi_next_item(&folder))
        is_bound = aqi_bind_from(binding, folder.text, failure);
    return is_bound;
}

static void report_library(const aqi_binding *binding, aqi_report *report)
{
    char path[AQI_PATH_SIZE];
    aqi_function first;
    memcpy(&first, binding->symbols->function, sizeof first);
    aqi_library_path(first, path);
    if (strstr(path, "/stubs/"))
        report->library_kind = AQI_LIBRARY_STUB;
    else if (strstr(path, "/compat/"))
        report->library_kind = AQI_LIBRARY_COMPAT;
    AQI_COPY(report->loaded, strlen(path) < sizeof report->loaded ? path : aqi_file_name(path));
}

bool aqi_bind_for_scan(aqi_binding *binding, aqi_sink *sink)
{
    aqi_load_failure failure;
    aqi_sink_step(sink, AQI_STEP_LOAD);
    if (bind_from_anywhere(binding, sink->report.source, &failure)) {
        report_library(binding, &sink->report);
        return true;
    }
    const char *last_space = strrchr(binding->files, ' ');
    const char *plainest_name = last_space ? last_space + 1 : binding->files;
    if (failure.missing)
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ABSENT,
                             aqi_say("%s is not installed", plainest_name).text);
    else
        aqi_sink_conclude_at(sink, AQI_STEP_LOAD, AQI_ERROR, failure.message);
    return false;
}
