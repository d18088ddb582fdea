/* `list` for node_exporter's text file collector. What is unknown has no sample. */
#include "cli/format/formats.h"

#include "facts/record.h"

#include <inttypes.h>

static void print_header(const char *name, const char *help)
{
    printf("# HELP archquery_%s %s\n# TYPE archquery_%s gauge\n", name, help, name);
}

static void print_label(const char *key, const char *value)
{
    printf(",%s=\"", key);
    while (*value) {
        size_t length = aqi_printable_length(value);
        if (*value == '"' || *value == '\\')
            putchar('\\');
        fwrite(length ? value : "?", 1, length ? length : 1, stdout);
        value += length ? length : 1;
    }
    putchar('"');
}

static void begin_sample(const char *name, const aqi_device *device)
{
    printf("archquery_%s{device=\"%s\"", name, device_id(device).text);
    print_label("arch", device->arch_name.text);
}

static int64_t number_of(aq_truth truth)
{
    return truth == AQ_UNKNOWN ? AQI_NONE : truth == AQ_YES;
}

static void print_gauges(const listing *l)
{
    static const char *const gauges[][2] = {
        {"device_usable", "Whether a runtime offers the device."},
        {"device_accessible", "Whether the device is usable, or would be with a runtime."},
        {"device_memory_size_bytes", "The device's memory."},
        {"device_memory_free_bytes", "The device's free memory."},
    };
    for (size_t i = 0; i < AQI_COUNT(gauges); i++) {
        size_t index = 0, printed = 0;
        for (const aqi_device *device; (device = next_device(l, &index));) {
            const int64_t values[] = {number_of(device->usable), number_of(device->accessible),
                                      device->memory.total, device->memory.free};
            if (values[i] < 0)
                continue;
            if (!printed++)
                print_header(gauges[i][0], gauges[i][1]);
            begin_sample(gauges[i][0], device);
            printf("} %" PRId64 "\n", values[i]);
        }
    }
}

void print_prometheus(const listing *l)
{
    size_t index = 0, printed = 0;
    print_header("complete", "Whether every source gave its answer.");
    printf("archquery_complete %d\n", aqi_inventory_is_complete(l->inventory));
    print_header("source_info", "Each source's status.");
    for (aqi_source source = 0; source < AQI_SOURCE_COUNT; source++)
        if (l->inventory->sources[source].asked)
            printf("archquery_source_info{source=\"%s\",status=\"%s\"} 1\n",
                   aqi_source_names[source], state_names[l->inventory->sources[source].state]);
    for (const aqi_device *device; (device = next_device(l, &index));) {
        if (!printed++)
            print_header("device_info", "Each device that is present.");
        begin_sample("device_info", device);
        print_label("type", aqi_type_names[device->identity.type]);
        print_label("pci", device->pci_text.text);
        print_label("name", aqi_product_name(&device->facts));
        print_label("driver", device_driver(device));
        puts("} 1");
    }
    print_gauges(l);
}
