#include "identify/identify.h"

enum { FIRST_INTEL_GENERATION = 8 };

static const aqi_pci_row *pci_row_of(const aqi_facts *facts)
{
    /* A wider value is no PCI id: AMD's old runtime leaves garbage there. */
    if (!aqi_is_pci_id(facts->device_id) || !aqi_vendor_of_pci(facts->vendor_id))
        return NULL;
    return aqi_pci_row_of((uint16_t)facts->vendor_id, (uint16_t)facts->device_id);
}

aqi_type aqi_type_of_pci(const aqi_facts *facts)
{
    aqi_vendor vendor = aqi_vendor_of_pci(facts->vendor_id);
    if (!vendor)
        return AQI_TYPE_UNKNOWN;
    if (aqi_pci_is_npu((uint16_t)facts->vendor_id, (uint16_t)facts->device_id))
        return AQI_TYPE_NPU;
    const aqi_pci_row *pci = pci_row_of(facts);
    int64_t base_class = aqi_base_class(facts->pci_class);
    if (base_class == AQI_CLASS_DISPLAY ||
        (pci && aqi_row_of(pci->arch)->traits & AQI_TRAIT_ANY_PCI_CLASS))
        return AQI_TYPE_GPU;
    if (base_class != AQI_CLASS_ACCELERATOR)
        return AQI_TYPE_UNKNOWN;
    if (pci || vendor == AQI_AMD ||
        aqi_list_has(aqi_vendors[vendor].kernel_drivers, facts->kernel_driver))
        return AQI_TYPE_GPU;
    bool has_npu_driver =
        aqi_list_has(aqi_vendors[vendor].npu_kernel_drivers, facts->kernel_driver);
    return has_npu_driver ? AQI_TYPE_NPU : AQI_TYPE_ACC;
}

static uint32_t major_of_ip(int64_t ip_version)
{
    return aqi_code_field_of(AQI_INTEL, (uint32_t)ip_version, AQI_MAJOR);
}

bool aqi_is_old_ip_encoding(int64_t ip_version)
{
    return ip_version > 0 && major_of_ip(ip_version) == 0;
}

static void name_by_code(aqi_identity *identity, aqi_evidence evidence, int64_t code)
{
    identity->part = aqi_part_of_code(identity->part.vendor, (uint32_t)code);
    identity->evidence = evidence;
    identity->stepping_known = true;
    identity->status = identity->part.arch ? AQ_OK : AQ_NOT_IN_TABLE;
    identity->reason = identity->part.arch ? NULL : "these tables do not know its code";
}

static void name_by_pci(aqi_identity *identity, const aqi_pci_row *pci, int64_t revision)
{
    name_by_code(identity, AQI_BY_PCI_ID, aqi_row_of(pci->arch)->code);
    identity->stepping_known = !pci->stepping_in_register && !pci->revisions->ip;
    const aqi_revision *rule = pci->stepping_in_register ? NULL : aqi_revision_of(pci, revision);
    if (rule) {
        identity->part.code = rule->ip;
        identity->stepping_known = true;
    }
}

static void identify_intel(const aqi_facts *facts, aqi_identity *identity)
{
    int64_t ip = facts->ip_version;
    identity->reported = ip > 0 ? (uint32_t)ip : 0;
    if (aqi_is_old_ip_encoding(ip)) {
        identity->reason = "the driver's old IP encoding gives only a generation, and there is no "
                           "exact PCI id";
    } else if (ip <= 0) {
        identity->reason = "no IP version is reported, and there is no exact PCI id";
    } else if (major_of_ip(ip) < FIRST_INTEL_GENERATION) {
        identity->status = AQ_NOT_IN_TABLE;
        identity->reason = "its IP version is older than Gen8";
    } else {
        name_by_code(identity, AQI_BY_IP_VERSION, ip);
    }
}

