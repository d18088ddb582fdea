/* `list` for schedulers: Kubernetes' Node Feature Discovery, and Slurm. */
#include "cli/format/formats.h"

#include "util/tally.h"

#include <ctype.h>

#define NFD_PREFIX "feature.node.kubernetes.io/archquery."

/* At most 63 of [A-Za-z0-9._-], alphanumeric at both ends: a Kubernetes label's value, and
 * harmless in slurm.conf. */
static aqi_name plain_word(const char *text)
{
    aqi_name word;
    while (*text && !isalnum((unsigned char)*text))
        text++;
    AQI_COPY(word.text, text);
    size_t length = strlen(word.text);
    while (length && !isalnum((unsigned char)word.text[length - 1]))
        word.text[--length] = '\0';
    for (char *at = word.text; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr("._-", *at))
            *at = '_';
    return word;
}

/* A node's agent often runs where the GPUs are not open to it, so this counts those that are
 * present. GPUs that are bound to vfio for a virtual machine are not counted. */
static aqi_tally count_architectures(const listing *l, size_t *total)
{
    aqi_tally architectures = {0};
    size_t index = 0;
    *total = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));) {
        if (gpu->obstacle == AQI_VFIO || gpu->obstacle == AQI_OBSOLETE)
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

void print_slurm(const listing *l)
{
    size_t total;
    aqi_tally architectures = count_architectures(l, &total);
    const char *host = *l->inventory->machine->host ? l->inventory->machine->host : l->name;
    aqi_name name = plain_word(aqi_say("%.*s", (int)strcspn(host, "."), host).text);
    aqi_buffer features = {0};
    for (size_t i = 0; i < architectures.count; i++)
        if (!aqi_equal(architectures.items[i].word, "unknown"))
            aqi_buffer_join(&features, ",", architectures.items[i].word);
    must_succeed(!features.out_of_memory);
    printf("NodeName=%s", *name.text ? name.text : "unnamed");
    if (total)
        printf(" Gres=gpu:%zu", total);
    printf("%s%s\n", features.length ? " Features=" : "", aqi_buffer_text(&features));
    aqi_buffer_free(&features);
    aqi_tally_free(&architectures);
}
