/* What the facts say of the causes that lie in NVIDIA's driver. */
#include "diagnose/inquiry.h"

#include "catalog/binaries.h"
#include "catalog/driver_version.h"
#include "util/truth.h"

#include <stdlib.h>

enum { NVML_VERSION_MISMATCH = 18 };

static bool nvml_works(const aqi_inquiry *q)
{
    const aqi_report *nvml = aqi_report_of(q, AQ_SCAN_NVML);
    return nvml && nvml->state == AQI_OK;
}

/* The kernel module has then started the GPU, which rules out all that would keep it from that. */
static bool is_running(const aqi_inquiry *q)
{
    return q->device && q->device->shown_by & ~(uint32_t)AQ_SCAN_KERNEL;
}

/* Without a branch's number, the newest CUDA that libcuda supports shows how new it is. */
static aq_truth is_past_last_branch(const aqi_inquiry *q, aqi_sentence *driver)
{
    const aqi_report *cuda = aqi_report_of(q, AQ_SCAN_CUDA);
    aqi_name version = aqi_installed_version(q);
    if (*version.text) {
        *driver = aqi_say("%s", version.text);
        return aqi_is_older(q->support->last_driver, version.text);
    }
    if (!cuda || !*cuda->version || cuda->library_kind)
        return AQ_UNKNOWN;
    uint32_t branch = (uint32_t)strtoul(q->support->last_driver, NULL, 10);
    *driver = aqi_say("one for CUDA %s", cuda->version);
    return aqi_truth_of(aqi_version_parse(cuda->version) > aqi_cuda_step_of_branch(branch).cuda);
}

static aq_truth dropped_gpu(const aqi_inquiry *q, aqi_sentence *facts)
{
    aqi_sentence driver = {""};
    if (!q->support->last_driver || is_running(q))
        return AQ_NO;
    aq_truth is_dropped = is_past_last_branch(q, &driver);
    *facts = aqi_say("branch %s is the last for it%s%s", q->support->last_driver,
                     *driver.text ? ", and this is " : "", driver.text);
    return is_dropped;
}

static aq_truth needs_flavour(const aqi_inquiry *q, aqi_module_kind kind, aqi_flavour flavour)
{
    if (q->support->module != kind || is_running(q))
        return AQ_NO;
    aqi_flavour loaded = q->system->nvidia_flavour;
    return loaded ? aqi_truth_of(loaded != flavour) : AQ_UNKNOWN;
}

static aq_truth needs_open_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    aq_truth holds = needs_flavour(q, AQI_MODULE_OPEN, AQI_FLAVOUR_OPEN);
    if (holds == AQ_YES)
        *facts = aqi_say("the proprietary one is loaded");
    return holds;
}

static aq_truth needs_proprietary_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    aq_truth holds = needs_flavour(q, AQI_MODULE_PROPRIETARY, AQI_FLAVOUR_PROPRIETARY);
    if (holds == AQ_YES)
        *facts = aqi_say("the open one is loaded");
    return holds;
}

static aq_truth stub_library(const aqi_inquiry *q, aqi_sentence *facts)
{
    *facts = aqi_say("%s", q->report ? q->report->loaded : "");
    return aqi_truth_of(q->report && aqi_is_stub(q->report));
}

