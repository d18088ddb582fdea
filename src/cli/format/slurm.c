/* `list` as the node lines of slurm.conf. The counts are those that Slurm's own detection finds,
 * since it rejects a node that has fewer. */
#include "cli/format/formats.h"

#include "util/set.h"
#include "util/tally.h"

static bool is_integrated(const aqi_device *gpu)
{
    return gpu->features.has & AQ_FEATURE_INTEGRATED;
}

static bool has_discrete_gpu(const listing *l)
{
    size_t index = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));)
        if (aqi_can_be_scheduled(gpu) && !is_integrated(gpu))
            return true;
    return false;
}

static bool is_address(const char *host)
{
    return !host[strspn(host, AQI_DIGITS ".")] || strchr(host, ':');
}

/* Two lines with one name would be one node, so a later machine takes a longer name. */
static aqi_name name_of_node(const listing *l)
{
    static aqi_set taken;
    const char *host = *l->inventory->machine->host ? l->inventory->machine->host : l->name;
    size_t short_length = is_address(host) ? strlen(host) : strcspn(host, ".");
    const aqi_name choices[] = {plain_word(aqi_say("%.*s", (int)short_length, host).text),
                                plain_word(host), plain_word(l->name),
                                plain_word(aqi_say("unnamed-%zu", aqi_set_count(&taken)).text)};
    const aqi_name *name = choices, *last = &choices[AQI_COUNT(choices) - 1];
    while (name < last &&
           (!*name->text || aqi_set_find(&taken, name->text, strlen(name->text)) != AQI_NONE))
        name++;
    if (name != choices && *choices->text)
        complain("%s: another machine is named %s too, so this one is %s", l->name, choices->text,
                 name->text);
    must_succeed(aqi_set_add(&taken, name->text, strlen(name->text)) != AQI_NONE);
    return *name;
}

void print_slurm(const listing *l)
{
    aqi_tally architectures = {0};
    /* Beside a card, the GPU in the processor only drives the display. */
    bool leaves_out_integrated = has_discrete_gpu(l);
    size_t index = 0, count = 0;
    for (const aqi_device *gpu; (gpu = aqi_scope_next_gpu(&l->scope, &index));) {
        if (!aqi_can_be_scheduled(gpu) || (leaves_out_integrated && is_integrated(gpu)))
            continue;
        count += aqi_count_partitions(gpu);
        if (aqi_part_is_named(&gpu->identity.part))
            must_succeed(aqi_tally_add(&architectures, gpu->arch_name.text));
    }
    aqi_tally_sort(&architectures);
    printf("NodeName=%s", name_of_node(l).text);
    if (count)
        printf(" Gres=gpu:%zu", count);
    for (size_t i = 0; i < architectures.count; i++)
        printf("%s%s", i ? "," : " Features=", architectures.items[i].word);
    putchar('\n');
    aqi_tally_free(&architectures);
}