static void identify_nvidia(const aqi_facts *facts, aqi_identity *identity)
{
    identity->reason = "no compute capability is reported, and there is no exact PCI id";
    if (facts->compute_capability >= aqi_vendors[AQI_NVIDIA].code_fields[AQI_MAJOR].weight) {
        identity->reported = (uint32_t)facts->compute_capability;
        name_by_code(identity, AQI_BY_COMPUTE_CAPABILITY, facts->compute_capability);
    }
}

static bool runtime_gfx_name(const aqi_facts *facts, aqi_part *part)
{
    char name[AQI_NAME_SIZE];
    aqi_copy_text(name, sizeof name, facts->name, strcspn(facts->name, ":"));
    return *name && aqi_part_parse(name, part) && part->vendor == AQI_AMD;
}

/* The kernel's target is the hardware's. The runtime's can be overridden or wrong, so it ranks
 * below an exact PCI id. */
static void identify_amd(const aqi_facts *facts, const aqi_pci_row *pci, aqi_naming naming,
                         aqi_identity *identity)
{
    aqi_part runtime;
    bool named = runtime_gfx_name(facts, &runtime);
    aq_arch by_block = facts->gc_ip_version > 0
                           ? aqi_amd_gpu_from_gc_ip((uint32_t)facts->gc_ip_version)
                           : AQ_ARCH_UNKNOWN;
    identity->reason = "no gfx target is reported, and there is no exact PCI id";
    identity->reported = named ? runtime.code : 0;
    if (facts->gfx_target_version > 0) {
        identity->reported = (uint32_t)facts->gfx_target_version;
        name_by_code(identity, AQI_BY_GFX_TARGET, facts->gfx_target_version);
    } else if (by_block) {
        name_by_code(identity, AQI_BY_GFX_TARGET, aqi_row_of(by_block)->code);
    } else if (!named) {
        return;
    } else if (pci && pci->exact && pci->arch != runtime.arch) {
        name_by_pci(identity, pci, AQI_NONE);
    } else if (naming == AQI_NAMES_ARE_OVERRIDDEN) {
        identity->reason =
            "HSA_OVERRIDE_GFX_VERSION hides its real target, and there is no exact PCI id";
    } else if (aqi_part_has_trait(&runtime, AQI_TRAIT_MISREPORTED) &&
               !(pci && pci->arch == runtime.arch)) {
        identity->reason =
            "runtimes give this gfx name to other parts too, and there is no exact PCI id";
    } else {
        name_by_code(identity, AQI_BY_GFX_TARGET, runtime.code);
    }
    if (named && identity->evidence && !aqi_part_same(&runtime, &identity->part))
        identity->conflict = runtime;
}

static aqi_vendor gpu_vendor(const aqi_facts *facts)
{
    aqi_vendor vendor = aqi_vendor_of_pci(facts->vendor_id);
    aqi_part part;
    if (vendor)
        return vendor;
    if (facts->compute_capability > 0)
        return AQI_NVIDIA;
    bool gfx_name = aqi_starts_with(facts->name, "gfx") && facts->vendor_id <= 0;
    return facts->gfx_target_version > 0 || (gfx_name && runtime_gfx_name(facts, &part))
               ? AQI_AMD
               : AQI_NO_VENDOR;
}

static void explain_unnamed(const aqi_facts *facts, const aqi_pci_row *pci, aqi_identity *identity)
{
    identity->probable = pci ? pci->arch : AQ_ARCH_UNKNOWN;
    if (aqi_is_pci_id(facts->device_id) &&
        aqi_pci_is_obsolete((uint16_t)facts->vendor_id, (uint16_t)facts->device_id)) {
        identity->status = AQ_UNSUPPORTED;
        identity->reason = "it is too old to have a compute architecture";
    } else if (facts->code_error != AQI_NONE) {
        identity->status = AQ_DRIVER_ERROR;
        identity->reason = "the driver failed the architecture query, and there is no exact PCI id";
    }
}

