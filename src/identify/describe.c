/* A judged device as lines of text. */
#include "identify/identify.h"

#include <inttypes.h>
#include <stdio.h>

enum { BYTES_IN_MIB = 1 << 20 };

/* Keeps to printable ASCII, since some of the text is a driver's and may reach a terminal. */
static void put_ascii(aqi_buffer *out, const char *text)
{
    for (; *text; text++)
        aqi_buffer_add(out, *text >= ' ' && *text <= '~' ? text : "?", 1);
}

static void line(aqi_buffer *out, const char *key, const char *value, const char *remark)
{
    aqi_buffer_print(out, "%s: ", key);
    put_ascii(out, *value ? value : "unknown");
    if (remark)
        aqi_buffer_print(out, " (%s)", remark);
    aqi_buffer_put(out, "\n");
}

const char *aqi_product_name(const aqi_facts *facts)
{
    return *facts->board_name ? facts->board_name : facts->name;
}

aqi_name aqi_size_text(int64_t bytes)
{
    aqi_name size = {"unknown"};
    if (bytes >= 0)
        snprintf(size.text, sizeof size.text, "%" PRId64 " MiB", bytes / BYTES_IN_MIB);
    return size;
}

void aqi_describe_features(aqi_buffer *out, const aq_features *features)
{
    static const char *const answers[] = {
        [AQ_NO] = "no", [AQ_YES] = "yes", [AQ_UNKNOWN] = "unknown"};
    for (int bit = 0; bit < AQI_FEATURE_COUNT; bit++)
        line(out, aqi_feature_names[bit], answers[aq_has(features, (aq_feature)(1 << bit))], NULL);
    aqi_name text;
    aqi_buffer sizes = AQI_BUFFER_OVER(text.text);
    for (uint32_t size = 0; (size = aqi_next_sub_group_size(features->sub_group_sizes, size));)
        aqi_buffer_join(&sizes, " ", aqi_say("%u", size).text);
    line(out, "sub_group_sizes", text.text, NULL);
}

static void describe_identity(aqi_buffer *out, const aqi_facts *facts, const aqi_identity *identity)
{
    char text[48];
    line(out, "name", aqi_product_name(facts), NULL);
    line(out, "type", aqi_type_names[identity->type], NULL);
    line(out, "arch", aqi_part_name(&identity->part).text, identity->reason);
    if (identity->evidence)
        line(out, "identified_by", aqi_evidence_name(identity->evidence), NULL);
    if (aqi_part_is_named(&identity->conflict))
        line(out, "conflict", aqi_part_name(&identity->conflict).text, "named by a weaker fact");
    if (facts->ip_version != AQI_NONE && identity->part.vendor == AQI_INTEL) {
        snprintf(text, sizeof text, "0x%08" PRIx32, identity->reported);
        aqi_name dotted = aqi_code_text(AQI_INTEL, identity->reported);
        line(out, "ip_version", text, identity->evidence == AQI_BY_IP_VERSION ? dotted.text : NULL);
    }
    if (identity->type != AQI_TYPE_CPU && facts->vendor_id > 0 && facts->device_id >= 0) {
        snprintf(text, sizeof text, "%04" PRIx64 ":%04" PRIx64, facts->vendor_id, facts->device_id);
        line(out, "pci_id", text, NULL);
    }
    if (facts->pci != AQI_NONE)
        line(out, "pci", aqi_pci_text(facts->pci).text, NULL);
    if (*facts->driver_version)
        line(out, "driver", facts->driver_version, NULL);
    if (facts->uuid.known)
        line(out, "uuid", aqi_uuid_text(&facts->uuid).text, NULL);
}

size_t aqi_describe(const aqi_facts *facts, const aqi_identity *identity,
                    const aq_features *features, const aq_memory *memory, char *buffer, size_t size)
{
    aqi_buffer out = aqi_buffer_over(buffer, size);
    aqi_name scratch;
    describe_identity(&out, facts, identity);
    line(&out, "memory_total", aqi_size_text(memory->total).text,
         memory->shared == AQ_YES ? "shared with the host" : NULL);
    line(&out, "memory_free", aqi_size_text(memory->free).text, memory->reason);
    for (const aqi_field *property = NULL; (property = aqi_next_shown_property(property));)
        line(&out, property->key, aqi_property_text(property, facts, &scratch), NULL);
    aqi_describe_features(&out, features);
    return out.length;
}

size_t aqi_describe_failure(aq_status status, char *buffer, size_t size)
{
    return (size_t)snprintf(buffer, buffer ? size : 0, "arch: unknown (%s)\n",
                            aq_status_text(status));
}