static aq_truth foreign_library(const aqi_inquiry *q, aqi_sentence *facts)
{
    const aqi_report *nvml = aqi_report_of(q, AQ_SCAN_NVML);
    const char *own = aqi_version_in_name(q->report->loaded);
    aqi_name driver = aqi_installed_version(q);
    if (*q->report->loaded && *driver.text)
        *facts = aqi_say("%s, beside driver %s", q->report->loaded, driver.text);
    else
        *facts = aqi_say("%s", q->report->loaded);
    if (*own && aqi_equal(own, driver.text))
        return AQ_NO;
    if (q->report->library_kind == AQI_LIBRARY_COMPAT)
        return AQ_YES;
    if (nvml && nvml->error == NVML_VERSION_MISMATCH)
        return AQ_NO;
    /* NVML works only with the kernel module of its own version, so the host is in order. */
    const aqi_error_row *error = aqi_error_row_of(q->report->source->name, q->report->error);
    bool is_mismatch = error && error->finding == AQI_FINDING_VERSION_MISMATCH;
    return is_mismatch && nvml_works(q) ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth stale_module(const aqi_inquiry *q, aqi_sentence *facts)
{
    const aqi_report *nvml = aqi_report_of(q, AQ_SCAN_NVML);
    if (nvml_works(q))
        return AQ_NO;
    if (!nvml || nvml->error != NVML_VERSION_MISMATCH)
        return AQ_UNKNOWN;
    if (*q->system->nvidia_version && *aqi_version_in_name(nvml->loaded))
        *facts = aqi_say("%s and %s", q->system->nvidia_version, aqi_version_in_name(nvml->loaded));
    return AQ_YES;
}

static aq_truth no_fabric_manager(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    /* A virtual machine has the GPUs without their switches, so no switch rules nothing out. */
    return q->system->nvswitch == AQI_SWITCH_ON ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth mig_without_instances(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    if (!q->device || !(q->device->shown_by & AQ_SCAN_NVML))
        return AQ_NO;
    const aqi_facts *card = &q->device->facts;
    if (card->mig_mode == AQI_SWITCH_ON)
        return card->mig_instances == 0 ? AQ_YES : AQ_UNKNOWN;
    return !card->mig_mode && q->support->has_mig ? AQ_UNKNOWN : AQ_NO;
}

static aq_truth no_uvm(const aqi_inquiry *q, aqi_sentence *facts)
{
    aqi_access access = q->system->nvidia_uvm;
    /* Without it, CUDA shows no GPU at all. */
    if (access == AQI_ACCESS_OPEN || aqi_outcome_of(q->inventory, AQ_SCAN_CUDA)->report == NULL ||
        aqi_report_of(q, AQ_SCAN_CUDA)->state == AQI_OK)
        return AQ_NO;
    if (!access)
        return nvml_works(q) ? AQ_UNKNOWN : AQ_NO;
    *facts = aqi_say("/dev/nvidia-uvm is %s", aqi_access_names[access]);
    /* CUDA makes the node itself where it may, so one that is missing can be another fault's sign.
     */
    return nvml_works(q) ? AQ_YES : AQ_UNKNOWN;
}

static aq_truth stuck_uvm(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return q->system->nvidia_uvm == AQI_ACCESS_MISSING ? AQ_NO : AQ_UNKNOWN;
}

static aq_truth stale_uvm_node(const aqi_inquiry *q, aqi_sentence *facts)
{
    const char *of_node = q->system->uvm_node_major, *of_module = q->system->uvm_module_major;
    if (!*of_node || !*of_module) {
        bool was_made_elsewhere = aqi_place_of(q->inventory->machine) == AQI_PLACE_CONTAINER;
        return was_made_elsewhere && q->system->nvidia_uvm != AQI_ACCESS_MISSING ? AQ_UNKNOWN
                                                                                 : AQ_NO;
    }
    *facts = aqi_say("%s and %s", of_node, of_module);
    return aqi_truth_of(!aqi_equal(of_node, of_module));
}

static aq_truth failed_hmm(const aqi_inquiry *q, aqi_sentence *facts)
{
    (void)facts;
    return q->system->nvidia_flavour == AQI_FLAVOUR_PROPRIETARY ? AQ_NO : AQ_UNKNOWN;
}

/* Only a Linux driver's libcuda has that driver's version in its name. */
static aq_truth linux_driver_in_wsl(const aqi_inquiry *q, aqi_sentence *facts)
{
    if (!q->report || !*q->report->loaded)
        return AQ_UNKNOWN;
    aqi_driver_version version = aqi_driver_version_parse(aqi_version_in_name(q->report->loaded));
    *facts = aqi_say("%s", q->report->loaded);
    return aqi_truth_of(version.shape && version.shape->vendor == AQI_NVIDIA);
}

const aqi_cause_evidence aqi_nvidia_evidence[] = {
    {"dropped_gpu", dropped_gpu},
    {"needs_open_module", needs_open_module},
    {"needs_proprietary_module", needs_proprietary_module},
    {"stub_library", stub_library},
    {"foreign_library", foreign_library},
    {"stale_module", stale_module},
    {"no_fabric_manager", no_fabric_manager},
    {"mig_without_instances", mig_without_instances},
    {"no_uvm", no_uvm},
    {"stuck_uvm", stuck_uvm},
    {"stale_uvm_node", stale_uvm_node},
    {"failed_hmm", failed_hmm},
    {"linux_driver_in_wsl", linux_driver_in_wsl},
    {0},
};
