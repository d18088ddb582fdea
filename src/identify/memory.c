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

static const char *doubt_about_free(const aqi_memory_facts *facts)
{
    if (facts->free == AQI_NONE)
        return gap_reasons[facts->gap ? facts->gap : AQI_GAP_NO_INTERFACE];
    if (facts->pool == AQI_NONE)
        return NULL;
    /* To a process without CAP_PERFMON the kernel says that everything is free. */
    if (facts->free >= facts->pool)
        return "the kernel gives this process no memory accounting; it may need CAP_PERFMON";
    /* A tile that ZE_AFFINITY_MASK leaves alone takes its card's UUID, and so its card's modules.
     */
    if (facts->total > 0 && aqi_is_figure_of_whole_card(facts->pool, facts->total))
        return "Sysman's figures cover more memory than this device has, such as its card's";
    return NULL;
}

aq_status aqi_judge_memory(const aqi_memory_facts *facts, aq_memory *out)
{
    *out = (aq_memory){facts->total > 0 ? facts->total : AQ_SIZE_UNKNOWN, AQ_SIZE_UNKNOWN,
                       doubt_about_free(facts), 0};
    if (!out->reason && out->total == AQ_SIZE_UNKNOWN)
        out->reason = "the driver gives no total";
    if (out->reason)
        return facts->gap == AQI_GAP_OUT_OF_MEMORY ? AQ_NO_MEMORY : AQ_NOT_REPORTED;
    /* Level Zero's total leaves out a reserve that Sysman counts as free. */
    out->free = facts->free < out->total ? facts->free : out->total;
    return AQ_OK;
}
