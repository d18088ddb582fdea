/* The targets that a user names. */
#include "targets/targets.h"

#include "catalog/name_lists.h"
#include "catalog/typed_names.h"

#include <stdlib.h>

enum { PCI_ID_DIGITS = 4, CODE_DIGITS = 8 };

typedef struct reader {
    const aqi_build *build;
    aqi_target_array *list;
    aqi_targets *for_remarks;
    bool takes_bare_numbers; /* as compute capabilities */
} reader;

static bool read_hex(const char **text, size_t most_digits, int64_t *number)
{
    aqi_skip(text, "0x");
    size_t length = strspn(*text, AQI_HEX_DIGITS);
    if (!length || length > most_digits)
        return false;
    *number = (int64_t)strtoul(*text, NULL, 16);
    *text += length;
    return true;
}

/* 8086:e20b, also in lspci's brackets. */
static bool parse_pci_id(const char *text, aqi_facts *facts)
{
    bool has_bracket = aqi_skip(&text, "[");
    *facts = aqi_no_facts;
    facts->type = AQI_TYPE_GPU;
    return read_hex(&text, PCI_ID_DIGITS, &facts->vendor_id) && aqi_skip(&text, ":") &&
           read_hex(&text, PCI_ID_DIGITS, &facts->device_id) &&
           aqi_equal(text, has_bracket ? "]" : "");
}

/* What an old driver gives for an IP version: 0, or a number that holds only the generation. */
static bool is_useless_ip_version(const char *text)
{
    int64_t number;
    if (aqi_list_has("0 0.0.0", text))
        return true;
    return aqi_starts_with(text, "0x") && read_hex(&text, CODE_DIGITS, &number) && !*text;
}

static aqi_result add_target(const reader *r, aqi_target target)
{
    aqi_target *added = AQI_APPEND(*r->list);
    if (!added)
        return AQI_RESULT_NO_MEMORY;
    *added = target;
    return AQI_RESULT_YES;
}

static aqi_result resolve_pci_id(const reader *r, const aqi_facts *facts, aqi_remark *remark)
{
    aqi_identity identity = aqi_identify(facts, AQI_NAMES_ARE_TRUE);
    if (identity.status == AQ_OK)
        return add_target(r, (aqi_target){.part = identity.part});
    if (identity.probable) {
        remark->kind = AQI_REMARK_INEXACT_PCI_ID;
        remark->part = aqi_part_of_arch(identity.probable);
        return AQI_RESULT_UNKNOWN;
    }
    bool is_npu = aqi_pci_is_npu((uint16_t)facts->vendor_id, (uint16_t)facts->device_id);
    remark->kind = is_npu ? AQI_REMARK_PCI_ID_OF_NPU : AQI_REMARK_UNLISTED_PCI_ID;
    remark->detail = identity.status == AQ_UNSUPPORTED ? identity.reason : NULL;
    return AQI_RESULT_NO;
}

static aqi_standing standing_in(const aqi_build *build, const char *family)
{
    for (const aqi_row *row = aqi_rows; row < aqi_rows + aqi_row_count; row++) {
        aqi_part member = aqi_part_of_arch(row->arch);
        if (aqi_row_is_in(row, family) && !aqi_tool_has_retired(build, &member))
            return AQI_IN_FAMILY;
    }
    return AQI_IN_RETIRED_FAMILY;
}

static aqi_result add_family(const reader *r, const char *family, const char *settings)
{
    aqi_result result = AQI_RESULT_YES;
    aqi_target member = {.standing = standing_in(r->build, family)};
    for (size_t i = 0; i < aqi_row_count && result == AQI_RESULT_YES; i++) {
        if (!aqi_row_is_in(&aqi_rows[i], family))
            continue;
        member.part = aqi_part_of_arch(aqi_rows[i].arch);
        AQI_COPY(member.part.variant, settings);
        result = add_target(r, member);
    }
    return result;
}

static aqi_result add_generic_target(const reader *r, aqi_target target)
{
    if (r->build->tool && r->build->tool->generic_targets != AQI_GENERIC_AS_MEMBERS)
        return add_target(r, target);
    return add_family(r, target.generic.text, target.part.variant);
}