static void identify_gpu(const aqi_facts *facts, aqi_naming naming, aqi_identity *identity)
{
    const aqi_pci_row *pci = pci_row_of(facts);
    identity->status = AQ_NOT_REPORTED;
    identity->part.vendor = gpu_vendor(facts);
    switch (identity->part.vendor) {
    case AQI_INTEL: identify_intel(facts, identity); break;
    case AQI_NVIDIA: identify_nvidia(facts, identity); break;
    case AQI_AMD: identify_amd(facts, pci, naming, identity); break;
    default:
        identity->status = AQ_UNSUPPORTED;
        identity->reason = "its vendor is not Intel, NVIDIA or AMD";
        return;
    }
    if (pci && pci->exact) {
        if (!identity->evidence)
            name_by_pci(identity, pci, facts->revision);
        if (pci->arch == identity->part.arch)
            identity->part.pci = pci;
        else if (aqi_row_of(pci->arch)->same_chip != identity->part.arch || !identity->part.arch)
            identity->conflict = aqi_part_of_arch(pci->arch);
    } else if (!identity->evidence) {
        explain_unnamed(facts, pci, identity);
    }
}

static void identify_cpu(const aqi_facts *facts, aqi_identity *identity)
{
    aq_arch arch = AQ_ARCH_UNKNOWN;
    if (facts->ip_version > 0 && aqi_vendor_of_pci(facts->vendor_id) == AQI_INTEL) {
        identity->reported = (uint32_t)facts->ip_version;
        arch = aqi_part_of_code(AQI_CPU, identity->reported).arch;
    }
    identity->part = aqi_part_of_arch(arch ? arch : aq_arch_parse(facts->isa));
    if (identity->part.vendor == AQI_CPU) {
        identity->status = AQ_OK;
        identity->evidence = AQI_BY_CPU;
    } else {
        identity->part = (aqi_part){.vendor = AQI_CPU};
        identity->reason = "these tables do not know its instruction set";
    }
}

aqi_identity aqi_identify(const aqi_facts *facts, aqi_naming naming)
{
    /* The type comes first: CPUs and NPUs claim Intel's vendor id too. */
    aqi_type type = facts->type ? facts->type : aqi_type_of_pci(facts);
    aqi_identity identity = {.status = AQ_UNSUPPORTED, .type = type ? type : AQI_TYPE_ACC};
    if (type == AQI_TYPE_GPU)
        identify_gpu(facts, naming, &identity);
    else if (type == AQI_TYPE_CPU)
        identify_cpu(facts, &identity);
    else
        identity.reason = "this kind of device has no GPU or CPU architecture";
    return identity;
}

aq_status aqi_publish_identity(const aqi_identity *identity, const aqi_facts *facts,
                               aq_identity *out)
{
    *out = (aq_identity){.arch = identity->part.arch,
                         .code = identity->reported,
                         .conflict = identity->conflict.arch};
    if (identity->evidence == AQI_BY_PCI_ID)
        out->source = AQ_FROM_PCI_ID;
    else if (identity->evidence == AQI_BY_IP_VERSION && out->arch &&
             !aqi_intel_stepping_is_listed(out->code))
        out->source = AQ_FROM_CODE_NEW_STEPPING;
    else if (identity->evidence)
        out->source = AQ_FROM_CODE;
    if (identity->type != AQI_TYPE_CPU && aqi_is_pci_id(facts->vendor_id)) {
        out->pci_vendor = (uint16_t)facts->vendor_id;
        out->pci_device = aqi_is_pci_id(facts->device_id) ? (uint16_t)facts->device_id : 0;
    }
    if (facts->code_error != AQI_NONE)
        out->driver_error = (int32_t)(uint32_t)facts->code_error;
    return identity->status;
}

const char *aqi_evidence_name(aqi_evidence evidence)
{
    static const char *const names[] = {[AQI_BY_IP_VERSION] = "ip_version",
                                        [AQI_BY_PCI_ID] = "pci_id",
                                        [AQI_BY_COMPUTE_CAPABILITY] = "compute_capability",
                                        [AQI_BY_GFX_TARGET] = "gfx_target",
                                        [AQI_BY_CPU] = "cpu"};
    return names[evidence];
}
