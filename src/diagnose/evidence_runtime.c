/* What the facts say of the causes that lie in a runtime's version, and in AMD's and Intel's. */
#include "catalog/toolchains.h"
#include "catalog/typed_names.h"
#include "diagnose/inquiry.h"

#include "util/truth.h"

/* Intel's runtime refuses a small BAR from 25.18 on, and from 25.27 on only under xe. */
#define REFUSES_SMALL_BAR "25.18.33578"
#define REFUSES_IT_ONLY_UNDER_XE "25.27.34303"
/* Only this release of ROCr has the switch for WSL, and has it off. */
#define HAS_DXG_DETECTION_OFF "7.2"
#define LAST_TO_FAIL_ON_EMPTY_OVERRIDE "7.2"

/* Every Arc card has several times this much memory. */
static const int64_t largest_small_bar = INT64_C(1) << 30;

/* Whether the runtime shows another GPU of this very product. */
static bool offers_its_twin(const aqi_inquiry *q)
{
    return q->device && q->report && q->device->product_shown_by & q->report->source->bit;
}

/* The tables may know the first version of this runtime's toolkit that supports the part. */
static bool predates_toolkit(const aqi_inquiry *q, aqi_sentence *facts)
{
    const aqi_report *report = aqi_report_of(q, aqi_main_runtime(q->vendor)->bit);
    const aqi_toolchain *toolkit = report ? aqi_toolchain_named(report->source->name) : NULL;
    if (!toolkit)
        return false;
    const char *first = aqi_bounds_of_part(toolkit, &q->device->identity.part, "")->since;
    uint32_t version = aqi_version_parse(report->version);
    if (!version || !aqi_version_is_before(version, first))
        return false;
    *facts = aqi_say("%s's driver, for %s %s, is too old: it needs %s",
                     aqi_vendors[q->vendor].title, report->source->title, report->version, first);
    return true;
}

static aq_truth predates_first_driver(const aqi_inquiry *q, const char *version)
{
    const char *first = q->support->first_driver;
    if (q->situation != AQI_WHEN_NPU_OMITTED)
        return aqi_is_older(version, first);
    /* The NPU's driver has plain version numbers. */
    if (!first || !aqi_version_parse(version))
        return AQ_UNKNOWN;
    return aqi_truth_of(aqi_version_parse(version) < aqi_version_parse(first));
}

