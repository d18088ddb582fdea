/* What runs in a child: one source, whose facts go to the parent as they come. */
#include "cli/probe/probe.h"

#include "facts/record.h"

#include <string.h>

static aqi_buffer message;

/* A blank line ends each message, so the parent can drop one that a crash cut short. */
static void send_message(void)
{
    aqi_buffer_add(&message, "\n", 1);
    aqi_child_send(message.text, message.length);
    message.length = 0;
}

static void on_step(aqi_sink *sink, aqi_step step)
{
    (void)sink;
    record_write_line(&message, "step", step_names[step]);
    send_message();
}

static void on_device(aqi_sink *sink, const aqi_facts *facts)
{
    (void)sink;
    aqi_buffer_print(&message, "device\n");
    record_write_fields(&message, OF_DEVICE, facts);
    send_message();
}

static void on_memory(aqi_sink *sink, size_t device, const aqi_memory_facts *memory)
{
    (void)sink;
    aqi_facts facts;
    aqi_facts_clear(&facts);
    facts.memory = *memory;
    aqi_buffer_print(&message, "amend %zu\n", device);
    record_write_fields(&message, OF_DEVICE, &facts);
    send_message();
}

static void on_installed(aqi_sink *sink, const char *driver)
{
    (void)sink;
    record_write_line(&message, "installed", driver);
    send_message();
}

static void prepare_level_zero(aqi_sink *sink, const char *driver)
{
    if (*driver)
        aqi_set_variable("ZE_ENABLE_ALT_DRIVERS", driver);
    aqi_sink_step(sink, AQI_STEP_LOAD);
    if (sink->wants_free_memory && aqi_ze_loader_lacks_sysman_init())
        aqi_set_variable("ZES_ENABLE_SYSMAN", "1");
}

/* ocl-icd reads only the first of these, and Khronos's loader takes a library only in the second.
 */
static void limit_opencl_loader(const char *driver, bool from_filenames)
{
    aqi_set_variable("OCL_ICD_VENDORS", from_filenames ? "/dev/null" : driver);
    aqi_set_variable("OCL_ICD_FILENAMES", driver);
}

void probe_child(char *const arguments[])
{
    int source = arguments[0] && arguments[1] && arguments[2]
                     ? aqi_index_of(arguments[0], aqi_source_names, AQI_SOURCE_COUNT)
                     : -1;
    if (source < 0)
        return;
    const char *driver = arguments[1], *option = arguments[2];
    aqi_sink sink = {.wants_free_memory = strcmp(option, PROBE_FREE_MEMORY) == 0,
                     .knows_pci_function = aqi_knows_pci_function,
                     .on_step = on_step,
                     .on_device = on_device,
                     .on_memory = on_memory,
                     .on_installed = on_installed};
    aqi_report_clear(&sink.report, (aqi_source)source);
    AQI_COPY(sink.report.driver, driver);
    if (source == AQI_LEVEL_ZERO)
        prepare_level_zero(&sink, driver);
    if (source == AQI_OPENCL && *driver)
        limit_opencl_loader(driver, strcmp(option, PROBE_FROM_FILENAMES) == 0);
    if (source != AQI_OPENCL || *driver || !aqi_cl_find_drivers(&sink))
        aqi_scan_source(&sink);
    if (sink.out_of_memory) {
        sink.report.state = AQI_NONE;
        aqi_sink_conclude(&sink, AQI_ERROR, "out of memory");
    }
    record_write_line(&message, "step", "none"); /* until the report says where it failed */
    record_write_fields(&message, OF_REPORT, &sink.report);
    aqi_buffer_print(&message, PROBE_LAST_LINE);
    aqi_child_send(message.text, message.length);
}
