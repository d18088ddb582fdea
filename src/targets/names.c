/* The targets that a user names. */
#include "targets/targets.h"

#include "catalog/typed_names.h"

#include <stdlib.h>

enum { PCI_ID_DIGITS = 4, CODE_DIGITS = 8 };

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

static aqi_result add_part(aqi_parts *parts, aqi_part part)
{
    aqi_part *added = AQI_APPEND(*parts);
    if (!added)
        return AQI_RESULT_NO_MEMORY;
    *added = part;
    return AQI_RESULT_YES;
}

static aqi_result resolve_pci_id(const aqi_facts *facts, aqi_parts *parts, aqi_remark *remark)
{
    aqi_identity identity = aqi_identify(facts, AQI_NAMES_ARE_TRUE);
    if (identity.status == AQ_OK)
        return add_part(parts, identity.part);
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

static aqi_result add_family(const char *family, aqi_parts *parts)
{
    aqi_result result = AQI_RESULT_YES;
    for (size_t i = 0; i < aqi_row_count && result == AQI_RESULT_YES; i++)
        if (aqi_row_is_in(&aqi_rows[i], family))
            result = add_part(parts, aqi_part_of_arch(aqi_rows[i].arch));
    return result;
}

static aqi_result resolve_name(const char *name, aqi_parts *parts, aqi_remark *remark)
{
    aqi_name folded = aqi_fold(name);
    aqi_part part;
    aqi_facts facts;
    if (aqi_typed_part_parse(name, &part))
        return add_part(parts, part);
    if (parse_pci_id(folded.text, &facts))
        return resolve_pci_id(&facts, parts, remark);
    if (aqi_first_in_family(name))
        return add_family(folded.text, parts);
    if (is_useless_ip_version(folded.text)) {
        remark->kind = AQI_REMARK_NO_IP_VERSION;
        return AQI_RESULT_NO;
    }
    remark->kind = AQI_REMARK_NO_SUCH_NAME;
    return AQI_RESULT_BAD_INPUT;
}

aqi_result aqi_resolve_names(const char *names, aqi_parts *parts, aqi_targets *for_remarks)
{
    aqi_result worst = AQI_RESULT_YES;
    for (aqi_items name = aqi_items_of(names, AQI_NAME_SEPARATORS); aqi_next_item(&name);) {
        aqi_remark remark = {0};
        AQI_COPY(remark.text, name.text);
        aqi_result result = resolve_name(name.text, parts, &remark);
        if (result != AQI_RESULT_YES && result != AQI_RESULT_NO_MEMORY)
            aqi_targets_remark(for_remarks, result, remark);
        worst = aqi_worse_result(worst, result);
    }
    return worst;
}

aqi_result aqi_add_named_targets(const aqi_build *build, const char *names, aqi_targets *targets)
{
    aqi_parts named = {0};
    aqi_result result = aqi_resolve_names(names, &named, targets);
    for (size_t i = 0; i < named.count; i++) {
        const aqi_part *part = &named.items[i];
        if (!aqi_build_can_target(build, part->vendor))
            continue;
        aqi_subject subject = aqi_subject_of_part(part);
        aq_truth matches = aqi_expression_value(&build->request->where, &subject);
        if (matches == AQ_YES)
            aqi_targets_add(targets, part);
        if (matches == AQ_UNKNOWN)
            result =
                aqi_targets_remark(targets, aqi_worse_result(result, AQI_RESULT_UNKNOWN),
                                   (aqi_remark){.kind = AQI_REMARK_PART_MAY_MATCH, .part = *part});
    }
    AQI_FREE(named);
    return result;
}
