/* Why a machine shows no GPU at all. */
#include "diagnose/inquiry.h"

static aqi_reason reason_for_mask(const aqi_machine *machine)
{
    for (const aqi_variable_row *mask = aqi_variables; mask->name; mask++) {
        const char *value = aqi_pairs_get(&machine->variables, mask->name);
        if (mask->numbers && value && (*value || mask->rules & AQI_RULE_EMPTY_HIDES_ALL))
            return (aqi_reason){
                AQI_FINDING_HIDDEN,
                aqi_say("no GPU shows, and %s='%s' may be hiding one", mask->name, value),
                aqi_say("unset %s", mask->name)};
    }
    return (aqi_reason){0};
}

/* A runtime that someone has installed is the only sign of whose GPU this machine has. */
static const aqi_report *installed_runtime(const aqi_inventory *inventory)
{
    const aqi_report *found = NULL;
    for (size_t i = 0; i < inventory->machine->reports.count; i++) {
        const aqi_report *report = &inventory->machine->reports.items[i];
        if (!aqi_was_asked(inventory, report) || report->source->kind != AQI_RUNTIME ||
            !aqi_report_vendor(report) || (report->state == AQI_ABSENT && !aqi_is_stub(report)))
            continue;
        /* AMD's comes first, since WSL brings the others' libraries along by itself. */
        if (!found || aqi_report_vendor(report) == AQI_AMD)
            found = report;
    }
    return found;
}

static aqi_reason inquire_of(const aqi_inventory *inventory, const aqi_report *runtime,
                             aqi_vendor vendor, aqi_reason seen)
{
    if (runtime && runtime->state == AQI_ERROR)
        return aqi_reason_for_report(inventory, runtime);
    aqi_inquiry inquiry = aqi_inquiry_of(inventory, AQI_WHEN_NO_GPU, vendor, NULL, runtime);
    return aqi_inquire(&inquiry, "", seen);
}

static aqi_reason reason_under_wsl(const aqi_inventory *inventory)
{
    const aqi_machine *machine = inventory->machine;
    if (!aqi_machine_has_trait(machine, "dxg")) {
        aqi_place place =
            aqi_machine_has_trait(machine, "container") ? AQI_PLACE_CONTAINER : AQI_PLACE_WSL;
        return (aqi_reason){AQI_FINDING_WSL_WITHOUT_DEVICE,
                            {"this is WSL, and the GPU is not passed in: /dev/dxg is missing"},
                            aqi_say("%s", aqi_advice_for("no_dxg", AQI_NO_VENDOR, place))};
    }
    const aqi_report *runtime = installed_runtime(inventory);
    if (!runtime)
        return (aqi_reason){
            AQI_FINDING_NO_DRIVER,
            {"this is WSL, where only a runtime can show the GPU, and none is installed"},
            {"install the vendor's runtime, and keep /usr/lib/wsl/lib on the library path"}};
    aqi_reason seen = {.code = AQI_FINDING_NOT_OFFERED,
                       .what = aqi_say("this is WSL, and the installed %s driver shows no GPU",
                                       runtime->source->name)};
    return inquire_of(inventory, runtime, aqi_report_vendor(runtime), seen);
}

static aqi_reason reason_on_jetson(const aqi_inventory *inventory)
{
    const aqi_report *cuda = aqi_outcome_of(inventory, aqi_main_runtime(AQI_NVIDIA)->bit)->report;
    aqi_reason seen = {AQI_FINDING_NO_GPU_SEEN,
                       {"this is a Jetson, and CUDA does not show its GPU"},
                       {"install the CUDA libraries of this release of JetPack"}};
    if (aqi_place_of(inventory->machine) == AQI_PLACE_CONTAINER)
        seen.next =
            aqi_say("start the container with --runtime nvidia, from an image for this JetPack");
    return inquire_of(inventory, cuda, AQI_NVIDIA, seen);
}

aqi_reason aqi_reason_for_no_gpu(const aqi_inventory *inventory)
{
    const aqi_machine *machine = inventory->machine;
    aqi_reason mask = reason_for_mask(machine);
    /* No mask hides a GPU from the kernel. */
    if (mask.code && !aqi_kernel_shows_every_gpu(inventory))
        return mask;
    if (aqi_machine_has_trait(machine, "wsl"))
        return reason_under_wsl(inventory);
    if (aqi_machine_has_trait(machine, "tegra"))
        return reason_on_jetson(inventory);
    if (!aqi_kernel_shows_every_gpu(inventory) || !aqi_inventory_is_complete(inventory))
        return (aqi_reason){AQI_FINDING_NO_GPU_SEEN,
                            {"the sources that answered show no GPU"},
                            {"see that every source is asked and works"}};
    return (aqi_reason){AQI_FINDING_NO_HARDWARE,
                        {"no hardware: the PCI bus has no Intel, NVIDIA or AMD GPU"},
                        aqi_advice(inventory, "no_hardware", AQI_NO_VENDOR)};
}
