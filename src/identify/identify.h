/* Judges facts. Everything here is pure. */
#ifndef AQI_IDENTIFY_H
#define AQI_IDENTIFY_H

#include "catalog/catalog.h"
#include "facts/memory_facts.h"
#include "facts/source.h"
#include "util/buffer.h"

typedef enum aqi_evidence {
    AQI_BY_NOTHING,
    AQI_BY_IP_VERSION,
    AQI_BY_PCI_ID,
    AQI_BY_COMPUTE_CAPABILITY,
    AQI_BY_GFX_TARGET,
    AQI_BY_CPU
} aqi_evidence;

typedef struct aqi_identity {
    aq_status status;
    aqi_type type;
    aqi_part part;
    aqi_evidence evidence;
    uint32_t reported;   /* the raw code */
    bool stepping_known; /* false where `part.code` holds only the usual stepping */
    aqi_part conflict;   /* what a weaker fact names, if that differs */
    aq_arch probable;    /* from an inexact PCI id: a hint, never an answer */
    const char *reason;  /* why it has no name in the tables */
} aqi_identity;

/* HSA_OVERRIDE_GFX_VERSION makes AMD's runtime give every GPU another target's name. */
typedef enum aqi_naming { AQI_NAMES_ARE_TRUE, AQI_NAMES_ARE_OVERRIDDEN } aqi_naming;

/* identify.c */
aqi_identity aqi_identify(const aqi_facts *facts, aqi_naming naming);
aq_status aqi_publish_identity(const aqi_identity *identity, const aqi_facts *facts,
                               aq_identity *out);
const char *aqi_evidence_name(aqi_evidence evidence); /* NULL for none */
/* The type of a PCI function, or AQI_TYPE_UNKNOWN if it is no compute device. */
aqi_type aqi_type_of_pci(const aqi_facts *facts);
bool aqi_is_old_ip_encoding(int64_t ip_version);

/* features.c. `runtime` is NULL for a device that none shows. */
aq_features aqi_judge_features(const aqi_facts *facts, const aqi_part *part,
                               const aqi_source *runtime);
/* What a device can do through either of two views. */
aq_features aqi_features_either(aq_features a, aq_features b);

/* memory.c */
aq_status aqi_judge_memory(const aqi_memory_facts *facts, const aqi_memory_setting *setting,
                           aq_memory *out);
aq_memory aqi_unknown_memory(aq_status status);

/* describe.c: lines of "key: value". As snprintf, the first two give the full length. */
size_t aqi_describe(const aqi_facts *facts, const aqi_identity *identity,
                    const aq_features *features, const aq_memory *memory, char *buffer,
                    size_t size);
size_t aqi_describe_failure(aq_status status, char *buffer, size_t size);
void aqi_describe_features(aqi_buffer *out, const aq_features *features);
const char *aqi_product_name(const aqi_facts *facts);
aqi_name aqi_size_text(int64_t bytes);

#endif
