/* What runs in a child: one source, whose facts go to the parent as they come. */
#include "cli/probe/probe_list.h"

#include "facts/record.h"
#include "sources/sink.h"

#include <stdlib.h>

static aqi_buffer message;

static void send_message(aqi_sink *sink, const char *ending)
{
    aqi_buffer_put(&message, ending);
    if (message.out_of_memory)
        sink->out_of_memory = true;
    else
        aqi_child_send(message.text, message.length);
    message.length = 0;
    message.out_of_memory = false;
}

static void on_step(aqi_sink *sink, aqi_step step)
{
    aqi_record_write_line(&message, "step", aqi_step_names[step]);
    send_message(sink, "\n");
}

static void on_device(aqi_sink *sink, const aqi_facts *facts)
{
    aqi_buffer_print(&message, "%s\n", aqi_record_keywords[AQI_KEY_DEVICE]);
    aqi_record_write_facts(&message, facts);
    send_message(sink, "\n");
}

static void on_memory(aqi_sink *sink, size_t device, const aqi_memory_facts *memory)
{
    aqi_facts facts = aqi_no_facts;
    aqi_set_memory_facts(&facts, memory);
    aqi_buffer_print(&message, "%s %zu\n", aqi_record_keywords[AQI_KEY_AMEND], device);
    aqi_record_write_facts(&message, &facts);
    send_message(sink, "\n");
}

static void on_installed(aqi_sink *sink, const char *driver)
{
    aqi_record_write_line(&message, aqi_record_keywords[AQI_KEY_INSTALLED], driver);
    send_message(sink, "\n");
}

static void prepare_environment(aqi_sink *sink)
{
    aqi_pairs variables = {0};
    sink->report.source->prepare(sink, &variables);
    sink->out_of_memory |= variables.array.out_of_memory;
    for (size_t i = 0; i < variables.count; i++)
        aqi_set_variable(variables.items[i].key, variables.items[i].value);
    aqi_pairs_free(&variables);
}

static void send_report(aqi_sink *sink)
{
    if (sink->out_of_memory) {
        sink->report.state = AQI_STATE_UNKNOWN;
        aqi_sink_conclude(sink, AQI_ERROR, "out of memory");
    }
    /* The steps so far told where a crash would have struck. There was none, so this clears the
     * last of them. The report names a step again if one failed. */
    aqi_record_write_line(&message, "step", "none");
    aqi_record_write_report(&message, &sink->report);
    send_message(sink, LAST_LINE);
}

void probe_child(char *const arguments[])
{
    for (size_t i = 0; i < ARGUMENT_COUNT; i++)
        if (!arguments[i])
            return;
    const aqi_source *source = aqi_source_named(arguments[ARGUMENT_SOURCE]);
    if (!source)
        return;
    aqi_sink sink = {.wants_free_memory = aqi_equal(arguments[ARGUMENT_MEMORY], WANTS_FREE_MEMORY),
                     .wants_properties =
                         aqi_equal(arguments[ARGUMENT_PROPERTIES], WANTS_PROPERTIES),
                     .has_own_process = true,
                     .driver_number = strtoul(arguments[ARGUMENT_DRIVER_NUMBER], NULL, 10),
                     .on_step = on_step,
                     .on_device = on_device,
                     .on_memory = on_memory,
                     .on_installed = on_installed};
    aqi_report_clear(&sink.report, source);
    AQI_COPY(sink.report.driver, arguments[ARGUMENT_DRIVER]);
    if (source->prepare)
        prepare_environment(&sink);
    aqi_sink_scan(&sink);
    send_report(&sink);
}
