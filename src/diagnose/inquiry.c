#include "diagnose/inquiry.h"

/* In a next step, these come before the cure of the likeliest cause. */
#define FOR_THE_FIRST "for [1], "
#define FOR_THE_ONLY "if so, "

enum { MOST_LIKELY_CAUSES = 4 };

const aqi_cause_evidence *const aqi_all_evidence[] = {aqi_kernel_evidence, aqi_nvidia_evidence,
                                                      aqi_runtime_evidence, NULL};

aqi_inquiry aqi_inquiry_of(const aqi_inventory *inventory, aqi_situation situation,
                           aqi_vendor vendor, const aqi_device *device, const aqi_report *report)
{
    static const aqi_system_facts unknown_system;
    const aqi_report *kernel = aqi_outcome_of(inventory, AQ_SCAN_KERNEL)->report;
    const aqi_facts *facts = device ? &device->facts : &aqi_no_facts;
    aq_arch arch = device ? device->identity.part.arch : AQ_ARCH_UNKNOWN;
    return (aqi_inquiry){.inventory = inventory,
                         .situation = situation,
                         .vendor = vendor,
                         .device = device,
                         .report = report,
                         .system = kernel ? &kernel->system : &unknown_system,
                         .support = aqi_support_of(arch, facts->vendor_id, facts->device_id)};
}

aqi_place aqi_place_of(const aqi_machine *machine)
{
    if (aqi_equal(machine->system, "windows"))
        return AQI_PLACE_WINDOWS;
    if (aqi_machine_has_trait(machine, "wsl"))
        return AQI_PLACE_WSL;
    return aqi_machine_has_trait(machine, "container") ? AQI_PLACE_CONTAINER : AQI_PLACE_HOST;
}

aqi_sentence aqi_advice(const aqi_inventory *inventory, const char *name, aqi_vendor vendor)
{
    return aqi_say("%s", aqi_advice_for(name, vendor, aqi_place_of(inventory->machine)));
}

const char *aqi_kernel_module_for(const aqi_inquiry *inquiry)
{
    const aqi_vendor_row *vendor = &aqi_vendors[inquiry->vendor];
    const aqi_device *device = inquiry->device;
    if (device && device->identity.type == AQI_TYPE_NPU)
        return vendor->npu_kernel_drivers;
    if (device && aqi_list_has(vendor->kernel_drivers, device->facts.kernel_driver))
        return device->facts.kernel_driver;
    if (inquiry->support->kernel_driver)
        return inquiry->support->kernel_driver;
    /* A GPU that the tables lack is new, and so is the vendor's last driver. */
    const char *last_space = strrchr(vendor->kernel_drivers, ' ');
    return last_space ? last_space + 1 : vendor->kernel_drivers;
}

const aqi_report *aqi_report_of(const aqi_inquiry *inquiry, uint32_t source)
{
    return aqi_outcome_of(inquiry->inventory, source)->report;
}

static aqi_sentence with_module_name(const aqi_inquiry *inquiry, const char *text)
{
    const char *word = strstr(text, AQI_MODULE_WORD);
    if (!word)
        return aqi_say("%s", text);
    return aqi_say("%.*s%s%s", (int)(word - text), text, aqi_kernel_module_for(inquiry),
                   word + strlen(AQI_MODULE_WORD));
}

/* A cause that applies, and what the facts say of it. */
typedef struct weighed {
    const aqi_cause_row *cause;
    aq_truth holds;
    aqi_sentence facts;
} weighed;

static weighed weigh(const aqi_inquiry *inquiry, const aqi_cause_row *cause)
{
    weighed result = {cause, AQ_NO, {""}};
    if (!(cause->places & 1U << aqi_place_of(inquiry->inventory->machine)))
        return result;
    if (cause->advice.vendor && cause->advice.vendor != inquiry->vendor)
        return result;
    result.holds = AQ_UNKNOWN;
    for (size_t i = 0; aqi_all_evidence[i]; i++)
        for (const aqi_cause_evidence *evidence = aqi_all_evidence[i]; evidence->cause; evidence++)
            if (aqi_equal(evidence->cause, cause->advice.name))
                result.holds = evidence->weigh(inquiry, &result.facts);
    return result;
}

