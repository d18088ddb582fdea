/* The memory that a program can use, from what a driver or the kernel says. */
#include "identify/identify.h"

static const char *const gap_reasons[AQI_GAP_COUNT] = {
    [AQI_GAP_NOT_ASKED] = "free memory was not asked for",
    [AQI_GAP_NO_INTERFACE] = "no interface that was asked gives this device's free memory",
    [AQI_GAP_OLD_LOADER] =
        "the loader lacks zesInit; update it to 1.9, or start with ZES_ENABLE_SYSMAN=1",
    [AQI_GAP_NO_SYSMAN] = "Level Zero's Sysman did not start",
    [AQI_GAP_NO_NVML] = "NVML is missing or did not start",
    [AQI_GAP_NO_MATCH] = "no managed device has this UUID or PCI address",
    [AQI_GAP_NO_MODULES] =
        "the driver lists no memory module, as older ones do for integrated GPUs",
    [AQI_GAP_REFUSED] = "the driver refused the query for free memory",
    [AQI_GAP_OUT_OF_MEMORY] = "this process is out of memory",
};

static int64_t least_known(int64_t a, int64_t b)
{
    return a == AQI_NONE || (b != AQI_NONE && b < a) ? b : a;
}

/* On an APU, amdgpu's total is only what the firmware has set aside. This gives the size that
 * programs get from the host's memory instead, or AQI_NONE if they get no more than that. */
static int64_t size_past_carve_out(const aqi_memory_facts *facts, const aqi_memory_setting *setting)
{
    if (setting->is_integrated == AQ_YES) {
        int64_t size = setting->offered > 0 ? setting->offered : facts->gtt_total;
        return size > facts->total ? size : AQI_NONE;
    }
    /* No card offers far more than it has, so that shows an APU which the tables lack. */
    bool offers_more =
        facts->total > 0 && aqi_is_figure_of_whole_card(setting->offered, facts->total);
    return setting->is_integrated == AQ_UNKNOWN && offers_more ? setting->offered : AQI_NONE;
}

static void take_host_memory_of_apu(aqi_memory_facts *facts, int64_t size)
{
    /* The kernel accepts a limit that is above the size of the host's memory. */
    facts->total = least_known(size, facts->host_total);
    facts->free = AQI_NONE;
    if (facts->gtt_used != AQI_NONE && facts->gtt_used <= facts->total)
        facts->free = least_known(facts->total - facts->gtt_used, facts->host_available);
}

/* The drivers of integrated GPUs count the page cache as used, though Linux gives it up on demand.
 * MemAvailable counts it as free, and it is what Sysman gives as the size. */
static void take_available_host_memory(aqi_memory_facts *facts)
{
    bool has_figure_of_its_own = facts->free != AQI_NONE && facts->pool == AQI_NONE;
    bool size_is_available = facts->pool != facts->total && facts->free < facts->pool;
    int64_t available =
        least_known(facts->host_available, size_is_available ? facts->pool : AQI_NONE);
    if (has_figure_of_its_own || available == AQI_NONE || facts->gtt_total != AQI_NONE)
        return;
    facts->free = available;
    facts->pool = AQI_NONE;
}

static const char *doubt_about_free(const aqi_memory_facts *facts,
                                    const aqi_memory_setting *setting)
{
    if (facts->free == AQI_NONE)
        return gap_reasons[facts->gap ? facts->gap : AQI_GAP_NO_INTERFACE];
    if (facts->pool == AQI_NONE)
        return NULL;
    if (facts->free >= facts->pool && setting->has_windows_driver)
        return "the Windows driver counts no memory as used";
    /* To a process without CAP_PERFMON the kernel says that everything is free. */
    if (facts->free >= facts->pool)
        return "the kernel gives this process no memory accounting; it may need CAP_PERFMON";
    /* A tile that ZE_AFFINITY_MASK leaves alone takes its card's UUID, and so its card's modules.
     */
    if (facts->total > 0 && aqi_is_figure_of_whole_card(facts->pool, facts->total))
        return "Sysman's figures cover more memory than this device has, such as its card's";
    return NULL;
}

static aq_status give_figures(const aqi_memory_facts *facts, const aqi_memory_setting *setting,
                              aq_memory *out)
{
    *out = (aq_memory){.total = facts->total > 0 ? facts->total : AQ_SIZE_UNKNOWN,
                       .free = AQ_SIZE_UNKNOWN,
                       .reason = doubt_about_free(facts, setting),
                       .shared = setting->is_integrated};
    if (!out->reason && out->total == AQ_SIZE_UNKNOWN)
        out->reason = "the driver gives no total";
    if (out->reason)
        return facts->gap == AQI_GAP_OUT_OF_MEMORY ? AQ_NO_MEMORY : AQ_NOT_REPORTED;
    /* Level Zero's total leaves out a reserve that Sysman counts as free. */
    out->free = facts->free < out->total ? facts->free : out->total;
    return AQ_OK;
}

aq_status aqi_judge_memory(const aqi_memory_facts *facts, const aqi_memory_setting *setting,
                           aq_memory *out)
{
    if (setting->is_integrated == AQ_NO)
        return give_figures(facts, setting, out);
    aqi_memory_facts usable = *facts;
    aqi_memory_setting judged = *setting;
    int64_t size = size_past_carve_out(facts, setting);
    if (size != AQI_NONE) {
        take_host_memory_of_apu(&usable, size);
        judged.is_integrated = AQ_YES;
    } else if (setting->is_integrated == AQ_YES && !setting->has_windows_driver) {
        take_available_host_memory(&usable);
    }
    return give_figures(&usable, &judged, out);
}

aq_memory aqi_unknown_memory(aq_status status)
{
    return (aq_memory){AQ_SIZE_UNKNOWN, AQ_SIZE_UNKNOWN, aq_status_text(status), AQ_UNKNOWN, 0};
}
