/* `list` for Kubernetes' Node Feature Discovery. */
#include "cli/format/formats.h"

#define NFD_PREFIX "feature.node.kubernetes.io/archquery."

typedef AQI_ARRAY(const aqi_device *) gpu_list;

static int compare_architectures(const void *left, const void *right)
{
    const aqi_device *a = *(const aqi_device *const *)left, *b = *(const aqi_device *const *)right;
    return strcmp(a->arch_name.text, b->arch_name.text);
}

static gpu_list gpus_by_architecture(const listing *l)
{
    gpu_list gpus = {0};
    size_t index = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));)
        *(const aqi_device **)must(AQI_APPEND(gpus)) = gpu;
    aqi_array_sort(&gpus.array, sizeof(aqi_device *), compare_architectures);
    return gpus;
}

static size_t count_schedulable(const aqi_device *const *gpus, size_t count)
{
    size_t schedulable = 0;
    for (size_t i = 0; i < count; i++)
        schedulable += aqi_can_be_scheduled(gpus[i]);
    return schedulable;
}

static const char *common_driver(const aqi_device *const *gpus, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (!aqi_equal(aqi_device_driver(gpus[i]), aqi_device_driver(gpus[0])))
            return "";
    return aqi_device_driver(gpus[0]);
}

static void print_labels_of_architecture(const aqi_device *const *gpus, size_t count)
{
    const char *name = gpus[0]->arch_name.text;
    aqi_name driver = plain_word(common_driver(gpus, count));
    size_t schedulable = count_schedulable(gpus, count);
    if (!schedulable)
        return;
    print_line(NFD_PREFIX "%s=true", name);
    print_line(NFD_PREFIX "%s.count=%zu", name, schedulable);
    if (*driver.text)
        print_line(NFD_PREFIX "%s.driver=%s", name, driver.text);
}

void print_nfd(const listing *l)
{
    gpu_list gpus = gpus_by_architecture(l);
    size_t total = count_schedulable(gpus.items, gpus.count);
    bool complete = aqi_inventory_is_complete(l->inventory);
    print_line(NFD_PREFIX "complete=%s", complete ? "true" : "false");
    if (total || complete)
        print_line(NFD_PREFIX "gpus=%zu", total);
    for (size_t first = 0, end = 0; first < gpus.count; first = end) {
        while (end < gpus.count && !compare_architectures(gpus.items + first, gpus.items + end))
            end++;
        print_labels_of_architecture(gpus.items + first, end - first);
    }
    AQI_FREE(gpus);
}
