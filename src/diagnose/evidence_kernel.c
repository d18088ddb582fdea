/* What the facts say of the causes that lie in the kernel and the hardware. */
#include "diagnose/inquiry.h"

#include "util/truth.h"

enum { NVML_GPU_IS_LOST = 15 };

static aq_truth is_listed(const char *words, const char *word)
{
    return *words ? aqi_truth_of(aqi_list_has(words, word)) : AQ_UNKNOWN;
}

static aq_truth is_loaded(const aqi_inquiry *q)
{
    return is_listed(q->system->loaded_modules, aqi_kernel_module_for(q));
}

/* A module that is built into the kernel has no file. */
static aq_truth is_installed(const aqi_inquiry *q)
{
    if (is_loaded(q) == AQ_YES)
        return AQ_YES;
    return is_listed(q->system->installed_modules, aqi_kernel_module_for(q));
}

static bool is_held_by_another(const aqi_inquiry *q)
{
    return aqi_list_has(aqi_vendors[q->vendor].other_kernel_modules,
                        q->device->facts.kernel_driver);
}

static aq_truth lost_gpu(const aqi_inquiry *q, aqi_sentence *facts)
{
    const aqi_report *nvml = q->vendor == AQI_NVIDIA ? aqi_report_of(q, AQ_SCAN_NVML) : NULL;
    bool whole_driver_failed = q->report && q->report->state == AQI_ERROR;
    const aqi_device *gpu = whole_driver_failed ? q->inventory->first_lost[q->vendor] : q->device;
    if (gpu && gpu->facts.is_lost > 0) {
        *facts = aqi_say("%s no longer answers", gpu->pci_text.text);
        return AQ_YES;
    }
    bool is_managed = q->device && q->device->shown_by & AQ_SCAN_NVML;
    if (nvml && nvml->error == NVML_GPU_IS_LOST && !is_managed) {
        *facts = aqi_say("NVML says so");
        return AQ_YES;
    }
    if (is_managed || (q->device && q->device->facts.is_lost == 0))
        return AQ_NO;
    /* Without a sign of it, this is too rare to suggest. */
    if (!nvml || nvml->state != AQI_ERROR || nvml->step != AQI_STEP_QUERY)
        return whole_driver_failed ? AQ_UNKNOWN : AQ_NO;
    *facts = aqi_say("NVML gives no handle for one");
    return AQ_UNKNOWN;
}

/* "!56a0" in the list blocks that id, and "!*" every id. */
static bool blocks_by_force_probe(const aqi_inquiry *q, const char *option)
{
    if (!aqi_skip(&option, aqi_say("%s.force_probe=", aqi_kernel_module_for(q)).text))
        return false;
    aqi_sentence own = aqi_say("!%04x", (unsigned)q->device->facts.device_id);
    for (aqi_items entry = aqi_items_of(option, ",\"'"); aqi_next_item(&entry);)
        if (aqi_equal(aqi_fold(entry.text).text, own.text) || aqi_equal(entry.text, "!*"))
            return true;
    return false;
}

static bool blocks_module(const aqi_inquiry *q, const char *option)
{
    const char *module = aqi_kernel_module_for(q);
    if (aqi_equal(option, aqi_say(AQI_BLACKLISTED "%s", module).text))
        return is_loaded(q) != AQ_YES && is_installed(q) != AQ_NO;
    /* NVIDIA's module computes without the kernel's mode setting. */
    if (q->vendor == AQI_NVIDIA || !aqi_is_gpu(q->device))
        return false;
    return aqi_equal(option, "nomodeset") ||
           aqi_equal(option, aqi_say("%s.modeset=0", module).text) ||
           blocks_by_force_probe(q, option);
}

static aq_truth blocked_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    for (aqi_items option = aqi_items_of(q->system->module_options, " "); aqi_next_item(&option);) {
        if (blocks_module(q, option.text)) {
            *facts = aqi_say("%s", option.text);
            return AQ_YES;
        }
    }
    /* AMD's installer is known to leave a blacklist behind. Elsewhere it is a deliberate choice. */
    bool has_seen_all = *q->system->installed_modules;
    return q->vendor == AQI_AMD && !has_seen_all && is_loaded(q) != AQ_YES ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth out_of_tree_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return q->support->module == AQI_MODULE_OUT_OF_TREE ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth needs_force_probe(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *module = aqi_kernel_module_for(q);
    uint32_t first = q->support->first_kernel, own = aqi_version_parse(q->system->kernel_release);
    if (!aqi_is_gpu(q->device))
        return AQ_NO;
    if (!q->device->identity.part.arch)
        return AQ_UNKNOWN;
    if (first && own && own < first) {
        *facts = aqi_say("this is Linux %s, and %s takes it from %s on at the earliest",
                         q->system->kernel_release, module, aqi_version_text(first).text);
        return AQ_YES;
    }
    bool has_xe = aqi_list_has(q->system->installed_modules, "xe") ||
                  aqi_list_has(q->system->loaded_modules, "xe");
    if (is_installed(q) == AQ_NO && has_xe) {
        *facts = aqi_say("it has xe, but no %s", module);
        return AQ_YES;
    }
    /* A new id of an architecture may come some releases after the first. */
    return first && (!own || q->support->is_recent) ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth missing_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    if (is_installed(q) == AQ_NO)
        *facts = aqi_say("Linux %s has no %s", q->system->kernel_release, aqi_kernel_module_for(q));
    return aqi_not(is_installed(q));
}

