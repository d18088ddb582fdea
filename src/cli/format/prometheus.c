/* `list` for node_exporter's text file collector. What is unknown has no sample. */
#include "cli/format/formats.h"

#include "util/printable.h"

#include <inttypes.h>

static void print_header(const char *name, const char *help)
{
    printf("# HELP archquery_%s %s\n# TYPE archquery_%s gauge\n", name, help, name);
}

static void print_label(const char *separator, const char *key, const char *value)
{
    aqi_sentence printable = aqi_say("%s", value);
    aqi_make_printable(printable.text);
    printf("%s%s=\"", separator, key);
    for (const char *at = printable.text; *at; at++) {
        if (*at == '"' || *at == '\\')
            putchar('\\');
        putchar(*at);
    }
    putchar('"');
}

static void begin_sample(const char *name, const aqi_device *device)
{
    printf("archquery_%s", name);
    print_label("{", "device", aqi_device_id(device).text);
    print_label(",", "arch", device->arch_name.text);
}

static int64_t number_of(aq_truth truth)
{
    return truth == AQ_UNKNOWN ? AQI_NONE : truth == AQ_YES;
}

static int64_t usable_of(const aqi_device *device)
{
    return number_of(device->usable);
}

static int64_t accessible_of(const aqi_device *device)
{
    return number_of(device->accessible);
}

static int64_t total_memory_of(const aqi_device *device)
{
    return device->memory.total;
}

static int64_t free_memory_of(const aqi_device *device)
{
    return device->memory.free;
}

static void print_gauge(const listing *l, const char *name, int64_t (*value_of)(const aqi_device *),
                        const char *help)
{
    size_t index = 0, printed = 0;
    for (const aqi_device *device; (device = aqi_scope_next_device(&l->scope, &index));) {
        if (value_of(device) < 0)
            continue;
        if (!printed++)
            print_header(name, help);
        begin_sample(name, device);
        printf("} %" PRId64 "\n", value_of(device));
    }
}

void print_prometheus(const listing *l)
{
    size_t index = 0, printed = 0;
    print_header("complete", "Whether every source gave its answer.");
    printf("archquery_complete %d\n", aqi_inventory_is_complete(l->inventory));
    print_header("source_info", "Each source's status.");
    for (const aqi_source *source = NULL; (source = aqi_next_outcome(l->inventory, source));) {
        const aqi_outcome *outcome = aqi_outcome_of(l->inventory, source->bit);
        printf("archquery_source_info");
        print_label("{", "source", aqi_report_name(outcome->report));
        print_label(",", "status", aqi_state_names[outcome->state]);
        puts("} 1");
    }
    for (const aqi_device *device; (device = aqi_scope_next_device(&l->scope, &index));) {
        if (!printed++)
            print_header("device_info", "Each device that is present.");
        begin_sample("device_info", device);
        print_label(",", "type", aqi_type_names[device->identity.type]);
        print_label(",", "pci", device->pci_text.text);
        print_label(",", "name", aqi_product_name(&device->facts));
        print_label(",", "driver", aqi_device_driver(device));
        puts("} 1");
    }
    print_gauge(l, "device_usable", usable_of, "Whether a runtime offers the device.");
    print_gauge(l, "device_accessible", accessible_of,
                "Whether the device is usable, or would be with a runtime.");
    print_gauge(l, "device_memory_size_bytes", total_memory_of, "The device's memory.");
    print_gauge(l, "device_memory_free_bytes", free_memory_of, "The device's free memory.");
}