/* Three numbers such as 11.0.0 are Intel's, unless the tool suggests that AMD's were meant. */
static aqi_result add_architecture(const reader *r, const char *name, aqi_remark *remark)
{
    aqi_target target = {0};
    aqi_meaning meaning = aqi_architecture_parse(name, &target.part);
    remark->part = aqi_part_of_arch(aqi_target_of_override(name));
    if (remark->part.arch && !aqi_build_can_target(r->build, AQI_INTEL) &&
        aqi_build_can_target(r->build, AQI_AMD))
        meaning = AQI_MEANS_SEVERAL;
    if (meaning != AQI_MEANS_ONE) {
        remark->kind = meaning ? AQI_REMARK_AMBIGUOUS_NAME : AQI_REMARK_NO_SUCH_NAME;
        return AQI_RESULT_BAD_INPUT;
    }
    remark->kind = AQI_REMARK_TAKEN_FOR_INTEL;
    if (remark->part.arch && aqi_build_can_target(r->build, AQI_AMD))
        aqi_targets_remark(r->for_remarks, AQI_RESULT_YES, *remark);
    return add_target(r, target);
}

static aqi_result find_meaning(const reader *r, const char *name, aqi_remark *remark)
{
    aqi_name folded = aqi_fold(name);
    aqi_target target = {0};
    aqi_facts facts;
    if (aqi_capability_parse(name, r->takes_bare_numbers, &target.part, &target.ptx))
        return add_target(r, target);
    if (parse_pci_id(folded.text, &facts))
        return resolve_pci_id(r, &facts, remark);
    target.ptx = AQI_PTX_UNSAID;
    if (aqi_generic_target_parse(name, &target.generic, &target.part))
        return add_generic_target(r, target);
    if (aqi_first_in_family(name))
        return add_family(r, folded.text, "");
    if (aqi_part_parse(name, &target.part) || !is_useless_ip_version(folded.text))
        return add_architecture(r, name, remark);
    remark->kind = AQI_REMARK_NO_IP_VERSION;
    return AQI_RESULT_NO;
}

static aqi_result resolve_name(const reader *r, const char *name)
{
    aqi_remark remark = {0};
    AQI_COPY(remark.text, name);
    aqi_result result = find_meaning(r, name, &remark);
    if (result != AQI_RESULT_YES && result != AQI_RESULT_NO_MEMORY)
        aqi_targets_remark(r->for_remarks, result, remark);
    return result;
}

static bool takes_only_nvidia(const aqi_build *build)
{
    for (aqi_vendor vendor = 0; vendor < AQI_VENDOR_COUNT; vendor++)
        if (aqi_build_can_target(build, vendor) != (vendor == AQI_NVIDIA))
            return false;
    return true;
}

aqi_result aqi_resolve_names(const aqi_build *build, const char *names, aqi_target_array *list,
                             aqi_targets *for_remarks)
{
    bool is_list = aqi_item_count(aqi_items_of(names, AQI_NAME_SEPARATORS)) > 1;
    reader r = {build, list, for_remarks, is_list || takes_only_nvidia(build)};
    aqi_result worst = AQI_RESULT_YES;
    for (aqi_name_list name = aqi_name_list_of(names); aqi_next_name(&name);)
        worst = aqi_worse_result(worst, resolve_name(&r, name.name.text));
    return worst;
}

aqi_result aqi_add_named_targets(const aqi_build *build, const char *names, aqi_targets *targets)
{
    aqi_target_array named = {0};
    aqi_result result = aqi_resolve_names(build, names, &named, targets);
    for (size_t i = 0; i < named.count; i++) {
        const aqi_part *part = &named.items[i].part;
        if (!aqi_build_can_target(build, part->vendor))
            continue;
        aqi_subject subject = aqi_subject_of_part(part);
        aq_truth matches = aqi_expression_value(&build->request->where, &subject);
        if (matches == AQ_YES)
            aqi_targets_add(targets, &named.items[i]);
        if (matches == AQ_UNKNOWN)
            result =
                aqi_targets_remark(targets, aqi_worse_result(result, AQI_RESULT_UNKNOWN),
                                   (aqi_remark){.kind = AQI_REMARK_PART_MAY_MATCH, .part = *part});
    }
    AQI_FREE(named);
    return result;
}
