#include "query/subject.h"

aqi_subject aqi_subject_of_view(const aqi_inventory *inventory, const aqi_sighting *view)
{
    return (aqi_subject){.machine = inventory->machine,
                         .runtime_is_known = true,
                         .runtime = view->source,
                         .type = view->device->identity.type,
                         .part = view->device->identity.part,
                         .part_is_final = true,
                         .features = view->features,
                         .driver = aqi_view_driver(view),
                         .ip_zero = aqi_view_has_ip_zero(view),
                         .view = view};
}

static aqi_subject without_driver(const aqi_inventory *inventory, const aqi_device *device,
                                  const aqi_source *runtime)
{
    aqi_subject subject = aqi_unseen_subject(inventory->machine, runtime, aqi_vendor_of(device),
                                             1U << device->identity.type);
    subject.part = device->identity.part;
    subject.part_is_final = device->obstacle != AQI_DRIVER_FAULT;
    return subject;
}

aqi_subject aqi_subject_of_device(const aqi_inventory *inventory, const aqi_device *device)
{
    aqi_subject subject = without_driver(inventory, device, NULL);
    subject.features = device->features;
    subject.device = device;
    return subject;
}

aqi_subject aqi_subject_through(const aqi_inventory *inventory, const aqi_device *device,
                                const aqi_source *runtime)
{
    aqi_subject subject = without_driver(inventory, device, runtime);
    subject.features = aqi_judge_features(&aqi_no_facts, &subject.part, runtime);
    /* A driver may overrule the tables in these, as NVIDIA's OpenCL does for fp16. */
    subject.features.has &= ~(uint32_t)AQ_FEATURE_FP16;
    subject.features.lacks &= ~(uint32_t)AQ_FEATURE_FP16;
    subject.features.sub_group_sizes = 0;
    return subject;
}

aqi_subject aqi_subject_of_part(const aqi_part *part)
{
    aqi_subject subject =
        aqi_unseen_subject(NULL, NULL, part->vendor, part->vendor == AQI_CPU ? AQI_CPUS : AQI_GPUS);
    subject.part = *part;
    subject.part_is_final = true;
    subject.features = aqi_part_features(part);
    return subject;
}

static aqi_type only_type_in(unsigned types)
{
    for (aqi_type type = 0; type < AQI_TYPE_COUNT; type++)
        if (types == 1U << type)
            return type;
    return AQI_TYPE_UNKNOWN;
}

aqi_subject aqi_unseen_subject(const aqi_machine *machine, const aqi_source *runtime,
                               aqi_vendor vendor, unsigned types)
{
    aqi_subject subject = {
        .machine = machine, .runtime_is_known = runtime != NULL, .runtime = runtime, .driver = ""};
    if (runtime && types & runtime->types)
        types &= runtime->types;
    subject.type = only_type_in(types);
    /* The tables give a vendor to GPUs only. */
    if (subject.type == AQI_TYPE_GPU)
        subject.part.vendor = vendor;
    bool may_be_intel = !subject.part.vendor || subject.part.vendor == AQI_INTEL;
    subject.ip_zero = may_be_intel ? AQ_UNKNOWN : AQ_NO;
    return subject;
}

int64_t aqi_subject_number(const aqi_subject *subject, const aqi_field *property)
{
    if (subject->view)
        return aqi_property_number(property, aqi_facts_with(subject->view, property));
    return subject->device ? aqi_property_number(property, &subject->device->facts) : AQI_NONE;
}

const char *aqi_subject_api_version(const aqi_subject *subject, const aqi_source *runtime)
{
    const aqi_sighting *view = subject->view;
    if (view && view->source == runtime)
        return aqi_view_api_version(view);
    const aqi_device *device = view ? view->device : subject->device;
    return device ? aqi_api_version(subject->machine, device, runtime) : "";
}

static bool is_recorded_as_absent(const aqi_machine *machine, const aqi_source *runtime)
{
    for (size_t i = 0; i < machine->reports.count; i++) {
        const aqi_report *report = &machine->reports.items[i];
        if (report->source == runtime && report->state != AQI_ABSENT)
            return false;
    }
    return aqi_machine_sources(machine) & runtime->bit;
}

bool aqi_subject_lacks_runtime(const aqi_subject *subject, const aqi_source *runtime)
{
    bool vendor_is_known = subject->part.vendor || subject->part_is_final;
    if (runtime->vendor && vendor_is_known && runtime->vendor != subject->part.vendor)
        return true;
    return subject->machine && is_recorded_as_absent(subject->machine, runtime);
}
