#include "cli/verbs/binaries.h"

#include "cli/progress.h"

static void on_progress(size_t files_read)
{
    show_progress("reading files", files_read, 0);
}

aqi_result read_binaries(const options *o, aqi_binaries *binaries)
{
    aqi_result result = AQI_RESULT_YES;
    binaries->on_progress = on_progress;
    for (size_t i = 0; i < o->argument_count; i++)
        must_succeed(aqi_add_binaries(binaries, o->arguments[i]));
    erase_status();
    for (size_t i = 0; i < binaries->each.count; i++) {
        const aqi_binary *binary = &binaries->each.items[i];
        if (!binary->problem)
            continue;
        complain("%s: %s", binary->path, binary->problem);
        result = AQI_RESULT_BAD_INPUT;
    }
    if (binaries->packed_count == 1)
        complain("%s is an archive, and was not searched; unpack it first",
                 binaries->first_packed.text);
    if (binaries->packed_count > 1)
        complain("%zu archives were not searched, such as %s; unpack them first",
                 binaries->packed_count, binaries->first_packed.text);
    return result;
}
