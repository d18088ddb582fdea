/* A judged device as lines of text. */
#include "identify/identify.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct writer {
    char *buffer;
    size_t size, length;
} writer;

static void put_char(writer *out, char c)
{
    if (out->length + 1 < out->size)
        out->buffer[out->length] = c;
    out->length++;
}

/* Keeps to printable ASCII, since some of the text is a driver's and may reach a terminal. */
static void put(writer *out, const char *text)
{
    for (; *text; text++)
        put_char(out, (char)(*text >= ' ' && *text <= '~' ? *text : '?'));
}

static void line(writer *out, const char *key, const char *value, const char *remark)
{
    put(out, key);
    put(out, ": ");
    put(out, *value ? value : "unknown");
    if (remark) {
        put(out, " (");
        put(out, remark);
        put(out, ")");
    }
    put_char(out, '\n');
}

const char *aqi_product_name(const aqi_facts *facts)
{
    return *facts->board_name ? facts->board_name : facts->name;
}

aqi_name aqi_size_text(int64_t bytes)
{
    aqi_name size = {"unknown"};
    if (bytes >= 0)
        snprintf(size.text, sizeof size.text, "%" PRId64 " MiB", bytes >> 20);
    return size;
}

static void describe_features(writer *out, const aq_features *features)
{
    static const char *const answers[] = {"no", "yes", "unknown"};
    for (int bit = 0; bit < AQI_FEATURE_COUNT; bit++)
        line(out, aqi_feature_names[bit], answers[aq_has(features, (aq_feature)(1 << bit))], NULL);
    char sizes[64] = "";
    size_t length = 0;
    for (unsigned size = 1; size <= 1024; size *= 2)
        if (features->sub_group_sizes & size)
            length += (size_t)snprintf(sizes + length, sizeof sizes - length, "%s%u",
                                       length ? " " : "", size);
    line(out, "sub_group_sizes", sizes, NULL);
}

static void describe_identity(writer *out, const aqi_facts *facts, const aqi_identity *identity)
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
    writer out = {buffer, buffer ? size : 0, 0};
    if (facts)
        describe_identity(&out, facts, identity);
    if (memory) {
        line(&out, "memory_total", aqi_size_text(memory->total).text, NULL);
        line(&out, "memory_free", aqi_size_text(memory->free).text, memory->reason);
    }
    describe_features(&out, features);
    if (buffer && size)
        buffer[out.length < size ? out.length : size - 1] = '\0';
    return out.length;
}

size_t aqi_describe_failure(aq_status status, char *buffer, size_t size)
{
    return (size_t)snprintf(buffer, buffer ? size : 0, "arch: unknown (%s)\n",
                            aq_status_text(status));
}
