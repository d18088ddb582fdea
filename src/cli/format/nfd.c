/* `list` for Kubernetes' Node Feature Discovery. */
#include "cli/format/formats.h"

#include "util/tally.h"

#define NFD_PREFIX "feature.node.kubernetes.io/archquery."

static aqi_tally count_architectures(const listing *l, size_t *total)
{
    aqi_tally architectures = {0};
    size_t index = 0;
    *total = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));) {
        if (!aqi_can_be_scheduled(gpu))
            continue;
        must_succeed(aqi_tally_add(&architectures, gpu->arch_name.text));
        ++*total;
    }
    aqi_tally_sort(&architectures);
    return architectures;
}

static const char *common_driver(const listing *l, const char *architecture)
{
    const char *driver = NULL;
    size_t index = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));) {
        if (!aqi_equal(gpu->arch_name.text, architecture))
            continue;
        if (driver && strcmp(driver, aqi_device_driver(gpu)) != 0)
            return "";
        driver = aqi_device_driver(gpu);
    }
    return driver ? driver : "";
}

void print_nfd(const listing *l)
{
    size_t total;
    aqi_tally architectures = count_architectures(l, &total);
    bool complete = aqi_inventory_is_complete(l->inventory);
    print_line(NFD_PREFIX "complete=%s", complete ? "true" : "false");
    if (total || complete)
        print_line(NFD_PREFIX "gpus=%zu", total);
    for (size_t i = 0; i < architectures.count; i++) {
        const char *name = architectures.items[i].word;
        aqi_name driver = plain_word(common_driver(l, name));
        print_line(NFD_PREFIX "%s=true", name);
        print_line(NFD_PREFIX "%s.count=%zu", name, architectures.items[i].count);
        if (*driver.text)
            print_line(NFD_PREFIX "%s.driver=%s", name, driver.text);
    }
    aqi_tally_free(&architectures);
}
