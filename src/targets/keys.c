#include "targets/keys.h"

#include "query/expression.h"

#include <stdlib.h>
#include <string.h>

static int compare_parts(const void *left, const void *right)
{
    const aqi_part *a = left, *b = right;
    const uint32_t keys[2][4] = {
        {a->vendor, a->code, a->arch, aqi_part_features(a).has & AQ_FEATURE_INTEGRATED},
        {b->vendor, b->code, b->arch, aqi_part_features(b).has & AQ_FEATURE_INTEGRATED}};
    for (size_t i = 0; i < 4; i++)
        if (keys[0][i] != keys[1][i])
            return keys[0][i] < keys[1][i] ? -1 : 1;
    return strcmp(a->variant, b->variant);
}

bool part_list_has(const part_list *list, const aqi_part *part)
{
    for (size_t i = 0; i < list->count; i++)
        if (compare_parts(&list->items[i], part) == 0)
            return true;
    return false;
}

void part_list_add(part_list *list, const aqi_part *part)
{
    if (!part_list_has(list, part))
        *APPEND(list->items, list->count) = *part;
}

void part_list_sort(part_list *list)
{
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_parts);
}

static bool parse_hex(const char **text, size_t most_digits, unsigned long *number)
{
    const char *digits = *text + (strncmp(*text, "0x", 2) == 0 ? 2 : 0);
    size_t length = strspn(digits, "0123456789abcdef");
    *number = strtoul(digits, NULL, 16);
    *text = digits + length;
    return length && length <= most_digits;
}

/* 8086:e20b, also in lspci's brackets */
static bool parse_pci_id(const char *text, aqi_facts *facts)
{
    unsigned long vendor, device;
    bool bracket = *text == '[';
    text += bracket;
    if (!parse_hex(&text, 4, &vendor) || *text++ != ':' || !parse_hex(&text, 4, &device) ||
        strcmp(text, bracket ? "]" : "") != 0)
        return false;
    aqi_facts_clear(facts);
    facts->type = AQI_TYPE_GPU;
    facts->vendor_id = (int64_t)vendor;
    facts->device_id = (int64_t)device;
    return true;
}

static int resolve_pci_id(const char *key, const aqi_facts *facts, part_list *out)
{
    aqi_identity identity = aqi_identify(facts, false);
    if (identity.status == AQ_OK) {
        part_list_add(out, &identity.part);
        return EXIT_TRUE;
    }
    if (identity.probable) {
        complain("%s is not an exact id: it is probably %s, but only its driver can tell", key,
                 aq_arch_name(identity.probable));
        return EXIT_CANNOT_TELL;
    }
    if (aqi_pci_is_npu((uint16_t)facts->vendor_id, (uint16_t)facts->device_id))
        complain("%s is an NPU, which has no GPU architecture", key);
    else
        complain("%s is not in the tables%s%s", key, identity.status == AQ_UNSUPPORTED ? ": " : "",
                 identity.status == AQ_UNSUPPORTED ? identity.reason : "");
    return EXIT_FALSE;
}

int resolve_key(const char *key, part_list *out)
{
    aqi_name folded = aqi_fold(key);
    const char *text = folded.text;
    aqi_part part;
    aqi_facts facts;
    unsigned long number;
    if (aqi_typed_part_parse(key, &part)) {
        part_list_add(out, &part);
    } else if (parse_pci_id(text, &facts)) {
        return resolve_pci_id(key, &facts, out);
    } else if (family_exists(key)) {
        for (size_t i = 0; i < aqi_row_count; i++) {
            part = aqi_part_of_arch(aqi_rows[i].arch);
            if (aq_arch_in(part.arch, key))
                part_list_add(out, &part);
        }
    } else if (strcmp(text, "0") == 0 || strcmp(text, "0.0.0") == 0 ||
               (strncmp(text, "0x", 2) == 0 && parse_hex(&text, 8, &number) && !*text)) {
        complain("%s is no IP version: 0 means not reported, and Intel's old encoding gives only a "
                 "generation; look up the PCI id, as in 8086:e20b",
                 key);
        return EXIT_FALSE;
    } else {
        complain("%s", no_such_word(key, true).text);
        return EXIT_USAGE;
    }
    return EXIT_TRUE;
}