typedef struct outcome {
    weighed shown; /* its cause is NULL if there is none */
    weighed open[MOST_LIKELY_CAUSES];
    size_t open_count;
} outcome;

static void consider(const aqi_inquiry *inquiry, const aqi_cause_row *cause, outcome *out)
{
    if (out->shown.cause)
        return;
    weighed result = weigh(inquiry, cause);
    if (result.holds == AQ_YES)
        out->shown = result;
    else if (result.holds == AQ_UNKNOWN && out->open_count < MOST_LIKELY_CAUSES)
        out->open[out->open_count++] = result;
}

static void put_cause(aqi_buffer *out, const weighed *result)
{
    aqi_buffer_put(out, result->cause->says);
    if (*result->facts.text)
        aqi_buffer_print(out, " (%s)", result->facts.text);
}

static aqi_sentence next_step(const aqi_inquiry *inquiry, const aqi_cause_row *cause)
{
    return with_module_name(inquiry, cause->advice.next[aqi_place_of(inquiry->inventory->machine)]);
}

static aqi_reason reason_with_cause(const aqi_inquiry *inquiry, const weighed *shown,
                                    const aqi_reason *seen)
{
    aqi_reason reason = {.code = shown->cause->finding, .next = next_step(inquiry, shown->cause)};
    aqi_buffer what = AQI_BUFFER_OVER(reason.what.text);
    aqi_buffer_print(&what, "%s: ", seen->what.text);
    put_cause(&what, shown);
    return reason;
}

static aqi_reason reason_with_likely_causes(const aqi_inquiry *inquiry, const outcome *found,
                                            const aqi_reason *seen)
{
    bool has_several = found->open_count > 1;
    aqi_reason reason = {.code = seen->code};
    aqi_buffer what = AQI_BUFFER_OVER(reason.what.text), next = AQI_BUFFER_OVER(reason.next.text);
    aqi_buffer_print(&what, "%s; %s", seen->what.text,
                     has_several ? "likely causes, in order:" : "the likely cause:");
    for (size_t i = 0; i < found->open_count; i++) {
        aqi_sentence check = with_module_name(inquiry, found->open[i].cause->check);
        aqi_buffer_put(&what, has_several ? aqi_say(" [%zu] ", i + 1).text : " ");
        put_cause(&what, &found->open[i]);
        if (!*check.text || strstr(reason.next.text, check.text))
            continue;
        aqi_buffer_put(&next, next.length ? ", then " : "to tell, run ");
        bool is_elsewhere = found->open[i].cause->is_on_host &&
                            aqi_place_of(inquiry->inventory->machine) == AQI_PLACE_CONTAINER;
        aqi_buffer_print(&next, "`%s`%s", check.text, is_elsewhere ? " on the host" : "");
    }
    aqi_buffer_print(&next, "%s%s%s", next.length ? "; " : "",
                     has_several ? FOR_THE_FIRST : FOR_THE_ONLY,
                     next_step(inquiry, found->open[0].cause).text);
    return reason;
}

aqi_reason aqi_inquire(const aqi_inquiry *inquiry, const char *causes, aqi_reason seen)
{
    outcome found = {.open_count = 0};
    for (aqi_items name = aqi_items_of(causes, " "); aqi_next_item(&name);)
        consider(inquiry, aqi_cause_named(name.text), &found);
    for (const aqi_cause_row *cause = aqi_cause_rows; !*causes && cause->says; cause++)
        if (cause->situations & (unsigned)inquiry->situation)
            consider(inquiry, cause, &found);
    if (found.shown.cause)
        return reason_with_cause(inquiry, &found.shown, &seen);
    return found.open_count ? reason_with_likely_causes(inquiry, &found, &seen) : seen;
}

static const char *find_cure(const char *next)
{
    const char *cure = strstr(next, FOR_THE_FIRST);
    return cure ? cure : strstr(next, FOR_THE_ONLY);
}

const char *aqi_start_of_cure(const char *next)
{
    const char *cure = find_cure(next);
    return cure ? cure : next;
}

const char *aqi_likeliest_cure(const aqi_reason *reason)
{
    const char *cure = find_cure(reason->next.text);
    return cure ? strchr(cure, ',') + strlen(", ") : reason->next.text;
}
