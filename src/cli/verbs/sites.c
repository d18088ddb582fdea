#include "cli/verbs/sites.h"

#include "cli/verbs/machines.h"
#include "cli/verbs/remarks.h"

#include <stdlib.h>

typedef struct question {
    const aqi_binaries *binaries;
    aqi_build build;
} question;

static bool any_fit_awaits_runtime(const aqi_binaries *binaries, const aqi_gpus *gpus)
{
    aqi_fits fits = {0};
    bool awaits = false;
    for (size_t i = 0; i < binaries->each.count && !awaits; i++) {
        must_succeed(aqi_fit_gpus(&binaries->each.items[i].code, gpus, &fits));
        for (size_t n = 0; n < fits.count; n++)
            awaits |= fits.items[n].awaits_runtime;
    }
    AQI_FREE(fits);
    return awaits;
}

static bool gpus_are_settled(const void *context, const aqi_inventory *so_far)
{
    const question *q = context;
    aqi_gpus gpus = {0};
    aqi_targets unsaid = {0};
    bool settled = aqi_targets_are_settled(&q->build, so_far) &&
                   aqi_add_machine_gpus(&q->build, so_far, &gpus, &unsaid) == AQI_RESULT_YES &&
                   !any_fit_awaits_runtime(q->binaries, &gpus);
    AQI_FREE(gpus.each);
    aqi_targets_free(&unsaid);
    return settled;
}

/* It takes the GPUs. The machine's name is NULL outside a fleet. */
static void add_site(sites *all, aqi_gpus *gpus, const char *machine)
{
    size_t index = 0;
    while (index < all->count && !aqi_gpus_equal(&all->items[index].gpus, gpus))
        index++;
    if (index == all->count)
        *(site *)must(AQI_APPEND(*all)) = (site){.gpus = *gpus};
    else
        AQI_FREE(gpus->each);
    if (machine)
        *(char **)must(AQI_APPEND(all->items[index].machines)) = must(strdup(machine));
}

/* `m` is NULL for the GPUs that --arch names. */
static aqi_result gather_one(const options *o, const aqi_build *build, const machines *m,
                             sites *all)
{
    aqi_gpus gpus = {0};
    aqi_targets remarks = {0};
    aqi_result result = m ? aqi_add_machine_gpus(build, m->inventory, &gpus, &remarks)
                          : aqi_add_named_gpus(build, o->arch, &gpus, &remarks);
    bool is_in_fleet = m && m->is_fleet;
    print_remarks(o, m ? m->prefix.text : "", m ? m->inventory : NULL, &remarks);
    if (result == AQI_RESULT_YES)
        add_site(all, &gpus, is_in_fleet ? m->name : NULL);
    else
        AQI_FREE(gpus.each);
    aqi_targets_free(&remarks);
    return result;
}

aqi_result gather_sites(const options *o, const aqi_binaries *binaries, sites *all)
{
    question q = {binaries, build_of(o)};
    aqi_result result = AQI_RESULT_YES;
    machines m;
    if (o->arch)
        return gather_one(o, &q.build, NULL, all);
    /* No vendor has this bit, so files without code make none matter. */
    q.build.vendors = 1U << AQI_VENDOR_COUNT;
    for (size_t i = 0; i < binaries->each.count; i++)
        q.build.vendors |= aqi_code_vendors(&binaries->each.items[i].code);
    machines_open(&m, o,
                  (probe_plan){.held_back = {.sources = ~aqi_sources_of_kind(AQI_KERNEL)},
                               .is_settled = gpus_are_settled,
                               .context = &q});
    q.build.is_for_fleet = m.is_fleet;
    while (machines_next(&m))
        result = aqi_worse_result(result, gather_one(o, &q.build, &m, all));
    return machines_close(&m, result);
}

void sites_free(sites *all)
{
    for (site *each = all->items; each != all->items + all->count; each++) {
        for (size_t i = 0; i < each->machines.count; i++)
            free(each->machines.items[i]);
        AQI_FREE(each->machines);
        AQI_FREE(each->gpus.each);
    }
    AQI_FREE(*all);
}