static aq_truth secure_boot(const aqi_inquiry *q, aqi_sentence *facts)
{
    const aqi_system_facts *system = q->system;
    bool is_enforced = system->signature_check == AQI_SWITCH_ON;
    if (is_loaded(q) == AQ_YES || system->signature_check == AQI_SWITCH_OFF)
        return AQ_NO;
    if (!is_enforced && system->secure_boot != AQI_SWITCH_ON)
        return system->secure_boot == AQI_SWITCH_OFF ? AQ_NO : AQ_UNKNOWN;
    *facts = aqi_say("%s, and the module is not loaded",
                     is_enforced ? "the kernel loads only signed modules" : "it is on");
    /* A blacklisted driver has the GPU only because it was loaded as a fallback. */
    aqi_sentence blacklisted = aqi_say(AQI_BLACKLISTED "%s", q->device->facts.kernel_driver);
    bool was_free =
        !is_held_by_another(q) || aqi_list_has(system->module_options, blacklisted.text);
    return is_enforced && is_installed(q) == AQ_YES && was_free ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth held_by_nouveau(const aqi_inquiry *q, aqi_sentence *facts)
{
    aqi_sentence unsaid;
    if (!is_held_by_another(q))
        return AQ_NO;
    if (is_installed(q) != AQ_YES || secure_boot(q, &unsaid) != AQ_NO)
        return AQ_UNKNOWN;
    *facts = aqi_say("NVIDIA's is installed");
    return AQ_YES;
}

static aq_truth held_by_radeon(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return aqi_truth_of(is_held_by_another(q));
}

static aq_truth old_kernel(const aqi_inquiry *q, aqi_sentence *facts)
{
    if (*q->system->kernel_release)
        *facts = aqi_say("this is Linux %s", q->system->kernel_release);
    return q->support->is_recent || !q->device->identity.part.arch ? AQ_UNKNOWN : AQ_NO;
}

/* That it is not loaded is a fact, but seldom the cause: something has kept it from loading. */
static aq_truth module_not_loaded(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return is_loaded(q) == AQ_YES ? AQ_NO : AQ_UNKNOWN;
}

static aq_truth always(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)q, (void)facts;
    return AQ_YES;
}

static bool has_kfd_node(const aqi_device *device)
{
    return device->facts.kfd_node != AQI_NONE;
}

static aq_truth no_kfd_node(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    if (!q->device || !q->device->kernel)
        return AQ_UNKNOWN;
    return aqi_truth_of(!has_kfd_node(q->device) && !q->device->main_view);
}

static aq_truth of_jetson_nodes(const aqi_inquiry *q, aqi_access access)
{
    aqi_access own = q->system->jetson_nodes;
    return own ? aqi_truth_of(own == access) : AQ_UNKNOWN;
}

static aq_truth denied_soc_node(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return of_jetson_nodes(q, AQI_ACCESS_DENIED);
}

static aq_truth missing_soc_node(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return of_jetson_nodes(q, AQI_ACCESS_MISSING);
}

const aqi_cause_evidence aqi_kernel_evidence[] = {
    {"lost_gpu", lost_gpu},
    {"blocked_module", blocked_module},
    {"out_of_tree_module", out_of_tree_module},
    {"needs_force_probe", needs_force_probe},
    {"missing_module", missing_module},
    {"secure_boot", secure_boot},
    {"held_by_nouveau", held_by_nouveau},
    {"held_by_radeon", held_by_radeon},
    {"old_kernel", old_kernel},
    {"module_not_loaded", module_not_loaded},
    {"no_windows_driver", always},
    {"no_kfd_node", no_kfd_node},
    {"denied_soc_node", denied_soc_node},
    {"missing_soc_node", missing_soc_node},
    {0},
};