static aq_truth old_driver(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *first = q->support->first_driver;
    if (!q->device)
        return AQ_UNKNOWN;
    /* Only NVIDIA's kernel module comes in one version with its runtime. */
    bool is_of_kernel = q->situation == AQI_WHEN_UNBOUND;
    if ((is_of_kernel && q->vendor != AQI_NVIDIA) || offers_its_twin(q) ||
        q->device->shown_by & AQ_SCAN_NVML)
        return AQ_NO;
    aqi_name version = aqi_installed_version(q);
    aq_truth is_older = predates_first_driver(q, version.text);
    if (is_older == AQ_YES) {
        *facts = aqi_say("it is %s, and none before %s supports the part", version.text, first);
        return AQ_YES;
    }
    if (is_older == AQ_UNKNOWN && predates_toolkit(q, facts))
        return AQ_YES;
    bool is_new = q->support->is_recent || !q->device->identity.part.arch;
    if (is_older == AQ_UNKNOWN && first && !is_of_kernel) {
        *facts = aqi_say("it needs %s or later", first);
        return AQ_UNKNOWN;
    }
    /* A later product needs a later driver than the first of its architecture. */
    *facts = aqi_say("%s%s", *version.text ? "it is " : "", version.text);
    return is_new || (!*version.text && !is_of_kernel) ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth bad_override(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *value =
        aqi_machine_variable(q->inventory->machine, AQI_ROLE_TARGET_OVERRIDE, AQI_AMD);
    if (!value)
        return AQ_NO;
    *facts = aqi_say("%s='%s'", aqi_variable_for(AQI_ROLE_TARGET_OVERRIDE, AQI_AMD)->name, value);
    if (!*value &&
        aqi_is_older(LAST_TO_FAIL_ON_EMPTY_OVERRIDE, aqi_installed_version(q).text) != AQ_NO)
        return AQ_UNKNOWN;
    return aqi_target_of_override(value) ? AQ_UNKNOWN : AQ_YES;
}

static aq_truth dxg_detection_is_off(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *value = aqi_machine_variable(q->inventory->machine, AQI_ROLE_WSL_SWITCH, AQI_AMD);
    const aqi_report *hip = aqi_report_of(q, AQ_SCAN_HIP);
    (void)facts;
    if (value)
        return aqi_truth_of(!aqi_equal(value, "1"));
    if (!hip || !*hip->version)
        return AQ_UNKNOWN;
    if (aqi_is_older(hip->version, HAS_DXG_DETECTION_OFF) == AQ_YES)
        return AQ_NO;
    return aqi_equal(hip->version, HAS_DXG_DETECTION_OFF) ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth dropped_target(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return offers_its_twin(q) ? AQ_NO : AQ_UNKNOWN;
}

static size_t folder_length(const char *path)
{
    return (size_t)(aqi_file_name(path) - path);
}

static aq_truth old_tracing_layer(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *loader = q->report->loaded, *layer = q->report->layer;
    if (!*loader || !*layer)
        return *loader ? AQ_NO : AQ_UNKNOWN;
    *facts = aqi_say("%s with %s", loader, layer);
    if (*aqi_version_in_name(loader) && *aqi_version_in_name(layer))
        return aqi_truth_of(!aqi_equal(aqi_version_in_name(loader), aqi_version_in_name(layer)));
    bool shares_folder = folder_length(loader) == folder_length(layer) &&
                         strncmp(loader, layer, folder_length(loader)) == 0;
    return shares_folder ? AQ_UNKNOWN : AQ_YES;
}

static aq_truth legacy_gpu(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    if (!q->support->last_driver || aqi_has_legacy_library(q->inventory->machine, q->vendor))
        return AQ_NO;
    /* A driver that still has this generation would have shown the GPU. */
    aqi_name version = aqi_installed_version(q);
    return aqi_truth_of(aqi_is_older(q->support->last_driver, version.text) != AQ_NO);
}

static aq_truth refuses_small_bar(const aqi_inquiry *q)
{
    aqi_name version = aqi_installed_version(q);
    aq_truth is_too_old_to_care = aqi_is_older(version.text, REFUSES_SMALL_BAR);
    if (aqi_equal(q->device->facts.kernel_driver, "xe"))
        return aqi_truth_of(is_too_old_to_care != AQ_YES);
    return aqi_and(aqi_not(is_too_old_to_care),
                   aqi_is_older(version.text, REFUSES_IT_ONLY_UNDER_XE));
}

static aq_truth small_bar(const aqi_inquiry *q, aqi_sentence *facts)
{
    if (!q->device || q->device->features.has & AQ_FEATURE_INTEGRATED || q->device->main_view)
        return AQ_NO;
    int64_t size = q->device->facts.bar_size;
    if (size <= 0)
        return aqi_and(refuses_small_bar(q), AQ_UNKNOWN);
    *facts = aqi_say("its BAR has %s", aqi_size_text(size).text);
    return size <= largest_small_bar ? refuses_small_bar(q) : AQ_NO;
}

static aq_truth other_kernel_driver(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *supported = q->support->kernel_driver;
    aqi_sentence unsaid;
    (void)facts;
    if (!supported || !q->device->kernel || q->device->main_view || offers_its_twin(q))
        return AQ_NO;
    if (!aqi_equal(q->device->facts.kernel_driver, "xe") || aqi_equal(supported, "xe"))
        return AQ_NO;
    return small_bar(q, &unsaid) == AQ_NO ? AQ_YES : AQ_UNKNOWN;
}

/* For the causes that would keep the driver from every GPU. */
static aq_truth shows_no_gpu(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return q->report && q->report->state == AQI_OK ? AQ_NO : AQ_UNKNOWN;
}

const aqi_cause_evidence aqi_runtime_evidence[] = {
    {"old_driver", old_driver},
    {"bad_override", bad_override},
    {"dxg_detection_is_off", dxg_detection_is_off},
    {"dropped_target", dropped_target},
    {"old_tracing_layer", old_tracing_layer},
    {"legacy_gpu", legacy_gpu},
    {"small_bar", small_bar},
    {"other_kernel_driver", other_kernel_driver},
    {"newer_kernel", shows_no_gpu},
    {"missing_compiler", shows_no_gpu},
    {0},
};
